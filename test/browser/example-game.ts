import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { boxOf } from "./at-rest.ts";
import { expect } from "./fixtures.ts";
import { button, field } from "./workbench.ts";

// The Godot project in examples/, and the parts of the page that are about a game.

const TOP = "examples/godot";
export const SCRIPT = "player/player.gd";

/** Its files as bytes, by their paths. */
export const example = Object.fromEntries(
  readdirSync(TOP, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => [relative(TOP, path).replaceAll(sep, "/"), readFileSync(path)]),
);

export const scriptWith = (jump, script = example[SCRIPT].toString()) => script.replace("-300.0", `${jump}.0`);

export const number = (page, name = "JUMP_VELOCITY") => field(page, name, "player");
export const apex = (page) => field(page, "jump_apex_held", "player");
export const apply = (page) => page.getByRole("button", { name: /^Apply:/ });
export const plan = (page) => page.getByRole("dialog", { name: "Apply to your game" });
export const whereabouts = (page) => page.locator("apex-game-whereabouts");
export const headline = (page) => page.locator(".impact-headline");

export async function write(page) {
  await apply(page).click();
  await button(plan(page), "Write player.gd").click();
  await expect(plan(page)).toBeHidden();
}

/** Takes the slider by its thumb and moves it by so many pixels, without letting go. */
export async function dragThumb(slider, right) {
  const { mouse } = slider.page();
  const { x, y, width, height } = await boxOf(slider);
  const share = await slider.evaluate(({ value, min, max }) => (value - min) / (max - min));
  const thumb = x + 8 + share * (width - 16);
  await mouse.move(thumb, y + height / 2);
  await mouse.down();
  await mouse.move(thumb + right, y + height / 2, { steps: 3 });
}
