import { expect, test } from "vitest";
import { Queue } from "../../../src/cells/slow/queue.ts";
import { InputError } from "../../../src/sim/common/input-error.ts";

const tasks = {
  *count(turns) {
    for (let turn = 0; turn < turns; turn++) yield;
    return turns;
  },
  *stumble(error) {
    yield;
    throw error;
  },
};

function queueOf(...jobs) {
  const queue = new Queue(tasks);
  for (const [id, [task, input]] of jobs.entries()) queue.accept({ id, job: { task, input } });
  return queue;
}

const afterTurns = (turns) => () => --turns === 0;
const ready = (id, value) => ({ id, result: { status: "ready", value } });

test("a job that never ends holds up no other", () => {
  const queue = queueOf(["count", Infinity], ["count", 3]);
  expect(queue.slice(afterTurns(10))).toEqual([ready(1, 3)]);
  expect(queue.isEmpty).toBe(false);
});

test("a job goes on from where the last slice left it", () => {
  const queue = queueOf(["count", 5]);
  expect(queue.slice(afterTurns(4))).toEqual([]);
  expect(queue.slice(afterTurns(2))).toEqual([ready(0, 5)]);
  expect(queue.isEmpty).toBe(true);
});

test("a dropped job gives no answer, and dropping one twice is harmless", () => {
  const queue = queueOf(["count", 5], ["count", 5]);
  queue.slice(afterTurns(3));
  for (const id of [0, 0]) queue.accept({ id });
  expect(queue.slice(() => false)).toEqual([ready(1, 5)]);
});

test("a user's mistake fails its own job alone, and a bug is thrown on", () => {
  expect(queueOf(["stumble", new InputError("no")], ["count", 2]).slice(() => false)).toEqual([
    { id: 0, result: { status: "failed", reason: "no", place: {} } },
    ready(1, 2),
  ]);
  expect(() => queueOf(["stumble", new TypeError("bug")]).slice(() => false)).toThrow("bug");
});

/** How many of so many one-turn slices each of these endless jobs gets. */
function sharesOf(priorities, slices, ...orders) {
  const turns = priorities.map(() => 0);
  const queue = new Queue({
    *spin(id) {
      for (;;) yield turns[id]++;
    },
  });
  for (const [id, priority] of priorities.entries()) queue.accept({ id, job: { task: "spin", input: id }, priority });
  for (const order of orders) queue.accept(order);
  for (let slice = 0; slice < slices; slice++) queue.slice(() => true);
  return turns;
}

test("the room in view gets half the time beside thirty others, and rules a third", () => {
  const [seen, usual, ...unseen] = sharesOf(["seen", "usual", ...Array(30).fill("unseen")], 180);
  expect([seen, usual, unseen]).toEqual([90, 60, Array(30).fill(1)]);
});

test("a remedy waits for searches, but not for a sweep", () => {
  expect(sharesOf(["spare", "unseen"], 30)).toEqual([0, 30]);
  expect(sharesOf(["spare", "usual"], 30)).toEqual([10, 20]);
});

test("a room that comes into view moves up", () => {
  expect(sharesOf(["unseen", "unseen"], 40, { id: 1, priority: "seen" })).toEqual([10, 30]);
});
