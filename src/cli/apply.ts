import { changeGame } from "../cells/edits/game-edits.ts";
import type { GameSource } from "../cells/kinds/game.ts";
import { type Notebook, printNotebook } from "../cells/notebook/file.ts";
import { afterApply, conflictsIn, editText, type FileDiff } from "../cells/own-game/applied.ts";
import { type PlannedChange, planApply, withChanges } from "../cells/own-game/apply.ts";
import { GameCache } from "../cells/own-game/game-cache.ts";
import { changedGame } from "../cells/tunings/game-moves.ts";
import { isTuningFile } from "../formats/export/export.ts";
import { tuningOf } from "../formats/own-game/model/game.ts";
import { valuesFor } from "../formats/own-game/model/solve.ts";
import { allOf, counted } from "../formats/text/wording.ts";
import { InputError } from "../sim/common/input-error.ts";
import { settingsIn, type TuningFlags, tuningFlags } from "./choose-tuning.ts";
import { parseFlags } from "./flags.ts";
import { missingText, warnOfMisses } from "./game-warnings.ts";
import { FileError, inFile, inFileAsync, writeAllOver } from "./io/files.ts";
import { gamesBeside, rewritesOf } from "./io/game-folder.ts";
import { NotebookFile } from "./io/notebook-file.ts";
import { BAD_INPUT, Exit, printError, warn } from "./io/output.ts";

const options = { ...tuningFlags, "dry-run": { type: "boolean" }, force: { type: "boolean" } } as const;

export async function applyCommand(args: string[]): Promise<void> {
  const { file, flags } = parseFlags(args, options);
  if (file === undefined || isTuningFile(file)) throw new InputError("apply needs a notebook: apexbook apply FILE");
  const source = await NotebookFile.open(file);
  const cells = flags.tuning === undefined ? source.graph.namesOf("game") : [flags.tuning];
  if (cells.length === 0) throw new FileError(file, "it has no game cell: apexbook init writes a notebook with one");
  for (const cell of cells) {
    const { game } = source.read("game", cell);
    if (!game.isLive) throw new FileError(file, `${missingText(game.settings)}, so there is nothing to write to`);
  }

  const notebook = withSettings(source, cells, flags);
  const plan = await inFileAsync(file, () => planApply(notebook, gamesBeside(file), cells));
  const rewrites = rewritesOf(file, plan.changes);
  for (const diff of plan.diffs) console.log(`${diffText(diff)}\n`);
  for (const edit of plan.edits)
    if (edit.status === "gone") warn(`${file}: ${editText(edit)}, so it stays in the cell`);
  const conflicts = flags.force ? [] : conflictsIn(plan);
  for (const edit of conflicts) printError(new FileError(edit.file!, editText(edit)));
  if (conflicts.length > 0) {
    printError(new InputError(`nothing was written: give --force to write over that, or take the edit out of ${file}`));
    throw new Exit(BAD_INPUT);
  }

  if (!flags["dry-run"]) {
    const old = printNotebook(source.written);
    const text = printNotebook(afterApply(plan, await gamesAfter(file, notebook, plan.changes))(notebook));
    writeAllOver([...rewrites, ...(text === old ? [] : [{ path: file, old, text }])]);
  }
  const count = plan.edits.filter(({ status }) => status !== "gone").length;
  const what = `${counted(count, "number")} in ${allOf(plan.changes.map(({ file }) => file))}`;
  if (count > 0) console.log(flags["dry-run"] ? `This would change ${what}. Nothing was written.` : `Changed ${what}.`);
  else if (plan.edits.length > 0) console.log("No edit could be applied.");
  else if (source.graph.notebook !== source.written)
    console.log(
      `No number changes, and the game cell ${flags["dry-run"] ? "would be" : "is now"} in step with its script.`,
    );
  else console.log("There is nothing to apply: the game's files hold these numbers already.");
}

/** Only what the game can express may be set, since nothing else could be written. */
function withSettings(source: NotebookFile, cells: readonly string[], flags: TuningFlags): Notebook {
  const { notebook, games } = source.graph;
  if (!flags.set) return notebook;
  if (cells.length > 1) throw new FileError(source.path, `it has the games ${allOf(cells)}: pick one with --tuning`);
  const { game } = source.read("game", cells[0]!);
  return inFile("--set", () => {
    const settings = settingsIn(flags);
    const change = { values: valuesFor(game, settings, game.onDisk) };
    warnOfMisses(settings, tuningOf(changedGame(game, change)).tuning);
    return changeGame(cells[0]!, change, games)(notebook);
  });
}

/** The numbers as they will be, so that the notebook can be written together with the game's files. */
const gamesAfter = (file: string, notebook: Notebook, changes: readonly PlannedChange[]): Promise<GameSource> =>
  new GameCache(withChanges(gamesBeside(file), changes)).load(notebook);

const diffText = ({ file, hunks }: FileDiff): string =>
  hunks.map(({ line, lines }) => [`${file}:${line}`, ...lines].join("\n")).join("\n\n");
