import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Picture } from "../../formats/levels/level.ts";
import { fileNameOf } from "../../formats/text/file-name.ts";

/** Of a tile's picture, in the canvas's pixels: twice what it is shown at. */
const SIDE = 48;

/** The images that were chosen with a level, by their names, since a browser does not say which folder each is from. */
export class Pictures {
  readonly #images = new Map<string, ImageBitmap>();

  get count(): number {
    return this.#images.size;
  }

  /** An image that cannot be decoded just leaves its tiles without pictures. */
  async add(files: readonly File[]): Promise<void> {
    const images = files.filter(({ type }) => type.startsWith("image/"));
    await Promise.allSettled(images.map(async (file) => this.#images.set(file.name, await createImageBitmap(file))));
  }

  readonly draw = (picture: Picture | undefined): unknown => {
    const image = picture && this.#images.get(fileNameOf(picture.image));
    if (!image) return nothing;
    const paint = (canvas: Element | undefined): void => {
      const context = (canvas as HTMLCanvasElement | undefined)?.getContext("2d");
      if (!context) return;
      const { x, y, width, height } = picture;
      const zoom = SIDE / Math.max(width, height);
      context.clearRect(0, 0, SIDE, SIDE);
      context.imageSmoothingEnabled = zoom < 1;
      context.drawImage(image, x, y, width, height, 0, SIDE - height * zoom, width * zoom, height * zoom);
    };
    return html`<canvas class="level-picture" width=${SIDE} height=${SIDE} aria-hidden="true" ${ref(paint)}></canvas>`;
  };
}
