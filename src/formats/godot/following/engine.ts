import { attempt, latest } from "../../../sim/common/result.ts";
import { groupsOf, newNode, nodesUnder, openScene, type SceneNode } from "../scene.ts";
import { placed } from "../transform.ts";
import { curveOf } from "./curve.ts";
import type { Play } from "./play.ts";
import { animationOf, getAt, MOVES, secondsOf, type Track } from "./tracks.ts";
import {
  asNumber,
  type Holder,
  isHolder,
  isNode,
  NodePath,
  operate,
  Resource,
  savedValue,
  type Value,
  Vector,
} from "./values.ts";
import { lineOf } from "./world.ts";

// What Godot itself does: as a scene opens, and for those of its methods that bear on a level.

/** What a script adds to a level is not followed past this many scenes. */
const MOST_ADDED = 5000;

/** Brings the nodes under `top` into play: their groups and connections, and then each one's `_ready`. */
export function makeReady(play: Play, top: SceneNode, each: (work: () => void) => void): void {
  const nodes = nodesUnder(top);
  for (const node of nodes) {
    for (const name of groupsOf(node)) play.group(name).add(node);
    for (const path of node.scenes) connectSaved(play, node, path);
    const led = node.type === "RemoteTransform2D" ? play.nodeAt(node, play.get(node, "remote_path")) : undefined;
    const leads = led && play.get(node, "update_position") !== false && !play.carriersOf(node).includes(led);
    if (leads) play.leaders.set(led, node);
  }
  for (const node of nodes) each(() => begin(play, node));
  for (const node of childrenFirst(top)) {
    each(() => {
      play.run(node, play.classOf(node), "_ready", []);
      const animation = node.type === "AnimationPlayer" && play.get(node, "autoplay");
      if (animation) playAnimation(play, node, animation);
    });
  }
}

const childrenFirst = (node: SceneNode): SceneNode[] => [...[...node.children.values()].flatMap(childrenFirst), node];

function begin(play: Play, node: SceneNode): void {
  const script = play.classOf(node);
  for (const { name, setter } of script?.variables.values() ?? []) {
    const isSaved = play.has(node, name);
    const value = play.read(node, name);
    if (setter && isSaved) play.runSetter(node, setter, value);
  }
  for (const name of ["_init", "_enter_tree"]) play.run(node, script, name, []);
}

function connectSaved(play: Play, root: SceneNode, path: string): void {
  const file = root.parts.find((part) => part.file.path === path)?.file;
  for (const { tag, heading } of file?.sections ?? []) {
    if (tag !== "connection") continue;
    const [from, to] = ["from", "to"].map((key) => play.nodeAt(root, heading.get(key)));
    const bound = savedValue(play.project, file!, heading.get("binds") ?? "[]") as Value[];
    const dropped = Number(heading.get("unbinds") ?? 0);
    if (!from || !to) continue;
    play.connect(from, heading.get("signal") ?? "", (values) =>
      play.call(to, heading.get("method") ?? "", [...values.slice(0, values.length - dropped), ...bound]),
    );
  }
}

export function engineCall(play: Play, holder: Holder, name: string, values: readonly Value[]): Value {
  const [first, second, ...rest] = values;
  const text = typeof first === "string" ? first : "";
  const script = play.classOf(holder);
  switch (name) {
    case "connect":
      if (typeof second !== "function") return undefined;
      // These are connected once they have begun, and they are sure to end.
      if (play.isLater && /^(Tween|SceneTreeTimer)$/.test(holder.type)) return second([]);
      return void play.connect(holder, text, second);
    case "emit_signal":
      return void play.emit(holder, text, values.slice(1));
    case "Callable":
      return (given) => (typeof second === "string" ? play.call(first, second, given) : undefined);
    case "has_method":
      return script?.functions.has(text) || (script && !script.fault ? false : undefined);
    case "set":
    case "set_deferred":
      return void play.write(holder, text, second);
    case "set_collision_layer_value":
    case "set_collision_mask_value": {
      const [key, bit] = [name.slice(4, -6), 1 << (Number(first) - 1)];
      const was = play.number(holder, key);
      return void play.write(holder, key, typeof second === "boolean" ? (second ? was | bit : was & ~bit) : undefined);
    }
    case "get_collision_layer_value":
      return typeof first === "number"
        ? (play.number(holder, "collision_layer") & (1 << (first - 1))) !== 0
        : undefined;
    case "has_meta":
      return play.has(holder, `metadata/${text}`) || (script ? undefined : false);
    case "get_meta":
      return play.get(holder, `metadata/${text}`);
    case "is_editor_hint":
      return false;
    case "is_node_ready":
    case "is_inside_tree":
      return true;
  }
  if (holder instanceof Resource) {
    if (name === "duplicate") return holder;
    if (name === "get_baked_points" || name === "tessellate") return curveOf(play.get(holder, "_data")).points;
    if (name === "instantiate") return instanceOf(play, holder);
  } else if (holder.type === "Tween") return tweenCall(play, holder, name, values);
  else {
    const result = nodeCall(play, holder, name, first, second, rest);
    if (result !== undefined) return result;
  }
  const [, verb, key] = /^(set|get)_(\w+)$/.exec(name) ?? [];
  if (verb === "set" && values.length === 1) play.write(holder, key!.replace(/^freeze_enabled$/, "freeze"), first);
  return verb === "get" && values.length === 0 ? play.read(holder, key!) : undefined;
}

function nodeCall(play: Play, node: SceneNode, name: string, first: Value, second: Value, rest: Value[]): Value {
  const text = typeof first === "string" ? first : "";
  switch (name) {
    case "get_node":
    case "get_node_or_null":
      return play.nodeAt(node, first);
    case "has_node":
      return play.nodeAt(node, first) && true;
    case "find_child":
      return nodesUnder(node).find((each) => each.name === text);
    case "get_parent":
      return node.parent;
    case "get_children":
      return [...node.children.values()];
    case "get_child":
      return [...node.children.values()].at(Number(first));
    case "get_tree": {
      const tree = play.global("SceneTree");
      play.set(tree, "current_scene", play.root);
      return tree;
    }
    case "get_nodes_in_group":
      return [...play.group(text)];
    case "get_first_node_in_group":
      return play.group(text).values().next().value;
    case "call_group":
      for (const each of play.group(text)) if (play.takeStep()) play.call(each, String(second), rest);
      return null;
    case "is_in_group":
      return (
        play.group(text).has(node) || (node.type === "" || play.classOf(node)?.fault !== undefined ? undefined : false)
      );
    case "add_to_group":
      if (!play.isLater) play.group(text).add(node);
      return null;
    case "get_overlapping_bodies":
      return play.toucher && [play.toucher];
    case "get_slide_collision":
    case "get_last_slide_collision":
      return newNode("KinematicCollision2D");
    case "get_collider":
      return play.toucher && play.get(play.toucher, "bumped");
    case "get_ticks_msec":
      return play.isLater ? undefined : play.seconds * 1000;
    case "queue_free":
    case "free":
      if (play.doubt === 0) play.set(node, "is freed", true);
      return null;
    case "hide":
      play.write(node, "visible", false);
      return null;
    case "translate":
      play.write(node, "position", operate("+", play.read(node, "position"), first));
      return null;
    case "rotate":
      play.write(node, "rotation", operate("+", play.read(node, "rotation"), first));
      return null;
    case "add_child":
      if (isNode(first)) addChild(play, node, first);
      return null;
    case "add_sibling":
      if (isNode(first) && node.parent) addChild(play, node.parent, first);
      return null;
    case "to_global":
      return first instanceof Vector ? new Vector(placed(play.placeOf(node), first)) : undefined;
    case "create_tween":
      return newNode("Tween");
    case "create_timer":
      return newNode("SceneTreeTimer");
    case "start":
      if (play.isLater && node.type === "Timer") play.emit(node, "timeout");
      return null;
    case "play":
    case "play_backwards":
      if (node.type === "AnimationPlayer") playAnimation(play, node, first);
      if (play.isLater) {
        play.emit(node, "animation_finished", node.type === "AnimationPlayer" ? [first] : []);
        play.emit(node, "finished");
      }
      return null;
    default:
      return undefined;
  }
}

/** A scene that a script opens as the level does: the player, say, or a row of coins. */
function instanceOf(play: Play, { path }: Resource): Value {
  const count = play.number(play.root, "added scenes");
  if (play.isTrying || play.doubt > 0 || path === undefined || count === MOST_ADDED) return undefined;
  play.set(play.root, "added scenes", count + 1);
  return latest(attempt(() => openScene(play.project, path)));
}

function addChild(play: Play, parent: SceneNode, child: SceneNode): void {
  if (play.isTrying || play.doubt > 0 || child.parent || lineOf(parent).includes(child)) return;
  if (lineOf(parent).some(({ scenes }) => scenes.some((scene) => child.scenes.includes(scene)))) return;
  if (parent.children.has(child.name)) child.name += parent.children.size;
  parent.children.set(child.name, child);
  child.parent = parent;
  makeReady(play, child, (work) => work());
}

function playAnimation(play: Play, player: SceneNode, name: Value): void {
  const animation = typeof name === "string" ? animationOf(play, player, name) : undefined;
  for (const track of animation?.tracks ?? [])
    play.effects.push({ kind: "animate", holder: track.node, track, doubt: play.doubt });
  if (!play.isLater || play.get(player, "is playing")) return;
  play.set(player, "is playing", true);
  for (const { node, method, values } of animation?.calls ?? []) play.call(node, method, values);
  play.set(player, "is playing", false);
}

const tweenTracks = new WeakMap<Holder, Track>();

/** The steps of all tweens on one property make one track, in the order in which they are asked for. */
function tweenCall(
  play: Play,
  tween: SceneNode,
  name: string,
  [first, second, third, fourth]: readonly Value[],
): Value {
  const key = second instanceof NodePath ? second.path : second;
  if (name === "tween_property" && isNode(first) && typeof key === "string" && MOVES.test(key)) {
    const earlier = play.get(first, `tween ${key}`);
    const track = (isHolder(earlier) && tweenTracks.get(earlier)) || {
      node: first,
      key,
      times: [0],
      values: [getAt(play, first, key)],
    };
    if (!earlier) play.effects.push({ kind: "animate", holder: first, track, doubt: play.doubt });
    play.set(first, `tween ${key}`, tween);
    tweenTracks.set(tween, track);
    track.times.push(secondsOf(track) + (asNumber(fourth) ?? Number.NaN));
    track.values.push(third);
    play.set(tween, "is moving", true);
  } else if (name === "tween_property") play.set(tween, "is moving", false);
  const track = tweenTracks.get(tween);
  const isMoving = track && play.get(tween, "is moving");
  if (name === "as_relative" && isMoving) track.values.push(operate("+", track.values.pop(), track.values.at(-1)));
  if (name === "from" && isMoving) track.values.splice(-2, 1, first);
  if (name === "set_delay" && isMoving) track.times.push(track.times.pop()! + (asNumber(first) ?? 0));
  if (name === "tween_interval" && track) {
    track.times.push(secondsOf(track) + (asNumber(first) ?? 0));
    track.values.push(track.values.at(-1));
  }
  if (name === "tween_callback" && typeof first === "function" && play.isLater) first([]);
  return tween;
}
