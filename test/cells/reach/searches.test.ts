import { expect, test } from "vitest";
import { renewalLabels, renewalOf } from "../../../src/cells/baselines/renew.ts";
import { foremostPrize, parWay, standingOf } from "../../../src/cells/reach/standing.ts";
import { prizesOf } from "../../../src/sim/reach/reach-result.ts";
import { benchOf, ledge } from "./bench.ts";

const standingsIn = (found) => prizesOf(found).map((prize) => standingOf(found, prize));

test("after a slider step, what the last routes still reach is known first, and the rest is searching", async () => {
  const { reach, settled, slide, oneTurn } = benchOf(2.4);
  await settled(reach);
  slide(1.5);
  reach();
  await oneTurn();
  expect(standingsIn(reach().now.value)).toEqual(["searching", "free"]);
  const { value } = (await settled(reach)).now;
  expect([standingsIn(value), foremostPrize(value).name]).toEqual([["none", "free"], "exit"]);
});

test("par is known as soon as the last route to the goal has been replayed", async () => {
  const { reach, settled, slide, oneTurn } = benchOf(2.4);
  await settled(reach);
  slide(2.45);
  reach();
  await oneTurn();
  const found = reach().now.value;
  expect([found.stage, parWay(found).ticks > 0]).toEqual(["exploring", true]);
  const costly = { ...found, goals: [{ ...found.goals[0], way: { ...parWay(found), ropes: 1 } }] };
  expect([parWay(costly), parWay({ ...costly, stage: "traps" }).ropes]).toEqual([undefined, 1]);
});

test("another hint or priority does not restart a search", async () => {
  const { store, dispatcher, orders, oneTurn } = benchOf(2.4);
  const input = { room: store.graph.room("ledge").value, tuning: store.graph.tuning("hero").value.tuning };
  dispatcher.ask("search", { task: "searchRoom", input }, { priority: "unseen" });
  await oneTurn();
  dispatcher.ask("search", { task: "searchRoom", input }, { priority: "seen", hint: { last: {} } });
  await oneTurn();
  expect(orders.slice(1)).toEqual([{ id: orders[0].id, priority: "seen" }]);
});

test("the room in play and the room in view are searched before the others", async () => {
  const { searches, rows, orders, oneTurn } = benchOf(2.4, ["played", "far", "near"].map(ledge));
  searches.viewers.add({ name: "near" });
  rows();
  await oneTurn();
  expect(orders.map(({ id, priority }) => `${id} ${priority}`)).toEqual(["1 seen", "3 seen"]);
});

test("a renewal searches one room at a time on a worker, and no more once it is stopped", async () => {
  const { store, dispatcher, orders, oneTurn } = benchOf(2.4, [ledge("one"), ledge("two")]);
  const old = { tuning: undefined, rooms: new Map() };
  store.graph.useSlow(dispatcher.ask);
  expect(renewalOf(store.graph, old).status).toBe("stale");
  await oneTurn();
  for (const label of renewalLabels(store.graph, old)) dispatcher.withdraw(label);
  await oneTurn();
  expect(orders.map(({ id, job }) => [id, job?.task])).toEqual([
    [1, "recordRoom"],
    [1, undefined],
  ]);
});
