import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isScript, parserFor } from "../../../src/formats/scripts/languages.ts";
import { everythingIn } from "../../../src/formats/scripts/walk.ts";
import { InputError } from "../../../src/sim/common/input-error.ts";
import { parse, read } from "./read.ts";

// The same script in each language. Its third line holds the numbers.
const languages = {
  gd: "# é 🐸\nfunc jump():\n\tv = f('🐸é', -(1.50 + 2) * a.b)\n\tif v: g()\n",
  ts: "// é 🐸\nfunction jump() {\n  v = f('🐸é', -(1.50 + 2) * a.b);\n  if (v) g();\n}\n",
  lua: "-- é 🐸\nfunction jump()\n  v = f('🐸é', -(1.50 + 2) * a.b)\n  if v then g() end\nend\n",
  py: "# é 🐸\ndef jump():\n  v = f('🐸é', -(1.50 + 2) * a.b)\n  if v: g()\n",
  cs: '// é 🐸\nvoid jump() {\n  v = f("🐸é", -(1.50 + 2) * a.b);\n  if (v) g();\n}\n',
};
const savings = {
  LF: (text) => text,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a BOM": (text) => `\uFEFF${text}`,
  "a BOM right before the code": (text) => `\uFEFF${text.replace(/.*\n/, "")}`,
  "no last line break": (text) => text.trimEnd(),
};

describe.each(Object.entries(languages))(".%s", (extension, script) => {
  test.each(Object.keys(savings))("saved with %s, it means the same and every span is exact", async (saving) => {
    const text = savings[saving](script);
    expect(await read(extension, text)).toBe("fn jump() {v = f('🐸é', ((- (1.5 + 2)) * a.b)); if v {g()}}");
    const nodes = everythingIn((await parse(extension, text)).body);
    const cut = nodes
      .filter(({ kind }) => /number|unary|binary|member/.test(kind))
      .map(({ from, to }) => text.slice(from, to));
    expect(cut).toEqual(["-(1.50 + 2) * a.b", "-(1.50 + 2)", "1.50 + 2", "1.50", "2", "a.b"]);
  });

  test.each(["LF", "CRLF", "CR", "a BOM"])("saved with %s, a mistake is reported with its line", async (saving) => {
    const broken = savings[saving](script.replace("+ 2", "+ * 2 2"));
    await expect(parse(extension, broken)).rejects.toMatchObject({ name: "InputError", place: { line: 3 } });
  });

  test("an empty file has no statements", async () => {
    expect(await read(extension, "")).toBe("");
  });

  test.each([
    ["brackets", (count) => `${"f(".repeat(count)}1${")".repeat(count)}`],
    ["sums", (count) => `1${" + 1".repeat(count)}`],
    ["calls", (count) => `a${".b()".repeat(count)}`],
    ["signs", (count) => `${"- ".repeat(count)}1`],
  ])("%s are read when they nest a little, and refused when they nest too deep", async (_, nest) => {
    const scriptOf = (count) => script.replace("a.b", nest(count));
    expect((await parse(extension, scriptOf(50))).body).toHaveLength(1);
    await expect(parse(extension, scriptOf(250))).rejects.toMatchObject({ name: "InputError", place: { line: 3 } });
    await expect(parse(extension, scriptOf(20_000))).rejects.toThrow(InputError);
  });

  test("a script that is half edited is read or refused, and never breaks the parser", async () => {
    const parser = await parserFor(`player.${extension}`);
    const edit = fc.tuple(fc.nat(script.length), fc.nat(4), fc.constantFrom("", ..."()[]{}:,.=\n'<"));
    const survives = ([at, removed, added]) => {
      try {
        return Array.isArray(parser(script.slice(0, at) + added + script.slice(at + removed)).body);
      } catch (error) {
        return error instanceof InputError;
      }
    };
    fc.assert(fc.property(edit, survives), { seed: 1, numRuns: 200 });
  });
});

test("a C# number's span has its suffix", async () => {
  const text = "float g = -9.81f;";
  const { from, to } = everythingIn((await parse("cs", text)).body).find(({ kind }) => kind === "number");
  expect(text.slice(from, to)).toBe("9.81f");
});

test("a file in no known language has no parser", async () => {
  expect(isScript("player.rb")).toBe(false);
  expect(await parserFor("player.rb")).toBeUndefined();
});
