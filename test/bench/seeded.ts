import { randomLcg } from "d3";

// The benches' inputs. A seed always gives the same one, and none repeats itself as it grows.

/** Gives a function that picks a whole number below a count. */
export function dice(seed) {
  const random = randomLcg(Math.imul(seed + 1, 0x9e3779b1) >>> 0);
  return (count) => Math.floor(random() * count);
}

const emptyRows = (width, height) => Array.from({ length: height }, () => Array(width).fill("."));
const textOf = (rows) => rows.map((row) => row.join("")).join("\n");

/** A side-scrolling level, 14 rows high: rolling ground with pits, and blocks overhead, some too high to reach. */
export function course(seed, width) {
  const below = dice(seed);
  const rows = emptyRows(width, 14);
  let ground = 12;
  for (let x = 0; ; ) {
    const end = Math.min(x + 4 + below(8), width);
    for (const row of rows.slice(ground)) row.fill("#", x, end);
    if (x > 0 && below(2)) rows[ground - 2 - below(3)].fill("#-"[below(2)], x + 1, Math.min(x + 2 + below(4), end));
    if (x === 0) rows[ground - 1][1] = "P";
    if (end >= width - 3) {
      for (const row of rows.slice(ground)) row.fill("#", x);
      rows[ground - 1][width - 1] = "G";
      return textOf(rows);
    }
    x = end + below(4);
    ground = Math.min(Math.max(ground + below(3) - 1, 7), 13);
  }
}

/** An open room of short ledges made of `tiles`, from a start at the top left to a goal on the floor at the right. */
export function cavern(seed, width, height, tiles = "#") {
  const below = dice(seed);
  const rows = emptyRows(width, height);
  for (let ledge = 0; ledge < (width * height) / 25; ledge++) {
    const x = below(width);
    rows[3 + below(height - 5)].fill(tiles[below(tiles.length)], x, x + 1 + below(4));
  }
  rows[height - 1].fill("#");
  rows[1][1] = "P";
  rows[2][1] = "#";
  rows[height - 2][width - 1] = "G";
  return textOf(rows);
}

/** A restless player, who changes buttons about four times a second: `{ ticks, held }` until `total` ticks are filled. */
export function presses(seed, total) {
  const below = dice(seed);
  const holds = [];
  for (let left = total; left > 0; left -= holds.at(-1).ticks) {
    const [way, lean] = [below(5), below(6)];
    const held = {
      left: way < 2,
      right: way > 2,
      up: lean < 2,
      down: lean === 5,
      jump: below(3) === 0,
      run: below(2) === 0,
      rope: below(12) === 0,
    };
    holds.push({ ticks: Math.min(1 + below(60), left), held });
  }
  return holds;
}
