import { within } from "../../formats/text/quantity.ts";
import type { Work } from "../../sim/common/work.ts";
import { constants, type Tuning } from "../../sim/tuning/constants.ts";
import { type Axis, type Found, leastSquares, rootMeanSquare, type Values } from "./least-squares.ts";
import { axisOf, errorsOf, type Knob, knobs, latenessIn, type Mode, type Problem } from "./model.ts";

// Looks for the plainest style of jump that explains the points: each mode is fitted with every knob free, and then
// gives back each knob that it can do without.

/** `free` are the knobs that were fitted, and `movesLaunch` says whether the jumps' timing was too. */
export type Candidate = Found & Readonly<{ mode: Mode; free: readonly Knob[]; movesLaunch: boolean }>;

/** Tiles. Differences smaller than this choose nothing. */
const NEGLIGIBLE = 0.0002;
const EXACT = 1e-5;
/** A plainer style wins unless it is this many times further off. The fewer the points, the more a knob has to earn. */
const plainness = (points: number): number => 1.05 + 8 / points;
/** The launches are moved only if that cuts the error to this share. */
const REALIGNED = 0.7;
/** A scan tries this many values, and then halves the gap around the best so many times. */
const SCAN = { stops: 8, halvings: 4, mostCycles: 4 };
const EVENING_ROUNDS = 40;
/** A point is a stray if it is this many times further off than any other. */
const STRAY = 2;
/** Given apexes are insisted on only at the end, since a stiff rule would trap the scans. */
const APEX_WEIGHT = 100;

/** In the order in which they are given back. Without the last, the button does nothing. */
const extras: readonly (readonly Knob[])[] = [
  ["apex_hang_speed", "apex_hang_gravity"],
  ["fall_gravity"],
  ["jump_release_lag"],
  ["terminal_velocity"],
  ["jump_ramp_from", "jump_hold_time"],
];

export function* search(problem: Problem): Work<Candidate> {
  const richest = yield* aligned(problem);
  const allowed = plainness(problem.jumps.flatMap(({ points }) => points).length) * nearest(richest).error + NEGLIGIBLE;
  const plainest: Candidate[] = [];
  for (const candidate of richest)
    if (candidate.error <= allowed) plainest.push(yield* pared(problem, candidate, allowed));
  // A cut has one knob fewer than the other modes, which is no reason to prefer it.
  const extrasIn = ({ free }: Candidate): number => extras.filter(([knob]) => free.includes(knob!)).length;
  const fewest = Math.min(...plainest.map(extrasIn));
  const rivals = plainest.filter((candidate) => extrasIn(candidate) === fewest);
  return yield* evened(problem, rivals.find(({ error }) => error < nearest(rivals).error + EXACT)!);
}

const nearest = (candidates: readonly Candidate[]): Candidate =>
  candidates.reduce((a, b) => (b.error < a.error ? b : a));

/** The richest fit in each mode: with the jumps timed as they were read, unless moving their launches is far better. */
function* aligned(problem: Problem): Work<Candidate[]> {
  const asRead = yield* richest(
    problem,
    problem.jumps.map(() => 0),
    false,
  );
  if (nearest(asRead).error < NEGLIGIBLE) return asRead;
  let moved = yield* richest(problem, latenessIn(asRead[0]!.values), true);
  if (problem.isTickByTick) {
    const { tick_rate } = problem.base;
    const whole = latenessIn(nearest(moved).values).map((late) => Math.round(late * tick_rate) / tick_rate);
    moved = whole.some(Boolean) ? yield* richest(problem, whole, false) : asRead;
  }
  return nearest(moved).error + NEGLIGIBLE < REALIGNED * nearest(asRead).error ? moved : asRead;
}

function* richest(problem: Problem, lateness: Values, movesLaunch: boolean): Work<Candidate[]> {
  const { base, given } = problem;
  const { speed, seconds } = plainThrow(problem);
  const isGiven = (knob: Knob): boolean => typeof given[knob as keyof Tuning] === "number";
  const guess = (jump_ramp_from: number, jump_release_lag: number): Values => {
    const gravity = within((1.5 * speed) / seconds, constants.gravity);
    const shape = { launch_speed: speed, gravity, jump_hold_time: seconds, terminal_velocity: landingSpeed(problem) };
    const guesses = { ...base, ...shape, jump_ramp_from, jump_release_lag };
    return [...knobs.map((knob) => (isGiven(knob) ? Number(base[knob as keyof Tuning]) : guesses[knob])), ...lateness];
  };

  const found: Candidate[] = [];
  for (const mode of given.jump_hold_mode ? [given.jump_hold_mode] : constants.jump_hold_mode.choices) {
    const free = knobs.filter((knob) => !isGiven(knob) && (mode !== "cut" || knob !== "jump_hold_time"));
    const from = (values: Values): Candidate => ({ mode, free, movesLaunch, values, error: Infinity });
    // The extras can stand in for one another, so a second try starts elsewhere and takes them the other way round.
    const first = yield* scanned(problem, from(guess(0.5, 0)), scansOf(problem));
    const second =
      first.error < EXACT ? first : yield* scanned(problem, from(guess(0.2, 0.03)), scansOf(problem).reverse());
    found.push(nearest([first, second]));
  }
  const best = nearest(found);
  return found.with(found.indexOf(best), yield* jostled(problem, best));
}

/** A shorter hold with a wider hang looks much like the reverse, and no scan of just one of them leads across. */
function* jostled(problem: Problem, candidate: Candidate): Work<Candidate> {
  if (candidate.error < EXACT || !candidate.free.includes("jump_hold_time")) return candidate;
  const { index } = axisOf("jump_hold_time");
  const others = scansOf(problem).slice(1).reverse();
  const found = [candidate];
  for (const times of [0.75, 0.9, 1.1, 1.25]) {
    const values = candidate.values.with(index, within(candidate.values[index]! * times, constants.jump_hold_time));
    const moved = yield* scanned(problem, { ...candidate, values }, others);
    found.push(yield* scanned(problem, moved, scansOf(problem)));
  }
  return nearest(found);
}

/** The jump under even gravity that would peak as high and as soon as the highest. */
function plainThrow({ jumps }: Problem): Readonly<{ speed: number; seconds: number }> {
  const { height, seconds } = jumps.map(({ peak }) => peak).reduce((a, b) => (b.height > a.height ? b : a));
  return { speed: (2 * height) / seconds, seconds };
}

/** The fastest that any jump comes down, over the last few of its points. */
function landingSpeed({ jumps }: Problem): number {
  const speeds = jumps.map(({ points }) => {
    const aloft = points.filter(({ height }) => height > 0);
    const [from, to] = [aloft.at(-2 - Math.floor(aloft.length / 12))!, aloft.at(-1)!];
    return (from.height - to.height) / (to.seconds - from.seconds);
  });
  return within(Math.max(...speeds), constants.terminal_velocity);
}

function* pared(problem: Problem, candidate: Candidate, allowed: number): Work<Candidate> {
  const plain = { ...problem.base, launch_speed: 0, jump_ramp_from: 1 };
  for (const extra of extras) {
    const dropped = extra.filter((knob) => candidate.free.includes(knob));
    if (dropped.length === 0) continue;
    const values = candidate.values.map((value, at) => (dropped.includes(knobs[at]!) ? plain[knobs[at]!] : value));
    const free = candidate.free.filter((knob) => !dropped.includes(knob));
    const without = yield* scanned(problem, { ...candidate, values, free }, scansOf(problem));
    if (without.error <= allowed) candidate = without;
  }
  return candidate;
}

type Scan = Readonly<{ knob: Knob; most: number }>;

/** These knobs act on whole ticks, or not at all until they are low enough, so no slope leads to their values. */
function scansOf(problem: Problem): Scan[] {
  const { speed, seconds } = plainThrow(problem);
  return [
    { knob: "jump_hold_time", most: 1.2 * seconds },
    { knob: "jump_release_lag", most: constants.jump_release_lag.range[1] },
    { knob: "terminal_velocity", most: landingSpeed(problem) },
    { knob: "apex_hang_speed", most: 0.6 * speed },
  ];
}

/** Scans each knob in turn, with the others following it downhill, for as long as that helps. */
function* scanned(problem: Problem, start: Candidate, scans: readonly Scan[]): Work<Candidate> {
  let best = descended(problem, start);
  for (let cycle = 0; cycle < SCAN.mostCycles; cycle++) {
    const before = best.error;
    for (const { knob, most } of scans.filter((scan) => start.free.includes(scan.knob))) {
      const { index, range } = axisOf(knob);
      function* tryEach(tries: Values): Work<void> {
        for (const value of tries.filter((each) => each >= range[0] && each <= range[1])) {
          best = nearest([best, descended(problem, { ...best, values: best.values.with(index, value) }, knob)]);
          yield;
        }
      }
      let gap = most / SCAN.stops;
      yield* tryEach(Array.from({ length: SCAN.stops + 1 }, (_, stop) => stop * gap));
      for (let halving = 0; halving < SCAN.halvings; halving++) {
        gap /= 2;
        const centre = Math.min(best.values[index]!, most);
        yield* tryEach([centre - gap, centre + gap]);
      }
    }
    best = descended(problem, best);
    if (best.error < EXACT || best.error > 0.98 * before) break;
  }
  return best;
}

function descended(problem: Problem, candidate: Candidate, held?: Knob): Candidate {
  const errors = (values: Values): Values => errorsOf(problem, candidate.mode, values);
  return { ...candidate, ...leastSquares(errors, candidate.values, slopingAxes(problem, candidate, held)) };
}

function slopingAxes({ jumps }: Problem, { free, movesLaunch }: Candidate, held?: Knob): Axis[] {
  const sloping = free.filter((knob) => knob !== held && knob !== "jump_release_lag" && knob !== "apex_hang_speed");
  const launches = jumps.map(({ doubt }, at): Axis => ({ index: knobs.length + at, range: [-doubt, doubt] }));
  return [...sloping.map(axisOf), ...(movesLaunch ? launches : [])];
}

/** The worst error is what is reported, and the typical one keeps a single noisy point from deciding the fit. */
export function costOf(errors: Values): number {
  return 0.75 * Math.max(...errors.map(Math.abs)) + 0.25 * rootMeanSquare(errors);
}

/** Lawson's method: the points that are furthest off weigh more each round, which evens out the worst errors. */
function* evened(problem: Problem, candidate: Candidate): Work<Candidate> {
  const errorsAt = (values: Values): Values => errorsOf(problem, candidate.mode, values, APEX_WEIGHT);
  // A stray point is better left standing out than hidden by bending the whole jump toward it.
  const [furthest, next] = errorsOf(problem, candidate.mode, candidate.values)
    .map(Math.abs)
    .sort((a, b) => b - a);
  if (furthest! > STRAY * next!) return candidate;
  let { values } = candidate;
  let best = values;
  let weights = errorsAt(values).map(() => 1);
  for (let round = 0; round < EVENING_ROUNDS; round++) {
    const errors = errorsAt(values);
    const worst = Math.max(...errors.map(Math.abs)) || 1;
    weights = weights.map((weight, at) => weight * (0.5 + Math.abs(errors[at]!) / worst));
    const weighted = (trial: Values): Values => errorsAt(trial).map((error, at) => error * Math.sqrt(weights[at]!));
    ({ values } = leastSquares(weighted, values, slopingAxes(problem, candidate)));
    if (costOf(errorsAt(values)) < costOf(errorsAt(best))) best = values;
    yield;
  }
  return { ...candidate, values: best };
}
