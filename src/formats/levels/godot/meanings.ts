import type { Effect, Play } from "../../godot/following/play.ts";
import { asNumber, asVector, isNode, Resource } from "../../godot/following/values.ts";
import { lineOf } from "../../godot/following/world.ts";
import { nodesUnder, type SceneNode } from "../../godot/scene.ts";
import { stemOf } from "../../text/file-name.ts";
import type { Behaviour } from "../level.ts";
import { wordsOf } from "../words.ts";
import { isNamed, tagsOf, thingOf } from "./names.ts";

// From what scripts do on a touch to what a thing is. Names settle only what that leaves open.

const HARM = /\b(die|died|dies|death|dead|kill|killed|hurt|damage|damaged|hit|respawn|game over|lose|lost|restart)\b/;
const WIN =
  /\b(win|won|victory|(level|stage|game) (complete|finish|clear)\w*|(complete|finish|end) (level|stage)|next (level|scene|stage)|(load|change|switch|goto|go to|transition to) (level|scene|stage))\b/;
const LIFE = /\b(health|hp|lives|life|hearts?|hit ?points)\b/;
const TALLY = /\b(collect\w*|pick ?up|picked|score|add (points?|coins?|gems?))\b/;
const NAMES = {
  goal: /\b(goal|exit|finish|flag|flagpole|level end|end level|next level)\b|^end$/,
  hazard:
    /\b(spikes?|hazards?|lava|acid|kill|killzone|death|deathzone|deadly|lethal|damage|danger|dangerzone|traps?|saws?|pit|void|fall ?zone)\b/,
  pickup: /\b(coins?|gems?|keys?|fruits?|stars?|hearts?|pickups?|collect[ai]bles?|items?|power ?ups?)\b/,
  spring: /\b(springs?|trampolines?|bounce\w*|(jump|launch) ?pads?)\b/,
  ladder: /\b(ladders?|climb\w*)\b/,
};
const DRAWN = /Sprite2D|Polygon2D|ColorRect|TextureRect|MeshInstance2D/;

/** A sign of what a thing is. The one with the least doubt settles it, and of equals the first in `ORDER`. */
type Sign = Readonly<{ is: (typeof ORDER)[number]; doubt: number; speed?: number | undefined }>;
/** `ends` is a change of scene, and `sends` puts the player somewhere else. */
const ORDER = ["hazard", "goal", "sends", "spring", "ladder", "pickup", "saves", "pushes"] as const;

/** What a node is called, or else the thing that it is part of. */
export function nameMeaningOf(node: SceneNode): keyof typeof NAMES | undefined {
  return meaningInNames([node, thingOf(node)].flatMap((each) => [each.name, ...tagsOf(each)]));
}

/** By the first of them that says anything. */
export function meaningInNames(names: readonly string[]): keyof typeof NAMES | undefined {
  const kinds = Object.keys(NAMES) as (keyof typeof NAMES)[];
  return names.map((name) => kinds.find((is) => NAMES[is].test(wordsOf(name)))).find(Boolean);
}

/** Undefined if the effects say nothing, which leaves it to its name. */
export function meaningOf(
  play: Play,
  player: SceneNode,
  node: SceneNode,
  effects: readonly Effect[],
): Behaviour | undefined {
  const thing = thingOf(node);
  const signs = effects.flatMap((effect) => signsOf(play, player, node, effect));
  const has = (is: Sign["is"]): boolean => signs.some((sign) => sign.is === is);
  const isCalled = (is: keyof typeof NAMES): boolean => isNamed(NAMES[is], node, thing);
  const [best] = signs
    // An exit stops the player or puts it in the next level, and a hazard knocks it back.
    .filter(({ is }) => !(is === "sends" && has("goal")) && !(is === "spring" && has("hazard")))
    // One that vanishes and throws the player up is a spring, or an enemy that is jumped on.
    .filter(({ is }) => !(is === "pickup" && has("spring")))
    .filter(({ is }) => !/saves|pushes/.test(is) || signs.every((sign) => /saves|pushes/.test(sign.is)))
    .sort((a, b) => a.doubt - b.doubt || ORDER.indexOf(a.is) - ORDER.indexOf(b.is));
  if (!best) return undefined;

  const ends = has("hazard") || has("goal") || has("sends");
  if (isCalled("pickup") && has("pickup") && best.is !== "goal") return { is: "pickup" };
  if (ends && isCalled("hazard")) return { is: "hazard" };
  if (best.is === "sends" && isNamed(/\b(teleport\w*|portal|warp|door|pipe)\b/, node, thing)) {
    return { is: "left_out", why: "takes the player somewhere else" };
  }
  if (ends && isCalled("goal")) return { is: "goal" };
  if (best.is === "sends") return { is: "hazard" };
  if (best.is === "saves") return { is: "scenery" };
  if (best.is === "pushes")
    return isCalled("spring") || isCalled("ladder")
      ? undefined
      : { is: "left_out", why: "changes how the player moves" };
  if (best.is !== "spring") return { is: best.is };
  const speeds = signs.flatMap(({ speed }) => speed ?? []);
  return speeds.length > 0 ? { is: "spring", speed: Math.max(...speeds) } : { is: "spring" };
}

function signsOf(play: Play, player: SceneNode, node: SceneNode, effect: Effect): Sign[] {
  const { holder, doubt } = effect;
  const line = isNode(holder) ? lineOf(holder) : [];
  const [isPlayers, thing] = [line.includes(player), thingOf(node)];
  const isOwn = line.includes(thing);
  const sign = (is: Sign["is"], more = 0): Sign[] => [{ is, doubt: doubt + more }];

  if (removes(effect, node) && holder !== play.root) {
    // A trigger that fires once frees itself too, but there is nothing of it to see.
    return isNamed(NAMES.pickup, node, thing) || nodesUnder(thing).some(({ type }) => DRAWN.test(type))
      ? sign("pickup")
      : [];
  }
  if (effect.kind === "animate") return holder === player && /position/.test(effect.track.key) ? sign("sends", 1) : [];
  if (effect.kind === "set") {
    const { key, operator, axis, given } = effect;
    const words = wordsOf(key);
    if (holder === player && /^(global_)?position$/.test(key)) return sign(operator ? "pushes" : "sends");
    if (holder === player && /^(linear_)?velocity$/.test(key)) {
      const amount = axis === "y" ? asNumber(given) : axis ? 0 : asVector(given)?.y;
      const speed = amount === undefined ? undefined : operator === "-" ? amount : -amount;
      // What is added tick by tick is a wind.
      if (operator === "*" || (operator && speed !== undefined && speed < LEAST_LAUNCH)) return sign("pushes");
      if (speed === undefined) return sign("spring", 1);
      return speed > 0 ? [{ is: "spring", doubt, speed }] : axis === "x" && given !== 0 ? sign("pushes") : [];
    }
    if (isOwn) return [];
    if (operator === "-" && LIFE.test(words)) return sign("hazard");
    if (operator === "+") return /\b(deaths?|level|stage|jumps?|ladders?)\b/.test(words) ? [] : sign("pickup", 1);
    if (/\b(checkpoint|respawn|spawn)\b/.test(words)) return sign("saves");
    if (isPlayers && /\b(dead|dying)\b/.test(words) && given === true) return sign("hazard");
    if (isPlayers && /\b(ladder|climb\w*)\b/.test(words)) return sign("ladder");
    return holder === player && /\b(gravity|speed|water|friction|wind)\b/.test(words) ? sign("pushes") : [];
  }

  const { name, values } = effect;
  if (name === "reload_current_scene") return sign("hazard");
  if (name === "queue_free")
    return holder === player || (isPlayers && /^Collision/.test(line[0]!.type)) ? sign("sends") : [];
  if (/^change_scene_to_(file|packed)$/.test(name)) {
    const path = values[0] instanceof Resource ? values[0].path : values[0];
    const stem = typeof path === "string" ? stemOf(path) : "";
    const own = play.root.scenes.at(-1)!;
    const isAgain =
      typeof path === "string"
        ? path === own || play.project.pathOf(path, own) === own
        : effect.words[0] === "scene_file_path";
    return sign(isAgain || HARM.test(wordsOf(stem)) ? "hazard" : "goal");
  }
  // A signal has only its name to go by. So has a function that is not followed, or whose work shows only on screen.
  const isSignal = values[0] === name;
  const script = holder && play.classOf(holder);
  if (/^_?(is|has|can|get|check|update)_/.test(name) && !/spawn|checkpoint/.test(name)) return [];
  if (name.startsWith("_on_") && script?.fault === undefined) return [];
  const words = wordsOf([name, ...(isSignal ? effect.words : [])].join(" "));
  if (/\b(checkpoint|(set|update) (re)?spawn)\b/.test(words)) return sign("saves");
  if (HARM.test(words) && !/\b(sounds?|sfx|particles?|anim\w*)\b/.test(words)) {
    return isOwn && !isSignal && !/\bplayer\b/.test(words) ? [] : sign("hazard");
  }
  if (WIN.test(words)) return sign("goal");
  if (TALLY.test(words)) return sign("pickup");
  return isPlayers && !script?.functions.has(name) && /\b(bounce|spring|launch)\b/.test(words) ? sign("spring") : [];
}

/** In pixels a second. */
const LEAST_LAUNCH = 100;

/** Whether it frees or hides the node, or one that holds it. */
function removes(effect: Effect, node: SceneNode): boolean {
  const isGone =
    effect.kind === "call"
      ? /^(queue_)?free$/.test(effect.name)
      : effect.kind === "set"
        ? effect.key === "visible" && effect.value === false
        : effect.track.key === "visible" && effect.track.values.includes(false);
  return isGone && lineOf(node).includes(effect.holder as SceneNode);
}

/** The node, or the shape, that this takes out of collisions: by freeing it, turning it off or letting it drop. */
export function disabledBy(effect: Effect): SceneNode | undefined {
  if (!isNode(effect.holder)) return undefined;
  if (effect.kind === "call") return /^(queue_)?free$/.test(effect.name) ? effect.holder : undefined;
  const [key, values] = effect.kind === "set" ? [effect.key, [effect.value]] : [effect.track.key, effect.track.values];
  const off = OFF.get(key);
  return off !== undefined && values.some((value) => value === off || value === undefined) ? effect.holder : undefined;
}

const OFF = new Map<string, boolean | number>([
  ["disabled", true],
  ["freeze", false],
  ["monitoring", false],
  ["enabled", false],
  ["collision_enabled", false],
  ["collision_layer", 0],
]);
