import { InputError } from "../../sim/common/input-error.ts";
import type { Drawing } from "../../sim/rooms/room-text.ts";
import { MAX_THINGS, thingLine } from "../../sim/rooms/thing-lines.ts";
import type { Thing } from "../../sim/rooms/things.ts";

/** What becomes of each of a drawing's things, in their order: undefined if it goes. Any more than it has are new. */
export type ThingEdits = readonly (Thing | undefined)[];

/** How a new line of the cell begins and ends. */
type Margins = Readonly<{ indent: string; newline: string }>;

/** The lines that follow the grid, edited. A thing that is the same object as before keeps its line, byte for byte. */
export function linesAfterGrid(
  lines: readonly string[],
  { firstLine, height, things, thingLines }: Drawing,
  edits: ThingEdits,
  { indent, newline }: Margins,
): string[] {
  if (edits.length > MAX_THINGS) throw new InputError(`the room is at its limit of ${MAX_THINGS} things`);
  const gridEnd = firstLine - 1 + height;
  const end = thingLines.at(-1) ?? gridEnd;
  const indexOnLine = new Map(thingLines.map((line, index) => [line, index]));
  const edited = lines.slice(gridEnd, end).flatMap((line, at) => {
    const index = indexOnLine.get(gridEnd + at + 1);
    if (index === undefined || edits[index] === things[index]) return line;
    const thing = edits[index];
    return thing ? line.replace(line.trim(), () => thingLine(thing)) : [];
  });
  const added = edits.slice(things.length).flatMap((thing) => (thing ? indent + thingLine(thing) + newline : []));
  // The empty row that sets things apart comes with the first of them, and goes with the last.
  if (!edits.some(Boolean)) return lines.slice(end);
  const needsBreak = added.length > 0 && !/[\r\n]$/.test(edited.at(-1) ?? "");
  return [...edited, ...(needsBreak ? [newline] : []), ...added, ...lines.slice(end)];
}
