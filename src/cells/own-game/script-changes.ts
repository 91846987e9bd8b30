import { dequal } from "dequal";
import type { SecondGuess } from "../../formats/own-game/guess/guess-again.ts";
import { bindingsOf, type GameSettings } from "../../formats/own-game/model/settings.ts";
import { folderPrefix, joined } from "../../formats/text/paths.ts";
import { readMapping } from "../../formats/text/yaml.ts";
import { removeKey, setEntries, setKey } from "../../formats/text/yaml-edit.ts";
import { attempt, failure, latest } from "../../sim/common/result.ts";
import { editCell } from "../edits/edits.ts";
import { gameCells } from "../edits/game-edits.ts";
import { settingsIn } from "../kinds/game.ts";
import { levelCells } from "../levels/snapshots.ts";
import type { Edit } from "../notebook/editor.ts";
import type { Notebook } from "../notebook/file.ts";
import type { FolderAt } from "./game-cache.ts";

// Game cells whose scripts have changed in more than their numbers.

/** `compared` is the cell as it was when its script was guessed at again. */
export type ScriptChange = SecondGuess & Readonly<{ cell: string; compared: GameSettings }>;

/** Edits and snapshots come and go, and have no say in a guess. */
function linesIn(text: string): GameSettings | undefined {
  const settings = latest(attempt(() => settingsIn(readMapping(text))));
  if (!settings || attempt(() => bindingsOf(settings)).status === "failed") return undefined;
  const { edits: _, snapshot: __, ...lines } = settings;
  return JSON.parse(JSON.stringify(lines));
}

/** The parsers are loaded only if a cell was guessed. Files that cannot be read are left to the cell to report. */
export async function scriptChangesIn(notebook: Notebook, folderAt: FolderAt): Promise<ScriptChange[]> {
  const found: ScriptChange[] = [];
  for (const { name: cell, text } of gameCells(notebook)) {
    const compared = linesIn(text);
    if (compared?.guessed === undefined || compared.node !== undefined) continue;
    const { root = "." } = compared;
    const top = folderPrefix(root);
    const levels = levelCells(notebook)
      .map(([, { file }]) => joined("", file))
      .flatMap((file) => (file.startsWith(top) ? file.slice(top.length) : []));
    const { guessAgain } = await import("../../formats/own-game/guess/guess-again.ts");
    const guess = await (async () => guessAgain(folderAt(root), compared, [...new Set(levels)]))().catch(failure);
    if ("changes" in guess && guess.changes.length > 0) found.push({ ...guess, cell, compared });
  }
  return found;
}

/** Those whose cells have not been updated since, nor changed by hand. */
export const pendingIn = (notebook: Notebook, changes: readonly ScriptChange[]): ScriptChange[] =>
  changes.filter(({ cell, compared }) =>
    gameCells(notebook).some(({ name, text }) => name === cell && dequal(linesIn(text), compared)),
  );

export const changeText = ({ compared, changes }: ScriptChange): string =>
  `${compared.script} no longer matches the game cell: ${changes.join("; ")}`;

/** For a change that has no `settings` to follow. */
export const DOUBT_ADVICE = "Mend the cell's bindings, or if they are still right, take out its guessed line";

const MAPPINGS = ["bindings", "places", "constants"] as const;
const SINGLES = ["scene", "tick_rate", "order", "not_modelled", "guessed"] as const;

/** Brings the cell in step with its script. Every other line stays as it is, and so do the edits. */
export function followScript({ cell, compared, settings = compared }: ScriptChange): Edit {
  return editCell(cell, (text, newline) => {
    const mapped = MAPPINGS.reduce((last, key) => setEntries(last, key, settings[key] ?? {}, newline, "guessed"), text);
    return SINGLES.filter((key) => !dequal(compared[key], settings[key])).reduce(
      (last, key) =>
        settings[key] === undefined
          ? removeKey(last, key)
          : setKey(last, key, settings[key], newline, { before: "guessed" }),
      mapped,
    );
  });
}
