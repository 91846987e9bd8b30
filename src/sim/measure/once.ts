import type { Tuning } from "../tuning/constants.ts";

/** Charts, rules and the tuning's own panel ask for the same searches on every frame of a drag. This plays each once. */
export function oncePerTuning<Result, Rest extends (string | boolean)[]>(
  measure: (tuning: Tuning, ...rest: Rest) => Result,
): (tuning: Tuning, ...rest: Rest) => Result {
  const known = new WeakMap<Tuning, Map<string, Result>>();
  return (tuning, ...rest) => {
    const results = known.get(tuning) ?? new Map<string, Result>();
    const which = rest.join();
    if (!results.has(which)) known.set(tuning, results.set(which, measure(tuning, ...rest)));
    return results.get(which)!;
  };
}
