import { expect, test } from "vitest";
import { BROKEN, Pool, workersFor } from "../../../src/cells/worker/pool.ts";

/** A pool of workers that do nothing. `given` says which jobs each has been sent. */
function poolOf(most, ...priorities) {
  const [workers, answers] = [[], []];
  const open = () => {
    const orders = [];
    workers.push({ orders, postMessage: (sent) => orders.push(...sent), terminate() {} });
    return workers.at(-1);
  };
  const pool = new Pool(open, most, (some) => answers.push(...some));
  for (const [id, priority] of priorities.entries()) pool.add(id, { task: "any", input: id }, priority);
  const given = async () => {
    await Promise.resolve();
    return workers.map(({ orders }) => orders.flatMap(({ id, job }) => (job ? id : [])));
  };
  const finish = (worker, id) => workers[worker].onmessage({ data: [{ id, result: { status: "ready" } }] });
  return { pool, workers, answers, given, finish };
}

test("there are more workers where there are more cores, up to four", () => {
  expect([undefined, 1, 2, 4, 8, 64].map((cores) => workersFor(cores))).toEqual([1, 1, 2, 3, 4, 4]);
});

test("no second worker starts while the first is free", async () => {
  const { pool, given, finish } = poolOf(4, "seen");
  await given();
  finish(0, 0);
  pool.add(1, { task: "any" }, "unseen");
  expect(await given()).toEqual([[0, 1]]);
});

test("the room in view has a worker to itself, and the others go one by one to the rest", async () => {
  const { given, finish } = poolOf(3, "unseen", "unseen", "unseen", "unseen", "seen");
  expect(await given()).toEqual([[4], [0], [1]]);
  finish(2, 1);
  finish(0, 4);
  expect(await given()).toEqual([[4, 2], [0], [1, 3]]);
});

test("rules start at once on a busy worker, and a remedy only after the last search", async () => {
  const { given, finish } = poolOf(1, "spare", "unseen", "seen", "usual");
  expect(await given()).toEqual([[2, 3]]);
  finish(0, 2);
  expect(await given()).toEqual([[2, 3, 1]]);
  finish(0, 1);
  expect(await given()).toEqual([[2, 3, 1, 0]]);
});

test("a waiting room starts as it comes into view, and one that is dropped never does", async () => {
  const { pool, given, finish } = poolOf(1, "unseen", "unseen", "unseen");
  await given();
  pool.change(2, "seen");
  pool.change(1, undefined);
  await given();
  for (const id of [0, 2]) finish(0, id);
  expect(await given()).toEqual([[0, 2]]);
});

test("a worker that breaks fails only its own jobs", async () => {
  const { workers, answers, given } = poolOf(2, "seen", "usual");
  await given();
  workers[1].onerror();
  expect(answers).toEqual([{ id: 1, result: BROKEN }]);
});
