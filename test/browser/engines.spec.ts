import { test as bare } from "@playwright/test";
import { transformWithOxc } from "vite";
import { exportTuning } from "../../src/formats/export/export.ts";
import { resolveTuning } from "../../src/sim/index.ts";
import { guide, TILE_PX } from "../engines/guides.ts";
import { applied, guessed } from "../formats/own-game/games.ts";
import { expectAccessible } from "./axe.ts";
import { brief, expect } from "./fixtures.ts";
import { downloadFrom } from "./notebook-files.ts";
import { button, roomTuning } from "./workbench.ts";

brief("an export is previewed, copied and downloaded, solved at its engine's tick rate", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Engines…").click();
  const dialog = page.getByRole("dialog");
  const preview = dialog.getByLabel("Preview");
  const tileSize = dialog.getByRole("textbox", { name: "Tile size" });
  await dialog.getByLabel("Language").selectOption("C#");
  await dialog.getByLabel("File name").fill("2nd hero.gd");
  await dialog.getByLabel("Include a mover").check();
  await tileSize.fill("big");
  await expect(dialog).toContainText('Tile size must be a number above 0 and up to 10000, not "big"');
  await expect(button(dialog, "Download")).toBeDisabled();
  await tileSize.fill("24");

  const playing = await roomTuning(page);
  const options = { name: "spelunky", tilePx: 24, mover: true, fileName: "2nd hero.cs" };
  const text = exportTuning({ ...playing, tick_rate: 50 }, "csharp", options);
  await expect(preview).toHaveValue(text);
  expect(await downloadFrom(button(dialog, "Download"))).toEqual({ name: "2nd hero.cs", text });
  await button(dialog, "Copy").click();
  await expect(dialog).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await dialog.getByLabel("Solve again at 50 Hz").uncheck();
  await expect(preview).toHaveValue(exportTuning(playing, "csharp", options));
  await expectAccessible(page, "dialog[open]");
});

/** Runs the three parts of a Phaser game with jump held, and gives how many tiles its player rose. */
function riseInPhaser(page, { imports = "", config, create = "", update = "" }) {
  return page.evaluate(`(async () => {
    ${imports}
    let player, cursors, floor;
    const scene = {
      create() {
        cursors = this.input.keyboard.createCursorKeys();
        player = this.physics.add.existing(this.add.zone(100, 380, 10, 12));
        this.physics.add.collider(player, this.physics.add.existing(this.add.zone(100, 450, 200, 100), true));
        ${create}
      },
      update() { ${update} },
    };
    const game = new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, scene, ${config} });
    while (!player) await new Promise(requestAnimationFrame);
    game.loop.stop();
    let [now, top] = [0, Infinity];
    const play = (frames) => { while (frames--) game.headlessStep((now += 10), 10); };
    play(100);
    const rest = player.body.y;
    player.body.world.on("worldstep", () => (top = Math.min(top, player.body.y)));
    cursors.up.isDown = cursors.space.isDown = true;
    play(100);
    return (rest - top) / ${TILE_PX};
  })()`);
}

bare("in real Phaser, the guide's mover jumps as high as promised", async ({ page }) => {
  await page.addScriptTag({ path: "node_modules/phaser/dist/phaser-arcade-physics.min.js" });
  const exported = exportTuning(resolveTuning({ tick_rate: 60 }), "ts", { mover: true, tilePx: TILE_PX });
  const imports = (await transformWithOxc(exported, "tuning.ts")).code.replace(/^export /gm, "");
  const rise = await riseInPhaser(page, {
    imports,
    config: 'physics: { default: "arcade" }',
    create: guide("phaser", "js"),
  });
  expect(Math.abs(rise - 1.6)).toBeLessThan(0.01);
});

bare("in real Phaser, a script that Apply has written to jumps as high as was asked", async ({ page }) => {
  await page.addScriptTag({ path: "node_modules/phaser/dist/phaser-arcade-physics.min.js" });
  const game = await guessed({
    "game.js": `
      const physics = { default: "arcade", arcade: { gravity: { y: 800 } } }; // for Phaser.Game
      function begin() { player.body.setMaxVelocity(200, 340); }
      function steer() {
        player.body.setVelocityX(cursors.right.isDown ? 120 : 0);
        if (cursors.up.isDown && player.body.blocked.down) player.body.setVelocityY(-300);
      }`,
  });
  // The higher one needs more speed than the cap allows.
  for (const apex of [2, 6]) {
    const { texts } = await applied(game, { jump_apex_held: apex });
    const imports = texts["game.js"];
    const rise = await riseInPhaser(page, { imports, config: "physics", create: "begin();", update: "steer();" });
    expect(Math.abs(rise - apex), texts["game.js"]).toBeLessThan(0.01);
  }
});
