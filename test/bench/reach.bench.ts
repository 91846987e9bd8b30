import { readFileSync, writeFileSync } from "node:fs";
import { mean, range, sum } from "d3";
import { finish } from "../../src/sim/common/work.ts";
import { parseRoom, resolveTuning } from "../../src/sim/index.ts";
import { reach } from "../../src/sim/reach/reach.ts";
import { expect, test } from "../browser/fixtures.ts";
import { breadthFirst, randomPlay } from "../sim/reach/baselines.ts";
import { furnishedRoom, smallRoom, tuningWithMoves } from "../sim/reach/rooms.ts";
import { peakMegabytes, reached, run } from "./searches.ts";
import { cavern, course } from "./seeded.ts";
import { compare, inTurns, report, timed } from "./timing.ts";

const withRopes = resolveTuning({});
const withoutRopes = resolveTuning({ rope_count: 0 });

/** The whole search, as the page asks for it. */
const search = (room, tuning) => reach({ room, tuning, until: "traps" });

const searchOf = (room, tuning) => () => search(room, tuning);

const shapes = [
  { name: "a long level", draw: course, small: [200, 14], large: [2000, 14], rounds: 3, aimMs: 250 },
  { name: "a tall, open room", draw: cavern, small: [20, 60], large: [200, 60], rounds: 3 },
];

for (const { name, draw, small, large, rounds, aimMs } of shapes) {
  for (const [ropes, tuning] of Object.entries({ "without ropes": withoutRopes, "with ropes": withRopes })) {
    test(`reach in ${name}, ${ropes}: ten times the tiles cost at most twelve times the time and memory`, async () => {
      const searched = (seed, size) => {
        const room = parseRoom(draw(seed, ...size));
        const { value, ms } = timed(() => run(searchOf(room, tuning)));
        return { begin: searchOf(room, tuning), ms, pauses: value.pauses, places: reached(value.result).length };
      };
      searched(0, small); // to warm up
      // Small rooms differ widely, so each large one is set against the mean of ten.
      const [smalls, larges] = [[], []];
      for (const round of range(rounds)) {
        smalls.push(range(1, 11).map((seed) => searched(10 * round + seed, small)));
        larges.push(searched(100 + round, large));
      }
      const [smallTitle, largeTitle] = [small, large].map((size) => `${size.join(" × ")} tiles`);
      const smallTimes = smalls.map((ten) => mean(ten, ({ ms }) => ms));
      compare({ [largeTitle]: larges.map(({ ms }) => ms), [smallTitle]: smallTimes }, { atMost: 12 });
      if (aimMs) report(`${smallTitle}, on average`, mean(smallTimes), "ms", { aim: aimMs });

      // A large room that was blocked near its start would pass for nothing.
      const places = (runs) => mean(runs, (each) => each.places);
      const growth = places(larges) / places(smalls.flat());
      report("places reached, as a multiple", growth, "");
      expect(growth).toBeGreaterThan(8);

      const [smallMb, largeMb] = [smalls[0], [larges[0]]].map((runs) =>
        peakMegabytes(runs, searchOf(parseRoom(course(0, 200)), tuning)),
      );
      report(`memory in ${largeTitle}`, largeMb, "MB");
      report(`memory in ${smallTitle}`, smallMb, "MB");
      report("ratio of memory", largeMb / smallMb, "", { atMost: 12 });
    });
  }
}

const RECORD = new URL("breadth-first.txt", import.meta.url);
const smallRooms = range(100).map((seed) => smallRoom(seed));

/** Breadth-first takes seconds a room and always finds the same places, so they are kept on file, a room to a line. */
function recordedPlaces() {
  if (process.env.RECORD_BREADTH_FIRST) {
    test.setTimeout(0);
    writeFileSync(RECORD, smallRooms.map((room) => `${[...breadthFirst(room, withoutRopes)]}\n`).join(""));
  }
  const lines = readFileSync(RECORD, "utf8").split(/\r?\n/);
  return smallRooms.map((_, seed) => lines[seed].split(","));
}

test("reach is at least 20 times faster than breadth-first, and misses at most 1% of its places", async () => {
  const recorded = recordedPlaces();
  // Timed first, so that reach has not practised on these rooms.
  const sets = await inTurns(15, {
    "reach, in each of the first 15 rooms": (seed) => timed(() => finish(search(smallRooms[seed], withoutRopes))).ms,
    "breadth-first": (seed) => {
      const { value, ms } = timed(() => breadthFirst(smallRooms[seed], withoutRopes));
      expect([...value], "the record is up to date; RECORD_BREADTH_FIRST=1 makes it anew").toEqual(recorded[seed]);
      return ms;
    },
  });
  compare(sets, { atMost: 1 / 20 });
  const [ours, theirs] = Object.values(sets).map((times) => sum(times));
  report("ratio of the totals", ours / theirs, "", { atMost: 1 / 20 });

  const found = smallRooms.map((room) => reached(finish(search(room, withoutRopes))));
  const missed = sum(recorded, (places, seed) => places.filter((place) => !found[seed].includes(place)).length);
  const { length } = recorded.flat();
  report(`missed, of its ${length} places in 100 rooms`, (100 * missed) / length, "%", { atMost: 1 });
});

test("with every move and object, reach misses at most 1% of what random play and breadth-first find", async () => {
  test.setTimeout(600_000);
  const baselines = {
    "random play, in 100 rooms": range(100).map((seed) => [
      seed,
      16,
      12,
      (room, tuning) => randomPlay(room, tuning, 200_000, seed),
    ]),
    "breadth-first, in 12 rooms": range(12).map((seed) => [
      seed,
      12,
      9,
      (room, tuning) => breadthFirst(room, tuning, 1 / 2),
    ]),
  };
  for (const [title, rooms] of Object.entries(baselines)) {
    const visits = rooms.flatMap(([seed, width, height, baseline]) => {
      const [room, tuning] = [furnishedRoom(seed, width, height), tuningWithMoves(seed)];
      const result = finish(reach({ room, tuning }));
      const found = [...reached(result), ...result.pickups.flatMap(({ name, way }) => (way ? name : []))];
      return [...baseline(room, tuning)].map((place) => found.includes(place));
    });
    report(`missed, of ${visits.length} by ${title}`, 100 * mean(visits, (isFound) => !isFound), "%", { atMost: 1 });
  }
});
