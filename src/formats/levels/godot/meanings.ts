import type { Effect, Play } from "../../godot/following/play.ts";
import { asNumber, asVector, isNode, Resource } from "../../godot/following/values.ts";
import { lineOf } from "../../godot/following/world.ts";
import type { SceneNode } from "../../godot/scene.ts";
import { stemOf } from "../../text/file-name.ts";
import type { Behaviour } from "../level.ts";
import { PICKUP, wordsOf } from "../words.ts";
import { isNamed, isSeen, tagsOf, thingOf } from "./names.ts";

// From what scripts do on a touch to what a thing is. Names settle only what that leaves open.

const HARM =
  /\b(die|died|dies|death|dead|kill|killed|hurt|damage|damaged|hit|respawn|game over|lose|lost|restart|reload)\b/;
const WIN =
  /\b(win|won|victory|(level|stage|game) (complete|finish|clear)\w*|(complete|finish|end) (level|stage)|next (level|scene|stage)|(load|change|switch|goto|go to|transition to) (level|scene|stage))\b/;
const LIFE = /\b(health|hp|lives|life|hearts?|hit ?points)\b/;
const TALLY = /\b(collect\w*|pick ?up|picked|score|add (points?|coins?|gems?))\b/;
const NAMES = {
  goal: /\b(goal|exit|finish|flag|flagpole|trophy|level end|end level|next level)\b|^end$/,
  hazard:
    /\b(spikes?|hazards?|lava|acid|kill|killzone|death|deathzone|deadly|lethal|damage|danger|dangerzone|traps?|saws?|pit|void|fall ?zone)\b/,
  pickup: PICKUP,
  spring: /\b(springs?|trampolines?|bounce\w*|(jump|launch) ?pads?)\b/,
  ladder: /\b(ladders?|climb\w*)\b/,
};
export type NameMeaning = keyof typeof NAMES;
/** What holds a coin or wants a key is neither. */
const HOLDER = /\b(blocks?|box(es)?|doors?|locks?|spawners?)\b/;
/** What sets a hazard off is none, unless it is said to kill. */
const SWITCH = /^(?!.*\b(kill|death|damage)).*\b(trigger|switch|lever|button)\b/;
const UNLESS: Partial<Record<NameMeaning, RegExp>> = { pickup: HOLDER, hazard: SWITCH };
/** Harmless in many games, but no exit in any. */
const DEEP = /\b(water|abyss|out of bounds)\b/;
const POWER = /\b(jumps?|dash(es)?|speed|gravity|glide|fly|wall)\b/;
/** In pixels a second. Less than this, added to a speed, is a wind. */
const LEAST_LAUNCH = 100;

/** A sign of what a thing is. The one with the least doubt settles it, and of equals the first in `ORDER`. */
type Sign = Readonly<{ is: (typeof ORDER)[number]; doubt: number; speed?: number | undefined }>;
/** `sends` puts the player somewhere else, `saves` is a checkpoint, and `pushes` changes how the player moves. */
const ORDER = ["hazard", "goal", "sends", "spring", "ladder", "pickup", "saves", "pushes"] as const;

/** Of a hazard and a goal the earlier counts, since dying changes the scene too, and a new level respawns the player. */
const rankOf = ({ is }: Sign): number => Math.max(ORDER.indexOf(is), ORDER.indexOf("goal"));

/** A sign that comes with these says nothing: an exit puts the player in the next level, and a hazard knocks it back. */
const OUTRANKED: Partial<Record<Sign["is"], readonly Sign["is"][]>> = {
  sends: ["goal"],
  spring: ["hazard"],
  pickup: ["spring"],
  saves: ORDER.slice(0, ORDER.indexOf("saves")),
  pushes: ORDER.slice(0, ORDER.indexOf("pushes")),
};

/** What a node is called, or else the thing that it is part of. */
export function nameMeaningOf(node: SceneNode): NameMeaning | undefined {
  return meaningInNames([node, thingOf(node)].flatMap((each) => [each.name, ...tagsOf(each)]));
}

/** By the first of them that says anything. */
export function meaningInNames(names: readonly string[]): NameMeaning | undefined {
  const kinds = Object.keys(NAMES) as NameMeaning[];
  const meaningIn = (words: string) => kinds.find((is) => NAMES[is].test(words) && !UNLESS[is]?.test(words));
  return names.map(wordsOf).map(meaningIn).find(Boolean);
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
  const isCalled = (is: NameMeaning): boolean => isNamed(NAMES[is], node, thing);
  const [best] = signs
    .filter(({ is }) => !OUTRANKED[is]?.some(has))
    .sort((a, b) => a.doubt - b.doubt || rankOf(a) - rankOf(b));
  if (!best) return undefined;

  const ends = has("hazard") || has("goal") || has("sends");
  if (isCalled("pickup") && has("pickup") && best.is !== "goal") return { is: "pickup" };
  if (ends && (isCalled("hazard") || isNamed(DEEP, node, thing))) return { is: "hazard" };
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
  const thing = thingOf(node);
  const line = isNode(effect.holder) ? lineOf(effect.holder) : [];
  const whose =
    line[0] === player ? "player" : line.includes(player) ? "player's" : line.includes(thing) ? "own" : "other";
  let found: Sign | undefined;
  if (removes(effect, node)) {
    // A trigger that fires once frees itself too, but there is nothing of it to see.
    const isTaken = isNamed(NAMES.pickup, node, thing) || isSeen(whose === "own" ? thing : line[0]!);
    // What frees its whole level is about to load another.
    const isLevel =
      line[0] === play.root ||
      (whose !== "own" && [...line[0]!.children.values()].some(({ type }) => type.startsWith("TileMap")));
    found = isLevel ? sign("goal", 1) : isTaken ? sign("pickup") : undefined;
  } else if (effect.kind === "set") found = signInSet(play, effect, whose);
  else if (effect.kind === "call") found = signInCall(play, effect, whose);
  else if (whose === "player" && /position/.test(effect.track.key)) found = sign("sends", 1);
  return found ? [{ ...found, doubt: found.doubt + effect.doubt }] : [];
}

/** Whose property or function it is: the player's body's, one of its parts', or the touched thing's own. */
type Whose = "player" | "player's" | "own" | "other";

const sign = (is: Sign["is"], doubt = 0): Sign => ({ is, doubt });

function signInSet(play: Play, effect: Extract<Effect, { kind: "set" }>, whose: Whose): Sign | undefined {
  const { holder, key, operator, axis, given } = effect;
  const words = wordsOf(key);
  if (whose === "player" && /^(global_)?position$/.test(key)) return sign(operator ? "pushes" : "sends");
  if (whose === "player" && /^(linear_)?velocity$/.test(key)) {
    if (axis === "x") return given === 0 ? undefined : sign("pushes");
    const amount = axis ? asNumber(given) : asVector(given)?.y;
    const speed = amount === undefined ? undefined : operator === "-" ? amount : -amount;
    if (operator === "*" || (operator && speed !== undefined && speed < LEAST_LAUNCH)) return sign("pushes");
    return speed === undefined ? sign("spring", 1) : speed > 0 ? { ...sign("spring"), speed } : undefined;
  }
  if (whose === "own") return undefined;
  if (operator === "-" && LIFE.test(words)) return sign("hazard");
  if (operator === "+") {
    if (/^(current )?(level|stage)( (number|index))?$/.test(words) && whose === "other") return sign("goal");
    const isEngines = holder !== undefined && holder.type !== "" && !play.classOf(holder)?.variables.has(key);
    return isEngines || /\b(deaths?|level|stage|jumps?|ladders?)\b/.test(words) ? undefined : sign("pickup", 1);
  }
  if (/\b(checkpoint|respawn|spawn|(last|saved) pos(ition)?)\b/.test(words)) return sign("saves");
  if (whose === "other") return undefined;
  if (/\b(dead|dying)\b/.test(words) && given === true) return sign("hazard");
  if (NAMES.ladder.test(words)) return sign("ladder");
  return whose === "player" && /\b(gravity|speed|water|friction|wind)\b/.test(words) ? sign("pushes") : undefined;
}

function signInCall(play: Play, effect: Extract<Effect, { kind: "call" }>, whose: Whose): Sign | undefined {
  const { holder, name, values } = effect;
  if (name === "reload_current_scene") return sign("hazard");
  if (name === "queue_free") {
    return whose === "player" || (whose === "player's" && holder!.type.startsWith("Collision"))
      ? sign("sends")
      : undefined;
  }
  if (/^change_scene_to_(file|packed)$/.test(name)) {
    const [own, path] = [play.root.scenes.at(-1)!, values[0] instanceof Resource ? values[0].path : values[0]];
    if (typeof path !== "string") return sign(effect.words[0] === "scene_file_path" ? "hazard" : "goal");
    const isAgain = path === own || play.project.pathOf(path, own) === own;
    return sign(isAgain || HARM.test(wordsOf(stemOf(path))) ? "hazard" : "goal");
  }

  // A signal has only its name to go by. So has a function that is not followed, or whose work shows only on screen.
  const [isSignal, script] = [values[0] === name, holder && play.classOf(holder)];
  const words = wordsOf([name, ...(isSignal ? effect.words : [])].join(" "));
  if (name.startsWith("_on_") && !script?.fault) return undefined;
  if (/\b(checkpoint|(set|update) (re)?spawn)\b/.test(words)) return sign("saves");
  if (/^(is|has|can|get|check|update|play)\b|\b(sounds?|sfx|particles?|anim\w*)\b/.test(words)) return undefined;
  // A fruit is `hit` as well as a player.
  const doubt = Number(isSignal && !HARM.test(words.replaceAll("hit", "")) && !/\bplayer\b/.test(words));
  if (HARM.test(words))
    return whose !== "own" || isSignal || /\bplayer\b/.test(words) ? sign("hazard", doubt) : undefined;
  if (WIN.test(words)) return sign(HARM.test(wordsOf(effect.words.join(" "))) ? "hazard" : "goal");
  if (TALLY.test(words)) return sign("pickup", 1);
  const isThrown = whose === "player" && !script?.functions.has(name) && /\b(bounce|spring|launch)\b/.test(words);
  return isThrown ? sign("spring") : undefined;
}

/** The first of the player's variables to do with movement that these change, as a power-up does. */
export function powerIn(player: SceneNode, effects: readonly Effect[]): string | undefined {
  const keys = effects.flatMap((effect) => (effect.kind === "set" && effect.holder === player ? effect.key : []));
  return keys.find((key) => POWER.test(wordsOf(key)));
}

export const throwsSideways = (player: SceneNode, effects: readonly Effect[]): boolean =>
  effects.some((effect) => {
    if (effect.kind !== "set" || effect.holder !== player || effect.key !== "velocity" || effect.axis === "y")
      return false;
    const across = effect.axis ? asNumber(effect.given) : asVector(effect.given)?.x;
    return Math.abs(across ?? 0) >= LEAST_LAUNCH;
  });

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
