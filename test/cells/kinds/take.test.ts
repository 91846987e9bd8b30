import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Graph } from "../../../src/cells/graph/graph.ts";
import { stageTake } from "../../../src/cells/kinds/take.ts";
import { parseNotebook } from "../../../src/cells/notebook/file.ts";
import { replay } from "../../../src/sim/index.ts";
import { cell, notebookOf, resultOf } from "../notebooks.ts";

const fixture = (name) => readFileSync(`test/fixtures/v1/${name}`, "utf8");
const hop = (lines = "  30 right jump\n  60", room = "flat") =>
  cell("take hop", `room: ${room}\nrate: 120\nbuttons: |\n${lines}`);
const flat = cell("room flat", "P.........\n##########");

// What a release promises of a take that was kept with an earlier one. These fixtures are never regenerated.
test.each(Object.entries(JSON.parse(fixture("takes.json"))))("the kept take %s plays as it did", (name, then) => {
  const take = new Graph(parseNotebook(fixture("takes.md"))).consult((inputs) => stageTake(name, inputs)).value;
  const { ticks, landings, goal_tick } = replay({ ...take.room, start: take.start }, take, take.tuning);
  const { x, y, state, facing, hp, ropes } = then.end;
  const changes = ticks.flatMap((now, tick) => (now.state === ticks[tick - 1]?.state ? [] : `${tick} ${now.state}`));
  expect([changes.join(", "), landings.map(({ tick }) => tick), goal_tick]).toEqual([
    then.states,
    then.landings,
    then.goal_tick,
  ]);
  expect(ticks.at(-1)).toMatchObject({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6), state, facing, hp, ropes });
});

test.each([
  [hop("  30 right\n  5 jupm"), 'did you mean "jump"', 5],
  [hop("  -3 right"), "whole number of ticks", 4],
  [hop("  1\n  432000 right"), "limit of one hour", 5],
  [hop(undefined, "flta"), 'did you mean "flat"', 1],
])("a mistake is an error on its line: %#", (take, reason, line) => {
  expect(resultOf(notebookOf(flat, take), "hop")).toMatchObject({
    reason: expect.stringContaining(reason),
    place: { line },
  });
});

test("a chart of a take has a trace for each tuning, which keeps its timing at another tick rate", () => {
  const plot = cell("plot trace", "kind: take\ntake: hop\ntunings: [main, slow]");
  const notebook = notebookOf(cell("tuning main"), cell("tuning slow", "tick_rate: 60"), flat, hop(), plot);
  const { traces } = resultOf(notebook, "trace").value.data;
  expect(traces.map(({ samples }) => [samples.length, samples.at(-1).seconds])).toEqual([
    [91, 0.75],
    [46, 0.75],
  ]);
  for (const { samples } of traces) {
    expect(Math.max(...samples.map(({ height }) => height))).toBeCloseTo(1.59, 1);
    expect(samples[1].up).toBeGreaterThan(8);
  }
});

test("a chart of a missing take says so on its line", () => {
  const result = resultOf(notebookOf(flat, hop(), cell("plot trace", "kind: take\ntake: hpo")), "trace");
  expect(result).toMatchObject({ reason: expect.stringContaining('"hop"'), place: { line: 2 } });
});

test("the chart of a long take waits for slow work, and then samples what a replay gives", () => {
  const long = hop("  30 right jump\n  60 left\n".repeat(50));
  const notebook = notebookOf(flat, long, cell("plot trace", "kind: take\ntake: hop"));
  const graph = new Graph(notebook);
  expect(graph.result(graph.cell("trace")).status).toBe("stale");

  const take = graph.consult((inputs) => stageTake("hop", inputs)).value;
  const { ticks } = replay(take.room, take);
  const { samples } = resultOf(notebook, "trace").value.data.traces[0];
  expect(samples).toHaveLength(2251);
  expect(samples.slice(1).map(({ height, across }) => [height, across])).toEqual(
    ticks.filter((_, tick) => tick % 2 === 1).map(({ y, vx }) => [1 - y, vx]),
  );
});
