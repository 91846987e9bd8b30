import { fixText } from "../../cells/checks/sentence.ts";
import { standingOf, standings } from "../../cells/reach/standing.ts";
import {
  alongText,
  costText,
  findingTitle,
  goneText,
  impactText,
  marginText,
  mentionsText,
  missText,
  unfinishedText,
} from "../../cells/reach/wording.ts";
import { leftOutNear } from "../../formats/levels/left-out.ts";
import { defaultUnits } from "../../formats/text/units.ts";
import { counted } from "../../formats/text/wording.ts";
import type { Result } from "../../sim/common/result.ts";
import type { Change } from "../../sim/reach/impact.ts";
import { rowsOf } from "../../sim/reach/places.ts";
import type { Finding } from "../../sim/reach/reach-result.ts";
import { verbsAllowed } from "../../sim/reach/verbs.ts";
import { roomText } from "../../sim/rooms/room-text.ts";
import { type Report, verbsTo, type Why } from "./report.ts";

const signs = { free: "o", hurts: "h", rope: "r", none: "?", undecided: "~" } as const;
const TRAP = "T";

export function roomReportText(report: Report): string {
  const { room, tuning, result, compared } = report;
  const lines = (prizes: readonly Finding[]): string => prizes.map((prize) => prizeLines(prize, report)).join("\n");
  return paragraphs(
    mapText(report),
    result.unfinished && unfinishedText[result.unfinished],
    lines(result.goals) || "The room has no goal.",
    lines(result.pickups),
    compared && `Against ${compared.title}: ${changeText(compared.change) || "nothing changes."}`,
    `The search could use: ${verbsAllowed(room, tuning).join(", ")}.`,
  );
}

export const paragraphs = (...texts: readonly (string | undefined)[]): string => texts.filter(Boolean).join("\n\n");

/** The room with a sign on each place, and the key to them. */
function mapText({ room, result }: Report): string {
  // The search has ended, so nothing is still being searched for.
  const stateOf = (stand: Finding) => standingOf(result, stand) as keyof typeof signs;
  const rows = roomText(room, rowsOf(room))
    .split("\n")
    .map((row) => [...row]);
  for (const stand of result.stands) {
    const row = rows[stand.y];
    if (row?.[stand.x] === ".") row[stand.x] = stand.isTrap ? TRAP : signs[stateOf(stand)];
  }
  const count = (test: (finding: Finding) => boolean): string => counted(result.stands.filter(test).length, "place");
  const legend = (Object.keys(signs) as (keyof typeof signs)[])
    .filter((state) => state !== "undecided" || result.unfinished === "places")
    .map((state) => `${signs[state]}  ${standings[state]}: ${count((stand) => stateOf(stand) === state)}`);
  const traps = `${TRAP}  reached, but no route on to a goal found: ${result.unfinished ? "undecided" : count(({ isTrap }) => isTrap)}`;
  return paragraphs(rows.map((row) => row.join("")).join("\n"), [...legend, traps].join("\n"));
}

/** Its verdict, and under that its nearest miss. */
export function prizeLines(prize: Finding, report: Report): string {
  const leftOut = standingOf(report.result, prize) === "none" && leftOutNear(report.room, prize);
  const lines = [
    `${findingTitle(prize)}: ${verdictText(prize, report)}`,
    prize.isSealed && "Rock seals it off from the start.",
    prize.miss && missText(prize, prize.miss, defaultUnits),
    leftOut && `${leftOut}.`,
  ];
  return lines.filter(Boolean).join("\n  ");
}

function verdictText(prize: Finding, report: Report): string {
  const { way } = prize;
  if (!way) return standings[standingOf(report.result, prize)];
  const seconds = (way.ticks / report.tuning.tick_rate).toFixed(2);
  const verbs = verbsTo(prize, report)!.join(", ");
  return `reached in ${seconds} s, ${costText(way)}${verbs && `, by ${verbs}`}`;
}

export function whyText(why: Why): string {
  if ("margin" in why) return marginText(why.margin, defaultUnits);
  const { remedy, isSure } = why;
  const doubt = isSure ? "" : ` A search passed its budget, so there may be ${remedy ? "a smaller one" : "one"}.`;
  if (!remedy) return `No change to one constant was found that reaches it.${doubt}`;
  const along = alongText(remedy, defaultUnits);
  return `The smallest remedy is to change ${remedy.key} ${fixText(remedy, defaultUnits)}.${along && ` ${along}`}${doubt}`;
}

/** Empty if nothing has changed, and nothing that may have is undecided. */
export function changeText(change: Result<Change>): string {
  if (change.status === "failed") return `nothing to compare with, since ${change.reason}.`;
  const { gone, undecided } = change.value!;
  const open = [
    undecided.lost.length > 0 && `may lose ${mentionsText(undecided.lost)}`,
    undecided.gained.length > 0 && `may open ${mentionsText(undecided.gained)}`,
  ].filter(Boolean);
  const parts = [impactText(change.value!), open.length > 0 && `a search passed its budget, so it ${open.join("; ")}`];
  const text = parts.filter(Boolean).join("; ");
  return text && `${text}.${goneText(gone)}`;
}
