import { dequal } from "dequal";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { KeyFaces } from "./keymap.ts";

type WithLayout = Navigator & { keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> } };

/** Follows what the keys of the user's keyboard say, in a browser that tells. */
export class KeyFacesController implements ReactiveController {
  value: KeyFaces = new Map();
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    // No event tells of another layout, but one is mostly chosen outside the page.
    addEventListener("focus", this.#read);
    this.#read();
  }

  hostDisconnected(): void {
    removeEventListener("focus", this.#read);
  }

  readonly #read = async (): Promise<void> => {
    // A page in another's frame is refused, and keeps the US names.
    const layout = await (navigator as WithLayout).keyboard?.getLayoutMap?.().catch(() => undefined);
    const faces = new Map(layout);
    if (dequal(faces, this.value)) return;
    this.value = faces;
    this.#host.requestUpdate();
  };
}
