import { NOT_READ_YET } from "../../cells/own-game/game-cache.ts";
import type { Result } from "../../sim/common/result.ts";

/** Asks the worker each question once. Until its answer comes, a cell that asks is stale. */
export class Answers<Question, Value> {
  readonly #results = new Map<string, Result<Value> | undefined>();
  readonly #ask: (question: Question) => Promise<Result<Value> | undefined>;
  readonly #arrived: () => void;

  constructor(ask: (question: Question) => Promise<Result<Value> | undefined>, arrived: () => void) {
    this.#ask = ask;
    this.#arrived = arrived;
  }

  readonly source = (question: Question): Result<Value> | undefined => {
    const key = JSON.stringify(question);
    if (!this.#results.has(key)) {
      const fail = ({ message }: Error): unknown =>
        this.#results.set(key, { status: "failed", reason: message, place: {} });
      this.load(question).catch(fail).then(this.#arrived);
    }
    return this.#results.get(key);
  };

  async load(question: Question): Promise<void> {
    const key = JSON.stringify(question);
    this.#results.set(key, NOT_READ_YET);
    this.#results.set(key, await this.#ask(question));
  }
}
