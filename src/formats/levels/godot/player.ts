import { InputError } from "../../../sim/common/input-error.ts";
import { attempt, latest } from "../../../sim/common/result.ts";
import type { Play } from "../../godot/following/play.ts";
import { asVector, truthOf, Vector } from "../../godot/following/values.ts";
import { lineOf, World } from "../../godot/following/world.ts";
import { type GodotProject, PROJECT_FILE } from "../../godot/project.ts";
import { nodesUnder, openScene, type SceneNode } from "../../godot/scene.ts";
import type { Point } from "../level.ts";
import { anchorOf } from "../shapes.ts";
import { isNamed } from "./names.ts";
import { pointsUnder } from "./outlines.ts";

const PLAYER = /\b(players?|hero)\b/;
const START = /\b(start|spawn|spawnpoint|entrance|entry)\b/;
const NOT_THE_START = /\b(enemy|enemies|mob|boss|npc|item|coin|camera|bullet|platform|timer|button|label)\b/;
const USUAL_SCENES = ["player.tscn", "scenes/player.tscn", "player/player.tscn", "Player.tscn", "Scenes/Player.tscn"];

/** The bodies under `top` that most look like the player's: those whose scripts steer by input, or else by name. */
export function playersIn(world: World, top: SceneNode): SceneNode[] {
  const scored = nodesUnder(top)
    .filter(({ type }) => /^(Character|Rigid)Body2D$/.test(type))
    .map((body) => {
      const scripts = nodesUnder(body).flatMap((node) => world.classOf(node) ?? []);
      const mentions = (...names: string[]): boolean =>
        scripts.some((script) => names.some((name) => script.mentions.has(name)));
      const steers = mentions("get_axis", "get_vector", "get_action_strength", "is_action_pressed", "is_key_pressed");
      const isCalled =
        isNamed(PLAYER, body) ||
        (body.parent?.parent !== undefined && body.parent.scenes.length > 0 && isNamed(PLAYER, body.parent));
      const isCharacter = body.type === "CharacterBody2D";
      const isLikely = isCharacter ? steers || isCalled : steers && isCalled;
      return { body, score: isLikely ? 2 * Number(steers && mentions("Input")) + 2 * Number(isCalled) + 1 : 0 };
    });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 1);
  return scored.filter(({ score }) => score === best).map(({ body }) => body);
}

/** The player of another scene. If that holds more than the player, `at` is where it has it. */
export type Guest = Readonly<{ scene: string; body: SceneNode; at: Point | undefined }>;

export function guestFrom(project: GodotProject, scene: string): Guest | undefined {
  const root = openScene(project, scene, new Map());
  const world = root && new World(project, root);
  const [body] = world ? playersIn(world, world.root) : [];
  return body && { scene, body, at: body === root ? undefined : world!.placeOf(body).origin };
}

export function namedGuest(project: GodotProject, scene: string): Guest {
  const guest = guestFrom(project, scene);
  if (guest) return guest;
  const fault = project.read(scene) === undefined ? "is missing" : "has no body that is steered by input";
  throw new InputError(`player: the scene "${scene}" ${fault}`);
}

/** The player of a level that has none and names none: the main scene's, or else one that is saved where most are. */
export function usualGuest(project: GodotProject, level: string): Guest | undefined {
  if (project.settings().length === 0) return undefined;
  for (const written of [project.setting("application/run/main_scene") ?? "", ...USUAL_SCENES]) {
    const path = project.pathOf(written, project.root + PROJECT_FILE);
    const guest = path === level ? undefined : latest(attempt(() => guestFrom(project, path)));
    if (guest) return guest;
  }
  return undefined;
}

export const isStartMarker = (node: SceneNode): boolean =>
  /^(Marker2D|Node2D|Area2D|Sprite2D)$/.test(node.type) &&
  (isNamed(START, node) || (node.type === "Marker2D" && isNamed(PLAYER, node))) &&
  !isNamed(NOT_THE_START, ...lineOf(node).slice(0, -1).slice(0, 2));

/** Where the player's feet are as the level opens. A guest goes to a marker, unless a script has put it somewhere. */
export function startOf(play: Play, player: SceneNode, guest: Guest | undefined): Point | undefined {
  const line = new Set<unknown>(lineOf(player).slice(0, -1));
  const moves = play.effects.flatMap((effect) =>
    effect.kind === "set" && line.has(effect.holder) && /^(global_)?position$/.test(effect.key) ? effect : [],
  );
  // A place that is still zero waits for a checkpoint, or for the level before, to fill it in.
  const known = moves.filter(({ value }) => asVector(value) && truthOf(value));
  return play.trial(() => {
    if (!known.some(({ doubt }) => doubt === 0)) {
      play.set(player, "position", new World(play.project, play.root).get(player, "position"));
      const markers = play
        .nodesUnder(play.root)
        .filter((node) => isStartMarker(node) && !lineOf(node).includes(player));
      const marker = markers.find(({ type }) => type === "Marker2D") ?? markers[0];
      const [last] = known.slice(-1);
      const at = marker && (guest || moves.length > 0) ? play.placeOf(marker).origin : guest?.at;
      if (last) play.set(last.holder!, last.key, last.value);
      else if (at) play.set(player, "global_position", new Vector(at));
      else if (guest) return undefined;
    }
    const points = pointsUnder(play, player);
    return points.length > 0 ? anchorOf(points) : play.placeOf(player).origin;
  });
}
