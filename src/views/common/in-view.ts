import type { ReactiveController, ReactiveControllerHost } from "lit";

type Options = Readonly<{
  /** So far outside the window still counts as in view. */
  marginPx?: number;
  /** What to look out for, if not the element itself. */
  target?(): Element;
}>;

/** Follows whether an element is in view, for as long as it is on the page. Until the browser says, it is not. */
export class InView implements ReactiveController {
  value = false;
  readonly #observer: IntersectionObserver;
  readonly #target: () => Element;

  constructor(
    host: ReactiveControllerHost & Element,
    changed: (isInView: boolean) => void,
    { marginPx = 0, target = () => host }: Options = {},
  ) {
    const onEntries = (entries: IntersectionObserverEntry[]): void => {
      this.value = entries.at(-1)!.isIntersecting;
      changed(this.value);
    };
    this.#observer = new IntersectionObserver(onEntries, { rootMargin: `${marginPx}px` });
    this.#target = target;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#target());
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
