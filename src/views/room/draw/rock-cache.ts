import type { Bedrock } from "./bedrock.ts";
import { Pen } from "./pen.ts";
import { drawRock, LIGHT_REACH } from "./rock.ts";
import { eachTile, type View } from "./view.ts";

const PATCH_TILES = 4;

type Patch = Readonly<{ picture: HTMLCanvasElement; look: string }>;

/** Rock is drawn once, in square patches. Only those in view are kept, and a change redraws only those that it shows in. */
export class RockCache {
  #patches = new Map<string, Patch>();
  #sources: readonly unknown[] = [];

  draw(pen: Pen, rock: Bedrock): void {
    const [kept, before] = [this.#patches, this.#sources];
    const isSame = rock.sources.length === before.length && rock.sources.every((each, at) => each === before[at]);
    this.#sources = rock.sources;
    this.#patches = new Map();
    const stamp = (x: number, y: number): void => {
      const key = `${x} ${y}`;
      const old = kept.get(key);
      const look = old && isSame ? old.look : lookOf(rock, x, y);
      // Making a canvas costs more than drawing on it, so a zoom draws on the old ones.
      const picture = old?.picture ?? document.createElement("canvas");
      if (look !== old?.look || picture.width !== PATCH_TILES * pen.view.tilePx) {
        drawPatch(picture, rock, pen.view, x, y);
      }
      this.#patches.set(key, { picture, look });
      pen.stamp(picture, x, y);
    };
    eachTile(pen.view, stamp, PATCH_TILES);
  }
}

/** All that a patch's picture depends on, as text to compare. */
function lookOf({ rockAt, depthAt, isBare }: Bedrock, x: number, y: number): string {
  const [near, far] = [-LIGHT_REACH, PATCH_TILES + LIGHT_REACH];
  let look = "";
  eachTile({ left: x + near, top: y + near, right: x + far, bottom: y + far }, (column, row) => {
    const rock = rockAt(column, row);
    look += rock ? `${rock.left},${rock.right},${depthAt(column, row)};` : isBare(column, row) ? "." : "_";
  });
  return look;
}

function drawPatch(picture: HTMLCanvasElement, rock: Bedrock, view: View, left: number, top: number): void {
  picture.width = picture.height = PATCH_TILES * view.tilePx;
  const area = { left, top, right: left + PATCH_TILES, bottom: top + PATCH_TILES };
  drawRock(new Pen(picture.getContext("2d")!, { ...view, ...area }), rock);
}
