import fc from "fast-check";
import { expect, test } from "vitest";
import { copy, replay, start, step, tileAt } from "../../../src/sim/index.ts";
import { anyHolds, anyRoom, anyTuning, seeded, usualTuning } from "../arbitraries.ts";
import { buttons, draw, play } from "../play.ts";

const eachTick = (holds) => holds.flatMap((hold) => Array(hold.ticks).fill(hold.buttons));

/** What is wrong with the body, judged without the collision code. */
function flawOf(sim) {
  const { x, y, vx, vy, width, height, fallTime, hp, state } = sim.body;
  if (![x, y, vx, vy, fallTime, hp].every(Number.isFinite)) return "a number is not finite";
  const slack = 1e-8;
  const isSolid = (column, row) => ["solid", "loose"].includes(tileAt(sim, column, row));
  for (let row = Math.floor(y - height + slack); row < y - slack; row++) {
    for (let column = Math.floor(x - width / 2 + slack); column < x + width / 2 - slack; column++) {
      if (isSolid(column, row)) return `inside the tile at ${column}, ${row}`;
    }
  }
  if (state === "jump" ? vy >= 0 : state === "fall" && vy < 0) return `${state} at a downward speed of ${vy}`;
  if (["stand", "walk", "run", "crouch"].includes(state) && !Number.isInteger(y)) return "standing on nothing";
  if ((hp === 0) !== (state === "dead")) return `${state} with ${hp} hp`;
  return undefined;
}

/** Plays the holds, taking the next tuning every 100 ticks, and returns the states that it saw. */
function playSoundly(room, tunings, holds) {
  const sim = start(room, tunings[0]);
  const states = new Set();
  for (const held of eachTick(holds)) {
    step(sim, held, tunings[Math.floor(sim.tick / 100) % tunings.length]);
    const flaw = flawOf(sim);
    if (flaw) throw new Error(`tick ${sim.tick}: ${flaw}`);
    states.add(sim.body.state);
  }
  return states;
}

test("whatever is pressed, in any of the eleven states, the body is never inside a solid", () => {
  const seen = new Set();
  const property = fc.property(anyRoom, usualTuning, anyHolds, (room, tuning, holds) => {
    for (const state of playSoundly(room, [tuning], holds)) seen.add(state);
  });
  fc.assert(property, seeded(150));
  expect(seen.size).toBe(11);
});

test("nor under any valid tuning, even when it changes and the hitbox grows in mid-play", () => {
  const tunings = fc.tuple(fc.oneof(usualTuning, anyTuning), anyTuning);
  const property = fc.property(anyRoom, tunings, anyHolds, (...drawn) => playSoundly(...drawn).size > 0);
  fc.assert(property, seeded(100));
});

test("a take replays to the bit, and as it was played", () => {
  const property = fc.property(anyRoom, usualTuning, anyHolds, (room, tuning, holds) => {
    const first = replay(room, { holds }, tuning);
    expect(JSON.stringify(replay(room, { holds }, structuredClone(tuning)))).toBe(JSON.stringify(first));
    const sim = start(room, tuning);
    for (const held of eachTick(holds)) step(sim, held);
    expect(sim.body).toMatchObject(first.ticks.at(-1));
  });
  fc.assert(property, seeded(30));
});

test("playing a copy leaves the original untouched, and both go on alike", () => {
  const property = fc.property(anyRoom, usualTuning, anyHolds, (room, tuning, holds) => {
    const sim = start(room, tuning);
    const changeable = ({ room, rules, ...rest }) => JSON.stringify(rest);
    for (const hold of holds) {
      const before = changeable(sim);
      const branch = copy(sim);
      for (const held of eachTick([hold])) step(branch, held);
      expect(changeable(sim)).toBe(before);
      for (const held of eachTick([hold])) step(sim, held);
      expect(changeable(sim)).toBe(changeable(branch));
    }
  });
  fc.assert(property, seeded(30));
});

test("events last for one tick", () => {
  const { sim } = play(draw("P\n#")).hold("jump");
  step(sim, buttons("jump"));
  expect(sim).toMatchObject({ tick: 2, events: [] });
});
