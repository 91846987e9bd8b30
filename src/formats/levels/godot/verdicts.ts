import { madeOnce } from "../../../sim/common/sets.ts";
import { Resource } from "../../godot/following/values.ts";
import { lineOf } from "../../godot/following/world.ts";
import { nodesUnder, type SceneNode } from "../../godot/scene.ts";
import type { Behaviour } from "../level.ts";
import { ENEMY } from "../words.ts";
import { type Change, groundOf, PLATFORM } from "./ground.ts";
import {
  disabledBy,
  meaningInNames,
  meaningOf,
  type NameMeaning,
  nameMeaningOf,
  powerIn,
  throwsSideways,
} from "./meanings.ts";
import { movesNode } from "./movement.ts";
import { isNamed, layerNamesOf, thingOf } from "./names.ts";
import { boxOf, isCollider, pointsUnder, shapeNodesOf } from "./outlines.ts";
import { leftOut, SCENERY, type Stage, type Verdict } from "./stage.ts";

/** What a script may set that decides where a shape is. */
const GEOMETRY = /^(size|extents|radius|height|polygon|shape|scale)$/;

/** Settles what each area and body of a level is. All are touched first, since a touch of one may change another. */
export class Verdicts {
  readonly #stage: Stage;
  /** What a touch of each leads to, where that is known. */
  readonly #meanings = new Map<SceneNode, Behaviour | undefined>();
  readonly #changes = new Map<unknown, Change[]>();
  /** The nodes and shapes whose size a script sets to something that is not known. */
  readonly #unsized = new Set<unknown>();
  /** What a touch of each does besides, which is not played. */
  readonly #besides = new Map<SceneNode, string>();

  constructor(stage: Stage, colliders: readonly SceneNode[]) {
    this.#stage = stage;
    for (const effect of stage.play.effects) {
      if (effect.kind !== "set" || !GEOMETRY.test(effect.key)) continue;
      if (effect.value === undefined || effect.doubt > 0) this.#unsized.add(effect.holder);
    }
    for (const node of colliders) this.#meanings.set(node, this.#touch(node));
  }

  of(node: SceneNode): Verdict {
    const verdict = this.#asEnemy(node) ?? this.#asThing(node);
    const { behaviour, caveat } = verdict;
    if (caveat || behaviour.is === "scenery" || behaviour.is === "left_out") return verdict;
    return { ...verdict, caveat: this.#caveatOf(node, behaviour) };
  }

  #caveatOf(node: SceneNode, behaviour: Behaviour): string | undefined {
    if (behaviour.is === "spring" && behaviour.speed === undefined)
      return "has a speed that was not found, and throws to spring_apex";
    return this.#besides.get(node) ?? this.#sizing(node);
  }

  #touch(node: SceneNode): Behaviour | undefined {
    const { play, touches } = this.#stage;
    const [isArea, isSolid, named] = [node.type === "Area2D", this.#isSolid(node), this.#named(node)];
    const { own, felt, isNoticed } = isArea ? touches.ofArea(node) : touches.ofBody(node, isSolid);
    if (!isNoticed && named !== "ladder") return SCENERY.behaviour;
    // The player's areas meet all that is on their layers, and tests that are not followed may pass over most of it.
    const hasOtherUse = isArea ? own.length > 0 : isSolid;
    const effects = [...own, ...felt.filter(({ doubt }) => named || !hasOtherUse || (isArea && doubt === 0))];
    const found = meaningOf(play, touches.player, node, effects);
    const power = found?.is === "pickup" && powerIn(touches.player, effects);
    if (power) this.#besides.set(node, `may change the player's ${power}, which is taken as staying`);
    if (found?.is === "spring" && throwsSideways(touches.player, effects))
      this.#besides.set(node, "throws sideways too, and is taken as throwing straight up");

    // What a hazard or an exit does to the level comes when the run is over.
    for (const effect of found?.is === "hazard" || found?.is === "goal" ? [] : [...own, ...felt]) {
      if (!disabledBy(effect) && !movesNode(effect) && effect.kind !== "animate") continue;
      madeOnce(this.#changes, effect.holder, () => []).push({ effect, by: node });
    }
    if (found?.is === "hazard" || found?.is === "spring") return found;
    // A floor that vanishes is no pickup.
    const isFloor =
      found?.is === "pickup" && named !== "pickup" && this.#partsOf(node).some((part) => this.#isSolid(part));
    return isSolid ? undefined : isFloor ? SCENERY.behaviour : found;
  }

  /** All the parts of what walks about are left out, under one name. */
  #asEnemy(node: SceneNode): Verdict | undefined {
    const { play, movements } = this.#stage;
    const [thing, parts] = [thingOf(node), this.#partsOf(node)];
    const attacks = this.#anyIs(parts, "hazard", "spring");
    const helps = !attacks && this.#anyIs(parts, "pickup", "goal");
    const walker = parts.find(
      (part) => part.type === "CharacterBody2D" && !isNamed(PLATFORM, thing) && movements.mayMove(part),
    );
    const isCalled = isNamed(ENEMY, thing) && parts.some(({ type }) => type !== "StaticBody2D");
    if (!(walker ? isCalled || !helps : isCalled && !helps)) return undefined;
    if (node !== (walker ?? parts.find((part) => pointsUnder(play, part).length > 0))) return SCENERY;
    return leftOut(attacks || isCalled || isNamed(ENEMY, thing.parent ?? thing) ? "is an enemy" : "moves by itself");
  }

  #asThing(node: SceneNode): Verdict {
    const { play, movements } = this.#stage;
    const [parts, meaning] = [this.#partsOf(node), this.#meanings.get(node)];
    // A thing's name is taken for one of its parts only if no other part does what it says.
    const isExplained = parts.some((part) => (this.#meanings.get(part)?.is ?? "scenery") !== "scenery");
    const behaviour = meaning ?? (isExplained || !this.#named(node) ? undefined : { is: this.#named(node)! });
    if (behaviour?.is === "hazard") return this.#asHazard(node);

    const isStomped =
      behaviour?.is === "pickup" || (behaviour?.is === "spring" && movements.of(node, boxOf(play, node)));
    if (isStomped && this.#anyIs(parts, "hazard")) return SCENERY;
    if (this.#isSolid(node) && behaviour?.is !== "spring") {
      const carriers = play.carriersOf(node).filter((each) => each !== play.root);
      const changes = [...carriers, ...shapeNodesOf(node)].flatMap((each) => this.#changes.get(each) ?? []);
      const isTaken = changes.some(
        ({ effect, by }) => disabledBy(effect) && parts.includes(by) && this.#anyIs([by], "pickup"),
      );
      return isTaken ? SCENERY : groundOf(this.#stage, node, changes);
    }
    if (meaning || behaviour?.is === "spring") return { behaviour: behaviour! };
    if (node.type !== "Area2D") return SCENERY;
    if (play.number(node, "gravity_space_override") > 0) return leftOut("changes gravity");
    if (behaviour) return { behaviour };
    const line = lineOf(node);
    const isUnread = line.slice(0, line.indexOf(thingOf(node)) + 1).some((each) => play.classOf(each)?.fault);
    return isUnread && parts.length === 1 ? leftOut("has a script that could not be read") : SCENERY;
  }

  #asHazard(node: SceneNode): Verdict {
    const { movements, play } = this.#stage;
    const box = boxOf(play, node);
    const movement = movements.of(node, box);
    const spins = movement?.isInPlace && Math.abs(box.width - box.height) < box.width / 4;
    const patrols = nodesUnder(thingOf(node)).some(({ type }) => type === "RayCast2D");
    if (movement && !spins) return leftOut(patrols ? "is an enemy" : "is a hazard that moves");
    if (movements.blinks(node)) return leftOut("is a hazard that comes and goes");
    const isOff = play.get(node, "monitoring") === false && play.listenersOf(node, "body_entered").length > 0;
    return isOff ? leftOut("is a hazard that is off as the level opens") : { behaviour: { is: "hazard" } };
  }

  #sizing(node: SceneNode): string | undefined {
    const shapes = shapeNodesOf(node).flatMap((each) => [each, this.#stage.play.get(each, "shape") ?? each]);
    if (shapes.some((shape) => shape instanceof Resource && shape.type === ""))
      return "has a shape that is missing or binary";
    const isUnsized = [node, ...shapes].some((each) => this.#unsized.has(each));
    return isUnsized ? "is sized by a script, and keeps the size that was saved" : undefined;
  }

  /** By its own names, or else by its collision layer's. One called "Items" may hold a lever, but not one of "Hazards". */
  #named(node: SceneNode): NameMeaning | undefined {
    const { play } = this.#stage;
    const layers = layerNamesOf(play.project, play.number(node, "collision_layer"));
    return nameMeaningOf(node) ?? (layers.length === 1 && meaningInNames(layers) === "hazard" ? "hazard" : undefined);
  }

  #isSolid(node: SceneNode): boolean {
    return node.type !== "Area2D" && (this.#stage.play.number(node, "collision_layer") & this.#stage.mask) !== 0;
  }

  #partsOf(node: SceneNode): SceneNode[] {
    const thing = thingOf(node);
    return nodesUnder(thing).filter((each) => isCollider(each) && thingOf(each) === thing);
  }

  #anyIs(nodes: readonly SceneNode[], ...kinds: readonly Behaviour["is"][]): boolean {
    return nodes.some((node) => kinds.some((is) => this.#meanings.get(node)?.is === is));
  }
}
