import { measureToHold, type NewLevel, type NewNotebook } from "../../cells/own-game/new-notebook.ts";
import type { Survey } from "../../cells/own-game/survey.ts";
import { type Standing, standingOf } from "../../cells/reach/standing.ts";
import { prizesText } from "../../cells/reach/wording.ts";
import { wantedStart } from "../../formats/levels/import/compose.ts";
import { leftOutNear } from "../../formats/levels/left-out.ts";
import type { Guess } from "../../formats/own-game/guess/find-game.ts";
import { formulaText } from "../../formats/own-game/model/formula.ts";
import { valueIn } from "../../formats/own-game/model/numbers.ts";
import { parseBinding, roleNames } from "../../formats/own-game/model/roles.ts";
import { sampleBinding } from "../../formats/own-game/model/settings.ts";
import { counted } from "../../formats/text/wording.ts";
import { type Finding, prizesOf, type ReachResult } from "../../sim/reach/reach-result.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { paragraphs } from "../reach/text.ts";

// What `init` says that it found.

/** Of each level's notices, or those of a large game would bury the rest. */
const MOST_NOTICES = 3;

/** `notices` are about the choice of the player. */
type Found = Readonly<{ survey: Survey; made: NewNotebook; notices: readonly string[] }>;

/** `servedRoot` is the folder that the server must be allowed, if the game is not under the notebook's. */
export function initText(found: Found, out: string, servedRoot: string | undefined): string {
  const { survey, made } = found;
  const { settings } = survey.guess;
  const { script, scene, engine, tile_px, tick_rate } = settings;
  const [file, serving] = [quoted(out), servedRoot === undefined ? "" : ` --root ${quoted(servedRoot)}`];
  return paragraphs(
    section(
      `Player: ${script}${scene ? `, in ${scene}` : ""} (${engine}, ${tile_px} px tiles, ${tick_rate} ticks a second)`,
      [...aligned(bindingRows(survey.guess)), ...(made.tuning ? [movementText(made.tuning)] : [])],
    ),
    section("Guessed:", [...found.notices, ...survey.guess.notices]),
    section("Not modelled:", [...(settings.not_modelled ?? []), ...made.notices]),
    section("Levels:", [...made.levels.flatMap(levelLines), ...survey.notices, ...noLevels(made)]),
    made.problem
      ? section(`Wrote ${out}, and it needs a hand: ${made.problem}.`, [
          ...adviceOn(survey.guess),
          `Then run npx apexbook baseline ${file}, which stores what is reached for the rules.`,
        ])
      : section(
          `Wrote ${out}. Next:`,
          aligned([
            [`npx apexbook ${file}${serving}`, "tune, play your levels, and press Apply"],
            [`npx apexbook check ${file}`, "in CI: fails when a change cuts something off"],
          ]),
        ),
  );
}

export function initJson({ survey, made, notices }: Found, notebook: string): object {
  const { guess } = survey;
  const ofLevels = made.levels.flatMap((level) =>
    [...faultsOf(level), ...importNotices(level)].map((notice) => `${level.cell}: ${notice}`),
  );
  return {
    notebook,
    bindings: guess.numbers,
    levels: made.levels.map(({ cell, settings: { file, level = null } }) => ({ cell, file, level })),
    notices: [
      ...(made.problem ? [`The notebook needs a hand: ${made.problem}.`, ...adviceOn(guess)] : []),
      ...notices,
      ...guess.notices,
      ...(guess.settings.not_modelled ?? []).map((sentence) => `Not modelled: ${sentence}`),
      ...made.notices,
      ...survey.notices,
      ...noLevels(made),
      ...ofLevels,
    ],
  };
}

const adviceOn = ({ unbound, settings }: Guess): string[] =>
  unbound.map(
    (role) =>
      `Under bindings, write "${role}: ${sampleBinding(settings, role)}", with the name in your script, or a number, for NAME.`,
  );

const noLevels = ({ levels }: NewNotebook): string[] =>
  levels.length > 0 ? [] : ["No level was found. To add one, drop its Tiled, LDtk, Godot or text file on the page."];

function bindingRows({ settings, reading }: Guess): string[][] {
  return roleNames.flatMap((role) => {
    const written = settings.bindings[role];
    if (written === undefined) return [];
    const { formula, unit } = parseBinding(role, written);
    if (!reading || typeof formula === "number") return [[role, written]];
    const value = `${Number(valueIn(formula, reading.numbers).toPrecision(6))} ${unit}`.trim();
    return [[role, value, formulaText(formula)]];
  });
}

const movementText = ({ jump_apex_held, walk_speed }: Tuning): string =>
  `A held jump is ${jump_apex_held.toFixed(2)} tiles high, and a walk is ${walk_speed.toFixed(2)} tiles a second.`;

function levelLines(level: NewLevel): string[] {
  const { cell, settings, searched } = level;
  const notices = importNotices(level);
  const unsaid = notices.length - MOST_NOTICES;
  const lines = [
    ...faultsOf(level),
    ...(unsaid > 1 ? [...notices.slice(0, MOST_NOTICES), `Its cell has ${unsaid} more notes.`] : notices),
  ];
  const verdict = searched ? `: ${reachedText(searched.result)}` : "";
  return [`${cell} (${settings.file})${verdict}`, ...lines.map((line) => `  ${line}`)];
}

/** What the level's rule holds: its goals and pickups, or with none in reach its floors. */
function reachedText(result: ReachResult): string {
  const share = (all: readonly Finding[], noun: string): string[] =>
    all.length === 0 ? [] : [`${all.filter(({ way }) => way).length} of ${counted(all.length, noun)} reached`];
  const prizes = [...share(result.goals, "goal"), ...share(result.pickups, "pickup")];
  if (measureToHold(result) === "things_lost") return prizes.join(", ");
  const floors = share(result.stands, "floor tile");
  return [...(prizes.length > 0 ? prizes : ["no goal or pickup was found"]), ...floors].join(", ");
}

/** What is reached means little from a start that was made up, so that comes first. */
function importNotices({ imported, settings }: NewLevel): string[] {
  if (!imported) return [];
  return [...(wantedStart(imported, settings) ? [] : ["No start was found."]), ...imported.notices];
}

function faultsOf({ searched, problem }: NewLevel): string[] {
  if (!searched) return problem ? [`It cannot be searched, so no rule holds it: ${problem}.`] : [];
  const { room, result } = searched;
  const those = (standing: Standing): Finding[] =>
    prizesOf(result).filter((prize) => standingOf(result, prize) === standing);
  const [missed, undecided] = [those("none"), those("undecided")];
  return [
    missed.length > 0 && `No route found to ${prizesText(missed, missed.length)}`,
    undecided.length > 0 && `The search passed its budget before it had decided ${prizesText(undecided)}`,
    !measureToHold(result) && "Its search passed its budget, so no rule holds it",
    missed.length + undecided.length > 0 && leftOutNear(room, ...missed, ...undecided),
  ].flatMap((line) => (line ? `${line}.` : []));
}

const section = (title: string, lines: readonly string[]): string | undefined =>
  lines.length > 0 ? [title, ...lines].join("\n  ") : undefined;

function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((text, column) => text.padEnd(widthOf(column)))
      .join("  ")
      .trimEnd(),
  );
}

const quoted = (path: string): string => (/^[\w./\\:-]+$/.test(path) ? path : `"${path}"`);
