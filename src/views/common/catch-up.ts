/** How long the notebook must be left alone before cells that are out of view are brought up to date. */
const QUIET_MS = 150;

const waiting = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;
let isHeld = false;

/** Runs `work` once things are quiet, in a task of its own so that the room keeps its frames. */
export function whenQuiet(work: () => void): void {
  waiting.add(work);
  if (!isHeld) timer ??= setTimeout(runNext, QUIET_MS);
}

/** Starts the wait again. During a gesture nothing catches up. */
export function restartQuiet(isBusy: boolean): void {
  clearTimeout(timer);
  isHeld = isBusy;
  timer = isBusy ? undefined : setTimeout(runNext, QUIET_MS);
}

function runNext(): void {
  const [work] = waiting;
  timer = work && setTimeout(runNext);
  if (!work) return;
  waiting.delete(work);
  work();
}
