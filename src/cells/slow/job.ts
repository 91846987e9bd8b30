import type { Result } from "../../sim/common/result.ts";
import type { Work } from "../../sim/common/work.ts";

export type Tasks = Readonly<Record<string, (input: never) => Work<unknown>>>;
/** Plain data, so that it can be sent to the worker, and compared with the job before it. */
export type Job = Readonly<{ task: string; input: unknown }>;

/**
 * "seen" is the search of a room in view, and "unseen" that of any other. "spare" work waits for both.
 * All else, such as rules and sweeps, is "usual".
 */
export type Priority = "seen" | "usual" | "unseen" | "spare";

/** What is no part of a job, so that a change in it restarts nothing. The `hint` is added to the input as the job starts. */
export type Extras<Input = object> = Readonly<{ priority?: Priority; hint?: Partial<Input> }>;

/**
 * Asks for a task's result. `label` says what it is for: a new job under a label replaces the one before, whose value
 * stands in while the new one is stale. Asking again gives the same object until there is news.
 */
export type Ask<Known extends Tasks> = <Name extends keyof Known & string>(
  label: string,
  job: Readonly<{ task: Name; input: Parameters<Known[Name]>[0] }>,
  extras?: Extras<Parameters<Known[Name]>[0]>,
) => Result<ReturnType<Known[Name]> extends Work<infer Value> ? Value : never>;

export function begin(tasks: Tasks, { task, input }: Job): Work<unknown> {
  return tasks[task]!(input as never);
}
