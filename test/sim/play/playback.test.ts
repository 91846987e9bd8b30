import fc from "fast-check";
import { expect, test } from "vitest";
import { isPlayedUnder, keepTake } from "../../../src/cells/edits/keep-take.ts";
import { Graph } from "../../../src/cells/graph/graph.ts";
import { stageTake } from "../../../src/cells/kinds/take.ts";
import { parseNotebook, printNotebook } from "../../../src/cells/notebook/file.ts";
import { defaults, parseRoom, parseTake, resolveTuning } from "../../../src/sim/index.ts";
import { Playback } from "../../../src/sim/play/playback.ts";
import { buttonsOf } from "../../../src/sim/reach/pads.ts";
import { calibrationRoom } from "../../../src/sim/rooms/calibration.ts";
import { shaftRoom } from "../../../src/sim/rooms/shaft.ts";
import { buttonLines } from "../../../src/sim/takes/take.ts";
import { Tape } from "../../../src/sim/takes/tape.ts";

const flat = parseRoom(`.P${".".repeat(60)}\n${"#".repeat(62)}`);
const heavy = resolveTuning({ gravity: 90 });
const main = { name: "main", tuning: defaults };

/** A playback, and a way to hold buttons for so many frames of one tick each. */
function playbackIn(room, at) {
  let [held, nowMs] = [{}, 0];
  const playback = new Playback({ buttonsAt: () => held });
  playback.begin(room, defaults, at);
  const hold = (frames, buttons = {}, tuning = defaults) => {
    held = buttons;
    playback.loop.frame(nowMs, tuning);
    for (let frame = 0; frame < frames; frame++) {
      nowMs += 1000 / 120;
      playback.loop.frame(nowMs, tuning, undefined, playback.speed);
    }
  };
  return { playback, hold, lines: () => buttonLines(playback.attempt.tape.toTake(120)) };
}

const shownTakeOf = (lines, tuning, cue) => {
  const tape = Tape.of({ ...parseTake(lines), room: flat, start: flat.start, tuning });
  return { cue, room: flat, start: flat.start, tape };
};

function kept(playback, text = "```tuning main\n```\n", roomName = "place") {
  const { tape, start } = playback.attempt;
  const saved = printNotebook(keepTake(parseNotebook(text), "hop", { tape, start, roomName, playing: main }).notebook);
  return { saved, take: new Graph(parseNotebook(saved)).consult((inputs) => stageTake("hop", inputs)).value };
}

test("recording begins with the first press, and leaves out all but a second of any rest", () => {
  const { playback, hold, lines } = playbackIn(flat);
  hold(500, {}, heavy);
  hold(1);
  hold(10, { down: true });
  hold(1000);
  hold(5, { right: true });
  expect(lines()).toEqual(["10 down", expect.stringMatching(/^12[01]$/), "5 right"]);
  expect(isPlayedUnder(playback.attempt.tape, main)).toBe(true);
});

test("pause holds still, steps go either way, and a new press takes over from the tick on show", () => {
  const { playback, hold, lines } = playbackIn(flat);
  hold(60, { right: true });
  playback.togglePause();
  hold(30, { right: true });
  expect(playback.attempt.position).toBe(60);
  playback.stepBack();
  playback.stepBack();
  playback.stepOn(defaults);
  expect(playback.attempt.sim.body).toEqual(playback.attempt.tape.simAt(59).body);
  playback.seek(20);
  hold(7, { jump: true });
  expect(lines()).toEqual(["20 right", "7 jump"]);
});

test("play from a scrubbed tick replays what was recorded and stops at its end; a step past that is a new tick", () => {
  const { playback, hold, lines } = playbackIn(flat);
  hold(40, { jump: true });
  const { y } = playback.attempt.sim.body;
  playback.seek(10);
  expect(playback.attempt.trail.points).toHaveLength(11);
  playback.togglePause();
  hold(100, {}, heavy);
  expect([playback.loop.mode, playback.attempt.sim.body.y]).toEqual(["paused", y]);
  playback.stepOn(heavy);
  expect([lines(), isPlayedUnder(playback.attempt.tape, main)]).toEqual([["40 jump", "1"], false]);
});

test("a quarter of the speed plays a quarter of the ticks", () => {
  const { playback, hold, lines } = playbackIn(flat);
  playback.nextSpeed();
  playback.nextSpeed();
  hold(200, { right: true });
  expect(lines()).toEqual(["50 right"]);
});

test("after a restart the last attempt can still be scrubbed and kept, until the next begins", () => {
  const { playback, hold, lines } = playbackIn(flat);
  hold(30, { right: true });
  playback.toggleMark();
  playback.begin(flat, defaults);
  hold(50);
  expect([playback.isOwnAttempt, lines()]).toEqual([true, ["30 right", "# mark"]]);
  hold(4, { left: true });
  expect(lines()).toEqual(["4 left"]);
});

test("a take on show keeps its moment when the tuning moves, and is not harmed by a player who takes over", () => {
  const { playback, hold, lines } = playbackIn(flat);
  const cue = {};
  playback.show(shownTakeOf("rate 120\n100 right jump", defaults, cue));
  hold(30);
  const slower = shownTakeOf("rate 120\n100 right jump", resolveTuning({ tick_rate: 60 }), cue);
  playback.show(slower);
  expect([playback.loop.mode, playback.attempt.position, playback.isOwnAttempt]).toEqual(["replaying", 15, false]);
  hold(8, { left: true }, slower.tape.tunings[0]);
  expect([lines(), playback.isOwnAttempt, slower.tape.length]).toEqual([["30 right jump", "8 left"], true, 50]);
});

test("whatever is played, the kept take replays to the same bits from the notebook alone", () => {
  const calibration = calibrationRoom();
  const places = [
    ...calibration.stations.map((at) => [calibration, at]),
    ...[1, 2, 3].map((seed) => [shaftRoom(seed)]),
  ];
  const presses = fc.array(fc.tuple(fc.integer({ min: 1, max: 200 }), fc.oneof(fc.constant(0), fc.nat(127))), {
    maxLength: 12,
  });
  fc.assert(
    fc.property(fc.constantFrom(...places), presses, ([room, at], played) => {
      const { playback, hold } = playbackIn(room, at);
      for (const [frames, pad] of [[40, 0], [3, 2], ...played]) hold(frames, buttonsOf[pad]);
      const tape = Tape.of(kept(playback).take);
      expect(tape.simAt(tape.length).body).toEqual(playback.attempt.sim.body);
    }),
    { seed: 2, numRuns: 40 },
  );
});

test("a kept take names the room cell that it was played in, and copies any other room once", () => {
  const { playback, hold } = playbackIn(parseRoom("P.\n##"));
  hold(5, { right: true });
  const take = "```take hop\nroom: place\nstart: [0, 0]\nrate: 120\nbuttons: |\n  5 right\n```\n";
  expect(kept(playback, "```room place\nP\n##\n```\n").saved).toBe(`\`\`\`room place\nP\n##\n\`\`\`\n\n${take}`);
  const copied = kept(playback, "").saved;
  expect(copied).toContain("```room place_copy\nP.\n##\n```");
  expect(kept(playback, copied.replace("take hop", "take first")).saved.match(/```room/g)).toHaveLength(1);
});
