import { describe, expect, test } from "vitest";
import { Graph } from "../../../src/cells/graph/graph.ts";
import { parseNotebook } from "../../../src/cells/notebook/file.ts";
import { parseRoom } from "../../../src/sim/index.ts";

const notebook = parseNotebook(`
~~~js level
makeLevel()
~~~
~~~room gap
P.
##
~~~
~~~js note
"hello"
~~~
~~~take hop
room: level
rate: 120
buttons: 10 jump
~~~
`);

const room = parseRoom("P..\n###");
const resultOf = (graph, name) => graph.result(graph.cell(name));

/** A graph, and a way to tell it what a cell came to. */
function hosted() {
  const graph = new Graph(notebook);
  const runs = new Map();
  graph.useJs({ referencesIn: () => [], lastRun: (name) => runs.get(name) });
  const finish = (name, output, job = graph.job(graph.cell(name))) => {
    runs.set(name, { job, result: { status: "ready", value: { output, handle: { held: 1 } } } });
    graph.recheck();
  };
  return { graph, finish };
}

describe("outside the page", () => {
  test("a js cell's room is an error that says what to do", () => {
    const graph = new Graph(notebook);
    const advice = "js cells run only in the page; to use a room that one makes, copy it into a room cell";
    expect(graph.room("level").reason).toBe(advice);
    expect(() => graph.find("room", "level")).toThrow(advice);
    expect(resultOf(graph, "hop")).toMatchObject({ reason: expect.stringContaining(advice), place: { line: 1 } });
    expect(graph.roomNames()).toEqual(["gap"]);
  });
});

describe("in the page", () => {
  test("a js cell, and a take in its room, are stale until it has run", () => {
    const { graph, finish } = hosted();
    expect([resultOf(graph, "level"), resultOf(graph, "hop")]).toEqual([{ status: "stale" }, { status: "stale" }]);
    finish("level", { type: "room", room });
    expect(graph.room("level")).toEqual({ status: "ready", value: room });
    expect(resultOf(graph, "hop").status).toBe("ready");
  });

  test("the rooms are the room cells and the js cells that made one, in the order of the file", () => {
    const { graph, finish } = hosted();
    finish("note", { type: "text", text: "hello" });
    expect(graph.roomNames()).toEqual(["gap"]);
    finish("level", { type: "room", room });
    expect(graph.roomNames()).toEqual(["level", "gap"]);
    expect(graph.room("gap").value.width).toBe(2);
    expect(graph.room("level")).toBe(graph.room("level"));
    expect(graph.room("gop").reason).toBe('unknown room "gop"; did you mean "gap"?');
  });

  test("a room made by earlier code can still be played, and its take keeps its value", () => {
    const { graph, finish } = hosted();
    finish("level", { type: "room", room });
    const { value } = resultOf(graph, "hop");
    finish("level", { type: "room", room }, { name: "level", text: "older()", inputs: {} });
    expect(graph.room("level")).toEqual({ status: "stale", value: room });
    expect(graph.roomNames()).toContain("level");
    expect(resultOf(graph, "hop")).toEqual({ status: "stale", value });
  });

  test("a take whose js cell made no room says why", () => {
    const { graph, finish } = hosted();
    finish("level", { type: "text", text: "...\n###", whyNotRoom: "no start" });
    expect(resultOf(graph, "hop").reason).toBe('the value of "level" is not room text: no start');
  });

  test("values are forgotten when another host takes over", () => {
    const { graph, finish } = hosted();
    finish("level", { type: "room", room });
    expect(graph.roomNames()).toContain("level");
    graph.useJs({ referencesIn: () => [], lastRun: () => undefined });
    expect(resultOf(graph, "level")).toEqual({ status: "stale" });
  });
});
