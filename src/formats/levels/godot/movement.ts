import { madeOnce } from "../../../sim/common/sets.ts";
import type { Effect, Play } from "../../godot/following/play.ts";
import { MOVES, paced, pose, secondsOf, type Track } from "../../godot/following/tracks.ts";
import { isNode } from "../../godot/following/values.ts";
import type { SceneNode } from "../../godot/scene.ts";
import { distanceOf, placed, unplaced } from "../../godot/transform.ts";
import type { Box } from "../level.ts";
import { disabledBy } from "./meanings.ts";
import { shapeNodesOf } from "./outlines.ts";
import { middleOf, type Route, routeOf, type Sample } from "./route.ts";

const SAMPLES = 64;
/** About 10°. */
const MOST_TILT = 0.17;
const TICK = 1 / 60;
/** A script's movement is followed until it comes round, for so many seconds at most, or for so many of standing still. */
const [LONGEST_ROUND, LONGEST_WAIT] = [90, 2];

/** `turns` is whether it does not stay upright. With no route, it spins in place or could not be followed. */
type Movement = Readonly<{ route?: Route | undefined; turns?: boolean; isInPlace?: boolean }>;

/** What happens in a level with no one touching anything: its animations, tweens, timers and scripts' ticks. */
export class Movements {
  readonly #play: Play;
  /** A shake or a bob of less than this, in pixels, is no movement. */
  readonly #least: number;
  readonly #tracks = new Map<SceneNode, Track[]>();
  /** For a node, those whose scripts may move it each tick. */
  readonly #movers = new Map<SceneNode, Set<SceneNode>>();
  /** The shapes and areas that are turned on and off. */
  readonly #blinking = new Set<SceneNode>();

  constructor(play: Play, nodes: readonly SceneNode[], least: number) {
    this.#play = play;
    this.#least = least;
    this.#note(play.effects.filter((effect) => effect.kind === "animate" && new Set(effect.track.values).size > 1));
    const started = new Set(
      play.effects.map((effect) => effect.kind === "call" && effect.name === "start" && effect.holder),
    );
    for (const node of nodes) {
      if (node.type === "Timer" && (play.get(node, "autostart") === true || started.has(node))) {
        // Only what the timer's own scene is made of, since a level's clock may end it all.
        const effects = play.effectsLater(undefined, () => play.emit(node, "timeout"));
        this.#note(effects.filter((effect) => effect.kind !== "call"));
      }
      if (!play.classOf(node)) continue;
      for (const effect of play.effectsLater(undefined, () => this.#tick(node))) {
        if (movesNode(effect)) madeOnce(this.#movers, effect.holder, () => new Set()).add(node);
      }
    }
  }

  #note(effects: readonly Effect[]): void {
    for (const effect of effects) {
      const off = disabledBy(effect);
      if (off) this.#blinking.add(off);
      if (effect.kind !== "animate" || !MOVES.test(effect.track.key)) continue;
      const { node, key } = effect.track;
      // Of two animations of one property, the one that was started last is playing.
      this.#tracks.set(node, [...(this.#tracks.get(node) ?? []).filter((track) => track.key !== key), effect.track]);
    }
  }

  /** Whether a script may move it, or has code that cannot be read. */
  mayMove(node: SceneNode): boolean {
    return (
      this.#play.carriersOf(node).some((each) => this.#movers.has(each)) ||
      this.#play.classOf(node)?.fault !== undefined
    );
  }

  blinks(collider: SceneNode): boolean {
    return [collider, ...shapeNodesOf(collider)].some((each) => this.#blinking.has(each));
  }

  /** How the middle of a node's box moves, if it does. `started` are tracks that a touch sets going. */
  of(node: SceneNode, box: Box, started: readonly Track[] = []): Movement | undefined {
    const play = this.#play;
    const carriers = play.carriersOf(node);
    const running = carriers.flatMap((each) => this.#tracks.get(each) ?? []);
    const tracks = (running.length > 0 ? running : started).map((track) => paced(play, track));
    const movers = new Set(carriers.flatMap((each) => [...(this.#movers.get(each) ?? [])]));
    if (tracks.length + movers.size === 0) return undefined;

    const saved = play.placeOf(node);
    const own = unplaced(saved, middleOf(box));
    let turns = false;
    const sample = (time: number): Sample => {
      const place = play.placeOf(node);
      turns ||= distanceOf(place.x, saved.x) > MOST_TILT * Math.hypot(saved.x.x, saved.x.y);
      return { time, ...placed(place, own) };
    };
    const samples = tracks.length > 0 ? this.#alongTracks(tracks, sample) : this.#byTicks(movers, carriers, sample);
    if (!samples?.every(({ x, y }) => Number.isFinite(x + y))) return {};
    const isStill = samples.every((each) => distanceOf(each, samples[0]!) < this.#least);
    return isStill ? (turns ? { turns, isInPlace: true } : undefined) : { route: routeOf(samples), turns };
  }

  #alongTracks(tracks: readonly Track[], sample: (time: number) => Sample): Sample[] | undefined {
    if (tracks.some(({ times, values }) => values.includes(undefined) || times.some(Number.isNaN))) return undefined;
    const seconds = Math.max(...tracks.map(secondsOf));
    const even = Array.from({ length: SAMPLES + 1 }, (_, at) => (seconds * at) / SAMPLES);
    const times = [...new Set([...even, ...tracks.flatMap((track) => track.times)])].sort((a, b) => a - b);
    return this.#play.trial(() =>
      times.map((time) => {
        for (const track of tracks) pose(this.#play, track, time);
        return sample(time);
      }),
    );
  }

  /** One round of what the scripts do, unless it hangs on something that is not known or never comes round. */
  #byTicks(
    movers: ReadonlySet<SceneNode>,
    carriers: readonly SceneNode[],
    sample: (time: number) => Sample,
  ): Sample[] | undefined {
    const play = this.#play;
    const samples: Sample[] = [];
    let isRound = false;
    play.effectsOf(() => {
      let [stride, reach] = [0, 0];
      for (play.seconds = 0; play.seconds < LONGEST_ROUND && !isRound; play.seconds += TICK) {
        play.effects.length = 0;
        for (const node of movers) play.event(() => this.#tick(node));
        const isLost = (effect: Effect): boolean =>
          movesNode(effect) &&
          carriers.includes(effect.holder) &&
          (effect.kind !== "set" || effect.doubt > 0 || effect.value === undefined);
        if (play.effects.some(isLost)) return;
        const [first, second, last, now] = [samples[0], samples[1], samples.at(-1), sample(play.seconds)];
        samples.push(now);
        if (!first || !second || !last) continue;
        reach = Math.max(reach, distanceOf(first, now));
        stride = Math.max(stride, Math.min(distanceOf(last, now), 2 * distanceOf(first, second) + 1));
        const isSameWay = (now.x - last.x) * (second.x - first.x) + (now.y - last.y) * (second.y - first.y) >= 0;
        // At the end of an open path it is put back at the start, which is no part of its way.
        const isPutBack = distanceOf(last, now) > 4 * stride;
        const isHome = reach > 4 * stride && distanceOf(first, now) <= stride;
        isRound = reach < this.#least ? play.seconds > LONGEST_WAIT : isHome && (isSameWay || isPutBack);
        if (isRound && isPutBack) samples.pop();
      }
    });
    play.seconds = 0;
    return isRound ? samples : undefined;
  }

  #tick(node: SceneNode): void {
    const play = this.#play;
    for (const name of ["physics_process", "process"]) {
      // As `set_process(false)` leaves it.
      if (play.get(node, name) !== false) play.run(node, play.classOf(node), `_${name}`, [TICK]);
    }
  }
}

export function movesNode(effect: Effect): effect is Effect & { holder: SceneNode } {
  if (!isNode(effect.holder)) return false;
  return effect.kind === "call"
    ? /^move_(and|local)_/.test(effect.name)
    : effect.kind === "set" && MOVES.test(effect.key);
}
