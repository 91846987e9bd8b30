import { randomLcg } from "d3";
import { parseRoom } from "../../../src/sim/index.ts";

/** A small room of scattered ledges, pillars, pits, platforms, ladders, spikes and loose tiles. */
export function smallRoom(seed, width = 8, height = 6) {
  const random = randomLcg(Math.imul(seed + 1, 0x9e3779b1) >>> 0);
  const below = (count) => Math.floor(random() * count);
  const rows = Array.from({ length: height }, (_, y) => Array(width).fill(y === height - 1 ? "#" : "."));
  const line = (tile, length, isUpright = false) => {
    const [x, y] = [below(width), 1 + below(height - 1)];
    for (let at = 0; at < length; at++) {
      const [column, row] = isUpright ? [x, y + at] : [x + at, y];
      if (column < width && row < height) rows[row][column] = tile;
    }
  };
  for (let count = 0; count < (width * height) / 12; count++) {
    const kind = below(12);
    if (kind < 5) line("#", 1 + below(4));
    else if (kind < 7) line("#", 1 + below(4), true);
    else if (kind < 9) line("-", 1 + below(3));
    else line("|%^"[kind - 9], 1 + below(3), kind === 9);
  }
  const pit = below(width);
  rows[height - 1].fill(".", pit, pit + below(4));
  const floors = rows.flatMap((row, y) =>
    row.flatMap((tile, x) => (tile === "." && rows[y + 1]?.[x] === "#" ? [[x, y]] : [])),
  );
  for (const mark of "PG") {
    const [[x, y]] = floors.splice(below(floors.length), 1);
    rows[y][x] = mark;
  }
  return parseRoom(rows.map((row) => row.join("")).join("\n"));
}
