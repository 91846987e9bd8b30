import type { Settings } from "../../formats/levels/import/settings.ts";
import type { Overlay } from "../editor/room-editor.ts";
import { palette } from "../room/draw/palette.ts";

/** Frames the patches, which would otherwise pass for the file's own tiles, and lights the tiles marked in `lit`. */
export function overlayOf({ patches = [] }: Settings, width: number, lit?: Uint8Array): Overlay {
  return (pen) => {
    const { left, top, right, bottom } = pen.view;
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
