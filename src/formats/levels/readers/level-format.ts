import { InputError } from "../../../sim/common/input-error.ts";
import type { ReadFile } from "../../text/paths.ts";
import type { LevelFile } from "../level.ts";

/** What a file is to an import. A `part` is of use only with a level: a tileset, say. */
export type Role = "level" | "part" | "legend";

/** The tags of each character. */
export type Legend = ReadonlyMap<string, readonly string[]>;

/** Files that a level refers to. `what` and `usedBy` go into the message for someone who picks one in its place. */
export type Part = Readonly<{ extensions: readonly string[]; what: string; usedBy: string }>;

type FileTypes = Readonly<{
  /** A file with one of these is a level, whatever it holds. */
  extensions: readonly string[];
  parts?: readonly Part[];
  /** An extension that other programs use too. `roleOf` goes by the text, which may be cut short. */
  shared?: Readonly<{ extension: string; roleOf(text: string): Role | undefined }>;
  takesLegend?: true;
}>;

/** `read` gives the files beside the level, such as its tilesets. */
type TextFormat = Readonly<{ readText(text: string, read: ReadFile, legend: Legend | undefined): LevelFile }>;

/** Every JSON format is offered any file that is JSON, and gives undefined unless it is its own. */
type JsonFormat = Readonly<{ readJson(data: object, read: ReadFile): LevelFile | undefined }>;

/** The keys of a level cell that name files. */
export type Named = Readonly<{ file: string; legend?: string | undefined; player?: string | undefined }>;

/** Its paths count from a project's top, so `read` is the caller's own. Levels that share one share what is parsed. */
type ProjectFormat = Readonly<{ readInProject(named: Named, read: ReadFile): LevelFile }>;

export type LevelFormat = FileTypes & (TextFormat | JsonFormat | ProjectFormat);

export function refusePart({ what, usedBy }: Part): never {
  throw new InputError(`this is ${what}, not a level: import the ${usedBy} that uses it`);
}
