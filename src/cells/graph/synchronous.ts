import { attempt, type Result } from "../../sim/common/result.ts";
import { finish } from "../../sim/common/work.ts";
import { type AskForCell, cellTasks } from "../measures/measuring.ts";
import type { Notebook } from "../notebook/file.ts";
import { begin, type Job } from "../slow/job.ts";
import { Graph } from "./graph.ts";

/** A graph with no worker, which runs each job to its end as it is asked. */
export function synchronousGraph(notebook: Notebook): Graph {
  const finished = new WeakMap<Job, Result>();
  const ask = (_: string, job: Job): Result => {
    const result = finished.get(job) ?? attempt(() => finish(begin(cellTasks, job)));
    finished.set(job, result);
    return result;
  };
  const graph = new Graph(notebook);
  graph.useSlow(ask as AskForCell);
  return graph;
}
