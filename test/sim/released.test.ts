import fc from "fast-check";
import { expect, test } from "vitest";
import * as current from "../../src/sim/index.ts";
import { roomText } from "../../src/sim/rooms/room-text.ts";
import { hasRelease, releasedLibrary } from "../released.ts";
import { anyHolds, anyRoom, anyTuning, seeded, usualTuning } from "./arbitraries.ts";

// A copy of the source without its git history has no release to compare with.
const released = hasRelease ? await releasedLibrary() : undefined;
const testBeside = test.runIf(hasRelease);

/** Constants that came later are left at their defaults, which is to say off. */
const withReleasedKeys = (tuning) =>
  Object.fromEntries(Object.keys(released.defaults).map((key) => [key, tuning[key]]));

/** The body and the events after each tick, taking the next tuning every 100 ticks. */
function trace({ parseRoom, resolveTuning, start, step }, text, given, holds) {
  const tunings = given.map((tuning) => resolveTuning(withReleasedKeys(tuning)));
  const sim = start(parseRoom(text), tunings[0]);
  return holds.flatMap(({ ticks, buttons }) =>
    Array.from({ length: ticks }, () => {
      step(sim, buttons, tunings[Math.floor(sim.tick / 100) % tunings.length]);
      return { ...sim.body, events: sim.events };
    }),
  );
}

/** Returns the states and events that the plays went through. */
function expectAsReleased(tunings, runs) {
  const seen = new Set();
  const property = fc.property(anyRoom, tunings, anyHolds, (room, drawn, holds) => {
    const [now, then] = [current, released].map((library) => trace(library, roomText(room), drawn, holds));
    // Printed numbers are exact, and far quicker to compare than objects.
    const differing = now.findIndex((tick, index) => JSON.stringify(tick) !== JSON.stringify(then[index]));
    expect(now[differing], `tick ${differing}`).toEqual(then[differing]);
    for (const { state, events } of now) for (const each of [state, ...events.map(({ type }) => type)]) seen.add(each);
  });
  fc.assert(property, seeded(runs));
  return seen;
}

testBeside("random takes play to the bit as in the release, through all of its states", () => {
  const seen = expectAsReleased(fc.tuple(usualTuning), 200);
  const states = "stand walk run crouch jump fall hang climb_up lower_off rope dead".split(" ");
  expect([...seen]).toEqual(expect.arrayContaining([...states, "crumble", "goal", "catch", "grab", "throw"]));
});

testBeside("and under any valid tuning, even one that changes in mid-play", () => {
  expectAsReleased(fc.tuple(fc.oneof(usualTuning, anyTuning), anyTuning), 100);
});
