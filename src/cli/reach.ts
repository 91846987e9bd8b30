import { DEFAULTS_NAME } from "../cells/kinds/figure.ts";
import {
  caveatText,
  costText,
  findingTitle,
  ROOM_DOUBT,
  unsearchedText,
  verdictOf,
  verdicts,
} from "../cells/reach/wording.ts";
import { counted } from "../formats/text/wording.ts";
import { InputError } from "../sim/common/input-error.ts";
import { finish } from "../sim/common/work.ts";
import { rowsOf } from "../sim/reach/places.ts";
import { reach } from "../sim/reach/reach.ts";
import { type Finding, holdsOf, type ReachResult } from "../sim/reach/reach-result.ts";
import { unsearchedIn } from "../sim/reach/unsearched.ts";
import { type Verb, verbsAllowed, verbsUsed } from "../sim/reach/verbs.ts";
import type { Room } from "../sim/rooms/room.ts";
import { roomText } from "../sim/rooms/room-text.ts";
import { buttonLines } from "../sim/takes/take.ts";
import type { Tuning } from "../sim/tuning/constants.ts";
import { chooseTuning, chosenName, openFile, tuningFlags } from "./choose-tuning.ts";
import { findRoom } from "./find-by-name.ts";
import { parseFlags } from "./flags.ts";
import { inFile } from "./io/files.ts";
import { NotebookFile } from "./io/notebook-file.ts";
import { printResult } from "./io/output.ts";

const signs = { free: "o", hurts: "h", rope: "r", none: "?" } as const;
const TRAP = "T";

type Found = Readonly<{ room: Room; tuning: Tuning; result: ReachResult }>;

export function reachCommand(args: string[]): void {
  const { file, flags } = parseFlags(args, { ...tuningFlags, room: { type: "string" }, json: { type: "boolean" } });
  if (flags.room === undefined)
    throw new InputError("reach needs --room: a cell, a built-in room or a file of room text");
  const source = openFile(file);
  const tuning = chooseTuning(source, flags);
  const room = findRoom(source, flags.room, undefined);
  const found = { room, tuning, result: inFile(flags.room, () => finish(reach({ room, tuning, until: "traps" }))) };
  const name = source instanceof NotebookFile ? (flags.tuning ?? source.graph.namesOf("tuning")[0]) : file;
  if (flags.json) printResult(toJson(found), name ?? DEFAULTS_NAME);
  else printResult(describe(found), chosenName(source, flags));
}

function toJson(found: Found): object {
  const { room, tuning, result } = found;
  const tiles = (test: (finding: Finding) => unknown): number[][] =>
    result.stands.filter(test).map(({ x, y }) => [x, y]);
  const prize = (finding: Finding): object => {
    const { x, y, name, way } = finding;
    const take = way ? `${buttonLines({ holds: holdsOf(result, way) }).join("\n")}\n` : null;
    return { x, y, name, reached: take !== null, take };
  };
  return {
    goals: result.goals.map((goal) => ({
      ...prize(goal),
      damage: goal.way?.damage,
      ropes: goal.way?.ropes,
      verbs: verbsTo(goal, found),
    })),
    pickups: result.pickups.map((pickup) => ({ ...prize(pickup), name: pickup.name ?? null })),
    stands: tiles(({ way }) => way),
    costs_health: tiles((stand) => verdictOf(stand) === "hurts"),
    needs_rope: tiles((stand) => verdictOf(stand) === "rope"),
    traps: tiles(({ isTrap }) => isTrap),
    verbs: verbsAllowed(room, tuning),
    unsearched: unsearchedIn(room, tuning),
    seed: room.shaft?.seed,
  };
}

function describe(found: Found): string {
  const { room, tuning, result } = found;
  const rows = roomText(room, rowsOf(room))
    .split("\n")
    .map((row) => [...row]);
  for (const stand of result.stands) {
    const row = rows[stand.y];
    if (row?.[stand.x] === ".") row[stand.x] = stand.isTrap ? TRAP : signs[verdictOf(stand)];
  }
  const count = (test: (finding: Finding) => boolean): string => counted(result.stands.filter(test).length, "place");
  const legend = Object.entries(signs).map(
    ([verdict, sign]) =>
      `${sign}  ${verdicts[verdict as keyof typeof signs]}: ${count((stand) => verdictOf(stand) === verdict)}`,
  );
  const unsearched = unsearchedIn(room, tuning);
  const lineOf = (prize: Finding): string => {
    const { way } = prize;
    if (!way)
      return `${findingTitle(prize)}: ${verdicts.none}${unsearched.length > 0 ? ` (${unsearchedText(unsearched)})` : ""}`;
    const seconds = (way.ticks / tuning.tick_rate).toFixed(2);
    const verbs = verbsTo(prize, found)!.join(", ");
    return `${findingTitle(prize)}: reached in ${seconds} s, ${costText(way)}${verbs && `, by ${verbs}`}`;
  };
  return [
    rows.map((row) => row.join("")).join("\n"),
    [...legend, `${TRAP}  reached, but no route on to a goal found: ${count(({ isTrap }) => isTrap)}`].join("\n"),
    result.goals.map(lineOf).join("\n") || "The room has no goal.",
    result.pickups.map(lineOf).join("\n"),
    `The search could use: ${verbsAllowed(room, tuning).join(", ")}.`,
    unsearched.length > 0 && caveatText(unsearched, ROOM_DOUBT),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function verbsTo({ way }: Finding, { room, tuning, result }: Found): Verb[] | undefined {
  return way && verbsUsed({ holds: holdsOf(result, way), room, start: room.start, tuning });
}
