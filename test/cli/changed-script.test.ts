import { expect, test } from "vitest";
import { guessableLines, markOf } from "../../src/formats/own-game/guess/guessed-lines.ts";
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
  expect(err).toContain("no longer matches");
});

test("check follows a number that the levels give their player, and does not vouch for a level that alone does", async () => {
  inExample();
  change(SCRIPT, "const JUMP_VELOCITY", "@export var JUMP_VELOCITY");
  await command("init");
  const lower = (level) =>
    change(`levels/${level}.tscn`, 'instance=ExtResource("player")]', "$&\nJUMP_VELOCITY = -270.0");
  lower("meadow");
  const doubt = { code: 2, err: expect.stringContaining("other numbers in levels/meadow.tscn") };
  expect(await command("check movement.md")).toMatchObject(doubt);
  lower("tower");
  expect(await command("check movement.md")).toMatchObject({ code: 1, out: expect.stringContaining("HighCoin") });
});

test.each([
  ["velocity.y *= 0.8", SCRIPT, "\tmove_and_slide()", "\tvelocity.y *= 0.8\n$&"],
  ["limit_length", SCRIPT, "\tmove_and_slide()", "\tvelocity = velocity.limit_length(150)\n$&"],
  ["changes the player's SPEED", "things/coin.gd", "\tqueue_free()", "\tbody.SPEED *= 2\n$&"],
])("check does not vouch for what is newly not modelled, until that is accepted: %s", async (said, file, old, text) => {
  await afterInit();
  change(file, old, text);
  expect(await command("check movement.md")).toMatchObject({ code: 2, err: expect.stringContaining(said) });
  await command("apply movement.md");
  expect([read(NOTEBOOK).includes(said), (await command("check movement.md")).code]).toEqual([true, 0]);
});

test("a new knockback is only a warning, and a new number in it is not even that", async () => {
  await afterInit();
  change(SCRIPT, "\tmove_and_slide()", "$&\n\nfunc hurt():\n\tvelocity.y = -150");
  expect(await command("check movement.md")).toMatchObject({ code: 0, err: expect.stringContaining("hurt also does") });
  await command("apply movement.md");
  change(SCRIPT, "-150", "-160");
  expect(await command("check movement.md")).toMatchObject({ code: 0, err: "" });
});

test("a name that has gone is an error, with the nearest that is free, and the line to write", async () => {
  await afterInit();
  change(SCRIPT, "const JUMP_VELOCITY", "const JUMP_SPEED");
  change(SCRIPT, JUMP, "velocity.y = JUMP_SPEED");
  const { code, err } = await command("check movement.md");
  expect([code, err]).toEqual([2, expect.stringMatching(/jump_speed is now -JUMP_SPEED px.s.*"JUMP_SPEED"/s)]);
});

test("no two lines of a cell have the same mark", () => {
  expect(new Set(guessableLines.map(markOf)).size).toBe(guessableLines.length);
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
  change(SCRIPT, "const COYOTE_TIME", "const GRACE");
  change(SCRIPT, "= COYOTE_TIME", "= GRACE");
  const doubt = /cell: jump_cut is gone; walk_speed is now SPEED \* 0.1 px.s, though the cell has a line of your own/;
  expect(await command("check movement.md")).toMatchObject({ code: 2, err: expect.stringMatching(doubt) });
  expect((await command("apply movement.md")).out).toContain("now in step with its script");
  expect(await command("check movement.md")).toMatchObject({ code: 0, err: "" });
  expect(read(NOTEBOOK)).toContain("walk_speed: 125 px/s # measured\n  max_fall: 900 px/s");
  expect(read(NOTEBOOK)).not.toMatch(/jump_cut|coyote_time/);
});

test("the designer's places stay, used or not, and a new one takes another", async () => {
  await afterInit();
  change(NOTEBOOK, "guessed:", "places:\n  jump_speed: { at: COYOTE_TIME }\n  spare: { at: SPEED }\nguessed:");
  change(NOTEBOOK, "coyote_time: COYOTE_TIME", "coyote_time: jump_speed");
  change(SCRIPT, JUMP, "velocity.y = -310.0");
  await command("apply movement.md");
  expect(read(NOTEBOOK)).toContain("jump_speed: -jump_speed_2 px/s");
  expect(read(NOTEBOOK)).toContain("jump_speed: { at: COYOTE_TIME }\n  spare: { at: SPEED }");
});

test("check does not vouch for a jump that is no longer understood, until the cell is taken over", async () => {
  await afterInit();
  change(SCRIPT, JUMP, "velocity.y = Moon.leap()");
  expect(await command("check movement.md")).toMatchObject({ code: 2, err: expect.stringContaining("jump_speed") });
  change(NOTEBOOK, /^guessed:.*\n/m.exec(read(NOTEBOOK))[0], "");
  expect((await command("check movement.md")).code).toBe(0);
});
