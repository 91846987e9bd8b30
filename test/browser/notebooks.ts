import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** The part from "#" on of a link that opens this notebook as test.md. */
export const linkTo = (text) => `#notebook=1&name=test.md&gzip=${gzipSync(text).toString("base64url")}`;

/** The two tunings of a first visit's notebook, and these of its other cells, as they are written there. */
export function excerpt(...names) {
  const cells = [...readFileSync("notebooks/first-jump.md", "utf8").matchAll(/^```(\w+) (\w+)$.*?^```$/gms)];
  return cells
    .flatMap(([text, kind, name]) => (kind === "tuning" || names.includes(name) ? `${text}\n` : []))
    .join("\n");
}
