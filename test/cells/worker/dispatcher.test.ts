import { expect, test } from "vitest";
import { editCell } from "../../../src/cells/edits/edits.ts";
import { Queue } from "../../../src/cells/slow/queue.ts";
import { Store } from "../../../src/cells/store/store.ts";
import { Dispatcher } from "../../../src/cells/worker/dispatcher.ts";
import { tasks } from "../../../src/cells/worker/tasks.ts";
import { cell, notebookOf } from "../notebooks.ts";

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

const notebook = notebookOf(
  cell("tuning base"),
  cell("plot curve", "kind: sweep\nmeasure: air_time\nconstant: gravity\npoints: 3"),
  cell("check rules", "- { measure: apex_held, at_least: 1.5 }"),
);

/** A store whose worker is the real queue, which works only when it is told to. */
function bench() {
  const store = new Store(notebook);
  const [workers, orders] = [[], []];
  const dispatcher = new Dispatcher(store, () => {
    const queue = new Queue(tasks);
    const postMessage = (sent) => {
      orders.push(...sent);
      for (const order of structuredClone(sent)) queue.accept(order);
    };
    workers.push({ queue, postMessage, terminate() {} });
    return workers.at(-1);
  });
  store.graph.useSlow(dispatcher.ask);
  const finished = async () => {
    await nextTask();
    return structuredClone(workers.at(-1).queue.slice(() => false));
  };
  const deliver = (data) => workers.at(-1).onmessage({ data });
  return {
    store,
    workers,
    orders,
    finished,
    deliver,
    work: async () => deliver(await finished()),
    result: (name) => store.graph.result(store.graph.cell(name)),
    write: (name, text) =>
      store.edit(
        "commit",
        editCell(name, () => text),
      ),
  };
}

test("one worker starts on first use, and a cell is stale until it answers", async () => {
  const { workers, work, result } = bench();
  await nextTask();
  expect(workers).toHaveLength(0);
  expect([result("curve").status, result("rules").value[0].status]).toEqual(["stale", "unknown"]);
  await work();
  expect([result("curve").status, result("rules").value[0].status]).toEqual(["ready", "passes"]);
  expect(workers).toHaveLength(1);
});

test("after an edit the last reading stands in, marked as stale", async () => {
  const { work, result, write } = bench();
  result("rules");
  await work();
  write("base", "jump_apex_held: 1.2");
  expect(result("rules")).toMatchObject({ status: "stale", value: [{ reading: expect.closeTo(1.6), isStale: true }] });
  await work();
  expect(result("rules")).toMatchObject({
    status: "ready",
    value: [{ reading: expect.closeTo(1.2), status: "fails" }],
  });
});

test("neither moving the swept constant nor changing a rule's target is a new job", async () => {
  const { orders, work, result, write } = bench();
  for (const name of ["curve", "rules"]) result(name);
  await work();
  write("rules", "- { measure: apex_held, at_least: 2 }");
  expect(result("rules")).toMatchObject({ status: "ready", value: [{ status: "fails" }] });
  write("base", "gravity: 60");
  expect(result("curve")).toMatchObject({ status: "ready", value: { data: { current: [{ value: 60 }] } } });
  await nextTask();
  expect(orders).toHaveLength(2);
});

test("an edit drops the jobs that are not asked for again, which start afresh when they are", async () => {
  const { workers, work, result, write } = bench();
  result("curve");
  await nextTask();
  write("rules", "");
  await nextTask();
  expect(workers[0].queue.isEmpty).toBe(true);
  result("curve");
  await work();
  expect(result("curve").status).toBe("ready");
});

test("an answer that crosses with an edit is not taken for the new one", async () => {
  const { finished, deliver, work, result, write } = bench();
  result("rules");
  const late = await finished();
  write("base", "jump_apex_held: 1.2");
  result("rules");
  deliver(late);
  expect(result("rules").value[0].status).toBe("unknown");
  await work();
  expect(result("rules").value[0].status).toBe("fails");
});

test("another notebook inherits no reading", async () => {
  const { store, work, result } = bench();
  result("rules");
  await work();
  store.open(notebookOf(cell("tuning base", "gravity: 9"), cell("check rules", notebook.blocks.at(-1).text)), {});
  expect(result("rules").value[0].status).toBe("unknown");
});

test("a worker that breaks turns rules red, and the next edit starts another", async () => {
  const { workers, work, result, write } = bench();
  result("rules");
  await nextTask();
  workers[0].onerror();
  expect(result("rules").value[0]).toMatchObject({
    status: "fails",
    problem: { reason: expect.stringContaining("worker stopped") },
  });
  write("curve", "");
  result("rules");
  await work();
  expect([workers.length, result("rules").value[0].status]).toEqual([2, "passes"]);
});
