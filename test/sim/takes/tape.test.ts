import fc from "fast-check";
import { expect, test } from "vitest";
import { copy, defaults, parseRoom, parseTake, replay, resolveTuning, start, step } from "../../../src/sim/index.ts";
import { buttonsOf } from "../../../src/sim/reach/pads.ts";
import { calibrationRoom } from "../../../src/sim/rooms/calibration.ts";
import { buttonLines } from "../../../src/sim/takes/take.ts";
import { MAX_CHECKPOINTS, Tape } from "../../../src/sim/takes/tape.ts";

const room = calibrationRoom();
const flat = parseRoom("P.........\n##########");
const tunings = [{}, { gravity: 80 }, { tick_rate: 50 }, { hitbox_w: 1.4, hp: 2 }].map((each) => resolveTuning(each));
const stretches = fc.array(
  fc.record({ ticks: fc.integer({ min: 1, max: 300 }), pad: fc.nat(127), tuning: fc.constantFrom(...tunings) }),
  { minLength: 1, maxLength: 8 },
);

function record(played, station = room.stations[1]) {
  const sim = start(room, defaults, station);
  const [tape, seen] = [new Tape(sim), [copy(sim)]];
  for (const { ticks, pad, tuning } of played) {
    for (let tick = 0; tick < ticks; tick++) {
      step(sim, buttonsOf[pad], tuning);
      tape.record(buttonsOf[pad], sim);
      seen.push(copy(sim));
    }
  }
  return { tape, seen };
}

const stateOf = ({ room: _, rules, ...state }) => ({ ...structuredClone(state), tuning: rules.tuning });

test("any tick comes back exactly as it was seen, however the tuning changed on the way", () => {
  fc.assert(
    fc.property(stretches, fc.constantFrom(...room.stations), fc.array(fc.nat()), (played, station, picks) => {
      const { tape, seen } = record(played, station);
      for (const at of [0, tape.length, ...picks.map((pick) => pick % seen.length)]) {
        expect(stateOf(tape.simAt(at))).toEqual(stateOf(seen[at]));
      }
      expect(Array.from(tape.replay(), ({ body }) => body.x)).toEqual(seen.map(({ body }) => body.x));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("time adds up across a change of tick rate, and a take of it keeps that timing", () => {
  const { tape } = record([
    { ticks: 120, pad: 2, tuning: defaults },
    { ticks: 25, pad: 1, tuning: tunings[2] },
  ]);
  expect(tape.seconds).toBeCloseTo(1.5, 9);
  expect(tape.positionAt(1.2)).toBeCloseTo(130, 6);
  expect(buttonLines(tape.toTake(60))).toEqual(["60 right", "30 left"]);
  expect(tape.tunings).toHaveLength(2);
});

test("a tape that is cut short goes its own way, and leaves the whole one alone", () => {
  const { tape, seen } = record([{ ticks: 600, pad: 2, tuning: defaults }]);
  tape.mark(500);
  const branch = tape.upTo(300);
  const sim = branch.simAt(300);
  step(sim, { jump: true });
  branch.record({ jump: true }, sim);
  expect([branch.length, branch.marks, branch.simAt(301).body.state]).toEqual([301, [], "jump"]);
  expect(tape.simAt(301).body).toEqual(seen[301].body);
});

test("marks survive button lines, split the hold that they fall in, and change no play", () => {
  const text = "rate 120\n10 right\n# mark\n20 right\n# mark: the hard bit\n5 jump\n# marker pens are not marks";
  const take = parseTake(text);
  const tape = Tape.of({ ...take, room: flat, start: flat.start, tuning: defaults });
  expect(buttonLines(tape.toTake(120))).toEqual(text.split("\n").slice(1, -1));
  expect(tape.simAt(35).body).toMatchObject(replay(flat, parseTake("30 right\n5 jump")).ticks.at(-1));
  expect(Tape.of({ ...take, room: flat, start: flat.start, tuning: resolveTuning({ tick_rate: 60 }) }).marks).toEqual([
    { at: 5, label: "" },
    { at: 15, label: "the hard bit" },
  ]);
});

test("it is full after an hour, or after too many changes of tuning", () => {
  const slow = resolveTuning({ tick_rate: 30 });
  const lasting = (seconds) =>
    Tape.of({ ...parseTake(`${seconds * 30}`), room: flat, start: flat.start, tuning: slow });
  expect([lasting(3590).isFull, lasting(3600).isFull]).toEqual([false, true]);
  const changes = Array.from({ length: MAX_CHECKPOINTS }, (_, at) => ({ ticks: 1, pad: 0, tuning: tunings[at % 2] }));
  expect([record(changes.slice(2)).tape.isFull, record(changes).tape.isFull]).toEqual([false, true]);
});
