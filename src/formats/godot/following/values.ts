import { attempt, latest } from "../../../sim/common/result.ts";
import type { Point } from "../../../sim/rooms/things.ts";
import { parseGdscript } from "../../scripts/gdscript.ts";
import type { Expression, Operator } from "../../scripts/syntax.ts";
import { lastNameOf } from "../../scripts/walk.ts";
import type { GodotProject, Part, ResourceFile } from "../project.ts";
import { pointsOf } from "../resource.ts";
import type { SceneNode } from "../scene.ts";

// What a property or a script's expression is worth. Undefined is a value that is not known, and null is Godot's null.

export class Vector implements Point {
  readonly x: number;
  readonly y: number;

  constructor({ x, y }: Point) {
    this.x = x;
    this.y = y;
  }
}

/** A shape, a tileset or the like. One in a file of its own is opened only when it is asked about. */
export class Resource {
  readonly path: string | undefined;
  readonly #open: () => Part | undefined;
  readonly #type: string | undefined;

  constructor(open: () => Part | undefined, { path, type }: { path?: string; type?: string }) {
    this.#open = open;
    this.path = path;
    this.#type = type;
  }

  get parts(): Part[] {
    const part = latest(attempt(this.#open));
    return part ? [part] : [];
  }

  get type(): string {
    const [part] = this.parts;
    return (part?.section.heading.get("type") ?? part?.file.sections[0]?.heading.get("type") ?? this.#type) || "";
  }
}

export class NodePath {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }
}

export type Callable = (values: readonly Value[]) => Value;
/** What has properties. */
export type Holder = SceneNode | Resource;
export type Value =
  | undefined
  | null
  | number
  | boolean
  | string
  | Vector
  | NodePath
  | Holder
  | Callable
  | readonly Value[]
  | ReadonlyMap<string, Value>;

export const vector = (x: number, y: number): Vector => new Vector({ x, y });
export const isNode = (value: Value): value is SceneNode => Object.hasOwn(Object(value), "children");
export const isHolder = (value: Value): value is Holder => value instanceof Resource || isNode(value);
export const isList = (value: Value): value is readonly Value[] => Array.isArray(value);
export const asNumber = (value: Value): number | undefined => (typeof value === "number" ? value : undefined);
export const asVector = (value: Value): Vector | undefined => (value instanceof Vector ? value : undefined);
export const itemOf = (value: Value, key: string): Value => (value instanceof Map ? value.get(key) : undefined);

export function truthOf(value: Value): boolean | undefined {
  if (value instanceof Vector) return value.x !== 0 || value.y !== 0;
  if (value instanceof NodePath) return value.path !== "";
  return value === undefined ? undefined : isList(value) ? value.length > 0 : Boolean(value);
}

/** A resource in a file of its own, such as `preload` gives. */
export const resourceAt = (project: GodotProject, path: string): Resource =>
  new Resource(() => project.resourceIn(path), { path });

/** A property as a scene or a resource file has it. */
export function savedValue(project: GodotProject, file: ResourceFile, text: string): Value {
  if (/^-?\d[\d.]*(e[-+]?\d+)?$/.test(text)) return Number(text);
  if (/^(true|false|null)$/.test(text)) return JSON.parse(text);
  if (/^\w+\([^"]*\b(inf|inf_neg|nan)\b/.test(text)) return undefined;
  if (/^Vector2i?\(/.test(text)) return pointsOf(text).map((point) => new Vector(point))[0];
  if (/^PackedVector2Array\(/.test(text)) return pointsOf(text).map((point) => new Vector(point));
  if (!/^([A-Z]\w*[[(]|[[{])/.test(text)) return text;

  // The rest is written as in a script.
  const literal = (expression: Expression): Value => {
    if (expression.kind === "unary") return operate("*", literal(expression.of), -1);
    if (expression.kind !== "call" && expression.kind !== "table") {
      return "value" in expression ? expression.value : undefined;
    }
    const values = expression.entries.map(({ value }) => literal(value));
    if (expression.kind === "table") {
      const { entries } = expression;
      return entries[0]?.name === undefined ? values : new Map(entries.map(({ name = "" }, at) => [name, values[at]]));
    }
    const name = lastNameOf(expression) ?? "Array";
    if (name === "NodePath") return new NodePath(String(values[0]));
    if (name === "Array") return values[0];
    if (name.startsWith("Packed") && name !== "PackedVector2Array") return values;
    if (!name.endsWith("Resource")) return savedVector(name, values as number[]);
    const link = `${name}("${values[0]}")`;
    return new Resource(() => project.follow(file, link), { path: project.fileOf(file, link) });
  };
  const [statement] = latest(attempt(() => parseGdscript(`_ = ${text}`)))?.body ?? [];
  return statement?.kind === "assign" ? literal(statement.value) : text;
}

function savedVector(name: string, numbers: readonly number[]): Value {
  const points = Array.from({ length: numbers.length >> 1 }, (_, at) => vector(numbers[2 * at]!, numbers[2 * at + 1]!));
  return name.startsWith("Vector2") ? points[0] : name === "PackedVector2Array" ? points : undefined;
}

const arithmetic: Partial<Record<Operator, (left: number, right: number) => number | boolean>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
  "**": (left, right) => left ** right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};
/** Longer text is no name or path, and a loop could double it without end. */
const LONGEST_TEXT = 1000;

export function operate(operator: Operator, left: Value, right: Value): Value {
  if (left === undefined || right === undefined) return undefined;
  if (operator === "==" || operator === "!=") {
    const isSame =
      left instanceof Vector && right instanceof Vector ? left.x === right.x && left.y === right.y : left === right;
    return isSame === (operator === "==");
  }
  if (typeof left === "string") {
    const text = operator === "+" && typeof right === "string" ? left + right : undefined;
    return text && text.length <= LONGEST_TEXT ? text : undefined;
  }
  if (left instanceof Vector || right instanceof Vector) {
    const along = (axis: "x" | "y"): Value =>
      operate(operator, asVector(left)?.[axis] ?? left, asVector(right)?.[axis] ?? right);
    return vectorOf(along("x"), along("y"));
  }
  if (typeof left !== "number" || typeof right !== "number") return undefined;
  const result = arithmetic[operator]?.(left, right);
  return typeof result === "number" && !Number.isFinite(result) ? undefined : result;
}

export const vectorOf = (x: Value, y: Value): Vector | undefined =>
  typeof x === "number" && typeof y === "number" ? vector(x, y) : undefined;

export const between = (from: Value, to: Value, share: Value): Value =>
  operate("+", from, operate("*", operate("-", to, from), share));
