import { fileNameOf } from "../../formats/text/file-name.ts";
import { readMapping } from "../../formats/text/yaml.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import type { Edit } from "../notebook/editor.ts";
import type { Cell, Notebook } from "../notebook/file.ts";
import { isTuningKind } from "../notebook/file.ts";
import { type NamedExport, namedExports, withExportTuning } from "../notebook/front-matter.ts";

// Which tuning each export is of, and keeping that the same through edits.

type Target = Pick<NamedExport, "path" | "update">;

const tuningsIn = ({ blocks }: Notebook): Cell[] => blocks.filter((block): block is Cell => isTuningKind(block.kind));

/** The cells that an export may be of if it names none. */
function candidatesFor(notebook: Notebook, { path, update }: Target, otherwise = tuningsIn(notebook)[0]): Cell[] {
  const fileOf = ({ text }: Cell): unknown => Object(latest(attempt(() => readMapping(text)))?.values.opened).file;
  const isFromFile = (cell: Cell): boolean => cell.text.includes("opened") && fileOf(cell) === fileNameOf(path);
  const opened = update ? tuningsIn(notebook).filter(isFromFile) : [];
  return opened.length > 0 || !otherwise ? opened : [otherwise];
}

/** The tuning of an export that names none: for an update the one opened from its file, else `otherwise` or the first. */
export function unnamedTuningOf(notebook: Notebook, target: Target, otherwise?: Cell): string | undefined {
  const [only, other] = candidatesFor(notebook, target, otherwise);
  if (!other) return only?.name;
  throw new InputError(`both ${only!.name} and ${other.name} came from ${fileNameOf(target.path)}: name the tuning`);
}

/** An export that names no tuning, and that the edit would turn to another, is made to name the one that it had. */
export function keepingExports(edit: Edit): Edit {
  return (notebook) => {
    const edited = edit(notebook);
    const head = namedExports(edited.head).reduce((text, named, item) => {
      const [was] = named.tuning === undefined ? candidatesFor(notebook, named) : [];
      if (!was) return text;
      const [now, rival] = candidatesFor(edited, named);
      if (now?.id === was.id && !rival) return text;
      return withExportTuning(text, item, was.name, edited.newline);
    }, edited.head);
    return head === edited.head ? edited : { ...edited, head };
  };
}

export function renameInExports({ head, newline }: Notebook, from: string, to: string): string {
  return namedExports(head).reduce(
    (text, { tuning }, item) => (tuning === from ? withExportTuning(text, item, to, newline) : text),
    head,
  );
}
