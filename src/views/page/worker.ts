import { type Order, Queue } from "../../cells/slow/queue.ts";
import { tasks } from "../../cells/worker/tasks.ts";

const SLICE_MS = 8;

serve(new Queue(tasks));

/** Takes the page's orders, and works on them a slice at a time. */
function serve(queue: Queue): void {
  // New orders get in between two slices. A message comes back sooner than a timer, which is held to 4 ms.
  const nextSlice = new MessageChannel();
  let isWorking = false;

  const work = (): void => {
    const end = performance.now() + SLICE_MS;
    const answers = queue.slice(() => performance.now() >= end);
    if (answers.length > 0) postMessage(answers);
    isWorking = !queue.isEmpty;
    if (isWorking) nextSlice.port2.postMessage(undefined);
  };

  nextSlice.port1.onmessage = work;
  addEventListener("message", ({ data: orders }: MessageEvent<Order[]>) => {
    for (const order of orders) queue.accept(order);
    if (!isWorking) work();
  });
}
