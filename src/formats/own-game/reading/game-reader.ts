import { InputError, unknownWord } from "../../../sim/common/input-error.ts";
import { type GodotProject, PROJECT_FILE, projectAround } from "../../godot/project.ts";
import { nodeAt, nodesUnder, openScene, type SceneNode, scriptPathOf } from "../../godot/scene.ts";
import { isScript } from "../../scripts/languages.ts";
import { type Folder, foldersAbove, joined } from "../../text/paths.ts";
import type { Formula } from "../model/formula.ts";
import { type Place, underKey, type Whereabouts } from "../model/settings.ts";
import { GodotValues } from "./godot-values.ts";
import { asFormula, isHolder, Ledger, type Value } from "./ledger.ts";
import { enterLiterals, literalAt } from "./literals.ts";
import { type Reader, ScriptScope } from "./script-scope.ts";
import type { Scripts, Source } from "./scripts.ts";

type Player = Pick<Whereabouts, "script" | "scene" | "node">;

/** The Godot project that a file is in, if it is in one. */
export function godotProjectOf({ read }: Folder, file: string): GodotProject | undefined {
  const root = foldersAbove(file).find((folder) => read(folder + PROJECT_FILE) !== undefined);
  return root === undefined ? undefined : projectAround(read, file);
}

/** `$Body/Shape.shape.size.x` as its steps. A project setting is one step. */
const stepsOf = (name: string): string[] => (/^[^$].*\//.test(name) ? [name] : name.split("."));

/** Looks names up as the player's script would. The parsers that it needs must have been prepared. */
export class GameReader {
  readonly ledger = new Ledger();
  readonly scope: ScriptScope;
  readonly godot: GodotValues | undefined;
  readonly #reader: Reader;
  readonly #scopes = new Map<string, ScriptScope>();

  constructor(scripts: Scripts, { script, scene, node }: Player, project = godotProjectOf(scripts.folder, script)) {
    this.#reader = {
      scripts,
      ledger: this.ledger,
      modules: new Map(),
      pending: [],
      hostFor: (file) => this.godot?.hostFor(file),
    };
    this.godot = project && new GodotValues(this.#reader, project);
    const source = underKey("script", () => this.#source(script));
    if (scene === undefined) this.scope = new ScriptScope(this.#reader, source, "");
    else {
      const player = underKey(node === undefined ? "scene" : "node", () => this.#node(scene, node, script));
      this.godot!.player = player;
      this.scope = this.godot!.node(player).scope!;
    }
    this.#scopes.set(script, this.scope);
  }

  /** The scope of another script, or of a node's. */
  scopeOf(file: string, node?: string): ScriptScope {
    const key = node === undefined ? file : `${file} ${node}`;
    if (!this.#scopes.has(key)) {
      const scope = isScript(file)
        ? new ScriptScope(this.#reader, this.#source(file), "")
        : this.godot?.node(this.#node(file, node ?? ".")).scope;
      if (!scope) throw new InputError(`${file} is neither a script, nor a scene with a script on that node`);
      this.#scopes.set(key, scope);
    }
    return this.#scopes.get(key)!;
  }

  /** Throws unless the name stands for a number, with the nearest name that is not `taken`. */
  formulaFor(name: string, scope = this.scope, taken: readonly string[] = []): Formula {
    const steps = stepsOf(name);
    const formula = asFormula(scope.at(steps));
    if (formula !== undefined) return formula;
    const known = steps.findLastIndex((_, length) => isHolder(scope.at(steps.slice(0, length))));
    const holder = scope.at(steps.slice(0, known)) as Exclude<Value, Formula>;
    const children =
      known === 0 && this.godot?.player ? nodesUnder(this.godot.player).map((node) => this.godot!.nameOf(node)) : [];
    const names = [...holder.names(), ...children];
    const where = known === 0 ? scope.source.file : steps.slice(0, known).join(".");
    if (names.includes(steps[known]!))
      throw new InputError(`${name} in ${scope.source.file} is not a number, nor worked out from numbers alone`);
    const isFree = (each: string): boolean =>
      !taken.includes(each) &&
      (known < steps.length - 1 || asFormula(holder.member(each)) !== undefined) &&
      !each.includes(".");
    throw new InputError(`in ${where}: ${unknownWord("name", steps[known]!, names.filter(isFree))}`);
  }

  formulaAt(name: string, place: Place): Formula {
    const scope = place.file === undefined ? this.scope : this.scopeOf(place.file, place.node);
    const ats = [place.at].flat();
    if (!ats[0]!.includes("@")) return this.formulaFor(ats[0]!, scope);
    const literals = ats.map((at) => literalAt(scope.source, place.in, at));
    const sizes = literals.map(({ value }) => Math.abs(value));
    const odd = sizes.findIndex((size) => size !== sizes[0]);
    if (odd >= 0) {
      const both = `"${ats[0]}" has ${sizes[0]} and "${ats[odd]}" has ${sizes[odd]}`;
      throw new InputError(`in ${scope.source.file}, ${both}: make them the same, or take one out of ${name}`);
    }
    return enterLiterals(this.ledger, name, scope.source, literals);
  }

  #source(file: string): Source {
    if (!isScript(file)) throw new InputError(`${file} is not in GDScript, JavaScript, TypeScript, Lua, Python or C#`);
    return this.#reader.scripts.open(joined("", file)) ?? this.#missing(file);
  }

  #node(scene: string, path: string | undefined, script?: string): SceneNode {
    if (!this.godot) throw new InputError(`${scene} is in no Godot project: there is no ${PROJECT_FILE} above it`);
    const { project } = this.godot;
    const root = openScene(project, joined("", scene)) ?? this.#missing(scene);
    const fits = (node: SceneNode): boolean =>
      script === undefined || scriptPathOf(project, node) === joined("", script);
    const node = path === undefined ? nodesUnder(root).find(fits) : nodeAt(root, path);
    if (node && fits(node)) return node;
    if (node || path === undefined)
      throw new InputError(`${path ?? "no node"} in ${scene} ${node ? "does not have" : "has"} the script ${script}`);
    throw new InputError(
      `in ${scene}: ${unknownWord(
        "node",
        path.replace(/.*\//, ""),
        nodesUnder(root).map(({ name }) => name),
      )}`,
    );
  }

  #missing(file: string): never {
    const kind = file.replace(/^.*\./, ".");
    throw new InputError(
      unknownWord(
        "file",
        file,
        this.#reader.scripts.folder.paths().filter((path) => path.endsWith(kind)),
      ),
    );
  }
}
