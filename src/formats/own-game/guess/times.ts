import { variableOf, variablesIn } from "../behaviour/behaviour.ts";
import { wordsOf } from "../behaviour/expressions.ts";
import { situationOf } from "../behaviour/situation.ts";
import { type Purpose, purposeOf } from "../behaviour/timers.ts";
import type { Formula } from "../model/formula.ts";
import type { Unit } from "../model/roles.ts";
import type { Findings } from "./found.ts";

/** No forgiveness lasts this many seconds, nor this many ticks. */
const [MOST_SECONDS, MOST_TICKS] = [2, 40];

/** The lengths of the script's timers. Where its way of timing is not known, the names go by what they say. */
export function findTimes(findings: Findings): void {
  const { mover, roles } = findings;
  const { terms, acts } = mover.behaviour;
  const isWanted = (purpose: Purpose): boolean => {
    if (purpose.startsWith("wall")) return roles.wall_jump_y !== undefined || roles.wall_jump_x !== undefined;
    return !purpose.startsWith("dash") || roles.dash_speed !== undefined;
  };
  const bind = (purpose: Purpose, formula: Formula | undefined, unit?: Unit): void => {
    if (formula === undefined || roles[purpose] || !isWanted(purpose) || terms.isSwitch(formula)) return;
    const amount = findings.amountOf(formula);
    if (amount > 0)
      findings.bind(purpose, formula, unit ?? (amount <= MOST_SECONDS ? "s" : amount <= MOST_TICKS ? "ticks" : "ms"));
  };

  for (const { purpose, length, act, unit } of mover.timers) {
    const formula = situationOf(mover, { on: "floor" }, act).sumOf(length)?.get("");
    // A tick that is called `delta` may be in milliseconds, and a clock in milliseconds may be divided by 1000.
    const amount = formula === undefined ? 0 : findings.amountOf(formula);
    bind(purpose, formula, unit === "ticks" ? unit : amount > 5 * MOST_SECONDS ? "ms" : "s");
  }

  const used = variablesIn(
    acts.flatMap(({ guards, value, entries = [] }) => [
      ...guards,
      ...(value ? [value] : []),
      ...entries.map((entry) => entry.value),
    ]),
  );
  const timed = new Set(mover.timers.map(({ variable }) => variable));
  for (const name of terms.reader.scope.names()) {
    const [purpose, variable] = [purposeOf(name), variableOf(name.split("."))];
    if (purpose && used.has(variable) && !timed.has(variable)) bind(purpose, terms.ofPath(name.split(".")));
  }

  for (const act of acts.filter(({ entries }) => entries?.length)) {
    const values = act.entries!.map(({ value }) => value);
    const label = values.flatMap((value) => (value.kind === "text" ? wordsOf(value.value) : [])).join(" ");
    const callee = act.path.join(" ");
    // `buffers:add("jump", test, 8)`, or `create_timer(0.1)` in a function that says what it is for.
    const ofBuffer = /\bjump\b/.test(label)
      ? "jump_buffer"
      : /ground|floor/.test(label)
        ? "coyote_time"
        : /wall/.test(label)
          ? "wall_coyote_time"
          : undefined;
    const purpose = /buffer.* (add|new|create)$/i.test(callee)
      ? ofBuffer
      : /timer|delay|wait/i.test(callee)
        ? purposeOf(`${act.routine} time`)
        : undefined;
    const length = values
      .filter(({ kind }) => kind !== "text" && kind !== "lambda")
      .map((value) => situationOf(mover, { on: "floor" }, act).sumOf(value)?.get(""))
      .find((each) => each !== undefined);
    if (purpose) bind(purpose, length);
  }
}
