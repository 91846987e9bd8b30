import { deflateSync } from "node:zlib";
import { test } from "../browser/fixtures.ts";
import { imported, tmx } from "../formats/levels/fixtures.ts";
import { compare, timings } from "./timing.ts";

function mapOfWidth(width) {
  const gids = new Uint32Array(width * 200).map((_, index) => (index * 7919) % 5);
  const data = `<data encoding="base64" compression="zlib">${deflateSync(gids).toString("base64")}</data>`;
  return { "a.tmx": tmx(width, 200, `<layer name="Ground">${data}</layer>`) };
}

test("importing ten times the level costs at most twelve times the time", () => {
  const [small, large] = [mapOfWidth(500), mapOfWidth(5000)];
  const sets = {
    "a level of 1,000,000 tiles": timings(5, () => imported(large)),
    "a level of 100,000 tiles": timings(5, () => imported(small)),
  };
  compare(sets, { atMost: 12 });
});
