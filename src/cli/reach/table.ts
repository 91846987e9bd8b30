import { type Standing, standingOf, type Tally } from "../../cells/reach/standing.ts";
import { countsOf, faultsOf, type Summary, shareText, worstFirst } from "../../cells/reach/summary.ts";
import { gainText, lossText, prizesText } from "../../cells/reach/wording.ts";
import { leftOutNear } from "../../formats/levels/left-out.ts";
import { latest } from "../../sim/common/result.ts";
import { prizesOf } from "../../sim/reach/reach-result.ts";
import { columns } from "../io/output.ts";
import { isRead, type Row } from "./report.ts";
import { changeText, paragraphs } from "./text.ts";

const summaryOf = (row: Row): Summary =>
  isRead(row) ? { ...countsOf(row.result), impact: latest(row.compared?.change) } : { problem: row.error.reason };

export function ranked(rows: readonly Row[]): Row[] {
  return rows
    .map((row) => ({ row, faults: faultsOf(summaryOf(row)) }))
    .sort(worstFirst)
    .map(({ row }) => row);
}

export function tableText(rows: readonly Row[]): string {
  const notes = ["", ...rows.map(noteOn)];
  const table = columns([["Room", "Goals", "Pickups", "Traps"], ...rows.map(entriesOf)])
    .split("\n")
    .map((line, at) => `${line}  ${notes[at]}`.trimEnd());
  return paragraphs(table.join("\n"), changesText(rows));
}

function entriesOf(row: Row): string[] {
  const { goals, pickups, traps } = summaryOf(row);
  const share = (tally: Tally | undefined): string => (!tally ? "?" : tally.of === 0 ? "-" : shareText(tally));
  return [
    row.name,
    share(goals),
    share(pickups),
    typeof traps === "number" ? `${traps}` : traps === "moot" ? "-" : "?",
  ];
}

function noteOn(row: Row): string {
  if (!isRead(row)) return `cannot be searched: ${row.error.reason}`;
  const { result } = row;
  const named = (wanted: Standing): string =>
    prizesText(prizesOf(result).filter((prize) => standingOf(result, prize) === wanted));
  const missed = prizesOf(result).filter((prize) => standingOf(result, prize) === "none");
  const undecided = [named("undecided"), "traps"].filter(Boolean).join("; ");
  return [
    named("none") && `no route found to ${named("none")}`,
    missed.length > 0 && leftOutNear(row.room, ...missed)?.replace(/^L/, "l"),
    result.unfinished && `the search passed its budget, and left undecided: ${undecided}`,
  ]
    .filter(Boolean)
    .join("; ");
}

function changesText(rows: readonly Row[]): string | undefined {
  const title = rows.find(isRead)?.compared?.title;
  if (title === undefined) return undefined;
  const lines = rows.flatMap((row) => {
    const text = isRead(row) ? changeText(row.compared!.change) : "not known, since it cannot be searched.";
    return text ? `  ${row.name}: ${text}` : [];
  });
  if (lines.length === 0) return `Against ${title}: nothing changes.`;
  const impacts = rows.filter(isRead).flatMap(({ name, compared }) => {
    const impact = latest(compared!.change);
    return impact ? { name, impact } : [];
  });
  return paragraphs([`Against ${title}:`, ...lines].join("\n"), lossText(impacts) ?? gainText(impacts));
}
