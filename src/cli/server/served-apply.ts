import * as v from "valibot";
import { conflictsIn, editText } from "../../cells/own-game/applied.ts";
import { type Application, planApply } from "../../cells/own-game/apply.ts";
import type { HeldGames, ServedPlan } from "../../cells/own-game/held-games.ts";
import { readYaml } from "../../formats/text/yaml.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { writeAllOver } from "../io/files.ts";
import { rewritesOf } from "../io/game-folder.ts";
import { hashOf, type ServedFile } from "./served-file.ts";

// Apply, for the page. It goes by the saved notebook, so a request names no file and no value.

const requestSchema = v.object({ id: v.string(), overwrite: v.boolean() });

const applicationOf = (file: ServedFile): Promise<Application> => planApply(file.notebook, file.games.folders());

const idOf = ({ edits, changes }: Application): string => hashOf(JSON.stringify([edits, changes]));

export async function servedPlan(file: ServedFile): Promise<ServedPlan> {
  const application = await applicationOf(file);
  return { id: idOf(application), edits: application.edits, diffs: application.diffs };
}

/** Gives the numbers as they then are. The page takes the edits out of the notebook, as one step that can be undone. */
export async function applyServed(file: ServedFile, body: string): Promise<HeldGames> {
  const request = v.safeParse(requestSchema, readYaml(body));
  if (!request.success) throw new InputError("expected the id of a plan, and whether to overwrite");
  const application = await applicationOf(file);
  if (idOf(application) !== request.output.id)
    throw new InputError("the edits or the game's files have changed since this was planned, so nothing was written");
  const [conflict] = conflictsIn(application);
  if (conflict && !request.output.overwrite) throw new InputError(`${editText(conflict)}, so nothing was written`);
  writeAllOver(rewritesOf(file.path, application.changes, file.root));
  await file.games.read();
  return file.games.held;
}
