import { parseRoom, parseTake, resolveTuning } from "../../src/sim/index.ts";
import { Play } from "../../src/sim/play/play.ts";
import { Tape } from "../../src/sim/takes/tape.ts";
import { test } from "../browser/fixtures.ts";
import { heapAfter } from "./heap.ts";
import { cavern, dice, presses } from "./seeded.ts";
import { compare, report, timings } from "./timing.ts";

// Nothing here kills, since a dead body's ticks cost nothing to replay or to keep.
const room = parseRoom(cavern(1, 60, 20, "####-|"));
const tuning = resolveTuning({ fall_preset: "none" });

function lasting(minutes) {
  const lineOf = ({ ticks, held }) => [ticks, ...Object.keys(held).filter((button) => held[button])].join(" ");
  const lines = presses(1, minutes * 60 * tuning.tick_rate).map(lineOf);
  return { ...parseTake(lines.join("\n")), room, start: room.start, tuning };
}

test("seeking in a 10-minute take is at least 50 times faster than replaying it from its start", () => {
  const tape = Tape.of(lasting(10));
  const below = dice(1);
  const positions = Array.from({ length: 80 }, () => below(tape.length));
  const play = new Play(room, tuning);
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
