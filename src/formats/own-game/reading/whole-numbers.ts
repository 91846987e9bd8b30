import type { Expression } from "../../scripts/syntax.ts";
import { extensionOf } from "../../text/file-name.ts";
import type { Source } from "./scripts.ts";

// Where a script keeps no fractions, so that a number read or written with one would not be the game's.

export const isIntegerType = (type: string | undefined): boolean => /^u?(int|long|short|byte)$/.test(type ?? "");

/** The parsers keep no cast, so it is looked for in the text. */
const CAST = /\(\s*(float|double)\s*\)|\bas\s+float\b/;

/** Whether this is an integer in GDScript or C#, which drop the remainder when one divides another. */
export function isInteger(
  expression: Expression,
  source: Source,
  isIntegerName: (name: Expression) => boolean,
): boolean {
  const { file, text } = source;
  const { from, to } = expression;
  if (!["gd", "cs"].includes(extensionOf(file))) return false;
  if (CAST.test(text.slice(text.lastIndexOf("\n", from) + 1, to) + text.slice(to).split("\n", 1)[0])) return false;
  if (expression.kind === "number") return /^([\d_]+|0x.*)$/i.test(text.slice(from, to));
  if (expression.kind === "unary") return isInteger(expression.of, source, isIntegerName);
  if (expression.kind !== "binary") return isIntegerName(expression);
  return [expression.left, expression.right].every((part) => isInteger(part, source, isIntegerName));
}

/** A pygame `Rect` holds whole pixels, so a fraction that is added to it is lost. */
export const movesRect = ({ file, text }: Source): boolean =>
  extensionOf(file) === "py" &&
  /rect\.(([xy]|center[xy]|left|right|top|bottom)\s*[-+]=|move_ip\()/.test(text) &&
  !/frect/i.test(text);
