import type { Effect } from "../../godot/following/play.ts";
import { MOVES, type Track } from "../../godot/following/tracks.ts";
import { isNode, Resource } from "../../godot/following/values.ts";
import { lineOf } from "../../godot/following/world.ts";
import { nodesUnder, type SceneNode } from "../../godot/scene.ts";
import type { Behaviour, Box } from "../level.ts";
import { boundsOf } from "../shapes.ts";
import { disabledBy, meaningInNames, meaningOf, nameMeaningOf } from "./meanings.ts";
import { movesNode } from "./movement.ts";
import { isNamed, layerNamesOf, thingOf } from "./names.ts";
import { isCollider, pointsUnder, shapeNodesOf } from "./outlines.ts";
import type { Route } from "./route.ts";
import type { Stage } from "./tile-layers.ts";

const ENEMY = /\b(enemy|enemies|monsters?|mobs?|boss|slimes?)\b/;
const PLATFORM = /\b(platforms?|lifts?|elevators?|floors?|blocks?|bridges?)\b/;
const DOOR = /\b(doors?|gates?|locks?|barriers?)\b/;
const FALLS = /\b(fall\w*|crumbl\w*|collaps\w*|vanish\w*|disappear\w*|unstable)\b/;
/** What a script may set that decides where a shape is. */
const GEOMETRY = /^(size|extents|radius|height|polygon|shape|scale)$/;

/** What an area or a body is in the room. A `caveat` says how it differs from the game, and `route` is its middle's. */
export type Verdict = Readonly<{
  behaviour?: Behaviour | undefined;
  route?: Route | undefined;
  caveat?: string | undefined;
}>;

const leftOut = (why: string): Verdict => ({ behaviour: { is: "left_out", why } });
const SCENERY: Verdict = { behaviour: { is: "scenery" } };

export const middleOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

/** Settles what each area and body of a level is. Areas come first, since a touch of one may move or remove a body. */
export class Verdicts {
  readonly #stage: Stage;
  readonly #meanings = new Map<SceneNode, Behaviour | undefined>();
  /** For a node, what touches do to it, each with what was touched. */
  readonly #done = new Map<unknown, Readonly<{ effect: Effect; by: SceneNode }>[]>();
  /** The shapes, resources and nodes whose size a script sets to something that is not known. */
  readonly #unsized = new Set<unknown>();

  constructor(stage: Stage, colliders: readonly SceneNode[]) {
    this.#stage = stage;
    for (const effect of stage.play.effects) {
      const isLost =
        effect.kind === "set" && GEOMETRY.test(effect.key) && (effect.value === undefined || effect.doubt > 0);
      if (isLost) this.#unsized.add(effect.holder);
    }
    for (const node of colliders) this.#meanings.set(node, this.#touch(node));
  }

  #touch(node: SceneNode): Behaviour | undefined {
    const { play, touches } = this.#stage;
    const meaning = (effects: readonly Effect[]) => meaningOf(play, touches.player, node, effects);
    const bits = play.number(node, "collision_layer");
    const { own, felt, isNoticed } =
      node.type === "Area2D"
        ? touches.ofArea(node)
        : {
            own: bits & this.#stage.mask ? touches.ofBump(node) : [],
            felt: touches.ofBody(node, bits),
            isNoticed: true,
          };
    for (const effect of [...own, ...felt]) {
      const all = this.#done.get(effect.holder) ?? this.#done.set(effect.holder, []).get(effect.holder)!;
      if (disabledBy(effect) || movesNode(effect) || effect.kind === "animate") all.push({ effect, by: node });
    }
    const named = this.#named(node);
    if (!isNoticed && named !== "ladder") return { is: "scenery" };
    // The player's areas meet everything on their layers, and tests that could not be followed pick out what matters.
    const isPlain = node.type === "Area2D" ? own.length > 0 : (bits & this.#stage.mask) !== 0;
    const trusted = felt.filter(({ doubt }) => named || (doubt === 0 && node.type === "Area2D") || !isPlain);
    const found = meaning([...own, ...trusted]);
    if (node.type === "Area2D" || found?.is === "hazard" || found?.is === "spring") return found;
    // A body that the player passes through can be picked up, but one that it stands on and removes is a loose floor.
    return bits & this.#stage.mask ? undefined : found;
  }

  of(node: SceneNode): Verdict {
    const { play, mask } = this.#stage;
    const thing = thingOf(node);
    const parts = nodesUnder(thing).filter(isCollider);
    const meaning = this.#meanings.get(node);
    const isSolid = node.type !== "Area2D" && (play.number(node, "collision_layer") & mask) !== 0;
    const box = boundsOf(pointsUnder(play, node));

    const walker = parts.find(({ type }) => type === "CharacterBody2D");
    const attacks = parts.some((part) => /^(hazard|spring)$/.test(this.#meanings.get(part)?.is ?? ""));
    const isHelpful = parts.some((part) => /^(pickup|goal)$/.test(this.#meanings.get(part)?.is ?? "")) && !attacks;
    const walks = walker && !isNamed(PLATFORM, thing) && this.#stage.movements.mayMove(walker);
    const isEnemy = isNamed(ENEMY, thing) && parts.some(({ type }) => type !== "StaticBody2D");
    if (walks ? isEnemy || !isHelpful : isEnemy && !isHelpful) {
      const isOnShow = node === (walker ?? parts.find((part) => pointsUnder(play, part).length > 0));
      return isOnShow
        ? leftOut(attacks || isNamed(ENEMY, thing, ...lineOf(thing).slice(1, 2)) ? "is an enemy" : "moves by itself")
        : SCENERY;
    }

    const is = meaning?.is ?? (parts.some((part) => this.#meanings.get(part)) ? undefined : this.#named(node));
    if (is === "hazard") return this.#hazard(node, box);
    // The top of an enemy that can be jumped on.
    const isStomped =
      /^(spring|pickup)$/.test(is ?? "") && parts.some((part) => this.#meanings.get(part)?.is === "hazard");
    if (isStomped && (is === "pickup" || this.#stage.movements.of(node, middleOf(box)))) return SCENERY;
    if (isSolid && is !== "spring") return this.#ground(node, box);
    if (meaning) return { behaviour: meaning, caveat: this.#sizing(node) };
    if (node.type !== "Area2D") return is === "spring" ? { behaviour: { is } } : SCENERY;
    if (play.number(node, "gravity_space_override") > 0) return leftOut("changes gravity");
    if (is) return { behaviour: { is } as Behaviour };
    const unread = lineOf(node).find((each) => play.classOf(each)?.fault !== undefined && lineOf(each).includes(thing));
    return unread && parts.length === 1 ? leftOut("has a script that could not be read") : SCENERY;
  }

  /** By its own names, or else by those of its collision layer. */
  #named(node: SceneNode): ReturnType<typeof nameMeaningOf> {
    const { play } = this.#stage;
    const layers = layerNamesOf(play.project, play.number(node, "collision_layer"));
    // A layer that is called "Items" may hold a lever too, but none that is called "Hazards".
    return nameMeaningOf(node) ?? (layers.length === 1 && meaningInNames(layers) === "hazard" ? "hazard" : undefined);
  }

  #hazard(node: SceneNode, box: Box): Verdict {
    const { movements, play } = this.#stage;
    const movement = movements.of(node, middleOf(box));
    const isRound = Math.abs(box.width - box.height) < box.width / 4;
    if (movement && !(movement.isInPlace && isRound)) return leftOut("is a hazard that moves");
    if ([node, ...shapeNodesOf(node)].some((each) => movements.blinking.has(each)))
      return leftOut("is a hazard that comes and goes");
    return play.get(node, "monitoring") === false && play.listenersOf(node, "body_entered").length > 0
      ? leftOut("is a hazard that is off as the level opens")
      : { behaviour: { is: "hazard" }, caveat: this.#sizing(node) };
  }

  #ground(node: SceneNode, box: Box): Verdict {
    const { play, movements } = this.#stage;
    const thing = thingOf(node);
    if (node.type === "RigidBody2D" && play.get(node, "freeze") !== true) return leftOut("is pushed about by physics");

    const carriers = play.carriersOf(node).filter((each) => each !== play.root);
    const done = [...carriers, ...shapeNodesOf(node)].flatMap((each) => this.#done.get(each) ?? []);
    // What a hazard or an exit does, such as freeing the level, comes when the run is over.
    const during = done.filter(({ by }) => !/^(hazard|goal)$/.test(this.#meanings.get(by)?.is ?? ""));
    const started = during.flatMap(({ effect }): Track | [] =>
      effect.kind === "animate" && MOVES.test(effect.track.key) ? effect.track : [],
    );
    const movement = movements.of(node, middleOf(box), started);
    const removal = during.find(({ effect }) => disabledBy(effect));
    const shove = during.find(({ effect }) => movesNode(effect));
    const isOwn = ({ by }: { by: SceneNode }): boolean => thingOf(by) === thing;

    const isDoor = isNamed(DOOR, thing, node) || (box.height > box.width && !isNamed(PLATFORM, thing, node));
    const opening =
      removal ?? (isDoor && !movements.of(node, middleOf(box)) && (movement || shove) ? during[0] : undefined);
    if (opening && (isDoor || !isOwn(opening)))
      return leftOut(
        `opens ${isOwn(opening) ? "on a touch" : `when ${thingOf(opening.by).name} is touched`}, and is taken as open`,
      );
    const isFalling = during.some(isOwn) && isNamed(FALLS, thing, node);
    if (
      removal ||
      isFalling ||
      (shove && isOwn(shove) && !movement?.route && !isNamed(/\b(lifts?|elevators?|moving)\b/, thing))
    )
      return { behaviour: { is: "loose" } };

    if (movement?.route && !movement.turns) return { behaviour: { is: "solid" }, route: movement.route };
    const isUnread =
      node.type === "AnimatableBody2D" && carriers.some((each) => play.classOf(each)?.fault !== undefined);
    const caveat = movement?.turns
      ? "turns, and is held as it was saved"
      : movement || shove || isUnread || (node.type === "AnimatableBody2D" && movements.mayMove(node))
        ? "is moved by a script, and is held where it was saved"
        : [node, ...shapeNodesOf(node)].some((each) => movements.blinking.has(each))
          ? "comes and goes, and is taken as always there"
          : this.#sizing(node);
    return { behaviour: { is: "solid" }, caveat };
  }

  #sizing(node: SceneNode): string | undefined {
    const { play } = this.#stage;
    const shapes = shapeNodesOf(node).flatMap((each) => [each, play.get(each, "shape")]);
    if (shapes.some((shape) => shape instanceof Resource && shape.type === ""))
      return "has a shape that is missing or binary";
    const holders = [node, ...shapes].filter((each) => isNode(each) || each instanceof Resource);
    return holders.some((each) => this.#unsized.has(each))
      ? "is sized by a script, and keeps the size that was saved"
      : undefined;
  }
}
