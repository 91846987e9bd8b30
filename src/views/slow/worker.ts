import { type Order, Queue } from "../../cells/slow/queue.ts";
import { tasks } from "../../cells/worker/tasks.ts";

const SLICE_MS = 8;

const queue = new Queue(tasks);
// New orders get in between two slices. A message comes back sooner than a timer, which is held to 4 ms.
const { port1: wakes, port2: alarm } = new MessageChannel();
let isAwake = false;

addEventListener("message", ({ data: orders }: MessageEvent<Order[]>) => {
  for (const order of orders) queue.accept(order);
  if (!isAwake) work();
});
wakes.onmessage = work;

function work(): void {
  const end = performance.now() + SLICE_MS;
  const answers = queue.slice(() => performance.now() >= end);
  if (answers.length > 0) postMessage(answers);
  isAwake = !queue.isEmpty;
  if (isAwake) alarm.postMessage(undefined);
}
