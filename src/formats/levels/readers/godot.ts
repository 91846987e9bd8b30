import { readScene } from "../godot/read-scene.ts";
import { singleLevel } from "../level.ts";
import type { LevelFormat } from "./level-format.ts";

export const godot: LevelFormat = {
  extensions: ["tscn"],
  parts: [{ extensions: ["tres"], what: "a resource", usedBy: ".tscn scene" }],
  readInProject: ({ file, player }, read) => singleLevel(readScene(file, read, player)),
};
