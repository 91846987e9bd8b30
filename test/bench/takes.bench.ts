import { randomLcg } from "d3";
import { defaults, parseTake } from "../../src/sim/index.ts";
import { Play } from "../../src/sim/play/play.ts";
import { calibrationRoom } from "../../src/sim/rooms/calibration.ts";
import { Tape } from "../../src/sim/takes/tape.ts";
import { test } from "../browser/fixtures.ts";
import { heapAfter } from "./heap.ts";
import { compare, report, timings } from "./timing.ts";

const room = calibrationRoom();
const toAndFro = "50 right run\n30 right jump\n40\n50 left run\n30 left jump\n40\n";
const lasting = (minutes) => ({
  ...parseTake(toAndFro.repeat(minutes * 30)),
  room,
  start: room.start,
  tuning: defaults,
});

test("seeking in a 10-minute take is at least 50 times faster than replaying it from its start", () => {
  const take = lasting(10);
  const tape = Tape.of(take);
  const random = randomLcg(1);
  const positions = Array.from({ length: 80 }, () => Math.floor(random() * tape.length));
  const play = new Play(room, defaults);
  const replayTo = (position) => {
    for (const _ of tape.replay(0, position));
  };
  compare(
    {
      "a seek, with its trail": timings(40, (run) => play.seek(positions[run], tape)),
      "replaying to the same tick": timings(40, (run) => replayTo(positions[run])),
    },
    { atMost: 1 / 50 },
  );
  report("an hour's recording", heapAfter(() => Tape.of(lasting(60))) / 1e6, "MB", { atMost: 8 });
});
