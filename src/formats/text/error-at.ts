import { InputError } from "../../sim/common/input-error.ts";
import { linesOf } from "./splice.ts";

export function errorAt(text: string, offset: number, reason: string): InputError {
  return new InputError(reason, { line: linesOf(text.slice(0, offset)).length });
}

/** The start of a span, short enough for a message. */
export function excerpt(text: string, { from, to }: Readonly<{ from: number; to: number }>): string {
  return /.{0,40}/.exec(text.slice(from, to))![0].trim();
}

/** For a parser that says where it stumbled, but not why. */
export function syntaxErrorAt(text: string, offset: number): InputError {
  const at = offset + /^\s*/.exec(text.slice(offset))![0].length;
  if (at === text.length) return errorAt(text, text.trimEnd().length, "the file ends too soon: is a bracket missing?");
  return errorAt(text, at, `syntax error near ${excerpt(text, { from: at, to: text.length })}`);
}
