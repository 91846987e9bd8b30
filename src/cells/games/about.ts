import type { GameName } from "./games.ts";

export type GameInfo = Readonly<{
  title: string;
  /** The GitHub repository whose code gives the rules. */
  source: string;
  tilePx: number;
  /** Tiles, over every tick of a tap, a middling press and a held jump, rounded up. */
  worstError: number;
  matched: string;
  unmatched: string;
}>;

export const PROVENANCE =
  "Each jump is fitted to heights computed from the game's published code, not captured from play.";

export const aboutGames: Readonly<Record<GameName, GameInfo>> = {
  spelunky_classic: {
    title: "Spelunky Classic",
    source: "yancharkin/SpelunkyClassicHD",
    tilePx: 16,
    worstError: 0.01,
    matched: "the jump, both speeds, body size, fall damage",
    unmatched: "whole-pixel moves, the pause before a walk, stuns; ledges and ropes are only alike",
  },
  celeste: {
    title: "Celeste",
    source: "NoelFB/Celeste",
    tilePx: 8,
    worstError: 0.001,
    matched:
      "the jump and its hang, speed, acceleration, body size, coyote time, jump buffer, the wall jump, the dash, the speed at which a wall slide begins",
    unmatched:
      "climbing, fast falls, the push that a jump adds to a run, a slide that speeds up, the free steering after a wall jump with no direction held, a dash's opening pause and slower exit upward, jumps out of a dash, the slow loss of extra speed",
  },
  mario: {
    title: "Super Mario Bros.",
    source: "threecreepio/smb-disassembly",
    tilePx: 16,
    worstError: 0.013,
    matched: "the standing jump, both speeds, walking acceleration, small Mario's size",
    unmatched: "the higher running jump, swimming; skids and air steering are estimates",
  },
  sonic: {
    title: "Sonic the Hedgehog",
    source: "sonicretro/s1disasm",
    tilePx: 16,
    worstError: 0.188,
    matched: "the jump, top speed, acceleration, standing size",
    unmatched: "slopes, rolling, the idle frame before a launch; skids and air steering are estimates",
  },
  godot_template: {
    title: "Godot 4's template",
    source: "godotengine/godot",
    tilePx: 16,
    worstError: 0.001,
    matched: "the fixed jump, speed, instant starts and stops",
    unmatched: "slopes; it has no body or tiles, so the body is the default and 16 px is assumed",
  },
};

/** The label that a game's tuning carries into a notebook. */
export function labelOf(name: GameName): string[] {
  const { title, source, tilePx, worstError, matched, unmatched } = aboutGames[name];
  return [
    `${title}, at ${tilePx} px a tile, from the rules in github.com/${source}.`,
    `Matched: ${matched}. The jump is within ${worstError} tile.`,
    `Not matched: ${unmatched}.`,
  ];
}
