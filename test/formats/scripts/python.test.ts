import { expect, test } from "vitest";
import { read } from "./read.ts";

test.each([
  [
    "only an annotated name is declared",
    "a = b = 1\nc: float = 2.\nself.d: int = 1.e3\ne -= .5",
    "a = 1; b = 1; let c: float = 2; self.d = 1000; e -= 0.5",
  ],
  [
    "tuples are spread out",
    "a, (b, c) = 1, (2, 3)\nx, y = pos\nh, *t = 1, 2",
    "a = 1; b = 2; c = 3; x = pos[0]; y = pos[1]; h = <[1, 2]>; <... t> = <[1, 2]>",
  ],
  [
    "a method leaves out self",
    "class P(pg.Sprite, metaclass=M):\n  @cached\n  def f(self, g: float = 9, *r):\n    return None",
    "class P(pg.Sprite) {fn f(g: 9, r) {return null}}",
  ],
  ["keyword arguments are named", "E(p, gravity=1, **k)[0] = {'a': True}", "E(p, gravity: 1, <... k>)[0] = [a: true]"],
  [
    "not binds tighter than and",
    "v = not a and b or not c == 1 and not (d or e)",
    "v = (((not a) and b) or ((not (c == 1)) and (not (d or e))))",
  ],
  ["comparisons chain", "v = 0 < a <= 2 != b", "v = (((0 < a) and (a <= 2)) and (2 != b))"],
  [
    "floor division and membership are not followed",
    "v = a // 2, b not in c, d is not None",
    "v = [<// a 2>, (not <in b c>), (not <is d null>)]",
  ],
  ["a conditional is a choice", "f = lambda x=1: -x ** 2 if x else 0", "f = fn(x: 1) {return (x ? (- (x ** 2)) : 0)}"],
  [
    "imports name what they take",
    "import a, b.c as d\nfrom ..e.f import (g, h as i)\nfrom j import *",
    "import a = a; import d = b.c; import g = ..e.f#g; import i = ..e.f#h; import * = j",
  ],
  ["elif nests", "if a: x()\nelif b: y()\nelse: z()", "if a {x()} else {if b {y()} else {z()}}"],
  [
    "a match is a chain of ifs",
    "match s:\n  case 1 | K.A: a()\n  case -2 if g: b()\n  case _: c()",
    "if ((s == 1) or (s == K.A)) {a()} else {if ((s == (- 2)) and g) {b()} else {c()}}",
  ],
  [
    "blocks that always run are spread out",
    "try:\n  with (a or b) as (f, g): x()\nexcept E: y()\nfinally: z()\nfor i, j in l: w()",
    "x(); z(); loop l {w()}",
  ],
  [
    "what the grammar lacks sinks nothing",
    "def f():\n  yield\n  g = 1 + \\\r\n    2\n\f\nmatch s:\n  case A(): b()\n",
    "fn f() {g = (1 + 2)}; if (s == <A>) {b()}",
  ],
])("%s", async (_, source, expected) => {
  expect(await read("py", source)).toBe(expected);
});
