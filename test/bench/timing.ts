import { quantile } from "d3";
import { expect } from "../browser/fixtures.ts";

const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });
const print = (title, text) => console.log(`    ${title.padEnd(56)} ${text}`);

/** What `work` gives, and how many milliseconds it took. */
export function timed(work) {
  const began = performance.now();
  const value = work();
  return { value, ms: performance.now() - began };
}

/** Milliseconds for each of `count` runs, after as many again to warm up. */
export function timings(count, work) {
  return Array.from({ length: 2 * count }, (_, run) => timed(() => work(run)).ms).slice(count);
}

/**
 * Gathers the times that each of `measures` gives, under its title. They take turns, so that a busy spell on the
 * machine slows them all alike.
 */
export async function inTurns(rounds, measures) {
  const sets = Object.fromEntries(Object.keys(measures).map((title) => [title, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [title, measure] of Object.entries(measures)) sets[title] = sets[title].concat(await measure(round));
  }
  return sets;
}

/** Prints a set of timings, and gives its median. */
export function summarise(title, times) {
  const [median, p95] = [quantile(times, 0.5), quantile(times, 0.95)];
  print(title, times.length > 1 ? `median ${figure(median)} ms, p95 ${figure(p95)} ms` : `${figure(median)} ms`);
  return median;
}

/** Prints two sets of timings, the measured and then its baseline, and holds the ratio of their medians to a target. */
export function compare(sets, { atMost }) {
  const [measured, baseline] = Object.entries(sets).map(([title, times]) => summarise(title, times));
  report("ratio", measured / baseline, "", { atMost });
}

/** Prints a figure. Over `atMost` it fails the bench. An `aim` depends on the machine, so its miss is only printed. */
export function report(title, value, unit, { atMost, aim } = {}) {
  const shown = (amount) => `${amount < 0.02 && !unit ? `1/${figure(1 / amount)}` : figure(amount)} ${unit}`.trim();
  const verdict = (kind, limit) =>
    limit ? ` (${kind}: at most ${shown(limit)}${value > limit ? ", MISSED" : ""})` : "";
  print(title, `${shown(value)}${verdict("target", atMost)}${verdict("aim", aim)}`);
  if (atMost) expect.soft(value, title).toBeLessThanOrEqual(atMost);
}
