import { DOMParser } from "linkedom/worker";

/** Gives Plot and d3 a document to draw in. It is XML, so that what they draw prints as a well-formed image. */
export function installDocument(canvases: Canvases): void {
  const document = new DOMParser().parseFromString("<svg></svg>", "image/svg+xml");
  const createElement = document.createElement.bind(document);
  Object.assign(document, {
    createElement: (tag: string) => (tag === "canvas" ? canvases.create() : createElement(tag)),
  });
  Object.assign(globalThis, { document, window: { document } });
}

/** Plot paints colour ramps and rasters on a canvas. Here one can be encoded only later, so its address is a token. */
export class Canvases {
  readonly #byToken = new Map<string, OffscreenCanvas>();
  #count = 0;

  create(): OffscreenCanvas {
    const canvas = new OffscreenCanvas(1, 1);
    const toDataURL = (): string => {
      const token = `canvas:${this.#count++}`;
      this.#byToken.set(token, canvas);
      return token;
    };
    return Object.assign(canvas, { toDataURL });
  }

  /** Puts each canvas's picture in the place of its token. */
  async embedIn(root: Element): Promise<void> {
    for (const image of root.querySelectorAll("image")) {
      for (const attribute of image.attributes) {
        const canvas = this.#byToken.get(attribute.value);
        if (!canvas) continue;
        this.#byToken.delete(attribute.value);
        image.setAttribute(attribute.name, await dataUrl(await canvas.convertToBlob()));
      }
    }
  }
}

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(blob);
  });
}
