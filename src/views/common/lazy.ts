export const PART_MISSING = "apexbook-part-missing";

/** For a part of the page that loads on first use, when the server may have gone. Gives nothing if it has. */
export function lazily<Part>(loading: Promise<Part>): Promise<Part | undefined> {
  return loading.catch(() => void dispatchEvent(new Event(PART_MISSING)));
}

/** Loads an element's code unless it is here already. Even an import that is done costs too much for every frame. */
export function need(tag: string, load: () => Promise<unknown>): void {
  if (!customElements.get(tag)) lazily(load());
}
