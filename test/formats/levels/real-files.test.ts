import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { command } from "../../cli/command.ts";

const folder = fileURLToPath(new URL("../../../../shared/levels/", import.meta.url));
const isPresent = existsSync(`${folder}expected.json`);
const cases = isPresent ? JSON.parse(readFileSync(`${folder}expected.json`, "utf8")) : [{ file: "../shared/levels" }];
const legends = { "ascii/Level 1.txt": "ascii/Loderunner.json" };
/** The list counts cells, and each of these tiles covers four. */
const largeTiles = { "tiled/melon/map1.tmx": { solid_count: 160, first_solid: [50, 15] } };

describe.skipIf(!isPresent)("other people's levels", () => {
  test.each(cases)("$file imports to its expected grid", async ({ file, layer, level, solid, ...expected }) => {
    const flags = {
      layer,
      level,
      legend: legends[file] && folder + legends[file],
      solid: solid === "nonzero" ? "all" : solid,
    };
    const given = Object.entries(flags).flatMap(([flag, value]) => (value ? `--${flag}=${value}` : []));
    const { code, out, err } = await command("room", folder + file, ...given);
    const [grid] = out.trimEnd().split("\n\n");
    const rows = grid.split("\n");
    const placeOf = (pattern) => {
      const y = rows.findIndex((row) => pattern.test(row));
      return y < 0 ? null : [rows[y].search(pattern), y];
    };
    const moved = /The start at (\[.*?\]) is inside a solid/.exec(err);

    expect(code).toBe(0);
    expect(new Set(rows.map((row) => row.length)).size).toBe(1);
    expect({
      width: rows[0].length,
      height: rows.length,
      solid_count: grid.match(/[#/\\]/g).length,
      first_solid: placeOf(/[#/\\]/),
      spawn: moved ? JSON.parse(moved[1]) : placeOf(/P/),
    }).toEqual({ ...expected, ...largeTiles[file] });
  });
});
