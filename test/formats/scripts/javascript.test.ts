import { expect, test } from "vitest";
import { read } from "./read.ts";

test.each([
  [
    "a class has fields and methods",
    "export class P extends Phaser.Sprite<T> { static g: number = 9; #v; get x() { return this.#v } }",
    "class P(Phaser.Sprite) {let g: number = 9; let #v; fn x() {return self.#v}}",
  ],
  [
    "functions keep their defaults",
    "function f(a, b = 2) {} const g = x => x * 2, h = () => v = 1",
    "fn f(a, b: 2) {}; let g = fn(x) {return (x * 2)}; let h = fn() {v = 1}",
  ],
  [
    "an object is a table",
    "x = { a: 1, 'b c': 2, d, e() { return }, ...f, [g]: 3 }",
    "x = [a: 1, b c: 2, d: d, e: fn() {return}, <... f>, 3]",
  ],
  [
    "a default export is declared",
    "export default class P {}\nexport { a as b, type C }",
    "class P {}; let default = P; let b = a",
  ],
  ["so is a default value", "export default { g: 9 } as const", "let default = [g: 9]"],
  [
    "imports name what they take",
    "import a, { b, c as d } from './m'; import * as e from 'n'; export * from 'o'",
    "import a = ./m#default; import b = ./m#b; import d = ./m#c; import e = n; import * = o",
  ],
  [
    "require is an import",
    "const a = require('m'), { b } = require('n'), c = require('o').d",
    "import a = m; import b = n#b; import c = o#d",
  ],
  [
    "destructuring declares members",
    "const { a, b: { c }, d = 4, ...e } = o, [f, , g] = l",
    "let a = o.a; let c = o.b.c; let d = (o.d or 4); let e; let f = l[0]; let g = l[2]",
  ],
  ["an enum is a table", "enum K { A = 1, B }", "let K = [A: 1, B: <>]"],
  [
    "operators take their common names",
    "x = a === 1 && !b || (c !== undefined ?? d)",
    "x = (((a == 1) and (not b)) or ((c != null) or d))",
  ],
  ["powers group from the right", "x = 2 ** 3 ** 4", "x = (2 ** (3 ** 4))"],
  [
    "casts leave no trace",
    "x = <number>a! + (b as T) + new V<T>(1_000, 0x10, .5)?.y",
    "x = ((a + b) + V(1000, 16, 0.5).y)",
  ],
  [
    "each kind of assignment is one",
    "a = b = 0; c++; --d; e *= 2; f ||= 1; [this.x, this.y] = [1, 2]",
    "b = 0; a = b; c += 1; d -= 1; e *= 2; f = (f or 1); self.x = 1; self.y = 2",
  ],
  [
    "a switch is a chain of ifs",
    "switch (s) { default: z(); break; case 1: case 2: a(); break; case 3: b() }",
    "if ((s == 1) or (s == 2)) {a()} else {if (s == 3) {b()} else {z()}}",
  ],
  [
    "loops keep their bodies",
    "for (let i = 0; i < 3; i++) a(); for (;;) {} for (const x of l) b(); do c(); while (d)",
    "let i = 0; loop (i < 3) {a(); i += 1}; loop ever {}; loop l {b()}; loop d {c()}",
  ],
  ["a try is spread out, less its catch", "try { a() } catch (e: unknown) { b() } finally { c() }", "a(); c()"],
  ["decorators may stand before export", "@ccclass('P')\nexport class P { @property g = 9 }", "class P {let g = 9}"],
  [
    "what the grammar lacks sinks nothing",
    "import m from './m.json' with { type: 'json' }\nlet a!: A\nconst f = (x): x is A => true\nl[0]! += 1",
    "import m = ./m.json#default; let a: A; let f = fn(x) {return true}; l[0] += 1",
  ],
])("%s", async (_, source, expected) => {
  expect(await read("ts", source)).toBe(expected);
});

test.each(["js", "mjs", "cjs", "jsx", "tsx"])("a .%s file may hold markup", async (extension) => {
  expect(await read(extension, "const g = 9, view = <b>{g}</b>")).toMatch(/^let g = 9; let view = </);
});

test("an object may hold any number of bare names", async () => {
  const names = Array.from({ length: 80 }, (_, index) => `a${index}`);
  const entries = names.map((name) => `${name}: ${name}`).join(", ");
  expect(await read("js", `module.exports = { ${names} };\nf()`)).toBe(`module.exports = [${entries}]; f()`);
});
