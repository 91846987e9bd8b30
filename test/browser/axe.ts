import { readFileSync } from "node:fs";
import { expect } from "./fixtures.ts";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** Fails if any of axe's rules is broken within these selectors, or, with none, anywhere on the page. */
export async function expectAccessible(page, ...parts) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async (parts) => {
    // Describing every element that passes would take longer than checking them. The only frame is the js sandbox.
    const options = { resultTypes: ["violations"], iframes: false };
    const { violations } = await window.axe.run(parts.length > 0 ? { include: parts } : document, options);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, parts);
  expect(violations).toEqual([]);
}
