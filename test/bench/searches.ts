import { max, range } from "d3";
import { bytesInUse } from "./heap.ts";

// `begin` gives a search that has not started, whether today's or the release's.

export const reached = ({ stands }) => stands.filter(({ way }) => way).map(({ x, y }) => `${x} ${y}`);

/** Runs a search, and counts the pauses that it makes. */
export function run(begin) {
  const searching = begin();
  for (let pauses = 0; ; pauses++) {
    const { done, value } = searching.next();
    if (done) return { pauses, result: value };
  }
}

/** The most megabytes that the searches of `runs` hold, on average, when they are taken together through ten stages. */
export function peakMegabytes(runs, beginSmall) {
  // V8 may hold on to the last search until the next is under way, and its release would be taken off the count. So the
  // last is made a small one, and small searches are weighed together, where that error is as slight as for a large one.
  run(beginSmall);
  const before = bytesInUse();
  const searches = runs.map(({ begin, pauses }) => ({ searching: begin(), pauses }));
  const held = range(10).map(() => {
    for (const { searching, pauses } of searches) for (const _ of range(Math.floor(pauses / 10))) searching.next();
    return bytesInUse() - before;
  });
  return max(held) / runs.length / 1e6;
}
