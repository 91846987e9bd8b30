import { linesOf, rowsOf } from "../../../src/cells/levels/write-level.ts";
import { chosenLevelOf } from "../../../src/formats/levels/import/chosen-level.ts";
import { importLevel } from "../../../src/formats/levels/import/import.ts";
import { openLevelFile } from "../../../src/formats/levels/readers/formats.ts";

/** Imports the first of `files`. */
export function imported(files, keys = {}) {
  const options = { file: Object.keys(files)[0], ...keys };
  const level = importLevel(
    chosenLevelOf(
      openLevelFile(options, (path) => files[path]),
      options,
    ),
    options,
  );
  return { ...level, rows: rowsOf(level), lines: linesOf(level).slice(level.height + 1) };
}

/** Rows of digits, as tile ids. */
export const idsOf = (...rows) => [...rows.join("")].map(Number);

export const csvLayer = (name, ...rows) =>
  `<layer name="${name}" width="${rows[0].length}" height="${rows.length}"><data encoding="csv">\n${idsOf(...rows)}\n</data></layer>`;

export const tmx = (width, height, body, more = 'orientation="orthogonal"') => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" ${more} width="${width}" height="${height}" tilewidth="16" tileheight="16">
${body}
</map>
`;

/** Tile 1 is rock, 2 a plank, 3 a spike, 4 a bush and 5 a ramp. */
export const caveTileset = `<tileset name="cave" tilewidth="16" tileheight="16">
 <image source="absent.png"/>
 <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="1" type="OneWay"/>
 <tile id="2"><properties>
  <property name="collides" type="bool" value="true"/><property name="isSpike" type="bool" value="true"/>
 </properties></tile>
 <tile id="3"><properties><property name="collides" type="bool" value="false"/></properties></tile>
 <tile id="4"><objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
</tileset>`;

export const caveMap = (floor = "11131111") =>
  tmx(
    8,
    4,
    `<tileset firstgid="1" source="sets/cave.tsx"/>
${csvLayer("Sky", "44444444", "44444444", "44444444", "44444444")}
${csvLayer("Ground", "00000000", "00002200", "04000000", floor)}
${csvLayer("Ladders", "00000010", "00000010", "00000010", "00000010")}
<objectgroup name="Things">
 <object name="Enemy spawner" x="40" y="40"><point/></object>
 <object name="Player" x="0" y="24" width="16" height="24"/>
 <object name="Exit" x="120" y="40"><point/></object>
</objectgroup>`,
  );

export const cave = { "cave.tmx": caveMap(), "sets/cave.tsx": caveTileset };
export const caveRows = ["......|.", "....--|.", "......|G", "###^####"];
