import { dequal } from "dequal";
import { defaults, type Key, keys, type Tuning } from "../../sim/tuning/constants.ts";
import { changeTuning, differingKeys, valuesOf, withoutImplied } from "../../sim/tuning/resolve.ts";
import { hasValidChecksum } from "../export/checksum.ts";
import { valueText } from "../text/wording.ts";
import { openSource } from "./tuning-source.ts";
import { type Update, updateTuningFile } from "./update.ts";

// Which values of a file that the user keeps by hand an update may write.

/** What each side held when the two were last compared. A value that differs from this has been changed since. */
export type LastUpdate = Readonly<{ tuning: Tuning; file: Tuning }>;

export type UpdateRequest = Readonly<{
  tuning: Tuning;
  name?: string | undefined;
  /** The constants that the tuning gives a value of its own. */
  sets: readonly Key[];
  last?: LastUpdate | undefined;
  /** Written even if they were changed by hand. */
  forced?: readonly Key[];
  /** As `forced`, but with values that are not the tuning's, and so in a file of the user's own count as changed by hand. */
  overrides?: Partial<Tuning>;
}>;

/** Values of the file that are not the tuning's and were left alone, with a sentence that says so. */
type Difference = Readonly<{ text: string; values: Partial<Tuning> }>;

export type OwnFileUpdate = Update & Readonly<{ differences: Difference[]; last: LastUpdate }>;

/** Writes what the tuning sets or has changed, but for what has been changed by hand since. */
export function updateOwnFile(fileName: string, text: string, request: UpdateRequest): OwnFileUpdate {
  const { tuning, name, sets, overrides = {} } = request;
  const { tuning: before, isExport } = openSource(fileName, text);
  // An export that nobody has edited holds nothing of the user's, and must not become a mixture of two tunings.
  const forced = isExport && hasValidChecksum(text) ? keys : (request.forced ?? []);
  const last = withNewerConstants(request.last ?? { tuning, file: before });
  const overridden = withBothFallKeys(Object.keys(overrides) as Key[]);
  const byHand = withBothFallKeys(differingKeys(last.file, before));
  const wanted = withBothFallKeys([...sets, ...differingKeys(last.tuning, tuning)]);
  const written = withBothFallKeys([...forced, ...overridden, ...wanted.filter((key) => !byHand.includes(key))]);
  const update = updateTuningFile(fileName, text, changeTuning(tuning, overrides), { keys: written, name });

  const after = openSource(fileName, update.text).tuning;
  // A preset's name and tiers that are the same in all but name play the same.
  const adjustFallKeys = dequal(after.fall_tiers, tuning.fall_tiers) ? withoutFallKeys : withBothFallKeys;
  const differing = adjustFallKeys(differingKeys(after, tuning));
  const left = differing.filter((key) => !written.includes(key));
  const disputed = left.filter((key) => wanted.includes(key));
  const others = left.filter((key) => !wanted.includes(key));
  const stillByHand = differing.filter((key) => byHand.includes(key) || overridden.includes(key));
  return {
    ...update,
    differences: [
      ...difference("left what was changed by hand", disputed, after, tuning),
      ...difference("left other values that differ", others, after, tuning),
    ],
    last: {
      tuning: { ...tuning, ...valuesOf(last.tuning, disputed) },
      file: { ...after, ...valuesOf(last.file, stillByHand) },
    },
  };
}

/** An earlier release's record lacks the constants that came later, which both sides then had at their defaults. */
export const withNewerConstants = ({ tuning, file }: Record<keyof LastUpdate, Partial<Tuning>>): LastUpdate => ({
  tuning: { ...defaults, ...tuning },
  file: { ...defaults, ...file },
});

/** An update that was handed to the user counts as the last for just those values that their file has taken in. */
export function withGiven(last: LastUpdate, given: LastUpdate, file: Tuning): LastUpdate {
  const taken = keys.filter((key) => dequal(file[key], given.file[key]));
  return {
    tuning: { ...last.tuning, ...valuesOf(given.tuning, taken) },
    file: { ...last.file, ...valuesOf(given.file, taken) },
  };
}

const FALL_KEYS: readonly Key[] = ["fall_preset", "fall_tiers"];
const withoutFallKeys = (some: readonly Key[]): Key[] => some.filter((key) => !FALL_KEYS.includes(key));

/** The preset and the tiers imply each other, so neither is written without the other. */
function withBothFallKeys(some: readonly Key[]): Key[] {
  const hasFalls = some.some((key) => FALL_KEYS.includes(key));
  return keys.filter((key) => some.includes(key) || (hasFalls && FALL_KEYS.includes(key)));
}

function difference(what: string, some: readonly Key[], file: Tuning, tuning: Tuning): Difference[] {
  if (some.length === 0) return [];
  const named = withoutImplied(some, file);
  const list = named.map((key) => `${key} is ${valueText(file[key])}, not ${valueText(tuning[key])}`).join("; ");
  return [{ text: `${what}: ${list}`, values: valuesOf(file, named) }];
}
