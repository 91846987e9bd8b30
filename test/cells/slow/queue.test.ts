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
