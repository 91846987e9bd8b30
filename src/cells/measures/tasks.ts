import type { Ask, Tasks } from "../slow/job.ts";
import { measure } from "./measure.ts";
import { sweep } from "./sweep.ts";

export const cellTasks = { measure, sweep } satisfies Tasks;
export type AskForCell = Ask<typeof cellTasks>;
