import fc from "fast-check";
import { expect, test } from "vitest";
import { states } from "../../../src/sim/body/state.ts";
import { copy, replay, start, step, thingsIn, tileAt } from "../../../src/sim/index.ts";
import {
  anyHolds,
  anyRoom,
  anyRoomWithThings,
  anyTuningWithMoves,
  seeded,
  usualTuningWithMoves,
} from "../arbitraries.ts";
import { buttons, draw, play } from "../play.ts";

const eachTick = (holds) => holds.flatMap((hold) => Array(hold.ticks).fill(hold.buttons));

const SLACK = 1e-8;

/** The y of the highest rock in each tile that a box's columns hold, with that tile's row. */
function* rockUnder(sim, left, right, top, bottom) {
  for (let row = Math.floor(top); row <= bottom; row++) {
    for (let column = Math.floor(left); column < right; column++) {
      const tile = tileAt(sim, column, row);
      const own = sim.room.things.find(({ kind, x, y }) => kind === "slope" && x === column && y === row);
      const full = { left: 1, right: 1 };
      const sides =
        own ?? { solid: full, loose: full, uphill: { left: 0, right: 1 }, downhill: { left: 1, right: 0 } }[tile];
      const heightAt = (x) => sides.left + (sides.right - sides.left) * Math.min(Math.max(x - column, 0), 1);
      if (sides) yield { column, row, y: row + 1 - Math.max(heightAt(left), heightAt(right)) };
    }
  }
}

function hasFloor(sim) {
  const { x, y, width } = sim.body;
  const [left, right] = [x - width / 2, x + width / 2];
  const isLevel = (other) => Math.abs(other.y - y) < SLACK;
  const isOnPlatform = [left, x - width / 6, x + width / 6, right].some(
    (at) => tileAt(sim, at, y + SLACK) === "platform",
  );
  const lifts = thingsIn(sim).filter(
    (thing) => thing.kind === "lift" && thing.x < right && thing.x + thing.width > left,
  );
  return (
    [...rockUnder(sim, left, right, y - 1, y + SLACK), ...lifts].some(isLevel) ||
    (isOnPlatform && isLevel({ y: Math.round(y) }))
  );
}

/** What is wrong with the body, judged without the collision code. */
function flawOf(sim) {
  const { x, y, vx, vy, width, height, fallTime, hp, state } = sim.body;
  if (![x, y, vx, vy, fallTime, hp].every(Number.isFinite)) return "a number is not finite";
  for (const rock of rockUnder(sim, x - width / 2 + SLACK, x + width / 2 - SLACK, y - height + SLACK, y - SLACK)) {
    if (rock.y < y - SLACK) return `inside the tile at ${rock.column}, ${rock.row}`;
  }
  if (state === "jump" ? vy >= 0 : state === "fall" && vy < 0) return `${state} at a downward speed of ${vy}`;
  if (["stand", "walk", "run", "crouch"].includes(state) && !hasFloor(sim)) return "standing on nothing";
  if (["wall_slide", "dash"].includes(state) && fallTime !== 0) return `the fall clock runs in a ${state}`;
  if ((hp === 0) !== (state === "dead")) return `${state} with ${hp} hp`;
  return undefined;
}

/** Plays the holds, taking the next tuning every so many ticks, and returns the states and events that it saw. */
function playSoundly(room, tunings, holds, every = 100) {
  const sim = start(room, tunings[0]);
  const seen = new Set();
  for (const held of eachTick(holds)) {
    step(sim, held, tunings[Math.floor(sim.tick / every) % tunings.length]);
    const flaw = flawOf(sim);
    if (flaw) throw new Error(`tick ${sim.tick}: ${flaw}`);
    seen.add(sim.body.state);
    for (const { type, from } of sim.events) seen.add(from ? `${from} jump` : `a ${type}`);
  }
  return seen;
}

const anyRoomAtAll = fc.oneof(anyRoom, anyRoomWithThings, anyRoomWithThings);

test("whatever is pressed, in any state and among any things, the body is never inside rock", () => {
  const seen = new Set();
  const property = fc.property(anyRoomAtAll, usualTuningWithMoves, anyHolds, (room, tuning, holds) => {
    for (const each of playSoundly(room, [tuning], holds)) seen.add(each);
  });
  fc.assert(property, seeded(400));
  const events = ["air jump", "wall jump", "a spring", "a pickup", "a tap", "a slip"];
  expect([...seen]).toEqual(expect.arrayContaining([...states, ...events]));
});

test("nor under any valid tuning, even when it changes and the hitbox grows in mid-dash or on a lift", () => {
  const tunings = fc.tuple(fc.oneof(usualTuningWithMoves, anyTuningWithMoves), anyTuningWithMoves);
  const every = fc.constantFrom(7, 100);
  const property = fc.property(anyRoomAtAll, tunings, anyHolds, every, (...drawn) => playSoundly(...drawn).size > 0);
  fc.assert(property, seeded(200));
});

test("a take replays to the bit, and as it was played", () => {
  const property = fc.property(anyRoomAtAll, usualTuningWithMoves, anyHolds, (room, tuning, holds) => {
    const first = replay(room, { holds }, tuning);
    expect(JSON.stringify(replay(room, { holds }, structuredClone(tuning)))).toBe(JSON.stringify(first));
    const sim = start(room, tuning);
    for (const held of eachTick(holds)) step(sim, held);
    expect(sim.body).toMatchObject(first.ticks.at(-1));
  });
  fc.assert(property, seeded(30));
});

test("playing a copy leaves the original untouched, and both go on alike", () => {
  const property = fc.property(anyRoomAtAll, usualTuningWithMoves, anyHolds, (room, tuning, holds) => {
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
