import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { defaultUnits } from "../src/formats/text/units.ts";
import { referenceText, valueText } from "../src/formats/text/wording.ts";
import { constants, groups, keys, unitOf } from "../src/sim/tuning/constants.ts";
import { describeValid } from "../src/sim/tuning/validate.ts";

function constantsPage() {
  const row = (key) => {
    const { meaning } = constants[key];
    const reference = referenceText(key, defaultUnits) ?? "";
    const initial = valueText(constants[key].default, { factor: 1, label: unitOf(key) });
    return `| \`${key}\` | ${meaning} | ${initial} | ${describeValid(constants[key])} | ${reference} |\n`;
  };
  const section = (group) => `
## ${group[0].toUpperCase()}${group.slice(1)}

| Key | Meaning | Default | Valid | For reference |
|---|---|---|---|---|
${keys.flatMap((key) => (constants[key].group === group ? row(key) : [])).join("")}`;
  return `<!-- Generated from src/sim/tuning/constants.ts by: npx vitest run test/docs.test.ts --update -->

# The constants

Lengths are tiles and times are seconds. "Classic" is Spelunky Classic, whose step is 1/30 s.
[How the body moves](movement.md) gives the rules that read the constants. A default never changes, and a valid range
only ever widens.
${groups.map(section).join("")}`;
}

test("the page of constants is that of their declaration", async () => {
  await expect(constantsPage()).toMatchFileSnapshot("../docs/constants.md");
});

test("every link in the manual leads to a file, and to a heading in it", () => {
  const pages = readdirSync("docs", { recursive: true }).flatMap((name) =>
    name.endsWith(".md") ? `docs/${name}` : [],
  );
  const anchorsIn = (path) =>
    Array.from(readFileSync(path, "utf8").matchAll(/^#+ (.+)/gm), ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = ["README.md", ...pages].flatMap((page) =>
    Array.from(readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)).flatMap(
      ([link, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page;
        return existsSync(path) && (!anchor || anchorsIn(path).includes(anchor)) ? [] : `${page}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});
