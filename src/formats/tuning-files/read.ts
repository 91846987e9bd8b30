import { isKey, type Key, type Tuning } from "../../sim/tuning/constants.ts";
import { pixelDoubts, spellingDoubts } from "./doubts.ts";
import { openSource } from "./tuning-source.ts";

export type TuningFile = Readonly<{
  tuning: Tuning;
  /** The constants that it gives. */
  sets: Key[];
  /** Its keys that are not constants. */
  unused: string[];
  /** What may not mean what its author meant. */
  doubts: string[];
}>;

/**
 * The tuning in an exported or hand-written TypeScript, JSON or Lua file, which is parsed and never run.
 * Throws an `InputError` with the line of a mistake.
 */
export function readTuningFile(fileName: string, text: string): TuningFile {
  const source = openSource(fileName, text);
  const { tuning, unused, table } = source;
  return {
    tuning,
    sets: [...table.byKey.keys()].filter(isKey),
    unused,
    doubts: [...pixelDoubts(source), ...spellingDoubts(source)],
  };
}
