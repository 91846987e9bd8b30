/** How long the notebook must be left alone before any of the work begins. */
const IDLE_MS = 150;

/** Work that can wait until the user pauses, such as bringing cells that are out of view up to date. */
export class IdleQueue {
  readonly #waiting = new Set<() => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isBusy = false;

  /** Each piece of work gets a task of its own, so that the room keeps its frames. */
  add(work: () => void): void {
    this.#waiting.add(work);
    if (!this.#isBusy) this.#timer ??= setTimeout(this.#runNext, IDLE_MS);
  }

  /** Starts the wait again. While the page is busy, as in a drag, nothing runs. */
  postpone(isBusy: boolean): void {
    clearTimeout(this.#timer);
    this.#isBusy = isBusy;
    this.#timer = isBusy ? undefined : setTimeout(this.#runNext, IDLE_MS);
  }

  readonly #runNext = (): void => {
    const [work] = this.#waiting;
    this.#timer = work && setTimeout(this.#runNext);
    if (!work) return;
    this.#waiting.delete(work);
    work();
  };
}
