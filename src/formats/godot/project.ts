import { InputError } from "../../sim/common/input-error.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { madeOnce } from "../../sim/common/sets.ts";
import { parseGdscript } from "../scripts/gdscript.ts";
import type { Script } from "../scripts/syntax.ts";
import { folderOf, joined, type ReadFile } from "../text/paths.ts";
import { Classes } from "./classes.ts";
import { parseResource, parseSections, resolverOf, type Section } from "./resource.ts";

/** A scene or resource file. `find` gives the section that a value such as `SubResource("a")` stands for. */
export type ResourceFile = Readonly<{
  path: string;
  sections: readonly Section[];
  find(value?: string): Section | undefined;
}>;

/** A section with the file that it is in, which is where its own references lead from. */
export type Part = Readonly<{ file: ResourceFile; section: Section }>;

export const PROJECT_FILE = "project.godot";
const MOST_FOLDERS_UP = 8;

/** A Godot project's files, each parsed once. Paths are those of `read`, and `root` is the folder that `res://` means. */
export class GodotProject {
  readonly read: ReadFile;
  readonly root: string;
  readonly classes = new Classes(this);
  readonly #parsed = new Map<string, unknown>();

  constructor(read: ReadFile, root: string) {
    this.read = read;
    this.root = root;
  }

  /** Where a path leads that is written in the file `from`. */
  pathOf(written: string, from: string): string {
    return written.startsWith("res://") ? joined(this.root, written.slice(6)) : joined(folderOf(from), written);
  }

  /** Undefined if there is no such file, here and below. */
  resource(path: string): ResourceFile | undefined {
    return this.#once(path, (text) => {
      const sections = parseResource(text);
      return { path, sections, find: resolverOf(sections) };
    });
  }

  script(path: string): Script | undefined {
    return this.#once(path, parseGdscript);
  }

  settings(): readonly Section[] {
    return this.#once(this.root + PROJECT_FILE, parseSections) ?? [];
  }

  /** As in `physics/2d/default_gravity`. Undefined if it is left at Godot's default. */
  setting(name: string): string | undefined {
    const [tag, ...key] = name.split("/");
    return this.settings()
      .find((section) => section.tag === tag)
      ?.values.get(key.join("/"));
  }

  /** The file that a value such as `ExtResource("1")` names. */
  fileOf(file: ResourceFile, value: string | undefined): string | undefined {
    const written = file.find(value)?.heading.get("path");
    return written === undefined ? undefined : this.pathOf(written, file.path);
  }

  /** The resource that a value stands for, in this file or in a `.tres` of its own. */
  follow(file: ResourceFile, value: string | undefined): Part | undefined {
    const link = file.find(value);
    if (link?.tag === "sub_resource") return { file, section: link };
    const path = this.fileOf(file, value);
    return path === undefined ? undefined : this.resourceIn(path);
  }

  /** What a `.tres` file holds. */
  resourceIn(path: string): Part | undefined {
    const file = path.endsWith(".tres") ? this.resource(path) : undefined;
    const section = file?.sections.find(({ tag }) => tag === "resource");
    return section && { file: file!, section };
  }

  #once<Parsed>(path: string, parse: (text: string) => Parsed): Parsed | undefined {
    if (!this.#parsed.has(path)) {
      try {
        const text = this.read(path);
        this.#parsed.set(path, text === undefined ? undefined : parse(text));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.#parsed.set(path, new InputError(`${path}: ${error.message}`));
      }
    }
    const parsed = this.#parsed.get(path);
    if (parsed instanceof InputError) throw parsed;
    return parsed as Parsed | undefined;
  }
}

/** Files that come without their project.godot: `res://` is the folder of the file that says so, or one above it. */
class LooseFiles extends GodotProject {
  readonly #found = new Map<string, string>();

  override pathOf(written: string, from: string): string {
    if (!written.startsWith("res://")) return super.pathOf(written, from);
    const paths = foldersAbove(from).map((folder) => joined(folder, written.slice(6)));
    if (!this.#found.has(paths[0]!)) {
      const isParsed = /\.(tscn|tres|gd)$/.test(written);
      const found = isParsed ? paths.find((path) => isThere(this.read, path)) : undefined;
      this.#found.set(paths[0]!, found ?? paths[0]!);
    }
    return this.#found.get(paths[0]!)!;
  }
}

const projects = new WeakMap<ReadFile, Map<string | undefined, GodotProject>>();

/** The project that a file is in. It is the same one while `read` is, so `read` must keep giving the same texts. */
export function projectAround(read: ReadFile, path: string): GodotProject {
  const known = madeOnce(projects, read, () => new Map());
  const root = foldersAbove(path).find((folder) => known.has(folder) || isThere(read, folder + PROJECT_FILE));
  return madeOnce(known, root, () => (root === undefined ? new LooseFiles(read, "") : new GodotProject(read, root)));
}

/** From the file's own, each with its closing slash. */
function foldersAbove(path: string): string[] {
  return Array.from({ length: MOST_FOLDERS_UP }, (_, up) =>
    folderOf(joined(folderOf(path), `${"../".repeat(up)}file`)),
  );
}

/** A file that may not be read, as above the folder that is served, is not there. */
const isThere = (read: ReadFile, path: string): boolean => latest(attempt(() => read(path))) !== undefined;
