import type { Expression } from "../../scripts/syntax.ts";
import { lastNameOf } from "../../scripts/walk.ts";
import { vectorOf } from "../reading/definitions.ts";
import type { Act } from "./acts.ts";
import { answerOf, binary, choice, isDelta, member, named, number, pathTo, UNKNOWN, within } from "./expressions.ts";
import { isDirectionName, isSideName } from "./vocabulary.ts";

// Which of a script's variables are the body's motion, and what it writes to them, whatever the engine's spelling.

export type Axis = "x" | "y";
/** A `limit` is the most that the velocity may be, and `gravity` is what a body has besides the world's. */
type Quantity = "position" | "velocity" | "acceleration" | "limit" | "drag" | "gravity";
export type Variable = Readonly<{ quantity: Quantity; axis: Axis }>;

/** A write to one axis. `body` is the name of what moves, if that is not the script's own object. */
export type Push = Variable & Readonly<{ act: Act; value: Expression; body: string | undefined }>;

// biome-ignore format: a table
const QUANTITIES: readonly (readonly [Quantity, RegExp])[] = [
  ["limit", /^(max|terminal)(velocity|vel)$/],
  ["acceleration", /^(a|dd|acc|accel|acceleration)$/],
  ["velocity", /^(player|current|new|linear)?(v|d|vel|velo|velocity|sp|spd|speed|change|motion|momentum)$/],
  ["drag", /^drag$/],
  ["gravity", /^gravity$/],
  ["position", /^(player)?(|pos|position|globalposition|center|rect|hitbox)$/],
];

const bare = (name: string): string => name.replaceAll("_", "").toLowerCase();
const quantityOf = (name: string): Quantity | undefined => QUANTITIES.find(([, names]) => names.test(name))?.[0];

/** `velocity.y`, `vy`, `y_speed`, `vsp` and their like. `length` is how many names of the path spell it. */
function spelledBy(path: readonly string[]): (Variable & { length: number }) | undefined {
  const last = bare(path.at(-1) ?? "")
    .replace(/^(h|horizontal)(?=sp|vel|mom)/, "x")
    .replace(/^(v|vertical)(?=sp|vel|mom)/, "y");
  if (last === "x" && [isDirectionName, isSideName].some((isNamedSo) => isNamedSo(path.at(-2) ?? ""))) return undefined;
  if (last === "x" || last === "y") {
    const quantity = quantityOf(bare(path.at(-2) ?? "?"));
    return { quantity: quantity ?? "position", axis: last, length: quantity ? 2 : 1 };
  }
  for (const [, axis, name] of [/^([xy])(.+)$/.exec(last) ?? [], /^(?=.*([xy])$)(.+).$/.exec(last) ?? []]) {
    const quantity = name === undefined ? undefined : quantityOf(name);
    if (quantity) return { quantity, axis: axis as Axis, length: 1 };
  }
  return undefined;
}

const isVelocityVector = (name: string): boolean =>
  /^(player|current|new|linear)?(vel|velocity|motion)$/.test(bare(name));

/** Whether a local variable of this name is the body's velocity, and no number to be filled in. */
export const isVelocityName = (name: string, hasAxes: boolean): boolean =>
  (hasAxes && isVelocityVector(name)) || spelledBy([name])?.quantity === "velocity";

export class Motion {
  readonly pushes: readonly Push[];
  /** Variables that are told by what is done with them, and those whose name alone could be a constant's. */
  readonly #velocities = new Map<string, Axis>();

  constructor(acts: readonly Act[]) {
    const growing = new Set(
      acts
        .filter(({ path, value }) => value && isWorkedOut(value) && mentions(value, path))
        .map(({ path }) => tailOf(path)),
    );
    for (const { path, value } of acts) {
      const spelled = spelledBy(path);
      if (spelled?.quantity !== "position" || !value || !mentions(value, path)) continue;
      // What is added to the position, and is itself added to, is the velocity.
      for (const part of within([value]).flatMap((each) => [pathTo(each) ?? []])) {
        const isOther =
          spelledBy(part)?.quantity !== "acceleration" &&
          quantityOf(bare(tailOf(part))) !== "position" &&
          tailOf(part) !== tailOf(path) &&
          !isDelta(tailOf(part));
        // Sideways, a direction is multiplied by the speed.
        const isWay = spelled.axis === "x" && isDirectionName(tailOf(part));
        if (isOther && !isWay && growing.has(tailOf(part))) this.#velocities.set(tailOf(part), spelled.axis);
      }
    }
    for (const { path, value, guards } of acts) {
      const spelled = spelledBy(path);
      const isChanged = value && (guards.length > 0 || growing.has(tailOf(path)));
      if (spelled?.quantity === "velocity" && isChanged) this.#velocities.set(tailOf(path), spelled.axis);
    }
    this.pushes = acts.flatMap((act) => (act.value ? this.#assigned(act, act.value) : this.#called(act)));
  }

  variableAt(path: readonly string[]): Variable | undefined {
    const axis = this.#velocities.get(tailOf(path));
    if (axis) return { quantity: "velocity", axis };
    const spelled = spelledBy(path);
    return spelled?.quantity === "velocity" && /sp(ee)?d|sp$/i.test(tailOf(path)) ? undefined : spelled;
  }

  #assigned(act: Act, value: Expression): Push[] {
    const { path } = act;
    const variable = this.variableAt(path);
    if (variable) return [{ ...variable, act, value, body: bodyOf(path, spelledBy(path)?.length ?? 1) }];
    if (!isVelocityVector(path.at(-1) ?? "") && !/^acc(el)?$/.test(path.at(-1) ?? "")) return [];
    const quantity = isVelocityVector(path.at(-1)!) ? "velocity" : "acceleration";
    const parts = along((axis) => componentOf(value, axis));
    // What is done to the whole vector is not followed, but it must be told of.
    const isUnknown = parts.length === 0 && value.kind === "call" && !/^(move_?and|vec)/i.test(lastNameOf(value) ?? "");
    return (isUnknown ? along(() => UNKNOWN) : parts).map((each) => ({
      ...each,
      quantity,
      act,
      body: bodyOf(path, 1),
    }));
  }

  /** `setVelocityY(-500)`, `setDrag(1000, 0)`, `velocity.set(0, 0)` and Unity's `AddForce`. */
  #called(act: Act): Push[] {
    const { path, entries = [] } = act;
    const [first, second = first] = entries.map(({ value }) => value);
    const name = bare(path.at(-1) ?? "");
    if (!first) return [];
    if (/^(addforce|applyforce|apply(linear|central)?impulse)$/.test(name)) {
      const isImpulse = /impulse/i.test(name + (second && lastNameOf(second)));
      return along((axis) => componentOf(first, axis)).map(({ axis, value }) => {
        const gain = isImpulse ? value : binary(value, "*", named("delta"));
        return {
          quantity: "velocity",
          axis,
          act,
          body: bodyOf(path, 1),
          value: binary(member(named("velocity"), axis), "+", gain),
        };
      });
    }
    const isOfVector = /^set(to)?$/.test(name);
    const [, what = "", only] =
      /^set(.+?(?:ity)?)((?<!it)[xy])?$/.exec(isOfVector ? `set${bare(path.at(-2) ?? "")}` : name) ?? [];
    const quantity = what.length > 2 && what !== "speed" ? quantityOf(what) : undefined;
    if (!quantity || quantity === "position") return [];
    const values = along((axis) => (only ? (axis === only ? first : undefined) : axis === "x" ? first : second));
    return values.map((each) => ({ ...each, quantity, act, body: bodyOf(path, isOfVector ? 2 : 1) }));
  }
}

/** The same variable may be reached as `player.vy` in one function and `self.vy` in another. */
const tailOf = (path: readonly string[]): string => path.slice(/^[xy]$/i.test(path.at(-1) ?? "") ? -2 : -1).join(".");

const bodyOf = (path: readonly string[], length: number): string | undefined =>
  path.slice(0, -length).findLast((name) => name !== "body");

const isWorkedOut = (value: Expression): boolean =>
  within([value]).some(({ kind }) => kind === "binary" || kind === "call");

const mentions = (value: Expression, path: readonly string[]): boolean =>
  within([value]).some((part) => tailOf(pathTo(part) ?? []) === tailOf(path));

function along(part: (axis: Axis) => Expression | undefined): { axis: Axis; value: Expression }[] {
  return (["x", "y"] as const).flatMap((axis) => {
    const value = part(axis);
    return value ? [{ axis, value }] : [];
  });
}

/** Godot's up is negative, and Unity's positive. */
// biome-ignore format: a table
const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ZERO: [0, 0], UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0],
  Zero: [0, 0], Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0],
  zero: [0, 0], up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0],
};

/** One axis of a vector. Undefined if the expression is not known to be one. */
export function componentOf(vector: Expression, axis: Axis, depth = 0): Expression | undefined {
  const index = Number(axis === "y");
  const of = (part: Expression): Expression | undefined =>
    depth > 12 ? undefined : componentOf(part, axis, depth + 1);
  const [answer, name] = [answerOf(vector), lastNameOf(vector) ?? ""];
  if (answer) return of(answer);
  if (vector.kind === "binary") {
    const [left, right] = [of(vector.left), of(vector.right)];
    const isSum = vector.operator === "+" || vector.operator === "-";
    return (
      (isSum ? left && right : left || right) && binary(left ?? vector.left, vector.operator, right ?? vector.right)
    );
  }
  if (vector.kind === "choice") {
    const [yes, no] = [of(vector.yes), of(vector.no)];
    return yes && no && choice(vector.test, yes, no);
  }
  if (vector.kind === "member" && /^(Vector[23]|transform)$/.test(lastNameOf(vector.of) ?? "")) {
    return Object.hasOwn(DIRECTIONS, name) ? number(DIRECTIONS[name]![index]!) : undefined;
  }
  if (vector.kind === "call" && vector.callee.kind === "member" && name === "normalized") return of(vector.callee.of);
  if (/^get_?gravity$/i.test(name) || pathTo(vector)?.join(".") === "Physics2D.gravity")
    return index ? member(vector, axis) : number(0);
  if (/^get_?(vector|wall_?normal)$/i.test(name) || isVelocityVector(name)) return member(vector, axis);
  return vectorOf(vector)?.[index];
}
