import { deflateSync } from "node:zlib";
import { test } from "../browser/fixtures.ts";
import { imported, tmx } from "../formats/levels/fixtures.ts";
import { dice } from "./seeded.ts";
import { compare, inTurns, timed } from "./timing.ts";

function mapOfWidth(width) {
  const below = dice(width);
  const gids = new Uint32Array(width * 200).map(() => below(5));
  const data = `<data encoding="base64" compression="zlib">${deflateSync(gids).toString("base64")}</data>`;
  return { "a.tmx": tmx(width, 200, `<layer name="Ground">${data}</layer>`) };
}

test("importing ten times the level costs at most twelve times the time", async () => {
  const [small, large] = [mapOfWidth(500), mapOfWidth(5000)];
  imported(large); // to warm up
  const sets = await inTurns(9, {
    "a level of 1,000,000 tiles": () => timed(() => imported(large)).ms,
    "a level of 100,000 tiles": () => timed(() => imported(small)).ms,
  });
  compare(sets, { atMost: 12 });
});
