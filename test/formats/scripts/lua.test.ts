import { expect, test } from "vitest";
import { read } from "./read.ts";

test.each([
  [
    "locals are declared, and globals assigned",
    "local a <const>, b = 1, 2; c, d.e = 3, 4; local f, g = h()",
    "let a = 1; let b = 2; c = 3; d.e = 4; let f = h(); let g",
  ],
  [
    "a method leaves out self",
    "function P:update(dt) self:move(dt) end function P.a.new(self, x) end local function f(...) end",
    "fn P:update(dt) {self.move(dt)}; fn P.a:new(x) {}; fn f(...) {}",
  ],
  ["and with or is a choice", "v = held and -9 or 0", "v = (held ? (- 9) : 0)"],
  ["but not between conditions", "v = a and b > 1 or c", "v = ((a and (b > 1)) or c)"],
  [
    "operators take their common names",
    "v = a ~= nil and not b ^ 2; w = a .. #b // 2",
    "v = ((a != null) and (not (b ** 2))); w = <.. a <// <# b> 2>>",
  ],
  [
    "require is an import",
    "local a = require 'lib.a'; B = require('b').B; require 'c'",
    "import a = lib.a; import B = b#B; import * = c",
  ],
  ["tables keep their keys", "return Class{ a = 1, ['b c'] = [[x]], 3 }", "return Class([a: 1, b c: 'x', 3])"],
  ["elseif nests", "if a then x() elseif b then y() else z() end", "if a {x()} else {if b {y()} else {z()}}"],
  [
    "loops keep their bodies",
    "for i = 1, 3 do a() end for k in pairs(t) do end repeat do b() end until c",
    "loop [1, 3] {a()}; loop pairs(t) {}; loop c {b()}",
  ],
  ["LuaJIT's numbers are no mistake", "local a, b = 1ULL, 2i", "let a = 1; let b = <>"],
  ["nor is Lua 5.1's freedom with names", "local goto = 1", "let goto = 1"],
])("%s", async (_, source, expected) => {
  expect(await read("lua", source)).toBe(expected);
});
