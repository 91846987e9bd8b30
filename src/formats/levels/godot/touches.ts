import type { Effect, Play } from "../../godot/following/play.ts";
import { lineOf } from "../../godot/following/world.ts";
import { newNode, nodesUnder, type SceneNode } from "../../godot/scene.ts";
import { isNamed, thingOf } from "./names.ts";
import { isOn, shapeNodesOf } from "./outlines.ts";

const TICK = 1 / 60;
const WATCHING = ["_physics_process", "_process", "_input", "_unhandled_input"];

/** What scripts do when the player touches something. `own` is what its own signals lead to, and `felt` the player's. */
type Touch = Readonly<{ own: readonly Effect[]; felt: readonly Effect[]; isNoticed: boolean }>;

/** Tries the player against each area, body and tile layer of a level. */
export class Touches {
  readonly #play: Play;
  /** A level with no player is touched by a body of which nothing is known. */
  readonly player: SceneNode;
  readonly #isKnown: boolean;
  /** The player's areas, rays and shape casts. */
  readonly #senses: readonly SceneNode[];

  constructor(play: Play, player: SceneNode | undefined) {
    this.#play = play;
    this.player = player ?? { ...newNode(""), name: "Player" };
    this.#isKnown = player !== undefined;
    this.#senses = nodesUnder(this.player).filter(
      (node) =>
        /^(Ray|Shape)Cast2D$/.test(node.type) ||
        (node.type === "Area2D" && !isSheathed(play, node) && shapeNodesOf(node).some((shape) => isOn(play, shape))),
    );
  }

  ofArea(area: SceneNode): Touch {
    const [play, { player }] = [this.#play, this];
    const watches = (node: SceneNode): boolean => this.#sees(area, play.number(node, "collision_layer"));
    const seesPlayer = !this.#isKnown || watches(player);
    const seen = this.#senses.filter((sense) => sense.type === "Area2D" && watches(sense));
    const sensing = this.#senses.filter((sense) => this.#sees(sense, play.number(area, "collision_layer")));
    const own = play.effectsLater(player, () => {
      if (seesPlayer) this.#enter(area, "body", player);
      for (const sense of seen) this.#enter(area, "area", sense);
      if (seesPlayer || seen.length > 0) this.#stay(area);
    });
    const felt = play.effectsLater(player, () => {
      for (const sense of sensing) this.#enter(sense, "area", area);
    });
    return { own, felt, isNoticed: seesPlayer || seen.length + sensing.length > 0 };
  }

  ofBody(body: SceneNode, isSolid: boolean): Touch {
    const felt = this.feltOf(body, this.#play.number(body, "collision_layer"));
    return { own: isSolid ? this.#bump(body) : [], felt, isNoticed: true };
  }

  /** A body or a tile layer that is on these collision layers, as the player's areas feel it. */
  feltOf(body: SceneNode, bits: number): Effect[] {
    return this.#play.effectsLater(this.player, () => {
      for (const sense of this.#senses) if (this.#sees(sense, bits)) this.#enter(sense, "body", body);
    });
  }

  /** What the player does about this layer of ground and not about just any, unless it goes on to ask which tile. */
  ofGround(layer: SceneNode, bits: number): Effect[] {
    const effects = [
      ...without(this.feltOf(layer, bits), this.feltOf(newNode(layer.type), bits)),
      ...this.#bump(layer),
    ];
    return effects.some((effect) => effect.kind === "call" && /cell|coords|_map$|custom_data/.test(effect.name))
      ? []
      : effects;
  }

  /** What the player's script does on bumping into this body, and not into just any of its type. */
  #bump(body: SceneNode): Effect[] {
    const [play, { player }] = [this.#play, this];
    const script = play.classOf(player);
    if (!["get_slide_collision", "get_last_slide_collision"].some((name) => script?.mentions.has(name))) return [];
    const bump = (other: SceneNode): Effect[] =>
      play.effectsLater(player, () => {
        play.set(player, "bumped", other);
        play.run(player, script, "_physics_process", [TICK]);
      });
    return without(bump(body), bump(newNode(body.type)));
  }

  #sees(watcher: SceneNode, bits: number): boolean {
    return (this.#play.number(watcher, "collision_mask") & bits) !== 0;
  }

  #enter(area: SceneNode, what: "area" | "body", other: SceneNode): void {
    this.#play.emit(area, `${what}_entered`, [other]);
    this.#play.emit(area, `${what}_shape_entered`, [undefined, other, 0, 0]);
  }

  /** A door notes that the player is there and waits for a key, and some areas ask each tick what is in them. */
  #stay(area: SceneNode): void {
    const play = this.#play;
    const noted = new Set(play.effects.map((effect) => effect.kind === "set" && effect.holder));
    const line = lineOf(area);
    for (const node of line.slice(0, line.indexOf(thingOf(area)) + 1)) {
      const script = play.classOf(node);
      const asks = ["get_overlapping_bodies", "has_overlapping_bodies", "overlaps_body"].some((name) =>
        script?.mentions.has(name),
      );
      if (!asks && !noted.has(node)) continue;
      for (const name of WATCHING) play.run(node, script, name, [name.endsWith("process") ? TICK : undefined]);
    }
  }
}

/** An area that is off as the level opens waits for an attack. A hurtbox is off only for a moment's grace. */
const isSheathed = (play: Play, area: SceneNode): boolean =>
  play.get(area, "monitoring") === false && !isNamed(/\bhurt/, area);

function without(effects: readonly Effect[], usual: readonly Effect[]): Effect[] {
  const keyOf = (effect: Effect): string => {
    const what =
      effect.kind === "set" ? [effect.key, effect.axis, effect.given] : [effect.kind === "call" && effect.name];
    return [...what, effect.doubt].join();
  };
  const known = new Set(usual.map(keyOf));
  return effects.filter((effect) => !known.has(keyOf(effect)));
}
