import { InputError } from "../../sim/common/input-error.ts";
import { type FolderContents, FolderTasks } from "./folder-tasks.ts";

export type Task = Exclude<keyof FolderTasks, "touched">;

/** With `contents`, all that was read before is forgotten. */
export type Request = Readonly<{ task: Task; input: unknown; contents: FolderContents | undefined }>;
export type Reply = Readonly<{ value?: unknown; refusal?: string; touched: FolderTasks["touched"] }>;

let tasks: FolderTasks;
let lastTold = "";

/** Any number of texts come before the reply, to say what is being done. */
function tell(doing: string): void {
  if (doing !== lastTold) postMessage(doing);
  lastTold = doing;
}

// The page sends one request at a time, and cancels by ending the worker.
addEventListener("message", async ({ data: { task, input, contents } }: MessageEvent<Request>) => {
  if (contents) tasks = new FolderTasks(contents, tell);
  const outcome = await tasks[task](input as never).then(
    (value) => ({ value }),
    (error: Error) => {
      if (!(error instanceof InputError)) console.error(error);
      return { refusal: error.message };
    },
  );
  postMessage({ ...outcome, touched: tasks.touched } satisfies Reply);
  tasks.touched.clear();
});
