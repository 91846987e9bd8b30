import { InputError } from "../../../sim/common/input-error.ts";
import type { Play } from "../../godot/following/play.ts";
import { lineOf } from "../../godot/following/world.ts";
import { nodesUnder, type SceneNode } from "../../godot/scene.ts";
import { fileNameOf } from "../../text/file-name.ts";
import { listed } from "../../text/wording.ts";
import { MissingFile } from "../level.ts";
import { LAYS_TILES } from "./tile-cells.ts";

/** Why some instanced scenes could not be read, by their paths. */
type Unread = ReadonlyMap<string, string>;

/** The instanced scenes that did not open, each with its cause. */
function unopenedIn(nodes: readonly SceneNode[], unread: Unread): string[] {
  const paths = new Set(nodes.flatMap(({ type, scenes }) => (type === "" && scenes[0]) || []));
  return Array.from(paths, (path) => {
    const cause = path.endsWith(".tscn") ? "is missing" : "is not a text scene (.tscn)";
    return unread.get(path) ?? `${fileNameOf(path)} ${cause}`;
  });
}

export function groundless(nodes: readonly SceneNode[], unread: Unread): InputError {
  const unopened = unopenedIn(nodes, unread);
  const fault = "this scene has no TileMap or TileMapLayer with tiles in it, and no body to stand on";
  return unopened.length > 0 ? new MissingFile(`${fault}, and ${listed(unopened, 5)}`) : new InputError(fault);
}

/** What of a level could not be read, though the rest makes sense. `faults` are those of tile layers. */
export function noticesOf(
  play: Play,
  players: readonly SceneNode[],
  faults: readonly InputError[],
  unread: Unread,
): string[] {
  // The score, the pause menu and the player's states have no say in a level.
  const isState = (node: SceneNode): boolean =>
    node.type === "Node" && lineOf(node).some((each) => players.includes(each));
  const nodes = nodesUnder(play.root).filter(
    (node) => !isState(node) && lineOf(node).every(({ type }) => type !== "CanvasLayer"),
  );
  const scenes = unopenedIn(nodes, unread);
  const scripts = new Set(nodes.flatMap((node) => play.classOf(node)?.fault ?? []));
  const laysTiles = play.effects.some(
    (effect) => effect.kind === "call" && (LAYS_TILES.test(effect.name) || effect.name === "erase_cell"),
  );
  return [
    ...faults.map(({ message }) => `A tile layer is left out: ${message}.`),
    scenes.length > 0 && `Scenes that did not open are points that go by their names: ${listed(scenes, 5)}.`,
    scripts.size > 0 && `Nodes whose scripts were not read go by their names: ${listed([...scripts], 5)}.`,
    laysTiles && "A script lays or erases tiles as the level opens, and only those that were saved are imported.",
    play.isCutShort && "The scripts do too much as the level opens, so only the first of it was followed.",
  ].filter((notice) => typeof notice === "string");
}
