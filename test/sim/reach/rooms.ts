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

/** A side-scrolling course, 14 rows high: rolling ground with pits, and blocks overhead, some too high to reach. */
export function course(width, laps = 1, seed = 1) {
  const random = randomLcg(Math.imul(seed + 1, 0x9e3779b1) >>> 0);
  const below = (count) => Math.floor(random() * count);
  const rows = Array.from({ length: 14 }, () => Array(width).fill("."));
  let ground = 12;
  for (let x = 0; x < width; ) {
    const end = Math.min(x + 4 + below(8), width);
    for (const row of rows.slice(ground)) row.fill("#", x, end);
    if (x > 0 && below(2)) rows[ground - 2 - below(3)].fill("#-"[below(2)], x + 1, Math.min(x + 2 + below(4), end));
    if (x === 0) rows[ground - 1][1] = "P";
    if (end >= width - 3) {
      for (const row of rows.slice(ground)) row.fill("#", x);
      rows[ground - 1][width - 1] = "G";
      break;
    }
    x = end + below(4);
    ground = Math.min(Math.max(ground + below(3) - 1, 7), 13);
  }
  const text = rows.map((row) => row.join("").repeat(laps)).join("\n");
  // The first lap has the start, and the last the goal.
  return parseRoom(text.replace(/(?<=P.*)P|G(?=.*G)/g, "."));
}
