import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fenceWarnings } from "../../../src/cells/notebook/fence-warnings.ts";
import { parseNotebook } from "../../../src/cells/notebook/file.ts";

const head = "---\napexbook: 1\n---\n~~~tuning real\n~~~\n\n";
const found = (text) => fenceWarnings(parseNotebook(text)).map(({ line, reason }) => `${line}: ${reason}`);

test.each([
  ["```check\n- a\n```", 7, "it needs a name, as in ```check main"],
  ["```Tuning hero\n```", 7, 'write "tuning" in place of "Tuning"'],
  ["```tunning hero\n```", 7, 'write "tuning" in place of "tunning"'],
  ["~~~checks rules\n~~~", 7, 'write "check" in place of "checks"'],
  ["```tuning:hero\n```", 7, "a space between its kind and its name"],
  ["``tuning hero\n``", 7, "three"],
  ["    ```tuning hero\n    ```", 7, "outside any list, quote or indent"],
  ["Words\n\t```tuning hero\n\t```", 8, "outside any list, quote or indent"],
  ["- item\n\n  ```check rules\n  ```", 9, "outside any list, quote or indent"],
  ["> ```room gap\n> ```", 7, "outside any list, quote or indent"],
  ["```lua\nx = 1\n\n```check rules\n```", 10, "the fence on line 7 is never closed"],
  ["```js code\n1\n\n```check rules\n```", 10, "the fence on line 7 is never closed"],
  ["<!-- off for now\n\n```check rules\n```\n\n-->", 9, "still used"],
])("%j is reported with its line", (text, line, reason) => {
  for (const newline of ["\n", "\r\n"]) {
    const [only, ...others] = found((head + text).replaceAll("\n", newline));
    expect([only, others]).toEqual([expect.stringMatching(`^${line}: `), []]);
    expect(only).toContain(reason);
  }
});

test.each([
  "```js\n1\n```",
  '```js title="a.js"\n1\n```',
  "```make all\n```",
  "```text\n```",
  "````markdown\n```tuning example\n```\n````",
  "~~~markdown\n```check\n```\n~~~",
  "``check`` is a kind, and ~~take two~~ is struck out.",
  "<!-- a note -->\n```tuning b\n```\n<!-- another -->",
  "Write `<!--` and\n```tuning b\n```\nthen `-->`.",
])("%j is no mistake", (text) => {
  expect(found(head + text)).toEqual([]);
});

test.each(readdirSync("notebooks"))("%s has none", (name) => {
  expect(found(readFileSync(`notebooks/${name}`, "utf8"))).toEqual([]);
});
