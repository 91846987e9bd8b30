import { existsSync, lstatSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { NOTEBOOK_NAME, notebookFor } from "../cells/own-game/new-notebook.ts";
import { surveyGame } from "../cells/own-game/survey.ts";
import { isTuningFile } from "../formats/export/export.ts";
import { findPlayers, type Player } from "../formats/own-game/guess/find-game.ts";
import type { Folder } from "../formats/text/paths.ts";
import { readTilePx } from "../formats/text/tile-px.ts";
import { InputError } from "../sim/common/input-error.ts";
import { failure } from "../sim/common/result.ts";
import { parseFlags } from "./flags.ts";
import { initJson, initText } from "./init/report.ts";
import { FileError, inFile, inFileAsync, writeTextOver } from "./io/files.ts";
import { gameFolder } from "./io/game-folder.ts";
import { CHECK_FAILED, Exit, withProgress } from "./io/output.ts";

const options = {
  player: { type: "string" },
  "tile-px": { type: "string" },
  out: { type: "string" },
  json: { type: "boolean" },
} as const;

const MOST_OFFERED = 15;
const EXISTS = "there is a file here already, and init replaces none: give --out another name";

export async function initCommand(args: string[]): Promise<void> {
  const { file: top = ".", flags } = parseFlags(args, options);
  const tilePx = flags["tile-px"] === undefined ? undefined : readTilePx("--tile-px", flags["tile-px"]);
  if (!inFile(top, () => statSync(top).isDirectory()))
    throw new FileError(top, "init needs the game's folder, not a file");
  const out = flags.out ?? join(top, NOTEBOOK_NAME);
  if (isTuningFile(out)) throw new FileError(out, `a notebook is Markdown, with a name such as ${NOTEBOOK_NAME}`);
  if (inFile(out, () => lstatSync(out, { throwIfNoEntry: false }))) throw new FileError(out, EXISTS);

  const folder = gameFolder(top);
  const root = pathFrom(dirname(out), top);
  const found = await withProgress((pace) =>
    inFileAsync(resolve(top), async () => {
      pace("Looking for the player");
      const { player, notices } = await onlyPlayer(folder, flags.player && playerPath(top, flags.player));
      const survey = await surveyGame(folder, player, { tilePx, pace });
      return { survey, notices, made: await notebookFor(folder, survey, { root, pace }) };
    }),
  );
  if (!writeTextOver(out, undefined, found.made.text)) throw new FileError(out, EXISTS);
  console.log(
    flags.json
      ? JSON.stringify(initJson(found, pathFrom(top, out)))
      : initText(found, out, root.startsWith("..") ? commonFolder(out, root) : undefined),
  );
  if (found.made.problem) throw new Exit(CHECK_FAILED);
}

const pathFrom = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, "/");

/** The nearest that holds both the notebook and the game. */
const commonFolder = (out: string, root: string): string => join(dirname(out), /^(\.\.(\/|$))*/.exec(root)![0]);

/** From the game's folder, or else from here, as a shell completes it. */
function playerPath(top: string, given: string): string {
  const inGame = resolve(top, given.replace(/^res:\/\//, "").replaceAll("\\", "/"));
  return pathFrom(top, existsSync(inGame) || !existsSync(given) ? inGame : given);
}

async function onlyPlayer(
  folder: Folder,
  chosen: string | undefined,
): Promise<Readonly<{ player: Player; notices: readonly string[] }>> {
  const { players, notices } = await findPlayers(folder, chosen).catch((error) => {
    const advice = "Run init in the game's folder, or name the player's script with --player";
    throw chosen === undefined ? new InputError(`${failure(error).reason}. ${advice}`) : error;
  });
  if (players.length === 1) return { player: players[0]!, notices };
  const lines = players.slice(0, MOST_OFFERED).map(({ script, scene }) => {
    const isShared = players.filter((other) => other.script === script).length > 1;
    return isShared && scene
      ? `  --player ${scene} (with ${script})`
      : `  --player ${script}${scene ? ` (in ${scene})` : ""}`;
  });
  if (players.length > MOST_OFFERED) lines.push(`  or one of ${players.length - MOST_OFFERED} more`);
  throw new InputError(["more than one script could be the player's. Pick one:", ...lines].join("\n"));
}
