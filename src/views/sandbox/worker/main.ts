import type { Request } from "../../../cells/js/protocol.ts";
import { Evaluator } from "./evaluator.ts";

const evaluator = new Evaluator();

// An error that nothing awaits belongs to no cell, and is no fault of the page.
addEventListener("error", (event) => event.preventDefault());
addEventListener("unhandledrejection", (event) => event.preventDefault());

addEventListener(
  "message",
  ({ ports: [port] }) => {
    port!.onmessage = async ({ data }: MessageEvent<Request>) =>
      port!.postMessage(await runToTheEnd(() => evaluator.evaluate(data)));
    port!.postMessage("started");
  },
  { once: true },
);

/** Leaves nothing of `work` running, so that a loop which it left behind is never blamed on the next cell. */
async function runToTheEnd<Value>(work: () => Promise<Value>): Promise<Value> {
  const firstTimer = self.setTimeout(() => {});
  const value = await work();
  // A timer fires only once every pending promise has run its course.
  await new Promise((resolve) => setTimeout(resolve));
  for (let timer = self.setTimeout(() => {}); timer >= firstTimer; timer--) clearTimeout(timer);
  return value;
}
