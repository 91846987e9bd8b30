import * as v from "valibot";
import { InputError } from "../../../sim/common/input-error.ts";
import type { ReadFile } from "../../text/paths.ts";
import { distinctNames, eachInBlock, type Layer, type LevelFile, type LevelObject, refuseTiles } from "../level.ts";
import { corners } from "../shapes.ts";
import type { LevelFormat } from "./level-format.ts";
import { idList, parseAs, parseJson, readPart } from "./reading.ts";

const listOf = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);
const pair = v.tuple([v.number(), v.number()]);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const tiles = listOf(v.object({ px: pair, t: count }));

const entitySchema = v.object({
  __identifier: v.string(),
  __grid: pair,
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
  v.object({ identifier: v.string(), externalRelPath: v.nullish(v.string()), layerInstances: v.nullish(v.unknown()) }),
);
const intGridValues = listOf(v.object({ value: v.number(), identifier: v.nullish(v.string()) }));
const enumTags = listOf(v.object({ enumValueId: v.string(), tileIds: idList }));

const projectSchema = v.object({
  defs: v.object({
    layers: listOf(v.object({ uid: v.number(), intGridValues })),
    tilesets: listOf(v.object({ uid: v.number(), enumTags })),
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
  return {
    levels: distinctNames(all.map(({ identifier }) => identifier)),
    open(index) {
      const level = all[index]!;
      const path = level.layerInstances ? undefined : level.externalRelPath;
      const layers = path ? readPart("level file", [path], read, (text) => layersIn(parseJson(text))) : layersIn(level);
      return { layers, notices: [] };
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

  if (layer.__type === "Entities") {
    const objects = layer.entityInstances.map(({ px, __pivot, __grid, width, height, ...entity }): LevelObject => {
      const [x, y] = [grid.x + px[0] - __pivot[0] * width, grid.y + px[1] - __pivot[1] * height];
      return {
        description: { value: entity.__identifier, tags: entity.__tags },
        // `px` is the pivot, which is usually the feet and so on the edge of the floor.
        anchor: { x: grid.x + (__grid[0] + 0.5) * size, y: grid.y + (__grid[1] + 0.5) * size },
        outline: corners({ x, y, width, height }),
      };
    });
    return { ...base, objects };
  }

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

  const tagged = defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid)?.enumTags ?? [];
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
    }),
  };
}
