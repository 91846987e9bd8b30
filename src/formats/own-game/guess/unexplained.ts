import { dequal } from "dequal";
import { linesOf } from "../../text/splice.ts";
import { listed } from "../../text/wording.ts";
import { variablesIn, variablesOf } from "../behaviour/behaviour.ts";
import { pathTo, within } from "../behaviour/expressions.ts";
import type { Push } from "../behaviour/motion.ts";
import type { Findings } from "./found.ts";

const MOST_QUOTED = 6;
const LONGEST_QUOTE = 70;

const codeOf = ({ act: { scope, span } }: Push): string => scope.source.text.slice(span.from, span.to);

/** A sentence for each function that does something to the velocity which no role accounts for. */
export function unexplained({ mover: { pushes, behaviour }, explained }: Findings): string[] {
  const known = pushes.filter(({ act }) => explained.has(act));
  const codes = new Set(known.map(codeOf));
  const sideways = variablesIn(known.filter(({ axis }) => axis === "x").map(({ value }) => value));
  const isPlain = (push: Push): boolean => {
    const { value, axis, quantity, act } = push;
    if (quantity === "position" || act.routine === "" || codes.has(codeOf(push))) return true;
    // A stop is mostly a collision or a death, and going left mirrors going right.
    if ((value.kind === "number" && value.value === 0) || behaviour.motion.variableAt(pathTo(value) ?? [])) return true;
    const paths = within([value]).flatMap((part) => (part.kind === "binary" ? [] : [pathTo(part)]));
    if (
      value.kind === "binary" &&
      paths.every((path) => path && (path.length === 0 || behaviour.motion.variableAt(path)))
    )
      return true;
    const isAgain = (other: Push): boolean =>
      other.axis === axis && other.quantity === quantity && dequal(pathTo(other.value), pathTo(value));
    if (pathTo(value) && known.some(isAgain)) return true;
    const isMirror = known.some((other) => other.axis === "x" && other.act.routine === act.routine);
    const hasOwnNumber = within([value]).some((part) => part.kind === "number" && part.value > 1);
    const isNumber = (variable: string): boolean => behaviour.terms.ofPath([variable]) !== undefined;
    return (
      axis === "x" &&
      isMirror &&
      !hasOwnNumber &&
      [...variablesOf(value)].every((each) => sideways.has(each) || !isNumber(each))
    );
  };

  const byRoutine = new Map(
    pushes
      .filter((push) => !isPlain(push))
      .toReversed()
      .map((push) => [push.act.routine, push]),
  );
  const routines = [...byRoutine.keys()].reverse();
  const quoted = routines.slice(0, MOST_QUOTED).map((routine) => {
    const code = linesOf(codeOf(byRoutine.get(routine)!))
      .map((line) => line.trim())
      .join(" ");
    return `${routine} also does ${code.length > LONGEST_QUOTE ? `${code.slice(0, LONGEST_QUOTE - 1)}…` : code}`;
  });
  const more = routines.slice(MOST_QUOTED);
  return [...quoted, ...(more.length > 0 ? [`The velocity is also changed in ${listed(more, 8)}.`] : [])];
}
