import { expect, test } from "vitest";
import { parse, read } from "./read.ts";

test.each([
  [
    "variables may be exported",
    "@export_range(0, 9) var a: float = 1.\nconst B := -2\nexport(int) var c = 3 setget set_c\nvar d = 4:\n\tset(v): d = v",
    "export let a: float = 1; let B: int = (- 2); export let c = 3; let d = 4",
  ],
  [
    "functions keep their defaults",
    "static func f(a: int, b := 2) -> void:\n\tv.y += g * a\n\treturn",
    "fn f(a, b: 2) {v.y += (g * a); return}",
  ],
  [
    "operators bind as in Godot",
    "var v = not a == 1 && b or -c ** 2 > 3 if d is Player else e as int",
    "let v = (<is d Player> ? (((not (a == 1)) and b) or ((- (c ** 2)) > 3)) : e)",
  ],
  [
    "nodes are names",
    "var v = [$A/B.x, %C, {'d': 1, e = func(x): return x}]",
    "let v = [$A/B.x, $%C, [d: 1, e: fn(x) {return x}]]",
  ],
  [
    "elif nests",
    "func f():\n\tif a: x()\n\telif b: y()\n\telse:\n\t\tfor i in l: z()",
    "fn f() {if a {x()} else {if b {y()} else {loop l {z()}}}}",
  ],
  [
    "a match is a chain of ifs",
    "func f():\n\tmatch s:\n\t\t1, 2: a()\n\t\t3 when g: b()\n\t\t_: c()",
    "fn f() {if ((s == 1) or (s == 2)) {a()} else {if ((s == 3) and g) {b()} else {c()}}}",
  ],
])("%s", async (_, source, expected) => {
  expect(await read("gd", source)).toBe(expected);
});

test("the file's own name and base are not those of a class inside it", async () => {
  const script = await parse("gd", "class_name Player extends CharacterBody2D\nclass Inner:\n\textends Node\n");
  expect(script).toMatchObject({ name: "Player", base: "CharacterBody2D" });
});
