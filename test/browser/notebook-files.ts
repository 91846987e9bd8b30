import { readFile } from "node:fs/promises";

// What the tests of files do and look at, with a server or without.

export const apex = (page, cell = "spelunky") =>
  page.locator(`apex-cell[data-name=${cell}]`).getByRole("spinbutton", { name: "jump_apex_held", exact: true });
export const bar = (page, name) => page.locator("apex-files").getByRole("button", { name, exact: true });
export const saveState = (page) => page.locator(".files-status");
export const banners = (page) => page.locator(".files-banner");
export const dialog = (page) => page.locator(".files-dialog");

export async function setApex(page, value, cell = "spelunky") {
  await apex(page, cell).fill(value);
  await apex(page, cell).press("Enter");
}

export function pick(page, name, contents) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
  return page.locator("apex-files input[type=file]").setInputFiles(file);
}

export async function downloadFrom(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}
