import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkOf } from "../cells/checks/rules.ts";
import { cell } from "../cells/notebooks.ts";
import { hero, steps } from "../cells/reach/rooms.ts";
import { command, inFolderWith, json, read } from "./command.ts";

const game = (...more) => [cell("tuning hero", hero), cell("room steps", steps), ...more].join("\n");
const edit = (path, from, to) => writeFileSync(path, read(path).replace(from, to));

test("a commit that edits a level file fails the check by name, until the baseline is renewed", async () => {
  const rules = checkOf("things_lost, room: cave, against: known_good, at_most: 0");
  inFolderWith({
    "cave.txt": "......\n......\nP....G\n######\n",
    "game.md": [cell("tuning hero", hero), cell("level cave", "file: cave.txt"), rules].join("\n"),
  });
  expect(await command("baseline game.md")).toMatchObject({
    code: 0,
    out: expect.stringContaining("cave: 1 goal, 0 pickups and 6 places reached"),
  });
  expect((await command("check game.md")).code).toBe(0);

  writeFileSync("cave.txt", "...#..\n...#..\nP..#.G\n######\n");
  expect(await command("check game.md")).toMatchObject({
    code: 1,
    out: expect.stringContaining("This loses the goal at [5, 2] of cave."),
  });
  expect((await json("check game.md")).rules).toMatchObject([{ value: 1, missing: [{ kind: "goal", x: 5, y: 2 }] }]);
  await command("baseline game.md");
  expect((await command("check game.md")).code).toBe(0);
});

test.each([
  ["\n", "\n \n\n\n"],
  ["\r\n", "\r\nNo last newline  "],
])("adding and renewing change no other byte (%#)", async (newline, ending) => {
  const before = `\uFEFF# Été${newline}${game().replaceAll("\n", newline)}${ending}`;
  inFolderWith({ "game.md": before });
  await command("baseline game.md --name shipped");
  const added = read("game.md");
  expect(added.slice(0, before.length)).toBe(before);
  expect(added.slice(before.length).replaceAll(newline, "")).toMatch(/^```baseline shippedrooms:[^\r\n]*```$/);

  writeFileSync("game.md", `${added.replace("- exit", "- door")}After.  `);
  await command("baseline game.md");
  expect(read("game.md")).toBe(`${added}After.  `);
  expect((await command("baseline game.md")).out).toContain("holds this already");
});

test("the tuning that is named is used again at the next renewal", async () => {
  inFolderWith({ "game.md": game(cell("tuning weak", "from: hero\njump_apex_held: 0.9")) });
  await command("baseline game.md --tuning weak");
  expect(read("game.md")).toContain("```baseline known_good\ntuning: weak\n");
  expect((await command("baseline game.md")).out).toContain("steps: 0 goals");
});

test("a room that cannot be read, or that code makes, keeps what it had while the others are renewed", async () => {
  const made = "  made:\n    places:\n      0: 0-3\n";
  inFolderWith({
    "game.md": game(cell("room nook", "P\n#"), cell("js made", "'P'"), cell("baseline good", `rooms:\n${made}`)),
  });
  expect(await command("baseline game.md")).toMatchObject({
    code: 0,
    err: expect.stringMatching(/^warning: .*made was not stored/),
  });
  edit("game.md", "P\n#", ".\n#");
  edit("game.md", "name Coin7", "name Coin8");
  expect(await command("baseline game.md")).toMatchObject({
    code: 2,
    err: expect.stringMatching(/game\.md:\d+:1: nook was not stored/),
  });
  expect(read("game.md")).toContain(`${made}  nook:\n    places:\n      0: 0\n`);
  expect(read("game.md")).toContain("- Coin8");
});

test.each([
  ["baseline", game(), "needs a notebook"],
  ["baseline game.md --name steps", game(), '"steps" is a room cell, not a baseline'],
  ["baseline game.md --name Good", game(), "use a to z"],
  ["baseline game.md", cell("baseline old notes") + game(), 'game.md:1: "old notes" cannot name a cell'],
  ["baseline game.md --tuning herp", game(), 'did you mean "hero"?'],
  ["baseline game.md", cell("tuning hero"), "no room to store"],
  ["baseline game.md", game(cell("baseline a"), cell("baseline b")), "pick one with --name"],
  [
    "baseline game.md",
    cell("baseline a", "rooms:\n  steps:\n    places:\n      4: x") + game(),
    "game.md:5: places must",
  ],
  ["baseline game.md", game("```sh\nls\n"), "never closed"],
])("%s is refused, and writes nothing (%#)", async (line, text, reason) => {
  inFolderWith({ "game.md": text });
  expect(await command(line)).toMatchObject({ code: 2, err: expect.stringContaining(reason) });
  expect(read("game.md")).toBe(text);
});
