import { parseRoom, resolveTuning } from "../../../src/sim/index.ts";
import { roomText } from "../../../src/sim/rooms/room-text.ts";
import { dice } from "../../bench/seeded.ts";

/** A small room of scattered ledges, pillars, pits, platforms, ladders, spikes and loose tiles. */
export function smallRoom(seed, width = 8, height = 6, tilesEach = 12) {
  const below = dice(seed);
  const rows = Array.from({ length: height }, (_, y) => Array(width).fill(y === height - 1 ? "#" : "."));
  const line = (tile, length, isUpright = false) => {
    const [x, y] = [below(width), 1 + below(height - 1)];
    for (let at = 0; at < length; at++) {
      const [column, row] = isUpright ? [x, y + at] : [x + at, y];
      if (column < width && row < height) rows[row][column] = tile;
    }
  };
  for (let count = 0; count < (width * height) / tilesEach; count++) {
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

/** A room of the same kinds with slopes, springs, pickups and lifts too, some of them off the grid. */
export function furnishedRoom(seed, width = 16, height = 12) {
  const below = dice(seed + 7777);
  const rows = roomText(smallRoom(seed, width, height, 22))
    .split("\n")
    .map((row) => [...row.padEnd(width, ".")]);
  const floors = rows.flatMap((row, y) =>
    row.flatMap((tile, x) => (tile === "." && rows[y + 1]?.[x] === "#" ? [[x, y]] : [])),
  );
  for (const tile of ["/", "\\", "/\\"[below(2)], "S."[below(2)]]) {
    const [[x, y] = []] = floors.splice(below(floors.length), 1);
    if (x !== undefined) rows[y][x] = tile;
  }
  const point = () => `${below(4 * (width - 3)) / 4},${1 + below(4 * (height - 3)) / 4}`;
  const lift = () => `lift ${point()} width ${1 + below(5) / 2} to ${point()} seconds ${1 + below(7) / 2}`;
  const things = [
    ...Array.from({ length: 1 + below(2) }, lift),
    ...(below(2) ? [`lift ${point()} width 1.5`] : []),
    ...(below(2) ? [`spring ${point()} height 0.5 apex ${3 + below(4)}`] : []),
    ...[1, 2, 3].map((index) => `pickup ${point()} width 0.5 height 0.5 name coin${index}`),
  ];
  return parseRoom([...rows.map((row) => row.join("")), "", ...things].join("\n"));
}

/** A character with a modest jump and some of the moves, so that a room is rarely all in reach. */
export function tuningWithMoves(seed) {
  const below = dice(seed + 9999);
  const pick = (...choices) => choices[below(choices.length)];
  return resolveTuning({
    tick_rate: 60,
    rope_count: 0,
    jump_apex_held: pick(1.2, 1.6, 2.3),
    jump_hold_mode: pick("ramp", "constant", "cut"),
    run_speed: pick(5.5, 7, 10),
    ground_accel_time: pick(0, 0.06, 0.3),
    air_control: pick(0.3, 0.65, 1),
    coyote_time: pick(0, 0.08),
    hitbox_h: pick(0.8, 0.8, 1.4),
    ledge_grab: pick(true, false, false),
    fall_preset: pick("none", "spelunky"),
    air_jumps: pick(0, 0, 1),
    air_jump_boost: pick(1, 1, 2),
    wall_slide: pick(false, true),
    wall_jump: pick(false, false, true),
    wall_jump_kick: pick(8, 14),
    wall_refills: pick(false, false, true),
    dash_count: pick(0, 0, 1),
    dash_distance: pick(2.5, 4),
    dash_aim: pick("facing", "eight_way"),
  });
}
