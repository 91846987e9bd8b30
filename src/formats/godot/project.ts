import { InputError } from "../../sim/common/input-error.ts";
import { parseGdscript } from "../scripts/gdscript.ts";
import type { Script } from "../scripts/syntax.ts";
import { folderOf, joined, type ReadFile } from "../text/paths.ts";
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

/** A Godot project's files, each parsed once. Paths are those of `read`, and `root` is the folder that `res://` means. */
export class GodotProject {
  readonly read: ReadFile;
  readonly root: string;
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
    const other = path?.endsWith(".tres") ? this.resource(path) : undefined;
    const section = other?.sections.find(({ tag }) => tag === "resource");
    return section && { file: other!, section };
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
