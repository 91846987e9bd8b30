import type { ReactiveControllerHost } from "lit";

/** Sorts the rows of a list, but never under the pointer or the focus. */
export class SteadyOrder<Row> {
  readonly #host: ReactiveControllerHost & Element;
  readonly #selector: string;
  readonly keyOf: (row: Row) => string;
  #places = new Map<string, number>();

  /** `selector` finds the list in its host. */
  constructor(host: ReactiveControllerHost & Element, selector: string, keyOf: (row: Row) => string) {
    this.#host = host;
    this.#selector = selector;
    this.keyOf = keyOf;
    const release = ({ target }: Event): void => {
      if ((target as Element).matches(`${selector}, ${selector} :is(button, input)`)) host.requestUpdate();
    };
    host.addEventListener("pointerleave", release, { capture: true });
    host.addEventListener("focusout", (event) => setTimeout(release, 0, event));
  }

  get isHeld(): boolean {
    return this.#host.querySelector(`${this.#selector}:is(:hover, :focus-within)`) !== null;
  }

  /** With no `order`, as while it is held, they stay as they were and new ones go last. */
  arrange(rows: readonly Row[], order: ((a: Row, b: Row) => number) | undefined): Row[] {
    const placeOf = (row: Row): number => this.#places.get(this.keyOf(row)) ?? this.#places.size;
    const arranged = rows.toSorted(order && !this.isHeld ? order : (a, b) => placeOf(a) - placeOf(b));
    this.#places = new Map(arranged.map((row, place) => [this.keyOf(row), place]));
    return arranged;
  }
}
