import { expect, test } from "@playwright/test";
import { transformWithOxc } from "vite";
import { exportTuning } from "../../src/formats/export/export.ts";
import { resolveTuning } from "../../src/sim/index.ts";
import { TILE_PX } from "../engines/controllers.ts";
import { guide } from "../engines/guides.ts";

const FLOOR = 400;
const tuning = resolveTuning({ tick_rate: 60 });

/** Drops a sprite of 32 × 32 under the guide's code, and gives where it and its body come to rest. */
async function restInPhaser(page, setUp) {
  const exported = exportTuning(tuning, "ts", { mover: true, tilePx: TILE_PX });
  const imports = (await transformWithOxc(exported, "tuning.ts")).code.replace(/^export /gm, "");
  return page.evaluate(`(async () => {
    ${imports}
    let player;
    const scene = {
      create() {
        this.textures.createCanvas("hero", 32, 32);
        player = this.physics.add.sprite(100, 250, "hero")${setUp};
        this.physics.add.collider(player, this.physics.add.existing(this.add.zone(100, ${FLOOR + 50}, 200, 100), true));
        ${guide("phaser", "js")}
      },
    };
    const physics = { default: "arcade" };
    const game = new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, scene, physics });
    while (!player) await new Promise(requestAnimationFrame);
    game.loop.stop();
    for (let frame = 1; frame <= 300; frame++) game.headlessStep(frame * 10, 10);
    const { body } = player;
    const { bottom, centerX } = player.getBounds();
    return { width: body.width, height: body.height, feet: bottom, offCentre: body.x + body.width / 2 - centerX };
  })()`);
}

for (const setUp of ["", ".setScale(2)", ".setScale(0.5, 3).setOrigin(0, 1)", ".setScale(2).setFlipX(true)"]) {
  test(`in real Phaser, the guide gives sprite${setUp} the tuning's box, with its feet on the floor`, async ({
    page,
  }) => {
    await page.addScriptTag({ path: "node_modules/phaser/dist/phaser-arcade-physics.min.js" });
    expect(await restInPhaser(page, setUp)).toEqual({
      width: expect.closeTo(tuning.hitbox_w * TILE_PX, 6),
      height: expect.closeTo(tuning.hitbox_h * TILE_PX, 6),
      feet: expect.closeTo(FLOOR, 6),
      offCentre: expect.closeTo(0, 6),
    });
  });
}
