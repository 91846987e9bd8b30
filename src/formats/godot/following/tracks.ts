import type { SceneNode } from "../scene.ts";
import { valueAt } from "./curve.ts";
import { asVector, type Holder, isList, itemOf, NodePath, Resource, type Value, Vector } from "./values.ts";
import type { World } from "./world.ts";

/** How an animation or a tween changes one property. `key` may name an axis, as `position:x` does. `by` plays it. */
export type Track = Readonly<{ node: SceneNode; key: string; times: number[]; values: Value[]; by?: SceneNode }>;
export type Animation = Readonly<{
  tracks: readonly Track[];
  calls: readonly Readonly<{ node: SceneNode; method: string; values: readonly Value[] }>[];
}>;

const [LOOPS, GOES_BACK] = [1, 2];
/** A key that lasts less than this, in seconds, is one that the editor left behind. */
const BRIEFEST_KEY = 0.01;
/** In a Bézier track each value is followed by its two handles. */
const BEZIER_NUMBERS = 5;

export function getAt(world: World, holder: Holder, key: string): Value {
  const [name = "", axis] = key.split(":");
  const whole = world.get(holder, name);
  return axis === undefined ? whole : asVector(whole)?.[axis as "x"];
}

/** A vector with one axis changed, or just the value where there is no axis. */
export function wholeOf(was: Value, axis: string | undefined, value: Value): Value {
  if (axis === undefined) return value;
  return was instanceof Vector && typeof value === "number" ? new Vector({ ...was, [axis]: value }) : undefined;
}

export const secondsOf = ({ times }: Track): number => times.at(-1) ?? 0;

/** At the speed that its player has by now, since a script may set that after it has begun. */
export function paced(world: World, track: Track): Track {
  const speed = (track.by && Math.abs(world.number(track.by, "speed_scale"))) || 1;
  return { ...track, times: track.times.map((time) => time / speed) };
}

/** Puts the track's property as it is at this time. Tracks go round and round. */
export function pose(world: World, track: Track, time: number): void {
  const seconds = secondsOf(track);
  const value = valueAt(track.times, track.values, time > seconds ? time % seconds : time);
  const [key = "", axis] = track.key.split(":");
  const whole = wholeOf(world.get(track.node, key), axis, value);
  if (whole !== undefined) world.set(track.node, key, whole);
}

/** Godot 4.6 gives each library a key of its own, where earlier versions have one dictionary. */
function animationNamed(world: World, player: SceneNode, name: string): Resource | undefined {
  const [own = "", libraryName = ""] = name.split("/").reverse();
  const library = world.get(player, `libraries/${libraryName}`) ?? itemOf(world.get(player, "libraries"), libraryName);
  const animation = library instanceof Resource ? itemOf(world.get(library, "_data"), own) : undefined;
  return animation instanceof Resource ? animation : undefined;
}

export function animationOf(world: World, player: SceneNode, name: string): Animation | undefined {
  const key = `animation ${name}`;
  if (!world.has(player, key)) world.set(player, key, animationNamed(world, player, name));
  const animation = world.get(player, key);
  const root = world.nodeAt(player, world.get(player, "root_node") ?? "..");
  if (!(animation instanceof Resource) || !root) return undefined;

  const [length, mode] = [world.number(animation, "length"), world.number(animation, "loop_mode")];
  const found = { tracks: [] as Track[], calls: [] as Animation["calls"][number][] };

  for (let index = 0; world.has(animation, `tracks/${index}/type`); index++) {
    const [type, path, isOn] = ["type", "path", "enabled"].map((each) =>
      world.get(animation, `tracks/${index}/${each}`),
    );
    const [nodePath, ...keys] = path instanceof NodePath ? path.path.split(":") : [];
    const node = world.nodeAt(root, nodePath || ".");
    if (!node || isOn === false || !(type === "method" || FOLLOWED.test(keys[0] ?? ""))) continue;
    const data = world.get(animation, `tracks/${index}/keys`);
    const [times, given] = [itemOf(data, "times"), itemOf(data, "values") ?? itemOf(data, "points")];
    if (!isList(times) || !isList(given)) continue;
    if (type === "method") {
      for (const call of given) {
        const values = itemOf(call, "args");
        found.calls.push({ node, method: String(itemOf(call, "method")), values: isList(values) ? values : [] });
      }
      continue;
    }
    const values = given.filter((_, at) => type !== "bezier" || at % BEZIER_NUMBERS === 0);
    let stops = (times as number[])
      .map((time, at) => ({ time, value: values[at] }))
      .filter(({ time }, at, all) => time <= length && (all[at + 1]?.time ?? Infinity) - time >= BRIEFEST_KEY);
    const [first, last] = [stops[0], stops.at(-1)];
    if (!first || !last) continue;
    const wraps = mode === LOOPS && world.get(animation, `tracks/${index}/loop_wrap`) !== false;
    if (last.time < length) stops.push({ time: length, value: (wraps ? first : last).value });
    if (mode === GOES_BACK) {
      stops = [...stops, ...stops.toReversed().map(({ time, value }) => ({ time: 2 * length - time, value }))];
    }
    const track = { times: stops.map(({ time }) => time), values: stops.map(({ value }) => value) };
    found.tracks.push({ node, key: keys.join(":"), ...track, by: player });
  }
  return found;
}

/** The properties that move a node. */
export const MOVES = /^((global_)?(position|rotation)|rotation_degrees|progress|progress_ratio)\b/;
const FOLLOWED = new RegExp(`${MOVES.source}|^(disabled|monitoring|visible|freeze|collision_layer)$`);
