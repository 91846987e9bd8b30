import { expect, test } from "@playwright/test";
import { transformWithOxc } from "vite";
import { exportTuning } from "../../src/formats/export/export.ts";
import { resolveTuning } from "../../src/sim/index.ts";
import { courseAt } from "../engines/course.ts";
import { guide, TILE_PX } from "../engines/guides.ts";

const FLOOR = 400;
const tuning = resolveTuning({ tick_rate: 60 });

/** Runs a game with an export's names in scope. `create` makes the `player`, and `then` plays and gives the result. */
async function inPhaser(page, tuning, create, then) {
  await page.addScriptTag({ path: "node_modules/phaser/dist/phaser-arcade-physics.min.js" });
  const exported = exportTuning(tuning, "ts", { mover: true, tilePx: TILE_PX });
  const imports = (await transformWithOxc(exported, "tuning.ts")).code.replace(/^export /gm, "");
  return page.evaluate(`(async () => {
    ${imports}
    let player;
    const scene = { create() { ${create} } };
    const physics = { default: "arcade" };
    const game = new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, scene, physics });
    while (!player) await new Promise(requestAnimationFrame);
    game.loop.stop();
    let now = 0;
    const play = (frames) => { while (frames--) game.headlessStep((now += 10), 10); };
    ${then}
  })()`);
}

const block = (x, y, width, height) =>
  `this.physics.add.collider(player, this.physics.add.existing(this.add.zone(${[x, y, width, height]}), true));`;

/** Drops a sprite of 32 × 32 under the guide's code, and gives where it and its body come to rest. */
function restInPhaser(page, setUp) {
  const create = `this.textures.createCanvas("hero", 32, 32);
    player = this.physics.add.sprite(100, 250, "hero")${setUp};
    ${block(100, FLOOR + 50, 200, 100)}
    ${guide("phaser", "js")}`;
  const then = `play(300);
    const { body } = player;
    const { bottom, centerX } = player.getBounds();
    return { width: body.width, height: body.height, feet: bottom, offCentre: body.x + body.width / 2 - centerX };`;
  return inPhaser(page, tuning, create, then);
}

for (const setUp of ["", ".setScale(2)", ".setScale(0.5, 3).setOrigin(0, 1)", ".setScale(2).setFlipX(true)"]) {
  test(`in real Phaser, the guide gives sprite${setUp} the tuning's box, with its feet on the floor`, async ({
    page,
  }) => {
    expect(await restInPhaser(page, setUp)).toEqual({
      width: expect.closeTo(tuning.hitbox_w * TILE_PX, 6),
      height: expect.closeTo(tuning.hitbox_h * TILE_PX, 6),
      feet: expect.closeTo(FLOOR, 6),
      offCentre: expect.closeTo(0, 6),
    });
  });
}

const rows = [...Array(FLOOR / TILE_PX).fill([0, ...Array(20).fill(-1)]), Array(21).fill(0)];
const worlds = {
  "among static bodies": `${block(150, FLOOR + 50, 500, 100)} ${block(-50, 200, 100, 400)} ${guide("phaser", "js")}`,
  "on a tile layer": `this.textures.createCanvas("rock", 16, 16);
    const map = this.make.tilemap({ data: ${JSON.stringify(rows)}, tileWidth: 16, tileHeight: 16 });
    const layer = map.createLayer(0, map.addTilesetImage("rock"), -16, 0).setCollision(0);
    this.physics.add.collider(player, layer);
    ${guide("phaser", "js").replace(/this.physics.overlapRect.*/, "layer.getTilesWithinWorldXY(...box, { isColliding: true });")}`,
};

for (const [where, world] of Object.entries(worlds)) {
  test(`in real Phaser ${where}, the guide's player makes each move as step does`, async ({ page }) => {
    const { tuning, ticks, strayOf } = courseAt(60);
    const create = `player = this.physics.add.existing(this.add.zone(200, ${FLOOR - 20}, 32, 32)); ${world}`;
    // The guide's listener comes first, so buttons set here are read on the next step, and move on the one after.
    const then = `play(100);
      const { body, scene: { input: { keyboard } } } = player;
      const keys = keyboard.addKeys({ left: "LEFT", up: "UP", jump: "SPACE", dash: "X" });
      const [ticks, path] = [${JSON.stringify(ticks)}, []];
      body.world.on("worldstep", () => {
        for (const [button, key] of Object.entries(keys)) key.isDown = !!ticks[path.length]?.includes(button);
        path.push([body.x + body.width / 2, ${FLOOR} - body.bottom]);
      });
      while (path.length < ticks.length + 2) play(1);
      return path.slice(2);`;
    expect(strayOf(await inPhaser(page, tuning, create, then), TILE_PX)).toBeLessThan(0.05);
  });
}
