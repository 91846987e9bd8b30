import type { Settings } from "../../formats/levels/import/settings.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { LeftOut } from "../../sim/rooms/things.ts";
import type { Overlay } from "../editor/room-editor.ts";
import { palette } from "../room/draw/palette.ts";
import type { Pen } from "../room/draw/pen.ts";

const MOST_LABELS = 12;

/** Crosses out what the room lacks, with one name for each sort that is in view. */
function drawLeftOut(pen: Pen, leftOut: readonly LeftOut[]): void {
  const { left, top, right, bottom } = pen.view;
  const named = new Set<string>();
  for (const box of leftOut) {
    const { name, x, y, width, height } = box;
    if (x > right || y > bottom || x + width < left || y + height < top) continue;
    pen.faded(0.8, () => {
      pen.frame(palette.leftOut, box);
      pen.line(palette.leftOut, pen.px(1), [x, y + height], [x + width, y]);
    });
    if (!named.has(name) && named.size < MOST_LABELS)
      pen.label(palette.leftOut, name, x + width / 2, y + height + pen.px(11));
    named.add(name);
  }
}

/**
 * Frames the patches, which would otherwise pass for the file's own tiles, shows what is left out, and lights the tiles
 * marked in `lit`.
 */
export function overlayOf({ patches = [] }: Settings, { width, leftOut = [] }: Room, lit?: Uint8Array): Overlay {
  return (pen) => {
    const { left, top, right, bottom } = pen.view;
    drawLeftOut(pen, leftOut);
    pen.faded(0.65, () => {
      for (const [x, y, { length }] of patches) pen.frame(palette.lamplight, { x, y, width: length, height: 1 });
      if (!lit) return;
      const [first, end] = [Math.max(Math.floor(left), 0), Math.min(Math.ceil(right), width)];
      for (let y = Math.max(Math.floor(top), 0); y < bottom; y++) {
        const row = lit.subarray(y * width + first, y * width + end);
        for (let from = row.indexOf(1); from >= 0; ) {
          const gap = row.indexOf(0, from);
          const to = gap < 0 ? row.length : gap;
          pen.box(palette.lamplight, first + from, y, to - from, 1);
          from = row.indexOf(1, to);
        }
      }
    });
  };
}
