import { dequal } from "dequal";
import { checkCells, type Finding, findingsIn } from "../cells/checks/findings.ts";
import { readingBeside, sentenceOf } from "../cells/checks/sentence.ts";
import { setConstants } from "../cells/edits/edits.ts";
import { changeGame } from "../cells/edits/game-edits.ts";
import type { Graph } from "../cells/graph/graph.ts";
import { synchronousGraph } from "../cells/graph/synchronous.ts";
import type { Status } from "../cells/kinds/check.ts";
import { levelCells } from "../cells/levels/snapshots.ts";
import { caveatsOf, caveatText, gameBehind } from "../cells/own-game/caveats.ts";
import { withoutEdits } from "../cells/own-game/on-disk.ts";
import { behindText } from "../cells/reach/wording.ts";
import { changeOfWhatIf } from "../cells/tunings/game-moves.ts";
import { isTuningFile } from "../formats/export/export.ts";
import { fileNameOf } from "../formats/text/file-name.ts";
import { defaultUnits } from "../formats/text/units.ts";
import { allOf } from "../formats/text/wording.ts";
import { InputError } from "../sim/common/input-error.ts";
import { type Failure, failure, latest } from "../sim/common/result.ts";
import type { Key, Tuning } from "../sim/tuning/constants.ts";
import { settingsIn, type TuningFlags, tuningFlags } from "./choose-tuning.ts";
import { parseFilesAndFlags } from "./flags.ts";
import { editsText, gamesIn, missingText, warnOfMisses } from "./game-warnings.ts";
import { FileError, inFile } from "./io/files.ts";
import { levelsBeside } from "./io/level-files.ts";
import { fenceErrors, NotebookFile } from "./io/notebook-file.ts";
import { BAD_INPUT, CHECK_FAILED, Exit, printError, warn } from "./io/output.ts";
import { paragraphs } from "./reach/text.ts";

const labels: Readonly<Partial<Record<Status, string>>> = { passes: "pass ", fails: "FAIL ", undecided: "UNDECIDED" };

const options = { ...tuningFlags, edits: { type: "boolean" }, json: { type: "boolean" } } as const;
type Flags = TuningFlags & Readonly<{ edits?: boolean }>;

/** `line` is the file's. `unmodelled` is what its game does that bears on it: all of that, if it fails for want of a route. */
type Located = Finding & Readonly<{ file: string; unmodelled: readonly string[] }>;

export async function checkCommand(args: string[]): Promise<void> {
  const { files, flags } = parseFilesAndFlags(args, options);
  if (files.length === 0) throw new InputError("check needs a notebook: apexbook check FILE...");

  // A mistake in one file or rule hides no other, so that one run in CI tells everything.
  const mistakes = new Map<string, InputError>();
  const note = (mistake: InputError): unknown => mistakes.set(mistake.message, mistake);
  const findings: Located[] = [];
  for (const path of files) {
    try {
      findings.push(...(await checkFile(path, flags, note)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      note(error);
    }
  }

  const passed = mistakes.size === 0 && findings.every(({ status }) => status === "passes");
  if (flags.json) console.log(JSON.stringify({ passed, rules: findings.map(toJson) }));
  else if (findings.length > 0) {
    const caveat = caveatText([...new Set(findings.flatMap(({ unmodelled }) => unmodelled))]);
    console.log(paragraphs(findings.map(describe).join("\n"), caveat, tally(findings)));
  }
  for (const mistake of mistakes.values()) printError(mistake);
  if (!passed) throw new Exit(mistakes.size > 0 ? BAD_INPUT : CHECK_FAILED);
}

async function checkFile(path: string, flags: Flags, note: (mistake: InputError) => void): Promise<Located[]> {
  if (isTuningFile(path)) throw new FileError(path, "a tuning file holds no rules; check needs a notebook");
  const source = await NotebookFile.open(path, note);
  const { notebook } = source.graph;
  if (source.graph.namesOf("game").length > 0) refuseSnapshots(source);
  // What ships is the files, and an edit that waits could hide a change to the very number.
  for (const [name, game] of flags.edits ? [] : gamesIn(source.graph).filter(([, { edits }]) => edits.length > 0))
    warn(`${path}: ${name} is checked as it is on disk; give --edits to count those that wait (${editsText(game)})`);
  for (const { error, hidesRules } of fenceErrors(path, source.written)) hidesRules ? note(error) : warn(error.message);
  const written = flags.edits ? source.graph : synchronousGraph(withoutEdits(notebook)).shareFiles(source.graph);
  const graph = withFlags(source, written, flags);
  const findings = findingsIn(graph);
  if (findings.length === 0) throw new FileError(path, "there is nothing to check: no check cell holds a rule");

  for (const cell of checkCells(source.graph).filter((each) => !findings.some(({ cell }) => cell === each))) {
    warn(`${path}:${source.lineOf(cell)}: check "${cell.name}" holds no rule`);
  }
  for (const { status, cell, problem } of findings) if (status === "wrong") note(source.errorAtCause(cell, problem!));
  const files = new Map(levelCells(notebook).map(([{ name }, { file }]) => [name, fileNameOf(file)]));
  const isAboutRoom = (sentence: string, { rule }: Finding): boolean =>
    sentence.split(/[\s,/]/).some((word) => word === files.get(rule?.question.room ?? ""));
  const located = findings.map((finding) => ({
    ...finding,
    file: path,
    line: source.lineOf(finding.cell) + finding.line,
    unmodelled: caveatsOf(gameBehind(graph, finding.under)).filter(
      (sentence) => lacksRoute(finding) || isAboutRoom(sentence, finding),
    ),
  }));
  if (flags.set) warnOfSettings(located, written, graph, Object.keys(settingsIn(flags)) as Key[]);
  return located;
}

const lacksRoute = ({ status, rule, reading }: Finding): boolean =>
  status === "fails" && rule!.question.room !== undefined && reading !== undefined && reading !== true;

/** A game's notebook vouches for the game's files, so a missing one is an error in its cell and in the rules that read it. */
function refuseSnapshots({ graph, path }: NotebookFile): void {
  const [games, levels] = [graph.games!, levelsBeside(path)];
  const refusal = (what: string, key?: string): Failure =>
    failure(new InputError(`${what}, and a snapshot cannot vouch for the game`, { key }));
  graph.games = (query) => games(query) ?? refusal(missingText(query), "script");
  graph.levels = (options) => levels(options) ?? refusal(`"${options.file}" was not found`);
}

/** A rule that `--set` does not reach, or whose other side it moves too, would pass as if the settings were harmless. */
function warnOfSettings(findings: readonly Located[], written: Graph, edited: Graph, keys: readonly Key[]): void {
  const tuningOf = (name: string, graph = edited): Tuning | undefined => latest(graph.tuning(name))?.tuning;
  const chosen = edited.namesOf("tuning")[0]!;
  for (const { file, line, rule, under } of findings) {
    if (under === undefined) continue;
    const missed = keys.filter((key) => !dequal(tuningOf(under)?.[key], tuningOf(chosen)?.[key]));
    const { against } = rule!.question;
    if (missed.length > 0) {
      const reason = `this rule is measured under ${under}, and --set changes ${chosen}`;
      warn(`${file}:${line}: --set ${allOf(missed)} does not apply: ${reason}. Give --tuning ${under} to set it there`);
    }
    if (against !== undefined && !dequal(tuningOf(against), tuningOf(against, written)))
      warn(`${file}:${line}: --set changes ${against}, which is what this rule compares with`);
  }
}

/** The notebook as if the chosen tuning came first and held the settings, so that its variants change with it. */
function withFlags(source: NotebookFile, graph: Graph, flags: TuningFlags): Graph {
  const { path } = source;
  if (flags.tuning === undefined && !flags.set) return graph;
  const name = flags.tuning ?? graph.namesOf("tuning")[0];
  if (name === undefined) throw new FileError(path, "--set changes a tuning cell, and this notebook has none");
  // So that a mistake in it is given its own line.
  source.read("tuning", name);
  const value = latest(graph.tuning(name))!;
  const edited = inFile("--set", () => {
    const [settings, { game }] = [settingsIn(flags), value];
    const edit = game
      ? changeGame(name, changeOfWhatIf(game, settings), graph.games)
      : setConstants(name, value, settings);
    return edit(graph.notebook);
  });
  const { id } = graph.cell(name)!;
  const blocks = edited.blocks.toSorted((a, b) => Number(b.id === id) - Number(a.id === id));
  const set = synchronousGraph({ ...edited, blocks }).shareFiles(graph);
  if (value.game) warnOfMisses(settingsIn(flags), latest(set.tuning(name))!.tuning);
  return set;
}

function describe(finding: Located): string {
  const { file, line, status, rule, under, reading, problem, caveat } = finding;
  const head = `${labels[status] ?? "ERROR"} ${file}:${line}`;
  if (!rule) return `${head}: ${problem!.reason}`;
  const asked = under === undefined ? "" : `${rule.question.measure} under ${under}: `;
  const found = problem?.reason ?? (reading === undefined ? "no reading" : readingBeside(rule, reading, defaultUnits));
  const note = behindText(rule.question, finding) ?? caveat;
  return `${head}: ${sentenceOf(rule, defaultUnits)} (${asked}${found})${note ? `. ${note}` : ""}`;
}

function tally(findings: readonly Located[]): string {
  const passing = findings.filter(({ status }) => status === "passes").length;
  const undecided = findings.filter(({ status }) => status === "undecided").length;
  return `${passing} of ${findings.length} passed${undecided > 0 ? `, and ${undecided} could not be decided` : ""}.`;
}

function toJson({
  file,
  line,
  status,
  rule,
  under,
  reading,
  missing,
  gone,
  leftOut,
  caveat,
  unmodelled,
  problem,
}: Located): unknown {
  return {
    file,
    line,
    passed: status === "passes",
    rule: rule && sentenceOf(rule, defaultUnits),
    measure: rule?.question.measure,
    tuning: under,
    value: reading,
    missing,
    gone,
    left_out: leftOut,
    undecided: status === "undecided" || undefined,
    caveat,
    not_modelled: unmodelled.length > 0 ? unmodelled : undefined,
    error: problem?.reason,
  };
}
