import { editCell } from "../../../src/cells/edits/edits.ts";
import { Runner } from "../../../src/cells/js/runner.ts";
import { parseNotebook } from "../../../src/cells/notebook/file.ts";
import { Store } from "../../../src/cells/store/store.ts";
import { Evaluator } from "../../../src/views/sandbox/worker/evaluator.ts";

const evaluator = new Evaluator();

/** `{ "js a": "1 + 1" }` is a notebook of one js cell named a. */
export const notebookOf = (cells: Record<string, string>) =>
  parseNotebook(
    Object.entries(cells)
      .map(([head, text]) => `\`\`\`${head}\n${text}\n\`\`\`\n`)
      .join("\n"),
  );

/** Code with this in it times out at once, where a browser would take seconds. */
export const ENDLESS = "for (;;);";

/** The real runner and evaluator, with no browser between them. `ran` lists the cells run since the last `settle`. */
export async function running(cells: Record<string, string>, { beforeRun = (_name) => {}, starts = true } = {}) {
  const store = new Store(notebookOf(cells));
  let ran = [];
  const runner = new Runner(store, () => ({
    started: Promise.resolve(starts),
    async run(request) {
      ran.push(request.name);
      await beforeRun(request.name);
      return request.body.includes(ENDLESS) ? undefined : evaluator.evaluate(structuredClone(request));
    },
    close: () => evaluator.evaluate({ name: "closing", body: "", inputs: {}, serial: 0, keep: [] }),
  }));
  store.graph.useJs(runner);

  const result = (name) => store.graph.result(store.graph.cell(name));
  /** Lets every cell catch up, and says which ran. */
  const settle = async () => {
    ran = [];
    await runner.wake();
    return ran;
  };
  const edit = (name, text, phase = "commit") =>
    store.edit(
      phase,
      editCell(name, () => `${text}\n`),
    );
  const firstRuns = await settle();
  return { store, runner, firstRuns, result, settle, edit, text: (name) => result(name).value?.output.text };
}

/** The result of one js cell, which may read the other cells given. */
export async function resultOf(code: string, others = {}) {
  return (await running({ ...others, "js answer": code })).result("answer");
}

export async function outputOf(code: string, others = {}) {
  const result = await resultOf(code, others);
  if (result.status !== "ready") throw new Error(`the cell is ${result.status}: ${result.reason}`);
  return result.value.output;
}
