import { type GodotProject, type Part, PROJECT_FILE } from "../../godot/project.ts";
import { argumentsOf } from "../../godot/resource.ts";
import { nodeAt, openScene, type SceneNode } from "../../godot/scene.ts";
import { newlineOf } from "../../text/splice.ts";
import { type Holder, type Spot, spelled, type Value } from "./ledger.ts";
import { type Host, type Reader, ScriptScope } from "./script-scope.ts";

// The numbers in a Godot project's scenes, resources and settings.

export const GRAVITY_SETTING = "physics/2d/default_gravity";

/** Godot saves no value that is its default, so Apply has to add the line. */
const DEFAULT_SETTINGS: Readonly<Record<string, number>> = { [GRAVITY_SETTING]: 980 };
const DEFAULTS: Readonly<Record<string, Readonly<Record<string, number | readonly number[]>>>> = {
  Timer: { wait_time: 1 },
  RectangleShape2D: { size: [20, 20] },
  CircleShape2D: { radius: 10 },
  CapsuleShape2D: { radius: 10, height: 30 },
};

const NUMBER = /-?\d[\d.]*(?:e[-+]?\d+)?/g;

/** A node or a resource. A resource is no `node`. */
type Thing = Readonly<{ parts: readonly Part[]; type: string; node?: SceneNode }>;

export class GodotValues {
  readonly project: GodotProject;
  readonly #reader: Reader;
  readonly #holders = new Map<object, Holder & { scope?: ScriptScope }>();
  /** The node from which the names of others are paths. */
  player: SceneNode | undefined;

  constructor(reader: Reader, project: GodotProject) {
    [this.#reader, this.project] = [reader, project];
  }

  /** `scope` is that of the node's script, with the scene's values in place of its own. */
  node(node: SceneNode): Holder & { scope?: ScriptScope } {
    return this.#holder(
      node,
      { parts: node.parts, type: node.type, node },
      node === this.player ? "" : `${this.nameOf(node)}.`,
    );
  }

  nameOf(node: SceneNode): string {
    const names = [];
    for (let each: SceneNode | undefined = node; each && each !== this.player; each = each.parent)
      names.unshift(each.name);
    return `$${names.join("/")}`;
  }

  hostFor(file: string, thing?: Thing, prefix = ""): Host {
    const child = (path: string): Value | undefined => {
      const node = thing?.node && nodeAt(thing.node, path);
      return node && this.node(node);
    };
    return {
      override: (name, called) => thing && this.#property(thing, name, called),
      global: (name) => {
        if (name.startsWith("$")) return child(name.slice(1));
        return name.includes("/")
          ? this.setting(name)
          : (this.#autoload(name) ?? (thing && this.#property(thing, name, prefix + name)));
      },
      fetch: (callee, text, name) => {
        if (/^get_?node/i.test(callee)) return child(text);
        if (/^get(_?setting)?$/i.test(callee)) return this.setting(text);
        return /^(pre)?load$/i.test(callee) ? this.#file(this.project.pathOf(text, file), `${name}.`) : undefined;
      },
    };
  }

  setting(name: string): Value | undefined {
    const file = this.project.root + PROJECT_FILE;
    const [tag = "", ...rest] = name.split("/");
    const key = rest.join("/");
    const section = this.project.settings().find((each) => each.tag === tag);
    const written = section?.values.get(key);
    if (written !== undefined) return this.#number(name, file, written, section!.starts.get(key)!);
    const [text, value] = [this.project.read(file), DEFAULT_SETTINGS[name]];
    if (text === undefined || value === undefined) return undefined;
    const end = newlineOf(text);
    // Godot keeps a blank line under each heading.
    const at = section
      ? section.headingEnd + (text.startsWith(end + end, section.headingEnd) ? end.length : 0)
      : text.length;
    const [before, after] = section ? [end, ""] : [`${end}[${tag}]${end}${end}`, end];
    return this.#reader.ledger.written(name, { value, file }, name, (given) => [
      {
        file,
        from: at,
        to: at,
        spell: (numberOf) => `${before}${key}=${spelled(numberOf(given), "0.0", file)}${after}`,
      },
    ]);
  }

  #holder(key: object, thing: Thing, prefix: string): Holder & { scope?: ScriptScope } {
    if (!this.#holders.has(key)) {
      const part = thing.parts.findLast(({ section }) => section.values.has("script"));
      const path = part && this.project.fileOf(part.file, part.section.values.get("script"));
      const source = path === undefined ? undefined : this.#reader.scripts.open(path);
      const scope = source && new ScriptScope(this.#reader, source, prefix, this.hostFor(source.file, thing, prefix));
      this.#holders.set(key, {
        scope,
        member: (name) => scope?.member(name) ?? this.#property(thing, name, prefix + name),
        names: () => [...(scope?.names() ?? []), ...thing.parts.flatMap(({ section }) => [...section.values.keys()])],
      });
    }
    return this.#holders.get(key)!;
  }

  #resource(part: Part, prefix: string): Holder {
    const type = (part.section.tag === "resource" ? part.file.sections[0]! : part.section).heading.get("type") ?? "";
    return this.#holder(part.section, { parts: [part], type }, prefix);
  }

  #file(path: string, prefix: string): Value | undefined {
    if (path.endsWith(".tscn")) {
      const root = openScene(this.project, path);
      return root && this.#holder(root.parts[0]!.section, { parts: root.parts, type: root.type, node: root }, prefix);
    }
    if (path.endsWith(".tres")) {
      const file = this.project.resource(path);
      const section = file?.sections.find(({ tag }) => tag === "resource");
      return section && this.#resource({ file: file!, section }, prefix);
    }
    const source = this.#reader.scripts.open(path);
    return source && new ScriptScope(this.#reader, source, prefix);
  }

  #autoload(name: string): Value | undefined {
    const path = this.project.setting(`autoload/${name}`)?.replace(/^\*/, "");
    return path === undefined ? undefined : this.#file(this.project.pathOf(path, ""), `${name}.`);
  }

  #property(thing: Thing, key: string, name: string): Value | undefined {
    const part = thing.parts.findLast(({ section }) => section.values.has(key));
    if (!part) return this.#unwritten(thing, key, name);
    const { file, section } = part;
    const [text, start] = [section.values.get(key)!, section.starts.get(key)!];
    if (/^(Ext|Sub)Resource\(/.test(text)) {
      const resource = this.project.follow(file, text);
      return resource && this.#resource(resource, `${name}.`);
    }
    if (text.startsWith("NodePath(")) {
      const node = thing.node && nodeAt(thing.node, argumentsOf(text).replaceAll('"', ""));
      return node && this.node(node);
    }
    if (!/^Vector2i?\(/.test(text)) return this.#number(name, file.path, text, start);
    const parts = [...text.matchAll(NUMBER)].slice(1);
    return vector((axis) =>
      this.#number(`${name}.${"xy"[axis]}`, file.path, parts[axis]?.[0] ?? "", start + (parts[axis]?.index ?? 0)),
    );
  }

  #number(name: string, file: string, text: string, start: number): Value | undefined {
    const isSwitch = text === "true" || text === "false";
    const value = isSwitch ? Number(text === "true") : text ? Number(text) : NaN;
    if (!Number.isFinite(value)) return undefined;
    const [from, to] = [start + Number(text.startsWith("-")), start + text.length];
    return this.#reader.ledger.written(
      name,
      { value, file, ...(isSwitch && { type: "switch" }) },
      String(start),
      (given) => [
        { file, from, to, spell: (numberOf) => spelled(Math.abs(numberOf(given)), text.replace("-", ""), file) },
      ],
    );
  }

  #unwritten({ parts: [part], type }: Thing, key: string, name: string): Value | undefined {
    const value = DEFAULTS[type]?.[key];
    if (!part || value === undefined) return undefined;
    const { ledger } = this.#reader;
    const [file, at] = [part.file.path, part.section.headingEnd];
    const line = (text: string): string => `${newlineOf(this.project.read(file)!)}${key} = ${text}`;
    const enter = (name: string, value: number, spell: Spot["spell"]): string =>
      ledger.written(name, { value, file }, `${at} ${name}`, () => [{ file, from: at, to: at, spell }]);
    if (typeof value === "number") {
      const given: string = enter(name, value, (numberOf) => line(spelled(numberOf(given), "0.0", file)));
      return given;
    }
    // Both numbers write the same line.
    const axes: string[] = value.map((each, axis) =>
      enter(`${name}.${"xy"[axis]}`, each, (numberOf) => line(`Vector2(${axes.map(numberOf).join(", ")})`)),
    );
    return vector((axis) => axes[axis]);
  }
}

function vector(along: (axis: number) => Value | undefined): Holder {
  return {
    member: (name) => (name === "x" || name === "y" ? along("xy".indexOf(name)) : undefined),
    names: () => ["x", "y"],
  };
}
