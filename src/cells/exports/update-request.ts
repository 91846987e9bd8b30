import { fileNameOf } from "../../formats/text/file-name.ts";
import type { LastUpdate, UpdateRequest } from "../../formats/tuning-files/own-file.ts";
import { latest } from "../../sim/common/result.ts";
import type { Key } from "../../sim/tuning/constants.ts";
import { differingKeys } from "../../sim/tuning/resolve.ts";
import type { Graph } from "../graph/graph.ts";
import type { OpenedFile, TuningValue } from "../kinds/tuning.ts";

// What a tuning cell asks to have written into a file that the user keeps by hand.

/** When a file became a cell, the two agreed. */
export const atOpening = ({ tuning }: OpenedFile): LastUpdate => ({ tuning, file: tuning });

/** A cell's request, which must have no error. One that was opened from this file sets only what it has changed. */
export function requestOf(graph: Graph, name: string, path: string): UpdateRequest {
  const read = (cell: string): TuningValue => latest(graph.result(graph.find("tuning", cell)))!;
  const { tuning, opened } = read(name);
  if (opened?.file === fileNameOf(path)) {
    return { tuning, sets: differingKeys(opened.tuning, tuning), last: atOpening(opened) };
  }
  const sets: Key[] = [];
  for (let cell: string | undefined = name; cell !== undefined; cell = read(cell).from) {
    sets.push(...(Object.keys(read(cell).changes) as Key[]));
  }
  return { tuning, sets };
}
