import { expect, test } from "vitest";
import { PlayedTake } from "../../../src/cells/takes/played-take.ts";
import { finish } from "../../../src/sim/common/work.ts";
import { defaults, parseRoom, parseTake } from "../../../src/sim/index.ts";
import { playThrough } from "../../../src/sim/takes/course.ts";
import { Tape } from "../../../src/sim/takes/tape.ts";

const room = parseRoom("##########\n..........\n..........\n.P......G.\n##########");
const lines = "200 right jump\n# mark\n1 rope\n230 left\n".repeat(20);
const take = { ...parseTake(lines), room, start: room.start, tuning: defaults };

test("a take that was played on another thread seeks to the same bits, in this thread's own room", () => {
  const played = new PlayedTake(take, structuredClone(finish(playThrough(take))));
  const tape = Tape.of(take);
  expect(played.tape).toEqual(tape);
  for (const at of [0, 201, 4321, tape.length]) {
    const sim = played.tape.simAt(at);
    expect(sim).toEqual(tape.simAt(at));
    expect(sim.room).toBe(room);
    expect(sim.rules).toBe(tape.simAt(at).rules);
  }
});

test("playing a long take gives way often, so that the next edit can drop it", () => {
  expect([...playThrough(take)].length).toBeGreaterThanOrEqual(4);
});
