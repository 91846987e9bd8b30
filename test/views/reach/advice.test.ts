import { expect, test } from "vitest";
import { nearestTry } from "../../../src/cells/reach/nearest-try.ts";
import { withMoved } from "../../../src/sim/tuning/carry.ts";
import { Adviser, applyRemedy } from "../../../src/views/reach/advice.ts";
import { cell } from "../../cells/notebooks.ts";
import { benchOf, ledge } from "../../cells/reach/bench.ts";
import { missed } from "../../cells/reach/rooms.ts";

function advised(...settings) {
  const bench = benchOf(...settings);
  const adviser = new Adviser(bench.store, bench.dispatcher);
  const onGoal = () => adviser.on(bench.reach().now.value?.goals[0], bench.reach());
  return { ...bench, onGoal, asked: () => bench.orders.flatMap(({ job }) => job?.task ?? []) };
}

test("a remedy reaches the goal, and one undo takes it back", async () => {
  const { store, reach, settled, slide, onGoal } = advised(2.4);
  slide(0.5);
  const { remedy } = (await settled(onGoal)).value;
  const { committed } = store.editor;
  const { now } = reach().comparison;
  store.edit("commit", applyRemedy(now, remedy));
  expect((await settled(reach)).now.value.goals[0].way).toBeDefined();
  // It is the very tuning that was tried, whatever the first move carried along.
  expect(reach().comparison.now.tuning).toEqual(withMoved(now.tuning, remedy.key, remedy.value));
  store.undo();
  expect(store.editor.committed.blocks).toEqual(committed.blocks);
});

test("advice waits for the end of a drag, and is remembered through an undo", async () => {
  const { store, settled, slide, onGoal, asked } = advised(2.4);
  const margin = await settled(onGoal);
  expect(margin.value.lowest).toBeCloseTo(2, 1);
  slide(1.5, "preview");
  expect(await settled(onGoal)).toEqual({ status: "stale" });
  expect(asked()).toEqual(["searchRoom", "marginOf", "searchRoom"]);
  slide(1.5);
  await settled(onGoal);
  store.undo();
  expect(await settled(onGoal)).toBe(margin);
  expect(asked().slice(3)).toEqual(["smallestRemedy"]);
});

test("no remedy is sought for a goal that is undecided", async () => {
  const { settled, onGoal, asked } = advised(1.5, [ledge()], 1);
  expect([await settled(onGoal), asked()]).toEqual([undefined, ["searchRoom"]]);
});

test("the nearest try is drawn from its last takeoff, with the gap from its feet up to the ledge", async () => {
  const { reach, settled } = benchOf(1.5);
  const found = await settled(reach);
  const { flight, gap, aim } = nearestTry(found.now.value.goals[0].miss, found);
  expect(flight.filter(([, y]) => y === 5)).toEqual([flight[0]]);
  expect(aim).toEqual({ x: 6, y: 3, width: 1, height: 0 });
  expect(gap[0][1]).toBeCloseTo(flight.at(-1)[1]);
  expect(gap[1]).toEqual([6, 3]);
});

test("a try at a lift frames its path, with the gap from the feet up to that", async () => {
  const { reach, settled } = benchOf(1.6, [cell("room ledge", missed.lift)]);
  const found = await settled(reach);
  const { flight, gap, aim } = nearestTry(found.now.value.goals[0].miss, found);
  expect([aim.x, aim.width, aim.y + aim.height]).toEqual([8, 2, 5].map((each) => expect.closeTo(each)));
  expect(gap.map(([, y]) => y)).toEqual([expect.closeTo(flight.at(-1)[1]), expect.closeTo(5)]);
});

test("a try at a spring frames it, with the gap from the body's side across to that", async () => {
  const { reach, settled } = benchOf(1.6, [cell("room ledge", missed.spring)]);
  const found = await settled(reach);
  const { body, gap, aim } = nearestTry(found.now.value.goals[0].miss, found);
  expect(aim).toMatchObject({ x: 12, width: 1 });
  expect(gap.map(([x]) => x)).toEqual([expect.closeTo(body.x + body.width), 12]);
});
