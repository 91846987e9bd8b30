import { dequal } from "dequal";
import { attempt, latest } from "../../../sim/common/result.ts";
import { constants } from "../../../sim/tuning/constants.ts";
import type { Folder } from "../../text/paths.ts";
import { listed } from "../../text/wording.ts";
import { exactConstantsOf, gameOf } from "../model/game.ts";
import { neededRoles, type Role, unitsFor } from "../model/roles.ts";
import type { GameSettings, Order } from "../model/settings.ts";
import { GameReader, godotProjectOf } from "../reading/game-reader.ts";
import { type Reading, readGame } from "../reading/read-game.ts";
import { Scripts } from "../reading/scripts.ts";
import { movesRect } from "../reading/whole-numbers.ts";
import { findAirJumps } from "./air-jumps.ts";
import { findBody } from "./body.ts";
import { dropsThrough, swapsWorlds } from "./drop-through.ts";
import { mapScaleOf, oldGodotNotices, worldGravityOf } from "./engine.ts";
import type { Player } from "./find-players.ts";
import { asGuessed } from "./guessed-lines.ts";
import { findGravity, findJump, launchesByName } from "./jumps.ts";
import { type FoundNumber, listNumbers } from "./list-numbers.ts";
import { type PlayerReading, readPlayer, USUAL_TICK_RATE } from "./read-player.ts";
import { followSignals } from "./signals.ts";
import { findTimes } from "./times.ts";
import { setElsewhere, unexplained } from "./unexplained.ts";
import { findDash, findWallMoves } from "./walls-and-dash.ts";
import { writeBindings } from "./write-bindings.ts";

export { findPlayers, type Player } from "./find-players.ts";

/** `unbound` are the needed roles that were not found, and while there are any, there is no `reading`. */
export type Guess = Readonly<{
  settings: GameSettings;
  unbound: readonly Role[];
  reading: Reading | undefined;
  numbers: readonly FoundNumber[];
  notices: readonly string[];
  /** Those of `not_modelled` that have no bearing on plain running and jumping. */
  asides?: readonly string[];
}>;

/** `tilePx` is the levels' own unless it `isGiven` by the user. `levels` are their files. */
export type Hints = Readonly<{ tilePx: number | undefined; isGiven: boolean; levels: readonly string[] }>;

const USUAL_TILE_PX = 16;
/** The player is looked at in this many levels, each of which may have changed its numbers. */
const MOST_LEVELS_ASKED = 12;

export async function guessGame(folder: Folder, player: Player, hints: Hints): Promise<Guess> {
  const scripts = new Scripts(folder);
  await scripts.prepare([player.script, ...(player.scene ? [".gd"] : [])]);
  const project = godotProjectOf(folder, player.script);
  const guessIn = (scene: string | undefined): Promise<Guess> =>
    guessFrom(new GameReader(scripts, { ...player, scene }, project), scripts, scene, hints);
  const own = await guessIn(player.scene);
  const holdsPlayer = (scene: string): boolean =>
    scene.endsWith(".tscn") && attempt(() => new GameReader(scripts, { ...player, scene }, project)).status === "ready";
  const scenes = player.scene === undefined ? [] : hints.levels.slice(0, MOST_LEVELS_ASKED).filter(holdsPlayer);
  const inLevels = await Promise.all(scenes.map(guessIn));

  const playsAs = ({ reading, settings }: Guess): unknown =>
    reading && latest(attempt(() => exactConstantsOf(gameOf(settings, reading.numbers))));
  const best = inLevels.some((guess) => dequal(playsAs(guess), playsAs(own))) ? own : (inLevels[0] ?? own);
  const others = scenes.filter((_, index) => !dequal(playsAs(inLevels[index]!), playsAs(best)));
  if (others.length === 0) return { ...best, settings: asGuessed(best.settings) };
  const sentence = `The player has other numbers in ${listed(others, 4)}, and is played everywhere as in ${best.settings.scene}.`;
  const not_modelled = [...(best.settings.not_modelled ?? []), sentence];
  return { ...best, settings: asGuessed({ ...best.settings, not_modelled }) };
}

async function guessFrom(
  reader: GameReader,
  scripts: Scripts,
  scene: string | undefined,
  hints: Hints,
): Promise<Guess> {
  const player = readPlayer(reader, scripts, true);
  const { findings, engine, setup } = player;
  const { terms } = findings.mover.behaviour;
  const notices = oldGodotNotices(reader.godot?.project);
  const jumps = player.jumps.length > 0 ? player.jumps : launchesByName(findings);
  if (jumps !== player.jumps && jumps.length > 0)
    notices.push("The jump speed goes by its name alone, since no button was seen to set it.");
  const order = findMoves({ ...player, jumps });
  if (findings.roles.gravity && findings.amountOf(findings.roles.gravity.formula) === 0) delete findings.roles.gravity;
  findBody(findings, engine, setup);
  followSignals(findings, scripts, hints.levels);

  const [slowest, fastest] = constants.tick_rate.range;
  const tickRate =
    player.tickRate && player.tickRate >= slowest && player.tickRate <= fastest ? player.tickRate : undefined;
  if (!tickRate)
    notices.push(`No tick rate from ${slowest} to ${fastest} was found, so it is taken as ${USUAL_TICK_RATE}.`);
  const scale = hints.isGiven ? 1 : mapScaleOf(engine, setup, terms);
  if (hints.tilePx === undefined && engine !== "unity")
    notices.push(`No level gives the size of a tile, so it is taken as ${USUAL_TILE_PX} px.`);
  if (engine === "unity")
    notices.push(
      "A unit is taken as a tile. Values that were set in Unity's inspector are not read, and override those in the script.",
    );
  if (!findings.roles.body_width)
    notices.push(
      "The size of the body was not found. Give it under bindings, as in body_width: 12 px and body_height: 24 px.",
    );

  const hasFraction = Object.values(findings.roles).some(
    ({ formula, unit }) => unit.startsWith("px/") && !Number.isInteger(findings.amountOf(formula)),
  );
  if (hasFraction && movesRect(reader.scope.source))
    findings.notModelled.push(
      "A Rect holds whole pixels, so the game drops the fractions of a move that are played here.",
    );

  const { inTick, asides } = unexplained(findings);
  const notModelled = [...findings.notModelled, ...inTick, ...setElsewhere(findings, scripts), ...asides];
  const settings: GameSettings = {
    engine,
    script: reader.scope.source.file,
    ...(scene !== undefined && { scene }),
    tile_px: (hints.tilePx ?? USUAL_TILE_PX) * scale,
    tick_rate: tickRate ?? USUAL_TICK_RATE,
    order,
    ...writeBindings(findings.roles, terms),
    ...(Object.keys(findings.constants).length > 0 && { constants: findings.constants }),
    ...(notModelled.length > 0 && { not_modelled: notModelled }),
  };
  return { ...(await guessWith(settings, scripts, notices)), asides };
}

function findMoves({ findings, jumps, engine, setup }: PlayerReading): Order {
  const world = worldGravityOf(engine, setup, findings.mover.behaviour.terms.reader.scope);
  if (jumps.length === 0) {
    const usualUp = engine === "unity" || engine === "arcade" ? 1 : -1;
    findGravity(findings, "gravity", { on: "air", vertical: usualUp }, world, usualUp);
    return "jump, gravity, move";
  }
  const up = Math.sign(findings.amountOf(jumps[0]!.speed));
  const order = findJump(findings, jumps, world);
  findAirJumps(findings, up);
  findWallMoves(findings, up);
  findDash(findings);
  findTimes(findings);
  if (dropsThrough(findings)) findings.constants.drop_through = true;
  else if (swapsWorlds(findings))
    findings.notModelled.push("A button changes what the body collides with, and each level is played as it starts.");
  if (findings.roles.dash_speed && !findings.roles.dash_time) {
    delete findings.roles.dash_speed;
    delete findings.roles.dash_cooldown;
    findings.notModelled.push("The dash is left out, since how long it lasts was not found.");
  }
  return order;
}

/** Reads what these settings bind. */
export async function guessWith(settings: GameSettings, scripts: Scripts, notices: readonly string[]): Promise<Guess> {
  const unbound = neededRoles.filter((role) => settings.bindings[role] === undefined);
  // What has been found is listed even so.
  const standIns = Object.fromEntries(unbound.map((role) => [role, `1 ${unitsFor(role)[0]}`]));
  const whole = { ...settings, bindings: { ...settings.bindings, ...standIns } };
  const reading = await readGame(whole, scripts.folder, scripts);
  const numbers = listNumbers(whole, reading).filter(({ role }) => !unbound.includes(role as Role));
  return { settings, unbound, reading: unbound.length > 0 ? undefined : reading, numbers, notices };
}
