import { attempt, latest } from "../../sim/common/result.ts";
import { parseGdscript } from "../scripts/gdscript.ts";
import type { Script, StatementOf } from "../scripts/syntax.ts";
import { everythingIn, pathOf } from "../scripts/walk.ts";
import { fileNameOf } from "../text/file-name.ts";
import { folderOf, foldersAbove, joined } from "../text/paths.ts";
import type { GodotProject, Part } from "./project.ts";

/** A script with those that it extends. */
export type ScriptClass = Readonly<{
  path: string;
  /** Its `class_name` and its bases', and last the engine's class, or one that was not found. */
  names: readonly string[];
  base: ScriptClass | undefined;
  /** Why some of it is not known: it or a base is missing, in another language, or does not parse. */
  fault: string | undefined;
  variables: ReadonlyMap<string, StatementOf<"declare">>;
  functions: ReadonlyMap<string, Readonly<{ routine: StatementOf<"function">; of: ScriptClass }>>;
  enums: ReadonlyMap<string, number>;
  /** The variables that change after the node is ready. */
  changed: ReadonlySet<string>;
  /** Every name that it mentions. */
  mentions: ReadonlySet<string>;
}>;

const ENGINE_CLASS =
  /^(Node|Object|RefCounted|Resource|Control|Timer|Panel|AnimationTree|(Canvas|TileMap|Parallax|SubViewport)\w*|\w*(2D|Container|StreamPlayer|AnimationPlayer|Label|Button|Rect|Bar))$/;
/** Where a script is looked for by its name, from the project's top. */
const USUAL_FOLDERS = ["", "scripts/", "Scripts/", "autoload/", "autoloads/", "globals/", "singletons/"];
const EMPTY: Script = { body: [] };

/** A project's scripts as classes, each put together once. */
export class Classes {
  readonly #project: GodotProject;
  readonly #known = new Map<unknown, ScriptClass | undefined>();

  constructor(project: GodotProject) {
    this.#project = project;
  }

  /** The script that a node or a resource has, in a file of its own or built in. */
  of({ file, section }: Part): ScriptClass | undefined {
    const written = section.values.get("script");
    const path = this.#project.fileOf(file, written);
    if (path !== undefined) return this.at(path);
    const source = file.find(written)?.values.get("script/source");
    return source === undefined ? undefined : this.#once(file.find(written), file.path, () => parseGdscript(source));
  }

  at(path: string): ScriptClass | undefined {
    return this.#once(path, path, () => (path.endsWith(".gd") ? this.#project.script(path) : undefined));
  }

  /** Godot keeps its list of global names out of version control, so a script is looked for where it would be put. */
  near(name: string, from: string, fits: (path: string) => boolean): string | undefined {
    const stems = new Set([name.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase(), name]);
    const above = foldersAbove(from).filter((folder) => folder.startsWith(this.#project.root));
    const usual = USUAL_FOLDERS.map((folder) => this.#project.pathOf(`res://${folder}`, from));
    return [...new Set([folderOf(from), ...above, ...usual])]
      .flatMap((folder) => [...stems].map((stem) => joined(folder.replace(/([^/])$/, "$1/"), `${stem}.gd`)))
      .find((path) => latest(attempt(() => fits(path))));
  }

  #once(key: unknown, path: string, parse: () => Script | undefined): ScriptClass | undefined {
    if (this.#known.has(key)) return this.#known.get(key);
    // Until it is done, so that scripts which extend each other come to an end.
    this.#known.set(key, undefined);
    const result = attempt(parse);
    const absence = `${fileNameOf(path)} ${path.endsWith(".gd") ? "is missing" : "is not GDScript"}`;
    const script = latest(result);
    const fault = result.status === "failed" ? result.reason : script ? undefined : absence;
    const made = classOf(path, script ?? EMPTY, this.#baseOf(script?.base, path), fault);
    this.#known.set(key, made);
    return made;
  }

  #baseOf(name: string | undefined, from: string): ScriptClass | undefined {
    if (name === undefined || ENGINE_CLASS.test(name)) return undefined;
    const path = name.endsWith(".gd")
      ? this.#project.pathOf(name, from)
      : this.near(name, from, (each) => this.#project.script(each)?.name === name);
    return path === undefined ? undefined : this.at(path);
  }
}

function classOf(path: string, script: Script, base: ScriptClass | undefined, fault: string | undefined): ScriptClass {
  const { body, name, base: baseName = "RefCounted", enums = [] } = script;
  const lostBase = ENGINE_CLASS.test(baseName)
    ? undefined
    : `${fileNameOf(path)} extends ${baseName}, which was not found`;
  const made = {
    path,
    base,
    names: [...(name ? [name] : []), ...(base?.names ?? [baseName])],
    fault: fault ?? (base ? base.fault : lostBase),
    variables: new Map(base?.variables),
    functions: new Map(base?.functions),
    enums: new Map([...(base?.enums ?? []), ...enums]),
    changed: new Set(base?.changed),
    mentions: new Set(base?.mentions),
  };
  for (const statement of body) {
    if (statement.kind === "declare") made.variables.set(statement.name, statement);
    if (statement.kind === "function") made.functions.set(statement.name, { routine: statement, of: made });
    const isLater = statement.kind === "function" && !/^(_ready|_init|_enter_tree|_?set_\w+)$/.test(statement.name);
    for (const part of everythingIn([statement])) {
      if (part.kind === "name" || part.kind === "member") made.mentions.add(part.name);
      if (part.kind === "assign" && isLater) made.changed.add(pathOf(part.target)?.[0] ?? "");
    }
  }
  return made;
}
