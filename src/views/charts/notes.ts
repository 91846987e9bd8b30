import type * as Plot from "@observablehq/plot";
import { create } from "d3";
import type { ChartContext } from "./chart.ts";
import { MARGINS } from "./marks.ts";

// A chart's answer in words, above its frame. It is part of the drawing, so that a saved file has it too.

/** With a `swatch` it follows a square of its tuning's colour, that opaque. */
export type Phrase = Readonly<{ text: string; swatch?: number; isStrong?: boolean }>;
export type Note = Readonly<{ tuning: string; phrases: readonly Phrase[] }>;

/** Under the words that say when two tunings are the same. */
const FIRST_LINE_PX = 22;
const LINE_PX = 15;
const LETTER_PX = 5.6;
const STRONG_LETTER_PX = 5.8;
const NAME_LETTER_PX = 6.6;
const SWATCH_PX = 14;
const GAP_PX = 10;

/**
 * Each note begins a line with its tuning's name, and wraps. `lines` are kept for each, so that a drag moves no frame.
 * The title of the y axis comes last, since Plot would put it above them all.
 */
export function notesAbove(
  notes: readonly Note[],
  axisTitle: string | undefined,
  lines: number,
  context: ChartContext,
): Readonly<{ marginTop: number; mark: Plot.Markish }> {
  const right = context.width - MARGINS.marginRight;
  let top = 0;
  const placed = notes.flatMap(({ tuning, phrases }) => {
    let [x, line] = [0, 0];
    const all = [{ text: tuning, isName: true }, ...phrases].map((phrase: Phrase & { isName?: boolean }) => {
      const width =
        phrase.text.length * (phrase.isName ? NAME_LETTER_PX : phrase.isStrong ? STRONG_LETTER_PX : LETTER_PX) +
        (phrase.swatch === undefined ? 0 : SWATCH_PX);
      if (x > 0 && x + width > right) [x, line] = [0, line + 1];
      const at = { ...phrase, tuning, x, y: FIRST_LINE_PX + (top + line) * LINE_PX };
      x += width + GAP_PX;
      return at;
    });
    top += Math.max(line + 1, lines);
    return all;
  });

  const marginTop = FIRST_LINE_PX + top * LINE_PX + 14;
  const mark = (): SVGElement => {
    const group = create("svg:g").attr("class", "notes").attr("text-anchor", "start");
    for (const { tuning, text, swatch, isName, isStrong, x, y } of placed) {
      const colour = context.colourOf(tuning);
      if (swatch !== undefined) {
        const square = group.append("path").attr("d", `M${x} ${y - 9}h10v10h-10z`);
        square.attr("fill", colour).attr("fill-opacity", swatch).attr("stroke", colour);
      }
      group
        .append("text")
        .attr("x", x + (swatch === undefined ? 0 : SWATCH_PX))
        .attr("y", y)
        .attr("fill", isName ? colour : null)
        .attr("font-weight", isName || isStrong ? 600 : null)
        .text(text);
    }
    if (axisTitle)
      group
        .append("text")
        .attr("x", 3)
        .attr("y", marginTop - 10)
        .text(`↑ ${axisTitle}`);
    return group.node() as SVGElement;
  };
  return { marginTop, mark };
}
