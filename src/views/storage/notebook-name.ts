import { extensionOf } from "../../formats/text/file-name.ts";
import { InputError } from "../../sim/common/input-error.ts";

const LONGEST_NAME = 100;

/** A notebook is downloaded under its name, so that must suit a file on any system, and be one that Open takes. */
export function readNotebookName(typed: string, taken: readonly string[]): string {
  const text = typed.trim();
  if (text === "") throw new InputError("enter a name.");
  if (/[/\\:*?"<>|\p{Cc}]/u.test(text)) throw new InputError("a file's name cannot hold any of / \\ : * ? \" < > |");
  if (text.startsWith(".")) throw new InputError("a name that begins with a dot would make a hidden file.");
  const name = ["md", "markdown"].includes(extensionOf(text)) ? text : `${text}.md`;
  if (name.length > LONGEST_NAME) throw new InputError(`a name can have ${LONGEST_NAME} characters at most.`);
  const twin = taken.find((other) => other.toLowerCase() === name.toLowerCase());
  if (twin) throw new InputError(`this browser already keeps a notebook named ${twin}.`);
  return name;
}
