import { expect, test } from "vitest";
import { read } from "./read.ts";

test.each([
  [
    "namespaces are spread out",
    "using static A.B; using UnityEngine; namespace N { class P : Mono<T>, I {} }",
    "import * = A.B; class P(Mono) {}",
  ],
  [
    "what an editor can set is exported",
    "class P { [SerializeField, Range(0, 9)] float a = 1f, b; [Export] int C { get; set; } = 2; public float d = .5F; public const int E = 0xFu; float f; }",
    "class P {export let a: float = 1; export let b: float; export let C: int = 2; export let d: float = 0.5; let E: int = 15; let f: float}",
  ],
  [
    "a property is what it gets",
    "class P { float A => g * 2; float B { get { return 3; } } enum K { C = 1, D } }",
    "class P {let A: float = (g * 2); let B: float = 3; let K = [C: 1, D: <>]}",
  ],
  [
    "methods keep their defaults",
    "class P { P(int a = 2) {} void F() => G(this); int H(params int[] r) => 1; }",
    "class P {fn P(a: 2) {}; fn F() {G(self)}; fn H(r) {return 1}}",
  ],
  [
    "new is a call",
    "Vector2 a = new(1, y: 2); var b = new Body<T>(3) { Mass = 4 }; c = new(5); float[] d = [6, 7];",
    "let a: Vector2 = Vector2(1, y: 2); let b = Body(3, Mass: 4); c = new(5); let d: float[] = [6, 7]",
  ],
  [
    "casts and generic arguments leave no trace",
    "v = (float)this.Get<Body>()?.y! + (l[0] as T);",
    "v = (self.Get().y + l[0])",
  ],
  [
    "each kind of assignment is one",
    "a = b = 0; c++; d.y -= 2; (e, f) = (3, 4); var (g, h) = p;",
    "b = 0; a = b; c += 1; d.y -= 2; e = 3; f = 4; let g = p[0]; let h = p[1]",
  ],
  [
    "patterns compare",
    "if (a is Player p && !b) x(); else v = c is > 1 or null ? 2 : d ?? 3;",
    "if (<is a Player> and (not b)) {x()} else {v = (((c > 1) or (c == null)) ? 2 : (d or 3))}",
  ],
  [
    "a switch is a chain of ifs",
    "switch (s) { case 1: case K.A when g: a(); break; default: b(); break; }",
    "if ((s == 1) or ((s == K.A) and g)) {a()} else {b()}",
  ],
  ["a switch of values is a chain of choices", "v = s switch { 1 => 2, _ => 3 };", "v = ((s == 1) ? 2 : 3)"],
  [
    "loops keep their bodies",
    "for (int i = 0; i < 3; i++) a(); foreach (var x in l) { f(y => y); }",
    "let i: int = 0; loop (i < 3) {a(); i += 1}; loop l {f(fn(y) {return y})}",
  ],
  [
    "every branch of an #if is read",
    "class P {\n#region R\n#if A\nint a = 1;\n#else\nint b = 2;\n#endif\n#endregion\n}",
    "class P {let a: int = 1; let b: int = 2}",
  ],
])("%s", async (_, source, expected) => {
  expect(await read("cs", source)).toBe(expected);
});
