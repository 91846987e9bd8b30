import { Progress, type Work } from "../../sim/common/work.ts";

/**
 * Called often during long work, with words for what is being done. The page may give a promise, to draw meanwhile,
 * or throw, to drop the work.
 */
export type Pace = (doing: string) => void | Promise<void>;

/** `describe` makes words of any text that the work tells of. */
export async function paced<Value>(work: Work<Value>, pace: Pace, describe: (told?: string) => string): Promise<Value> {
  for (let doing = describe(); ; ) {
    const pause = pace(doing);
    if (pause) await pause;
    const { done, value } = work.next();
    if (done) return value;
    if (value instanceof Progress && typeof value.value === "string") doing = describe(value.value);
  }
}
