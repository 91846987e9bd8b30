import * as v from "valibot";
import { MAX_RUN_SECONDS, type Reply, type Request, replySchema, type Sandbox } from "../../cells/js/protocol.ts";
import workerScript from "./worker/main.ts?script";

const MAX_START_SECONDS = 60;
const BEATS_A_SECOND = 10;

/**
 * The frame has no origin, and so no storage. Its policy, which the worker inherits, allows no request.
 * The code runs in the worker, so that it has no page to navigate and can be stopped.
 */
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:">
<script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.postMessage("port", ports);
  };
</script>`;

export class FrameSandbox implements Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #port: MessagePort;
  readonly started: Promise<boolean>;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.started = this.#nextMessage(MAX_START_SECONDS).then(Boolean);
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = FRAME;
    frame.addEventListener("load", () => frame.contentWindow!.postMessage(workerScript, "*", [port2]), { once: true });
    document.body.append(frame);
  }

  async run(request: Request): Promise<Reply | undefined> {
    this.#port.postMessage(request);
    const message = await this.#nextMessage(MAX_RUN_SECONDS);
    if (!message) return undefined;
    const reply = v.safeParse(replySchema, message.data);
    return reply.success ? reply.output : { error: "the cell's value could not be read" };
  }

  close(): void {
    this.#port.close();
    this.#frame.remove();
  }

  #nextMessage(seconds: number): Promise<MessageEvent | undefined> {
    return new Promise((resolve) => {
      const finish = (message?: MessageEvent): void => {
        clearInterval(watchdog);
        resolve(message);
      };
      // Beats rather than one timer, so that a sleeping laptop or a stalled page is not held against the cell.
      let beatsLeft = seconds * BEATS_A_SECOND;
      const watchdog = setInterval(() => --beatsLeft === 0 && finish(), 1000 / BEATS_A_SECOND);
      this.#port.onmessage = finish;
    });
  }
}
