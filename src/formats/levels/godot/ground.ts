import type { Effect } from "../../godot/following/play.ts";
import { MOVES } from "../../godot/following/tracks.ts";
import { truthOf } from "../../godot/following/values.ts";
import type { SceneNode } from "../../godot/scene.ts";
import { disabledBy } from "./meanings.ts";
import { movesNode } from "./movement.ts";
import { isNamed, thingOf } from "./names.ts";
import { boxOf } from "./outlines.ts";
import { leftOut, type Stage, type Verdict } from "./stage.ts";

export const PLATFORM = /\b(platforms?|lifts?|elevators?|floors?|blocks?|bridges?)\b/;
const LIFT = /\b(lifts?|elevators?|moving)\b/;
const DOOR = /\b(doors?|gates?|locks?|barriers?)\b/;
const FALLS = /\b(fall\w*|crumbl\w*|collaps\w*|vanish\w*|disappear\w*|unstable)\b/;
const SOLID = { is: "solid" } as const;

/** Something that a touch of `by` does to a body, or to what carries it. */
export type Change = Readonly<{ effect: Effect; by: SceneNode }>;

/** A body that stops the player: still, on the move, loose, or a door. */
export function groundOf(stage: Stage, node: SceneNode, changes: readonly Change[]): Verdict {
  const { play, movements } = stage;
  if (node.type === "RigidBody2D" && play.get(node, "freeze") !== true) return leftOut("is pushed about by physics");
  const [thing, box] = [thingOf(node), boxOf(play, node)];
  const isOwn = ({ by }: Change): boolean => thingOf(by) === thing;
  const started = changes.flatMap(({ effect }) =>
    effect.kind === "animate" && MOVES.test(effect.track.key) ? effect.track : [],
  );
  const unasked = movements.of(node, box);
  const movement = unasked ?? (started.length > 0 ? movements.of(node, box, started) : undefined);
  const removal = changes.find(({ effect }) => disabledBy(effect));
  const shove = changes.find(({ effect }) => movesNode(effect));

  const isDoor = isNamed(DOOR, thing, node) || (box.height > box.width && !isNamed(PLATFORM, thing, node));
  const slides = isDoor && !unasked && (movement || shove);
  const opening = removal && (isDoor || !isOwn(removal)) ? removal : slides && changes[0];
  if (opening) {
    const when = isOwn(opening) ? "on a touch" : `when ${thingOf(opening.by).name} is touched`;
    return leftOut(`opens ${when}, and is taken as open`);
  }

  const drop = shove && isOwn(shove) && !movement?.route && !isNamed(LIFT, thing) ? shove : undefined;
  const cause = removal ?? drop ?? (isNamed(FALLS, thing, node) ? changes.find(isOwn) : undefined);
  // A brick that is hit from below is not set off by standing on it.
  if (cause && boxOf(play, cause.by).y <= box.y + 1) return { behaviour: { is: "loose" } };
  if (removal) return { behaviour: SOLID, caveat: "can be broken, and is taken as staying" };

  if (movement?.turns) return { behaviour: SOLID, caveat: "turns, and is held as it was saved" };
  if (movement?.route) return { behaviour: SOLID, route: movement.route };
  const isUnread = play.carriersOf(node).some((each) => each !== play.root && play.classOf(each)?.fault);
  if (movement || shove || (node.type === "AnimatableBody2D" && (isUnread || movements.mayMove(node)))) {
    return { behaviour: SOLID, caveat: "is moved by a script, and is held where it was saved" };
  }
  if (truthOf(play.get(node, "constant_linear_velocity")))
    return { behaviour: SOLID, caveat: "is a conveyor, and is taken as still" };
  return {
    behaviour: SOLID,
    caveat: movements.blinks(node) ? "comes and goes, and is taken as always there" : undefined,
  };
}
