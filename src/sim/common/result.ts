import type { Place } from "./input-error.ts";
import { InputError } from "./input-error.ts";
import type { Phrase } from "./phrase.ts";

export type Failure = Readonly<{ status: "failed"; reason: string; phrase?: Phrase; place: Place }>;
/** The cell is waiting for a js cell or for slow work. `value` is its last one, or with `isPartial` its next so far. */
type Stale<Value> = Readonly<{ status: "stale"; value?: Value; isPartial?: true }>;
/** Plain data. While a cell's value stays the same, so does this object, so a view can compare by identity. */
export type Result<Value = unknown> = Readonly<{ status: "ready"; value: Value }> | Stale<Value> | Failure;

/** Thrown to leave a cell stale. It may bring a later value than the one that the cell last had. */
export class Waiting {
  readonly value: unknown;

  constructor(value?: unknown) {
    this.value = value;
  }
}

/** Users' mistakes become results. Anything else is a bug, and is thrown on. */
export function failure(error: unknown): Failure {
  if (!(error instanceof InputError)) throw error;
  const { reason, phrase, place } = error;
  return { status: "failed", reason, ...(phrase && { phrase }), place };
}

/** What `work` comes to. If it has to wait, the `last` value stands in. */
export function attempt<Value>(work: () => Value, last?: Value): Result<Value> {
  try {
    return { status: "ready", value: work() };
  } catch (error) {
    if (!(error instanceof Waiting)) return failure(error);
    return { status: "stale", value: (error.value as Value | undefined) ?? last };
  }
}

/** The other way round from `attempt`: the value if it is ready, and otherwise the mistake or the wait is thrown. */
export function whenReady<Value>(result: Result<Value>): Value {
  if (result.status === "failed") throw new InputError(result.phrase ?? result.reason);
  if (result.status === "stale") throw new Waiting();
  return result.value;
}

/** The value that is ready, or else the last one. */
export function latest<Value>(result: Result<Value> | undefined): Value | undefined {
  return result?.status === "failed" ? undefined : result?.value;
}

/** Does the work, or says why it was refused. Anything but a user's mistake is a bug, and is thrown on. */
export function refusalOf(work: () => void, word = ({ reason }: Failure): string => reason): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    return word(failure(error));
  }
}
