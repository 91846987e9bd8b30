import { atKey, type Item, type Mapping, readList } from "../../formats/text/yaml.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, type Failure, Waiting } from "../../sim/common/result.ts";
import type { Measured, Named, Trial } from "../measures/measures.ts";
import { holds, type Rule } from "../measures/rule.ts";
import { caveatOn } from "../measures/wording.ts";
import type { Cell } from "../notebook/file.ts";
import { namedTunings } from "./figure.ts";
import type { Inputs } from "./kinds.ts";
import { ownTuningOf, trialOf } from "./read-question.ts";
import { readRule } from "./read-rule.ts";

const MAX_RULES = 1000;
const EXAMPLE = "{ measure: air_time, at_most: 0.6 }";

/**
 * A rule is `wrong` if it, or a cell that it reads, has a mistake. It is `unknown` until it has first been measured.
 * It is `undecided` if its reading depends on what a search did not finish.
 */
export type Status = "passes" | "fails" | "undecided" | "wrong" | "unknown";

/** What came of one rule. Each part is there if the rule got that far. */
export type Verdict = Omit<Item, "read"> &
  Measured &
  Readonly<{
    status: Status;
    rule?: Rule;
    trial?: Trial;
    /** The name of the tuning that it is measured under. */
    under?: string;
    /** What the measure leaves out under that tuning, if there is anything. */
    caveat?: string;
    /** Why there is no reading. */
    problem?: Failure;
    /** The status and the reading are from before the last edit. */
    isStale?: boolean;
  }>;

export type CheckValue = readonly Verdict[];

export const isRed = ({ status }: Verdict): boolean => status === "fails" || status === "wrong";

export function evaluateCheck({ text }: Cell, inputs: Inputs): CheckValue {
  const items = readList(text, EXAMPLE);
  if (items.length > MAX_RULES)
    throw new InputError(`${items.length} rules is over the limit of ${MAX_RULES} in a cell`);
  const verdicts = items.map((item) => judge(item, inputs));
  if (verdicts.some(({ isStale }) => isStale)) throw new Waiting(verdicts);
  return verdicts;
}

function judge({ read, ...written }: Item, inputs: Inputs): Verdict {
  const parsed = attempt(() => readRule(read()));
  if (parsed.status === "failed") return { ...written, status: "wrong", problem: parsed };
  const rule = parsed.value!;

  const found = attempt(() => lookUpCells(rule, read(), inputs));
  if (found.status === "failed") return { ...written, rule, status: "wrong", problem: found };
  if (found.status === "stale") return { ...written, rule, status: "unknown", isStale: true };
  const { trial, name: under, tuning } = found.value;

  // The label leaves out the target, so rules that ask the same share a reading, and a new target needs no new one.
  const label = `measure ${JSON.stringify(rule.question)} under ${under}`;
  const result = inputs.slow(label, { task: "measure", input: { ...trial, tuning } });
  const asked = { ...written, rule, trial, under };
  if (result.status === "failed") return { ...asked, status: "fails", problem: result };
  const status = statusOf(rule, result.value);
  const caveat = caveatOn(rule.question, [tuning]);
  return { ...asked, ...result.value, status, caveat, isStale: result.status === "stale" };
}

function statusOf(rule: Rule, { reading, undecided }: Measured = {}): Status {
  if (reading === undefined) return undecided ? "undecided" : "unknown";
  return holds(rule, reading) ? "passes" : "fails";
}

function lookUpCells({ question, tuning }: Rule, mapping: Mapping, inputs: Inputs): Named & Readonly<{ trial: Trial }> {
  const trial = trialOf(question, mapping, inputs);
  const name = tuning ?? ownTuningOf(question, inputs);
  const [named] = atKey(mapping, "tuning", () => namedTunings(inputs, name === undefined ? undefined : [name]));
  return { ...named!, trial };
}
