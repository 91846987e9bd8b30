// One tuning, as three people wrote it by hand, with their games' own code around it.

export const handWritten = {
  "tuning.lua": `-- Réglages du saut
local TILE <const> = 16
T = {
  gravity = 120 / 2,      -- tiles/s²
  walk_speed = 6;
  ["coyote_time"] = 5/60,
  jump_ramp_from = nil,   --[[ solved, or a share: 0.2 ]]
  ledge_grab = false,
  fall_preset = 'prince',
  tile = TILE,
}
T.run_speed = T.walk_speed * 2

function T.px(tiles) return tiles * TILE end
return T
`,
  "tuning.ts": `// Réglages du saut
import type { Tuning } from "./types";

const TILE = 16;
export const feel = {
  gravity: 120 / 2, // tiles/s²
  walk_speed: 6,
  "coyote_time": 5/60,
  jump_ramp_from: null, /* solved, or a share: 0.2 */
  ledge_grab: false,
  fall_preset: 'prince' as const,
  tile: TILE,
  run_speed: 1_2
} satisfies Tuning;

export function px(tiles: number): number {
  return tiles * TILE;
}
`,
  "tuning.json": `{
\t"gravity": 6e1,
\t"walk_speed": 6,
\t"coyote_time": 0.08333333333333333,
\t"jump_ramp_from": "auto",
\t"ledge_grab": false,
\t"fall_preset": "prince",
\t"tile": 16,
\t"run_speed": 12.0
}
`,
};

export const handWrittenValues = {
  gravity: 60,
  walk_speed: 6,
  run_speed: 12,
  coyote_time: 5 / 60,
  ledge_grab: false,
  fall_preset: "prince",
};

export const asSaved = {
  "as it is": (text) => text,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "with a byte-order mark": (text) => `\uFEFF${text}`,
  "with trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "with blank lines around it": (text) => `\n\n${text}\n\n`,
  "with no final newline": (text) => text.trimEnd(),
};
