import type { Span } from "../../scripts/syntax.ts";
import type { Folder } from "../../text/paths.ts";
import type { Role } from "../model/roles.ts";
import type { GameSettings } from "../model/settings.ts";
import type { Reading } from "../reading/read-game.ts";

/** A script that moves a player, with the Godot scene that holds it. */
export type Player = Readonly<{ script: string; scene?: string }>;

/** Several scripts could be the player's. */
export type Players = Readonly<{ players: readonly Player[]; notices: readonly string[] }>;

/** The likeliest scripts: one unless it is unclear. With `chosen`, that script or scene. Throws if there is none. */
export declare function findPlayers(folder: Folder, chosen?: string): Promise<Players>;

/** As `init --json` lists them. */
export type FoundNumber = Readonly<{ role: Role | "other"; file: string | null; symbol: string; value: number }>;

/** `unbound` are the needed roles that were not found, and while there are any, there is no `reading`. */
export type Guess = Readonly<{
  settings: GameSettings;
  unbound: readonly Role[];
  reading: Reading | undefined;
  numbers: readonly FoundNumber[];
  notices: readonly string[];
}>;

/** `tilePx` is the levels' own unless it `isGiven` by the user. `levels` are their files. */
export type Hints = Readonly<{ tilePx: number | undefined; isGiven: boolean; levels: readonly string[] }>;
export declare function guessGame(folder: Folder, player: Player, hints: Hints): Promise<Guess>;

/** The player's script, with each number in it that can be pointed at. */
export declare function numbersToPointAt(
  folder: Folder,
  settings: GameSettings,
): Promise<Readonly<{ text: string; numbers: readonly Span[] }>>;

/** The guess with this role bound to the number that begins `at` that position in the script, or unbound. */
export declare function rebound(folder: Folder, guess: Guess, role: Role, at: number | undefined): Promise<Guess>;
