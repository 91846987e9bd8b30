import { attempt } from "../../../sim/common/result.ts";
import { Progress, type Work } from "../../../sim/common/work.ts";
import { World } from "../../godot/following/world.ts";
import { type GodotProject, projectAround } from "../../godot/project.ts";
import { TOO_OLD } from "../../godot/resource.ts";
import { nodesUnder, openScene, partWith, type SceneNode } from "../../godot/scene.ts";
import { stemOf } from "../../text/file-name.ts";
import type { Folder } from "../../text/paths.ts";
import { counted } from "../../text/wording.ts";
import { wordsOf } from "../words.ts";
import { thingOf } from "./names.ts";
import { isCollider } from "./outlines.ts";
import { isStartMarker, playersIn, usualGuest } from "./player.ts";
import { LAYS_TILES, tileKeysOf } from "./tile-cells.ts";

const LEVEL = /\b(levels?|lvl|stages?|rooms?|maps?|worlds?|areas?|zones?)\b/;
/** A title screen may have the player run about on real tiles. */
const NO_LEVEL = /\b(menus?|title|splash|credits|template)\b/;
const PART = /\b(background|bg|parallax|hud|ui|select\w*|screen|base)\b/;
const PIECE = /\b(platform|lift|elevator|bridge|block|door|gate)$/;
const NUMBERED = /\d|\b(one|first)\b/;

/** `player` is the scene that holds its player, where it has none and would not find that one by itself. */
export type LevelScene = Readonly<{ file: string; player?: string }>;

/** What one scene is made of. */
type Summary = Readonly<{
  file: string;
  project: GodotProject;
  players: number;
  isPlayer: boolean;
  isLevel: boolean;
  /** Whether its tile layers are all empty, and a script of its own fills them. */
  isGenerated: boolean;
  nodes: number;
  instanced: ReadonlySet<string>;
  inherited: readonly string[];
  /** The files that lay out its tiles, areas and bodies. Two scenes with the same are one level. */
  layout: string;
}>;

/** The scenes that can be played: not the menus, the parts of others, or a second wrapper of one level. */
export function* findGodotLevels(
  folder: Folder,
  playerScene?: string,
): Work<{ levels: LevelScene[]; notices: string[] }> {
  const { scenes, notices } = yield* summariesOf(folder);
  const byLayout = new Map<string, Summary>();
  for (const scene of scenes.filter(({ isLevel }) => isLevel)) {
    const rival = byLayout.get(scene.layout);
    if (!rival || isPlainer(scene, rival)) byLayout.set(scene.layout, scene);
  }
  const distinct = [...byLayout.values()];
  const parts = new Set(distinct.flatMap(({ instanced }) => [...instanced]));
  const bases = new Set(distinct.flatMap(({ inherited }) => inherited));
  // A second level is often made by inheriting the first.
  const levels = distinct.filter(
    ({ file }) => !parts.has(file) && (!bases.has(file) || NUMBERED.test(wordsOf(stemOf(file)))),
  );

  // A main scene that holds the player and loads levels by code knows where it starts.
  const hosts = scenes.filter(({ file, players }) => players > 0 && !NO_LEVEL.test(wordsOf(stemOf(file))));
  const host = hosts.find(({ file, isLevel, isPlayer }) => !isLevel && !isPlayer && !bases.has(file));
  const player =
    host && (playerScene === undefined || host.instanced.has(playerScene))
      ? host.file
      : (playerScene ?? hosts.find(({ isPlayer }) => isPlayer)?.file ?? hosts[0]?.file);
  return {
    levels: levels.map(({ file, players, project }) =>
      players > 0 || player === undefined || usualGuest(project, file)?.scene === player
        ? { file }
        : { file, player: `res://${player.slice(project.root.length)}` },
    ),
    notices,
  };
}

function* summariesOf(folder: Folder): Work<{ scenes: Summary[]; notices: string[] }> {
  const scenes: Summary[] = [];
  const notices: string[] = [];
  let old = 0;
  for (const file of folder.paths().filter((path) => path.endsWith(".tscn") && !/(^|\/)addons\//.test(path))) {
    yield new Progress(file);
    const result = attempt(() => summaryOf(projectAround(folder.read, file), file));
    if (result.status === "failed") {
      if (result.reason.endsWith(TOO_OLD)) old++;
      else notices.push(`${file} is left out: ${result.reason.replace(`${file}: `, "")}`);
    } else if (result.value) {
      scenes.push(result.value);
      if (result.value.isGenerated) notices.push(`${file} is left out: it has no tiles until a script lays them`);
    }
  }
  const scenesAre = counted(old, "scene is", "scenes are");
  if (old > 0) notices.push(`${scenesAre} from Godot 3 or earlier, and left out: levels are read only from Godot 4.`);
  return { scenes, notices };
}

/** One player is better than two or none, and after that the less there is around the level the better. */
function isPlainer(one: Summary, other: Summary): boolean {
  const rank = ({ players }: Summary): number => (players === 1 ? 0 : players > 1 ? 1 : 2);
  return (rank(one) - rank(other) || one.nodes - other.nodes) < 0;
}

function summaryOf(project: GodotProject, file: string): Summary | undefined {
  const root = openScene(project, file, new Map());
  if (!root) return undefined;
  const world = new World(project, root);
  const players = playersIn(world, root);
  const theirs = new Set(players.flatMap((player) => nodesUnder(player)));
  const all = nodesUnder(root);
  const nodes = all.filter((node) => !theirs.has(node));
  const tiles = nodes.flatMap((node) => tileKeysOf(node).map((key) => partWith(node, key)!.file.path));
  const colliders = nodes.filter(isCollider);
  const bodies = colliders.filter(({ type }) => type === "StaticBody2D");
  const isThing = isCollider(root) && (players.length === 0 || players[0] === root);
  const hasGround = !isThing && tiles.length + bodies.length > 0;

  const [words, stem] = [wordsOf(file.slice(project.root.length)), wordsOf(stemOf(file))];
  const hasThings = nodes.some(isStartMarker) || (tiles.length > 0 && colliders.length > bodies.length);
  const isPart = PART.test(stem) || PIECE.test(stem) || /^(Control|\w+Container)$/.test(root.type);
  const looksPlayable =
    !isPart && (hasThings || (LEVEL.test(tiles.length > 0 ? words : stem) && !/\btile/.test(words)));
  const laysTiles = (node: SceneNode): boolean =>
    node.parts.length === 1 && [...(world.classOf(node)?.mentions ?? [])].some((name) => LAYS_TILES.test(name));
  const placedIn = (node: SceneNode): string => node.parts.at(-1)?.file.path ?? "";
  return {
    file,
    project,
    players: players.length,
    isPlayer: players[0] === root,
    isLevel: hasGround && !NO_LEVEL.test(stem) && (players.length > 0 || looksPlayable),
    isGenerated: !hasGround && nodes.some(({ type }) => type.startsWith("TileMap")) && nodes.some(laysTiles),
    nodes: all.length,
    instanced: new Set(all.slice(1).flatMap(({ scenes }) => scenes)),
    inherited: root.scenes.slice(0, -1),
    layout: [...new Set([...tiles, ...colliders.map((node) => placedIn(thingOf(node)))])].sort().join("\n"),
  };
}
