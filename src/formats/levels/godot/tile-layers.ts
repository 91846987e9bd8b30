import type { Effect } from "../../godot/following/play.ts";
import { placed } from "../../godot/transform.ts";
import {
  type Behaviour,
  COLLISION,
  type Description,
  type LevelObject,
  ONE_WAY,
  type Point,
  type TileLayer,
} from "../level.ts";
import { anchorOf, boundsOf, corners, isSloped } from "../shapes.ts";
import { meaningInNames, meaningOf } from "./meanings.ts";
import { kindOf, layerNamesOf } from "./names.ts";
import { travelling } from "./route.ts";
import type { Stage } from "./stage.ts";
import type { Cells } from "./tile-cells.ts";

/** A layer that is turned, mirrored or on the move has no grid, so what collides in it becomes objects. */
export function tilesOf(stage: Stage, cells: Cells): TileLayer | LevelObject[] {
  const { name, alias, node, tileset, eachTile } = cells;
  const place = stage.play.placeOf(node);
  const isUpright = place.x.x > 0 && place.y.y > 0 && Math.hypot(place.x.y, place.y.x) < 1e-3;
  const movement = stage.movements.of(node, boundsOf([place.origin]));
  const scale = isUpright && !movement ? { x: place.x.x, y: place.y.y } : undefined;
  const descriptions = descriptionsOf(stage, cells, scale ?? { x: 1, y: 1 });
  if (scale) {
    const grid = { ...place.origin, width: tileset.size.x * scale.x, height: tileset.size.y * scale.y };
    return { name, alias, grid, eachTile, describe: (id) => descriptions[id]! };
  }

  const objects: LevelObject[] = [];
  eachTile((column, row, id) => {
    const { shapes = [], behaviour } = descriptions[id]!;
    for (const shape of shapes) {
      const outline = shape.outline.map(({ x, y }) =>
        placed(place, { x: x + column * tileset.size.x, y: y + row * tileset.size.y }),
      );
      const description: Description = {
        value: kindOf(node),
        tags: [shape.isOneWay ? ONE_WAY : COLLISION],
        behaviour: behaviour ?? { is: shape.isOneWay ? "one_way" : "solid" },
      };
      objects.push({ description, outline, anchor: anchorOf(outline), name: node.name });
    }
  });
  const [first] = objects;
  if (!movement || !first) return objects;
  const outline = corners(boundsOf(objects.flatMap((object) => object.outline)));
  const whole = { ...first, outline, anchor: anchorOf(outline) };
  const route = stage.movements.of(node, boundsOf(outline))?.route;
  return [route ? travelling(whole, route) : { ...whole, description: { ...whole.description, isMoving: true } }];
}

function descriptionsOf(
  { play, touches, mask }: Stage,
  { node, tileset, stamps, isOn }: Cells,
  scale: Point,
): Description[] {
  const collides = isOn && play.get(node, "collision_enabled") !== false;
  const size = { width: tileset.size.x * scale.x, height: tileset.size.y * scale.y };
  // Its tiles stand for the scenes that a script has put in their place.
  const isReplaced =
    play.has(play.root, "added scenes") &&
    play.effects.some(
      (effect) => effect.holder === node && effect.kind === "call" && effect.name.startsWith("get_used_cells"),
    );
  const felt = new Map<number, Behaviour | undefined>();
  const meaning = (effects: readonly Effect[]) => meaningOf(play, touches.player, node, effects);
  /** What a physics layer is to the player. */
  const feelOf = (layer: number): Behaviour | undefined => {
    const bits = tileset.bitsOf(layer);
    if (!felt.has(layer)) {
      const isGround = layer === 0 && (bits & mask) !== 0;
      const names = layerNamesOf(play.project, bits);
      const isNamed = names.length === 1 && meaningInNames(names) === "hazard";
      const found = meaning(isGround ? touches.ofGround(node, bits) : touches.feltOf(node, bits));
      felt.set(
        layer,
        /^(hazard|ladder|spring)$/.test(found?.is ?? "") ? found : isNamed ? { is: "hazard" } : undefined,
      );
    }
    return felt.get(layer);
  };

  return stamps.map(({ key, turn }) => {
    const { polygons = [], tags = [], picture, scene } = tileset.tiles.get(key) ?? {};
    const active = polygons.filter(({ layer }) => collides && feelOf(layer));
    const isDeadly = isOn && meaningInNames(tags) === "hazard";
    // A scene's nodes say what it does.
    const behaviour: Behaviour | undefined =
      scene || (isReplaced && polygons.length === 0 && !isDeadly)
        ? { is: "scenery" }
        : active[0]
          ? feelOf(active[0].layer)
          : isDeadly
            ? { is: "hazard" }
            : undefined;
    const solid = polygons.filter(({ layer }) => collides && tileset.bitsOf(layer) & mask);
    const shapes = (active.length > 0 ? active : solid).map(({ points, isOneWay }) => ({
      outline: points
        .map(turn)
        .map(({ x, y }) => ({ x: x * scale.x + size.width / 2, y: y * scale.y + size.height / 2 })),
      isOneWay,
    }));
    const physics = new Set(solid.map(({ isOneWay }) => (isOneWay ? ONE_WAY : COLLISION)));
    return {
      value: key.replace(/\/0$/, ""),
      tags: [...physics, ...tags],
      ...(shapes.length > 0 && { shapes, isSlope: shapes.some(({ outline }) => isSloped(outline, size)) }),
      ...(picture && { picture }),
      ...(behaviour && { behaviour }),
    };
  });
}
