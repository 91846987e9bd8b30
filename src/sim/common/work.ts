/** Slow work yields wherever it may be paused or dropped. */
export type Work<Value> = Generator<unknown, Value, undefined>;

/** Yielded by work that has something to show before it is done. */
export class Progress {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

export function finish<Value>(work: Work<Value>): Value {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
