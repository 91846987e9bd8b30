import { readFileSync } from "node:fs";

/** The code that a page under docs/engines gives in this language. */
export function guide(page, language) {
  return readFileSync(`docs/engines/${page}.md`, "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];
}

/** The size of a tile in the guides and the drivers. */
export const TILE_PX = 16;
