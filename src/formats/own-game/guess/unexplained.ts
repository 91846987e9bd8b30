import { dequal } from "dequal";
import { linesOf } from "../../text/splice.ts";
import { listed } from "../../text/wording.ts";
import { variablesIn, variablesOf } from "../behaviour/behaviour.ts";
import { pathTo, within } from "../behaviour/expressions.ts";
import type { Push } from "../behaviour/motion.ts";
import { namesIn } from "../model/formula.ts";
import { glanceAt, type Scripts } from "../reading/scripts.ts";
import type { Findings } from "./found.ts";

const MOST_QUOTED = 4;
const LONGEST_QUOTE = 70;

const codeOf = ({ act: { scope, span } }: Push): string => scope.source.text.slice(span.from, span.to);

/** `inTick` are in the course of the functions that run and jump, and `asides` elsewhere, as a knockback is. */
type Unexplained = Readonly<{ inTick: readonly string[]; asides: readonly string[] }>;

/** A sentence for each line that does something to the velocity which no role accounts for. */
export function unexplained({ mover: { pushes, behaviour }, explained }: Findings): Unexplained {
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

  const entries = new Set(known.map(({ act }) => act.entry));
  const odd = [...new Map(pushes.filter((push) => !isPlain(push)).map((push) => [quoteOf(push), push]))];
  const sentences = (inTick: boolean): string[] => {
    const own = odd.filter(([, { act }]) => entries.has(act.entry) === inTick);
    const more = [...new Set(own.slice(MOST_QUOTED).map(([, { act }]) => act.routine))];
    return [
      ...own.slice(0, MOST_QUOTED).map(([quote]) => quote),
      ...(more.length > 0 ? [`The velocity is also changed in ${listed(more, 8)}.`] : []),
    ];
  };
  return { inTick: sentences(true), asides: sentences(false) };
}

function quoteOf(push: Push): string {
  const code = linesOf(codeOf(push))
    .map((line) => line.trim())
    .join(" ");
  return `${push.act.routine} also does ${code.length > LONGEST_QUOTE ? `${code.slice(0, LONGEST_QUOTE - 1)}…` : code}`;
}

/** A sentence for each of the player's numbers that some other script of a Godot game sets. */
export function setElsewhere({ mover: { behaviour }, roles }: Findings, scripts: Scripts): string[] {
  const { scope, godot } = behaviour.terms.reader;
  const names = new Set(Object.values(roles).flatMap(({ formula }) => namesIn(formula)));
  const plain = [...names].filter((name) => /^\w+$/.test(name));
  if (!godot || plain.length === 0) return [];
  const assignment = new RegExp(`^[^#\\n]*(?:[Pp]layer|body)\\.(${plain.join("|")})\\s*[-+*/]?=(?!=)`, "m");
  const isOwn = (file: string): boolean => behaviour.acts.some((act) => act.scope.source.file === file);
  return scripts
    .near(scope.source.file, assignment)
    .filter((file) => !isOwn(file))
    .slice(0, MOST_QUOTED)
    .map((file) => `${file} changes the player's ${assignment.exec(glanceAt(scripts.folder, file))![1]}.`);
}
