import { distanceOf } from "../transform.ts";
import { asNumber, asVector, between, isList, operate, type Value, Vector, vector, vectorOf } from "./values.ts";

// Godot's constants and its functions that only compute.

export const constants = new Map<string, Value>([
  ["null", null],
  ["PI", Math.PI],
  ["TAU", 2 * Math.PI],
  ["Vector2.ZERO", vector(0, 0)],
  ["Vector2.ONE", vector(1, 1)],
  ["Vector2.UP", vector(0, -1)],
  ["Vector2.DOWN", vector(0, 1)],
  ["Vector2.LEFT", vector(-1, 0)],
  ["Vector2.RIGHT", vector(1, 0)],
]);

/** A longer `range` is not followed. */
const LONGEST_RANGE = 1000;

const ofNumbers = new Map<string, (...numbers: number[]) => Value>(
  Object.entries({
    abs: Math.abs,
    sign: Math.sign,
    sqrt: Math.sqrt,
    sin: Math.sin,
    cos: Math.cos,
    min: Math.min,
    max: Math.max,
    floor: Math.floor,
    ceil: Math.ceil,
    round: Math.round,
    int: Math.trunc,
    float: Number,
    pow: Math.pow,
    fmod: (value: number, by: number) => value % by,
    deg_to_rad: (degrees: number) => (degrees * Math.PI) / 180,
    clamp: (value: number, least: number, most: number) => Math.min(Math.max(value, least), most),
    pingpong: (value: number, length: number) => length - Math.abs((Math.abs(value) % (2 * length)) - length),
    move_toward: (from: number, to: number, by: number) =>
      from + Math.sign(to - from) * Math.min(by, Math.abs(to - from)),
    Vector2: (x = 0, y = 0) => vector(x, y),
    range: (...ends: number[]) => {
      const [from = 0, to = 0, step = 1] = ends.length === 1 ? [0, ...ends] : ends;
      const length = Math.ceil((to - from) / step);
      return length <= LONGEST_RANGE ? Array.from({ length }, (_, at) => from + at * step) : undefined;
    },
  }),
);

export function computed(name: string, values: readonly Value[]): Value {
  const [first, second, third] = values;
  if (/^lerpf?$/.test(name)) return between(first, second, third);
  if (/^(Vector2i?|PackedVector2Array)$/.test(name) && typeof first === "object") return first;
  if (name === "is_instance_valid") return operate("!=", first, null);
  if (name === "str") return values.length === 1 && /^(number|string)$/.test(typeof first) ? String(first) : undefined;
  // `absf` and `Vector2i` are `abs` and `Vector2` for one type.
  const compute = ofNumbers.get(name) ?? ofNumbers.get(name.replace(/[fi]$/, ""));
  const result = values.every((value) => typeof value === "number") ? compute?.(...(values as number[])) : undefined;
  return typeof result === "number" && !Number.isFinite(result) ? undefined : result;
}

/** A method of a vector, a list or text. */
export function computedOn(value: Value, name: string, [first, second]: readonly Value[]): Value {
  if (isList(value)) {
    if (name === "size") return value.length;
    if (name === "is_empty") return value.length === 0;
    return name === "front" ? value[0] : name === "back" ? value.at(-1) : undefined;
  }
  if (typeof value === "string") {
    if (name === "to_lower") return value.toLowerCase();
    if (typeof first !== "string") return undefined;
    return name === "begins_with" ? value.startsWith(first) : name === "contains" ? value.includes(first) : undefined;
  }
  if (!(value instanceof Vector)) return undefined;
  const [to, turn] = [asVector(first), asNumber(first)];
  const [length, gap] = [Math.hypot(value.x, value.y), to && distanceOf(value, to)];
  switch (name) {
    case "length":
      return length;
    case "normalized":
      return operate("/", value, length || 1);
    case "distance_to":
      return gap;
    case "is_equal_approx":
      return operate("<", gap, 1e-4);
    case "direction_to":
      return operate("/", operate("-", to, value), gap || 1);
    case "lerp":
      return between(value, to, second);
    case "move_toward":
      return operate("<=", gap, second) ? to : between(value, to, operate("/", second, gap));
    case "rotated": {
      const [cos, sin] = [Math.cos(turn!), Math.sin(turn!)];
      return turn === undefined ? undefined : vectorOf(value.x * cos - value.y * sin, value.x * sin + value.y * cos);
    }
    default:
      return undefined;
  }
}
