import { median, sum } from "d3";
import { finish } from "../../src/sim/common/work.ts";
import { resolveTuning } from "../../src/sim/index.ts";
import { reach } from "../../src/sim/reach/reach.ts";
import { test } from "../browser/fixtures.ts";
import { breadthFirst } from "../sim/reach/breadth-first.ts";
import { course, smallRoom } from "../sim/reach/rooms.ts";
import { heapAfter } from "./heap.ts";
import { compare, report, timings } from "./timing.ts";

const tuning = resolveTuning({ rope_count: 0 });
const query = (room) => ({ room, tuning, until: "traps" });

test("ten times the level costs at most twelve times the time and memory", () => {
  const [short, long] = [course(200), course(200, 10)];
  const search = (room) => timings(5, () => finish(reach(query(room))));
  compare({ "a level of 2,000 × 14": search(long), "a level of 200 × 14": search(short) }, { atMost: 12 });

  // A search holds the most when it has explored, and has yet to let go of anything.
  const explored = (room) => {
    const searching = reach(query(room));
    while (searching.next().value?.stage !== "traps");
    return searching;
  };
  const [small, large] = [short, long].map((room) => median([1, 2, 3], () => heapAfter(() => explored(room))));
  report(`memory, as a multiple of ${(small / 1e6).toFixed(1)} MB`, large / small, "", { atMost: 12 });
});

test("reach is at least 20 times faster than breadth-first, and misses at most 1% of its places", () => {
  test.setTimeout(1_800_000);
  const timed = (work) => {
    const began = performance.now();
    return { found: work(), ms: performance.now() - began };
  };
  const rooms = Array.from({ length: 100 }, (_, seed) => smallRoom(seed));
  const ours = rooms.map((room) => timed(() => finish(reach(query(room))).stands.filter(({ way }) => way)));
  const theirs = rooms.map((room) => timed(() => [...breadthFirst(room, tuning)]));
  const times = (runs) => runs.map(({ ms }) => ms);
  compare({ "reach, in a room of 8 × 6": times(ours), "breadth-first": times(theirs) }, { atMost: 1 / 20 });

  const places = sum(theirs, ({ found }) => found.length);
  const missed = sum(theirs, ({ found }, seed) => {
    const reached = ours[seed].found.map(({ x, y }) => `${x} ${y}`);
    return found.filter((place) => !reached.includes(place)).length;
  });
  report(`missed, of its ${places} places`, (100 * missed) / places, "%", { atMost: 1 });
});
