import { expect, test } from "vitest";
import { command, read } from "./command.ts";
import { change, inExample } from "./example-game.ts";

// A script that changes after init, in more than its numbers.

const [SCRIPT, NOTEBOOK] = ["player/player.gd", "movement.md"];
const JUMP = "velocity.y = JUMP_VELOCITY";

async function afterInit() {
  inExample();
  await command("init");
}

test.each([
  ["a factor", JUMP, `${JUMP} * 0.9`],
  ["a bare number", JUMP, "velocity.y = -270.0"],
  ["more gravity", "GRAVITY * delta", "GRAVITY * 1.2 * delta"],
])("check fails when %s cuts a pickup off, and names the notebook's own line", async (_, old, text) => {
  await afterInit();
  const notebook = read(NOTEBOOK);
  change(SCRIPT, old, text);
  const { code, out, err } = await command("check movement.md");
  const line = notebook.split("\n").findIndex((each) => each.includes("room: meadow")) + 1;
  expect([code, read(NOTEBOOK)]).toEqual([1, notebook]);
  expect(out).toMatch(new RegExp(`FAIL +movement.md:${line}:.*HighCoin`));
  expect(err).toContain("moves the player differently");
});

test("check follows a number that the levels give their player, and warns of one that only some do", async () => {
  inExample();
  change(SCRIPT, "const JUMP_VELOCITY", "@export var JUMP_VELOCITY");
  await command("init");
  const lower = (level) =>
    change(`levels/${level}.tscn`, 'instance=ExtResource("player")]', "$&\nJUMP_VELOCITY = -270.0");
  lower("meadow");
  expect((await command("check movement.md")).err).toContain("other numbers in levels/meadow.tscn");
  lower("tower");
  expect(await command("check movement.md")).toMatchObject({ code: 1, out: expect.stringContaining("HighCoin") });
});

test("a change that moves nobody is passed over in silence", async () => {
  await afterInit();
  change(SCRIPT, "\tmove_and_slide()", "\t$Sprite2D.flip_h = direction < 0\n\tmove_and_slide()");
  expect(await command("check movement.md")).toMatchObject({ code: 0, err: "" });
});

test("apply goes by the script as it is now, and stores the cell so", async () => {
  await afterInit();
  change(SCRIPT, JUMP, `${JUMP} * 0.5`);
  await command("apply movement.md --set jump_apex_held=3.028");
  expect(read(SCRIPT)).toContain("const JUMP_VELOCITY = -600.0");
  expect(await command("check movement.md")).toMatchObject({ code: 0, err: "" });
});

test("lines that the designer has changed, added or taken out stay so, while the others follow", async () => {
  await afterInit();
  change(NOTEBOOK, "walk_speed: SPEED px/s", "walk_speed: 125 px/s # measured\n  max_fall: 900 px/s");
  change(NOTEBOOK, "  coyote_time: COYOTE_TIME s\n", "");
  expect((await command("check movement.md")).err).toBe("");
  change(SCRIPT, "direction * SPEED", "direction * SPEED * 0.1");
  change(SCRIPT, "velocity.y *= JUMP_CUT", "pass");
  expect((await command("apply movement.md")).err).toMatch(/differently now: jump_cut is gone\./);
  expect(read(NOTEBOOK)).toContain("walk_speed: 125 px/s # measured\n  max_fall: 900 px/s");
  expect(read(NOTEBOOK)).not.toMatch(/jump_cut|coyote_time/);
});

test("a place of the designer's keeps its name, and a new one takes another", async () => {
  await afterInit();
  change(NOTEBOOK, "guessed:", "places:\n  jump_speed: { at: COYOTE_TIME }\nguessed:");
  change(NOTEBOOK, "coyote_time: COYOTE_TIME", "coyote_time: jump_speed");
  change(SCRIPT, JUMP, "velocity.y = -310.0");
  await command("apply movement.md");
  expect(read(NOTEBOOK)).toContain("jump_speed: -jump_speed_2 px/s");
  expect(read(NOTEBOOK)).toContain("jump_speed: { at: COYOTE_TIME }");
});

test("check does not vouch for a jump that is no longer understood, until the cell is taken over", async () => {
  await afterInit();
  change(SCRIPT, JUMP, "velocity.y = Moon.leap()");
  expect(await command("check movement.md")).toMatchObject({ code: 2, err: expect.stringContaining("jump_speed") });
  change(NOTEBOOK, /^guessed:.*\n/m.exec(read(NOTEBOOK))[0], "");
  expect((await command("check movement.md")).code).toBe(0);
});
