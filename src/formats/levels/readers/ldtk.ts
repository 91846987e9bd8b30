import * as v from "valibot";
import { InputError } from "../../../sim/common/input-error.ts";
import { attempt, latest } from "../../../sim/common/result.ts";
import type { ReadFile } from "../../text/paths.ts";
import {
  type Box,
  distinctNames,
  eachInBlock,
  type Layer,
  type LevelFile,
  type LevelObject,
  type Picture,
  refuseTiles,
} from "../level.ts";
import { anchorOf, corners } from "../shapes.ts";
import { isMovingName } from "../words.ts";
import { borderWith, type Side } from "./ldtk-neighbours.ts";
import type { LevelFormat } from "./level-format.ts";
import { propertyTags, travelOf } from "./properties.ts";
import { idList, parseAs, parseJson, readPart } from "./reading.ts";

const listOf = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);
const pair = v.tuple([v.number(), v.number()]);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const orZero = v.optional(v.number(), 0);
const cell = v.object({ cx: v.number(), cy: v.number() });
const tiles = listOf(v.object({ px: pair, t: count }));

const entitySchema = v.object({
  __identifier: v.string(),
  iid: v.optional(v.string()),
  __grid: pair,
  fieldInstances: listOf(v.object({ __identifier: v.string(), __value: v.unknown() })),
  __pivot: v.optional(pair, [0, 0]),
  __tags: listOf(v.string()),
  px: pair,
  width: v.optional(v.number(), 0),
  height: v.optional(v.number(), 0),
});

const layerSchema = v.object({
  __identifier: v.string(),
  __type: v.string(),
  __cWid: count,
  __cHei: count,
  __gridSize: v.pipe(v.number(), v.gtValue(0)),
  __pxTotalOffsetX: v.optional(v.number(), 0),
  __pxTotalOffsetY: v.optional(v.number(), 0),
  __tilesetDefUid: v.nullish(v.number()),
  layerDefUid: v.optional(v.number()),
  intGridCsv: v.optional(idList, []),
  gridTiles: tiles,
  autoLayerTiles: tiles,
  entityInstances: listOf(entitySchema),
});

/** A level's layers are checked only when it is opened. */
const levels = listOf(
  v.object({
    identifier: v.string(),
    iid: v.optional(v.string()),
    worldX: orZero,
    worldY: orZero,
    pxWid: orZero,
    pxHei: orZero,
    __neighbours: listOf(v.object({ levelIid: v.optional(v.string()), dir: v.string() })),
    externalRelPath: v.nullish(v.string()),
    layerInstances: v.nullish(v.unknown()),
  }),
);
const intGridValues = listOf(v.object({ value: v.number(), identifier: v.nullish(v.string()) }));
const enumTags = listOf(v.object({ enumValueId: v.string(), tileIds: idList }));

const projectSchema = v.object({
  defs: v.object({
    layers: listOf(v.object({ uid: v.number(), intGridValues })),
    tilesets: listOf(
      v.object({
        uid: v.number(),
        enumTags,
        relPath: v.nullish(v.string()),
        __cWid: orZero,
        tileGridSize: orZero,
        spacing: orZero,
        padding: orZero,
      }),
    ),
  }),
  levels,
  worlds: listOf(v.object({ levels })),
});

type Definitions = v.InferOutput<typeof projectSchema>["defs"];

export const ldtk: LevelFormat = {
  extensions: ["ldtk"],
  parts: [{ extensions: ["ldtkl"], what: "a part of a project", usedBy: ".ldtk file" }],
  shared: { extension: "json", roleOf: (text) => (/"(__header__|defs)"\s*:/.test(text) ? "level" : undefined) },
  readJson: (data, read) => ("defs" in data ? readLdtk(data, read) : undefined),
};

function readLdtk(data: unknown, read: ReadFile): LevelFile {
  const project = parseAs("an LDtk project", projectSchema, data);
  const all = [project, ...project.worlds].flatMap((world) => world.levels);
  if (all.length === 0) throw new InputError("the project has no levels");
  const layersIn = (level: unknown): Layer[] =>
    parseAs("an LDtk level", v.object({ layerInstances: v.array(layerSchema) }), level).layerInstances.map((layer) =>
      layerOf(layer, project.defs),
    );
  const byIid = new Map(all.map((level) => [level.iid, level]));
  const sideOf = (level: (typeof all)[number], layers?: readonly Layer[]): Side => ({
    name: level.identifier,
    box: { x: level.worldX, y: level.worldY, width: level.pxWid, height: level.pxHei },
    layers: layers ?? latest(attempt(() => layersIn(level))) ?? [],
  });
  return {
    levels: distinctNames(all.map(({ identifier }) => identifier)),
    open(index) {
      const level = all[index]!;
      const path = level.layerInstances ? undefined : level.externalRelPath;
      const layers = path ? readPart("level file", [path], read, (text) => layersIn(parseJson(text))) : layersIn(level);
      const borders = level.__neighbours.flatMap(({ levelIid, dir }) => {
        const other = levelIid === undefined ? undefined : byIid.get(levelIid);
        return (other && borderWith(sideOf(level, layers), sideOf(other), dir)) ?? [];
      });
      const [first] = layers;
      const neighbours =
        first && borders.length > 0
          ? [{ name: "Neighbours", grid: { ...first.grid, x: 0, y: 0 }, objects: borders }]
          : [];
      return { layers: [...layers, ...neighbours], notices: [] };
    },
  };
}

function layerOf(layer: v.InferOutput<typeof layerSchema>, defs: Definitions): Layer {
  const { __identifier: name, __gridSize: size, intGridCsv } = layer;
  const area = { x: 0, y: 0, width: layer.__cWid, height: layer.__cHei };
  const grid = { x: layer.__pxTotalOffsetX, y: layer.__pxTotalOffsetY, width: size, height: size };
  const base = { name, grid, area };
  const total = area.width * area.height;
  refuseTiles(`layer "${name}"`, total);

  if (layer.__type === "Entities")
    return { ...base, objects: layer.entityInstances.map((entity) => objectOf(entity, grid)) };

  if (layer.__type === "IntGrid") {
    if (intGridCsv.length !== total) {
      throw new InputError(
        `layer "${name}" is cut short or damaged: it has ${intGridCsv.length} of its ${total} tiles`,
      );
    }
    const values = defs.layers.find(({ uid }) => uid === layer.layerDefUid)?.intGridValues ?? [];
    return {
      ...base,
      isLogic: true,
      eachTile: (visit) => eachInBlock(area, intGridCsv, visit),
      describe: (id) => ({
        value: String(id),
        tags: values.flatMap(({ value, identifier }) => (value === id && identifier ? identifier : [])),
      }),
    };
  }

  const tileset = defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid);
  const tagged = tileset?.enumTags ?? [];
  const pictureOf = (id: number): Picture | undefined => {
    if (!tileset?.relPath || !tileset.__cWid) return undefined;
    const { relPath: image, __cWid: columns, tileGridSize: side, spacing, padding } = tileset;
    const at = (tiles: number): number => padding + tiles * (side + spacing);
    return { image, x: at(id % columns), y: at(Math.floor(id / columns)), width: side, height: side };
  };
  return {
    ...base,
    eachTile(visit) {
      for (const { px, t } of [...layer.gridTiles, ...layer.autoLayerTiles]) {
        visit(Math.round(px[0] / size), Math.round(px[1] / size), t);
      }
    },
    describe: (id) => ({
      value: String(id),
      tags: tagged.filter(({ tileIds }) => tileIds.includes(id)).map(({ enumValueId }) => enumValueId),
      picture: pictureOf(id),
    }),
  };
}

function objectOf(entity: v.InferOutput<typeof entitySchema>, grid: Box): LevelObject {
  const { __identifier: value, __grid, __pivot, px, width, height } = entity;
  const outline = corners({
    x: grid.x + px[0] - __pivot[0] * width,
    y: grid.y + px[1] - __pivot[1] * height,
    width,
    height,
  });
  const properties = entity.fieldInstances.map(({ __identifier: name, __value: value }) => ({ name, value }));
  // A field of points is a moving platform's path, in cells.
  const stops = properties
    .map(({ value }) => [value].flat().filter((each) => v.is(cell, each)))
    .find(({ length }) => length > 0);
  const by = stops?.map(({ cx, cy }) => ({ x: (cx - __grid[0]) * grid.width, y: (cy - __grid[1]) * grid.height }));
  const moves = by && (isMovingName(value) || /platform/i.test(value));
  return {
    description: { value, tags: [...entity.__tags, ...propertyTags(properties)], ...(moves && { isMoving: true }) },
    id: entity.iid?.slice(0, 8),
    anchor:
      height > 0
        ? anchorOf(outline)
        : { x: grid.x + (__grid[0] + 0.5) * grid.width, y: grid.y + (__grid[1] + 0.5) * grid.height },
    outline,
    ...(moves && travelOf(by, properties, grid.width, 1)),
  };
}
