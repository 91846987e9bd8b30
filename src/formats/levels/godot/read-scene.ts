import { InputError } from "../../../sim/common/input-error.ts";
import { attempt } from "../../../sim/common/result.ts";
import { openPlay } from "../../godot/following/opening.ts";
import type { Play } from "../../godot/following/play.ts";
import { type GodotProject, projectAround } from "../../godot/project.ts";
import { nodesUnder, openScene, type SceneNode } from "../../godot/scene.ts";
import { joined, type ReadFile } from "../../text/paths.ts";
import { type Box, COLLISION, type Level, type LevelObject, ONE_WAY, type TileLayer } from "../level.ts";
import { boundsOf } from "../shapes.ts";
import { nameMeaningOf } from "./meanings.ts";
import { Movements } from "./movement.ts";
import { groundless, noticesOf } from "./notices.ts";
import { collidersOf, markersOf, objectAt } from "./objects.ts";
import { pointsUnder } from "./outlines.ts";
import { type Guest, namedGuest, playersIn, startOf, usualGuest } from "./player.ts";
import type { Stage } from "./stage.ts";
import { addSceneTiles, type Cells, cellsOf } from "./tile-cells.ts";
import { tilesOf } from "./tile-layers.ts";
import { tileMethodsOf } from "./tile-methods.ts";
import { Touches } from "./touches.ts";

const USUAL_TILE = 16;

/** A level as it opens. `faults` are why some of its tile layers could not be read, and `unread` why some scenes. */
type Opened = Readonly<{
  play: Play;
  cells: readonly Cells[];
  faults: readonly InputError[];
  unread: ReadonlyMap<string, string>;
  guest: Guest | undefined;
}>;

/** `playerScene` holds the player of a level that has none, and is written as the level's own file would write it. */
export function readScene(file: string, read: ReadFile, playerScene?: string): Level {
  const path = joined("", file);
  const project = projectAround(read, path);
  const named = playerScene === undefined ? undefined : namedGuest(project, project.pathOf(playerScene, path));
  let opened = open(project, path, undefined);
  if (playersIn(opened.play, opened.play.root).length === 0) {
    const guest = named ?? usualGuest(project, path);
    if (guest) opened = open(project, path, guest);
  }
  const { play, guest, faults } = opened;
  const players = guest ? [guest.body] : playersIn(play, play.root);
  const [player] = players;
  const theirs = new Set(players.flatMap((each) => nodesUnder(each)));
  const nodes = play.nodesUnder(play.root).filter((node) => !theirs.has(node));
  const kept = new Set(nodes);
  const cells = opened.cells.filter(({ node }) => kept.has(node));

  const tile = tileSizeOf(play, cells, player);
  const stage: Stage = {
    play,
    touches: new Touches(play, player),
    movements: new Movements(play, nodes, tile / 3),
    mask: player
      ? play.number(player, "collision_mask")
      : (cells.find(({ tileset }) => tileset.bitsOf(0))?.tileset.bitsOf(0) ?? 0) | 1,
  };
  const tiles = cells.map((each) => tilesOf(stage, each));
  const layers = tiles.filter((each): each is TileLayer => !Array.isArray(each));
  const start = player && startOf(play, player, guest);
  const extents = [...layers.map(extentOf), ...(start ? [boundsOf([start])] : [])];
  const colliders = [
    ...tiles.filter((each) => Array.isArray(each)).flat(),
    ...collidersOf(stage, nodes, extents, tile),
  ];

  const isGround = ({ tags }: LevelObject["description"]): boolean =>
    tags.includes(COLLISION) || tags.includes(ONE_WAY);
  const hasBodies = colliders.some(({ description }) => isGround(description));
  const hasGround = tiles.some(
    (layer, at) => !Array.isArray(layer) && cells[at]!.stamps.some((_, id) => isGround(layer.describe(id))),
  );
  if (faults[0] && !hasGround) throw faults[0];
  if (layers.length === 0 && !hasBodies) throw groundless(nodes, opened.unread);

  const objects = [
    ...(start ? [{ ...objectAt(player, [start], { is: "start" }), anchor: start }] : []),
    ...colliders,
    ...markersOf(stage, nodes, colliders, tile),
  ];
  const grid = layers[0]?.grid ?? { x: 0, y: 0, width: tile, height: tile };
  return {
    layers: [
      ...layers.map((layer) => (hasGround || !hasBodies ? layer : asScenery(layer, cells[tiles.indexOf(layer)]!.node))),
      { name: "nodes", grid, objects },
    ],
    notices: noticesOf(play, players, faults, opened.unread),
    hasPhysics: true,
  };
}

function open(project: GodotProject, path: string, guest: Guest | undefined): Opened {
  const own = attempt(() => project.resource(path));
  // The caller names the level's own file.
  if (own.status === "failed") throw new InputError(own.reason.replace(`${path}: `, ""));
  const unread = new Map<string, string>();
  const root = openScene(project, path, unread);
  if (!root) throw new InputError("this scene has no nodes");
  const [cells, faults] = [[] as Cells[], [] as InputError[]];
  const readCells = (nodes: readonly SceneNode[]): Cells[] =>
    nodes.flatMap((node) => {
      try {
        return node.type.startsWith("TileMap") || node.type === "" ? cellsOf(project, node) : [];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push(error);
        return [];
      }
    });
  const saved = new Set(nodesUnder(root));
  cells.push(...readCells([...saved]));
  addSceneTiles(project, cells, saved.size);
  if (guest) {
    guest.body.parent = root;
    root.children.set(root.children.has(guest.body.name) ? `${guest.body.name} ` : guest.body.name, guest.body);
  }
  const methods = new Map(cells.map(({ node }) => [node, tileMethodsOf(cells.filter((each) => each.node === node))]));
  const play = openPlay(project, root, methods);
  cells.push(...readCells(nodesUnder(root).filter((node) => !saved.has(node))));
  return { play, cells, faults, unread, guest };
}

/** With no tiles to go by, a power of two that makes the player one or two tiles high. */
function tileSizeOf(play: Play, [first]: readonly Cells[], player: SceneNode | undefined): number {
  if (first)
    return first.tileset.size.y * Math.hypot(play.placeOf(first.node).y.x, play.placeOf(first.node).y.y) || USUAL_TILE;
  const { height } = boundsOf(player ? pointsUnder(play, player) : []);
  return height >= 1 ? 2 ** Math.floor(Math.log2(height)) : USUAL_TILE;
}

function extentOf({ grid, eachTile }: TileLayer): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  eachTile((x, y) => {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  });
  const { width, height } = grid;
  return {
    x: grid.x + left * width,
    y: grid.y + top * height,
    width: (right - left) * width,
    height: (bottom - top) * height,
  };
}

/** Where bodies are the ground, tiles are only its looks, unless their name or their data says more. */
function asScenery(layer: TileLayer, node: SceneNode): TileLayer {
  const describe = (id: number) => {
    const description = layer.describe(id);
    return description.tags.length > 0 ? description : { behaviour: { is: "scenery" } as const, ...description };
  };
  return nameMeaningOf(node) ? layer : { ...layer, describe };
}
