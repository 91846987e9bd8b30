import { describe, expect, test } from "vitest";
import { builtInNames } from "../../../src/cells/js/built-ins.ts";
import { MAX_COLUMNS, MAX_ROWS, MAX_TEXT } from "../../../src/cells/js/protocol.ts";
import { standingJump } from "../../../src/sim/measure/jump.ts";
import { defaults } from "../../../src/sim/tuning/constants.ts";
import { outputOf, resultOf } from "./running.ts";

const textOf = async (code, others = {}) => (await outputOf(code, others)).text;

describe("a cell's value", () => {
  test.each([
    ["an expression", "1 + 2", "3"],
    ["its last expression", "const a = 2;\na * 4; // eight\n", "8"],
    ["what it returns", "if (true) return 'early';\n'late'", "early"],
    ["what its block returns", "{\n  const a = 5;\n  return a;\n}", "5"],
    ["an object in bare braces", "// why\n{ a: 1, b: [2] };", "{ a: 1, b: [ 2 ] }"],
    ["the function that it declares last", "function twice(n) { return 2 * n }", "[Function: twice]"],
    ["a function with no name", "function (n) { return n }", "[Function (anonymous)]"],
    ["the constant that it declares last", "const a = 1, b = a + 1", "2"],
    ["what it awaits", "const a = await Promise.resolve(7);\na", "7"],
    ["what its promise comes to", "Promise.resolve(8)", "8"],
    ["undefined if it ends in a loop", "for (const a of [1]) a;", "undefined"],
    ["undefined if it is only a comment", "// later", "undefined"],
    ["the same with Windows line endings", "const a = 'é';\r\na + a\r", "éé"],
    ["shown even if it holds itself", "const a = {}; a.a = a; a", "<ref *1> { a: [Circular *1] }"],
    ["shown even if it is empty text", "''", "''"],
    ["shown even if it is not a number", "0 / 0", "NaN"],
  ])("is %s", async (_, code, text) => {
    expect(await textOf(code)).toBe(text);
  });

  test("is a table if it is a list of objects", async () => {
    expect(await outputOf("[{ a: 1, b: 'x' }, { a: NaN, c: [1, 2] }]")).toEqual({
      type: "table",
      columns: ["a", "b", "c"],
      rows: [
        [1, "x", ""],
        ["NaN", "", "[ 1, 2 ]"],
      ],
      columnCount: 3,
      rowCount: 2,
    });
  });

  test("is a room if it is rows of room text", async () => {
    expect((await outputOf("'P.G\\n###'")).room).toMatchObject({ width: 3, height: 2, start: { x: 0, y: 0 } });
    expect((await outputOf("'GP'")).type).toBe("text");
  });

  test("says what keeps it from being a room, if it is nearly one", async () => {
    expect((await outputOf("'P.P\\n###'")).whyNotRoom).toMatch(/^row 1: a second start/);
    expect((await outputOf("'Well...\\nperhaps'")).whyNotRoom).toBeUndefined();
  });

  test("is cut short if it is huge", async () => {
    const text = await textOf("'x'.repeat(2e7)");
    expect([text.length, text.at(-1)]).toEqual([MAX_TEXT, "…"]);
    expect(await textOf("d3.range(1e6)")).toContain("999900 more items");
    const table = await outputOf("const row = { ...d3.range(99) }; d3.range(1e5).map(() => row)");
    expect([table.rows.length, table.rows[0].length]).toEqual([MAX_ROWS, MAX_COLUMNS]);
    expect(table).toMatchObject({ rowCount: 1e5, columnCount: 99 });
  });
});

describe("a chart", () => {
  test("is an image, whether from a plot or from a bare mark", async () => {
    for (const code of ["Plot.plot({ marks: [Plot.lineY([1, 3, 2])] })", "Plot.lineY([1, 3, 2])"]) {
      const { rows } = await outputOf(code);
      expect(rows).toEqual([[{ svg: expect.stringMatching(/^<svg.*xmlns="http.*aria-label="line".*<\/svg>$/s) }]]);
    }
  });

  test("keeps its title, legend and caption", async () => {
    const { label, rows } = await outputOf(`Plot.plot({
      title: "Hops", caption: "By eye", color: { legend: true },
      marks: [Plot.dot([{ x: 1, by: "tap" }, { x: 2, by: "held" }], { x: "x", fill: "by" })],
    })`);
    expect(label).toBe("Hops");
    expect(rows.map((parts) => parts.map((part) => part.text ?? "image"))).toEqual([
      ["Hops"],
      ["image", "held", "image", "tap"],
      ["image"],
      ["By eye"],
    ]);
  });

  test("keeps labels as text", async () => {
    const [[{ svg }]] = (await outputOf("Plot.text(['<b>&'], { ariaLabel: (text) => text, frameAnchor: 'top' })")).rows;
    expect(svg).not.toContain("<b>");
    expect(svg).toContain('aria-label="&lt;b&gt;&amp;"');
  });

  test("is refused if it is too large to show", async () => {
    expect((await resultOf("Plot.text(['x'.repeat(3e6)], { frameAnchor: 'top' })")).reason).toMatch(/limit of 2 MB/);
  });
});

describe("a mistake names its line", () => {
  test.each([
    ["const a = 1;\nconst b = ;", "Unexpected token", 2],
    ["{\n  a: 1,\n  b: 2,\n  c 3\n}", "Unexpected token", 4],
    ["1;\n\nnull.height", "TypeError: Cannot read properties of null", 3],
    ["await 0;\nthrow new Error('too high')", "too high", 2],
    ["\nresolveTuning({ gravty: 1 })", 'unknown constant "gravty"; did you mean "gravity"?', 2],
    ["\nmian.gravity", 'unknown name "mian"; did you mean "main"?', 2],
    ["\nNope", "ReferenceError: Nope is not defined", 2],
    ["\ntotal = 3", '"total" is not this cell\'s to change', 2],
    ["\nimport x from 'x'", "cannot import", 2],
    ["\nfetch('/')", "no storage and no network", 2],
    ["\nlocalStorage.length", "no storage and no network", 2],
    ["\narcs", '"arcs" is a plot cell', 2],
    ["\nbroken", 'tuning "broken" has an error', 2],
    ["\nmeasure('widest_gp', main)", 'did you mean "widest_gap"?', 2],
    ["\nmeasure('drop_damage', main)", 'drop_damage needs "tiles"', 2],
    ["\nmeasure('air_time', 'main')", "expected a tuning", 2],
    ["\njumpArc(main, { gait: 'runn' })", 'did you mean "run"?', 2],
    ["\njumpArc(main, { press: 3 })", 'unknown key "press"', 2],
    ["throw 4", "threw 4", undefined],
  ])("%j", async (code, reason, line) => {
    const others = { "tuning main": "", "tuning broken": "gravity: -1", "plot arcs": "kind: jump_arcs" };
    const result = await resultOf(code, others);
    expect(result.reason).toContain(reason);
    expect(result.place.line).toBe(line);
  });

  test("of the call, when another cell's function throws", async () => {
    const result = await resultOf("\n\nfail()", { "js fail": "() => { throw new Error('no') }" });
    expect(result).toMatchObject({ reason: "no", place: { line: 3 } });
  });

  test("or none, when the code is too deep to read", async () => {
    expect((await resultOf(`a${".b".repeat(30_000)}`)).reason).toMatch(/nested too deeply/);
  });
});

describe("code can use", () => {
  const notebook = {
    "tuning low": "jump_apex_held: 1.2",
    "tuning high": "jump_apex_held: 1.8",
    "room flat": "P...G\n#####",
    "take stroll": "room: flat\nrate: 120\nbuttons: 120 right",
    "take late": "room: flat\nrate: 120\nbuttons: 120 right jump\nstart: [3, 0]\ntuning: high",
  };

  test("every built-in name", async () => {
    expect(await textOf(`[${builtInNames}].filter((value) => value === undefined)`)).toBe("[]");
  });

  test("a tuning, with the very step that is played", async () => {
    expect(await textOf("[low.jump_apex_held, solve(high).apex_held.toFixed(6)]", notebook)).toBe(
      "[ 1.2, '1.800000' ]",
    );
    const { height } = standingJump(defaults, 7).apex;
    expect(await textOf("jumpArc(defaults, { press_ticks: 7 }).apex.height")).toBe(String(height));
    const distances = "[undefined, 'walk', 'run'].map((gait) => jumpArc(low, { gait }).landing.distance).join()";
    const [standing, walking, running] = (await textOf(distances, notebook)).split(",").map(Number);
    expect([standing, walking > 0, running > walking]).toEqual([0, true, true]);
  });

  test("the measures that sweeps use, on a tuning or on just some of its constants", async () => {
    const code = `[
      measure("drop_damage", low, { tiles: 16 }),
      measure("highest_ledge", defaults, { grab: true }),
      measure("apex_held", { jump_apex_held: 1.3 }).toFixed(6),
    ]`;
    expect(await textOf(code, notebook)).toBe("[ 2, 2, '1.300000' ]");
  });

  test("a room, its text, and a built-in room", async () => {
    expect(await textOf("[flat.width, roomText(flat), walls.width > 0]", notebook)).toBe(
      "[ 5, 'P...G\\n#####', true ]",
    );
  });

  test("a take, played in its own room from its own start under its own tuning", async () => {
    expect(await textOf("play(stroll).goal_tick === replay(flat, stroll, low).goal_tick", notebook)).toBe("true");
    const peaks = "[play(late), play(late, low)].map(({ ticks }) => (1 - d3.min(ticks, (at) => at.y)).toFixed(3))";
    expect(await textOf(peaks, notebook)).toBe("[ '1.800', '1.200' ]");
    expect(await textOf("Math.floor(play(late).ticks[0].x)", notebook)).toBe("3");
  });

  test("room text wherever a room is wanted", async () => {
    const code = "[start(made).body.x, replay(made, parseTake('120 right')).goal_tick > 0]";
    expect(await textOf(code, { "js made": "'.P.G\\n####'" })).toBe("[ 1.5, true ]");
  });

  test("a cell that has a built-in's name, which can itself still use the built-in", async () => {
    expect(await textOf("solve", { "js solve": "solve().apex_tap.toFixed(1)" })).toBe("0.8");
  });
});
