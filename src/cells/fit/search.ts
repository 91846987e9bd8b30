import { within } from "../../formats/text/quantity.ts";
import type { Work } from "../../sim/common/work.ts";
import { constants, type Tuning } from "../../sim/tuning/constants.ts";
import { type Axis, type Found, leastSquares, rootMeanSquare, type Values } from "./least-squares.ts";
import { axisOf, errorsOf, latenessIn, type Mode, type Parameter, type Problem, parameters } from "./model.ts";

// Looks for the plainest style of jump that explains the points: each mode is fitted with every parameter free, and
// then drops each parameter that it can do without.

/** `free` are the parameters that were fitted, and `movesLaunch` says whether the jumps' timing was too. */
export type Candidate = Found & Readonly<{ mode: Mode; free: readonly Parameter[]; movesLaunch: boolean }>;

/** Tiles. Differences smaller than this choose nothing. */
const NEGLIGIBLE = 0.0002;
const EXACT = 1e-5;
/** A plainer style wins unless it is this many times further off, which is more when there are few points. */
const allowedErrorRatio = (points: number): number => 1.05 + 8 / points;
/** The launches are moved only if that cuts the error to this share. */
const REALIGNED = 0.7;
/** A scan tries this many values, and then halves the gap around the best so many times. */
const SCAN = { stops: 8, halvings: 4, mostCycles: 4 };
const EVENING_ROUNDS = 40;
/** A point is a stray if it is this many times further off than any other. */
const STRAY = 2;
/** Given apexes are insisted on only at the end, since a stiff rule would trap the scans. */
const APEX_WEIGHT = 100;

/** In the order in which they are dropped. Without the last, the button does nothing. */
const extras: readonly (readonly Parameter[])[] = [
  ["apex_hang_speed", "apex_hang_gravity"],
  ["fall_gravity"],
  ["jump_release_lag"],
  ["terminal_velocity"],
  ["jump_ramp_from", "jump_hold_time"],
];

export function* search(problem: Problem): Work<Candidate> {
  const fullFits = yield* fitLaunchTimes(problem);
  const allowed =
    allowedErrorRatio(problem.jumps.flatMap(({ points }) => points).length) * bestOf(fullFits).error + NEGLIGIBLE;
  const plainest: Candidate[] = [];
  for (const candidate of fullFits)
    if (candidate.error <= allowed) plainest.push(yield* dropNeedlessExtras(problem, candidate, allowed));
  // A cut has one parameter fewer than the other modes, which is no reason to prefer it.
  const extrasIn = ({ free }: Candidate): number => extras.filter(([parameter]) => free.includes(parameter!)).length;
  const fewest = Math.min(...plainest.map(extrasIn));
  const rivals = plainest.filter((candidate) => extrasIn(candidate) === fewest);
  return yield* evenOutErrors(problem, rivals.find(({ error }) => error < bestOf(rivals).error + EXACT)!);
}

const bestOf = (candidates: readonly Candidate[]): Candidate =>
  candidates.reduce((a, b) => (b.error < a.error ? b : a));

/** Each mode's fit with every parameter free. The jumps are timed as read, unless moving their launches is far better. */
function* fitLaunchTimes(problem: Problem): Work<Candidate[]> {
  const asRead = yield* fitEachMode(
    problem,
    problem.jumps.map(() => 0),
    false,
  );
  if (bestOf(asRead).error < NEGLIGIBLE) return asRead;
  let moved = yield* fitEachMode(problem, latenessIn(asRead[0]!.values), true);
  if (problem.isTickByTick) {
    const { tick_rate } = problem.base;
    const whole = latenessIn(bestOf(moved).values).map((late) => Math.round(late * tick_rate) / tick_rate);
    moved = whole.some(Boolean) ? yield* fitEachMode(problem, whole, false) : asRead;
  }
  return bestOf(moved).error + NEGLIGIBLE < REALIGNED * bestOf(asRead).error ? moved : asRead;
}

function* fitEachMode(problem: Problem, lateness: Values, movesLaunch: boolean): Work<Candidate[]> {
  const { base, given } = problem;
  const { speed, seconds } = evenGravityJump(problem);
  const isGiven = (parameter: Parameter): boolean => typeof given[parameter as keyof Tuning] === "number";
  const guess = (jump_ramp_from: number, jump_release_lag: number): Values => {
    const gravity = within((1.5 * speed) / seconds, constants.gravity);
    const shape = { launch_speed: speed, gravity, jump_hold_time: seconds, terminal_velocity: landingSpeed(problem) };
    const guesses = { ...base, ...shape, jump_ramp_from, jump_release_lag };
    return [
      ...parameters.map((parameter) =>
        isGiven(parameter) ? Number(base[parameter as keyof Tuning]) : guesses[parameter],
      ),
      ...lateness,
    ];
  };

  const found: Candidate[] = [];
  for (const mode of given.jump_hold_mode ? [given.jump_hold_mode] : constants.jump_hold_mode.choices) {
    const free = parameters.filter(
      (parameter) => !isGiven(parameter) && (mode !== "cut" || parameter !== "jump_hold_time"),
    );
    const from = (values: Values): Candidate => ({ mode, free, movesLaunch, values, error: Infinity });
    // The extras can stand in for one another, so a second try starts elsewhere and takes them the other way round.
    const first = yield* scanParameters(problem, from(guess(0.5, 0)), scansOf(problem));
    const second =
      first.error < EXACT ? first : yield* scanParameters(problem, from(guess(0.2, 0.03)), scansOf(problem).reverse());
    found.push(bestOf([first, second]));
  }
  const best = bestOf(found);
  return found.with(found.indexOf(best), yield* tryOtherHoldTimes(problem, best));
}

/** A shorter hold with a wider hang looks much like the reverse, and no scan of just one of them leads across. */
function* tryOtherHoldTimes(problem: Problem, candidate: Candidate): Work<Candidate> {
  if (candidate.error < EXACT || !candidate.free.includes("jump_hold_time")) return candidate;
  const { index } = axisOf("jump_hold_time");
  const others = scansOf(problem).slice(1).reverse();
  const found = [candidate];
  for (const times of [0.75, 0.9, 1.1, 1.25]) {
    const values = candidate.values.with(index, within(candidate.values[index]! * times, constants.jump_hold_time));
    const moved = yield* scanParameters(problem, { ...candidate, values }, others);
    found.push(yield* scanParameters(problem, moved, scansOf(problem)));
  }
  return bestOf(found);
}

/** The jump under even gravity that would peak as high and as soon as the highest. */
function evenGravityJump({ jumps }: Problem): Readonly<{ speed: number; seconds: number }> {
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

function* dropNeedlessExtras(problem: Problem, candidate: Candidate, allowed: number): Work<Candidate> {
  const plain = { ...problem.base, launch_speed: 0, jump_ramp_from: 1 };
  for (const extra of extras) {
    const dropped = extra.filter((parameter) => candidate.free.includes(parameter));
    if (dropped.length === 0) continue;
    const values = candidate.values.map((value, at) =>
      dropped.includes(parameters[at]!) ? plain[parameters[at]!] : value,
    );
    const free = candidate.free.filter((parameter) => !dropped.includes(parameter));
    const without = yield* scanParameters(problem, { ...candidate, values, free }, scansOf(problem));
    if (without.error <= allowed) candidate = without;
  }
  return candidate;
}

type Scan = Readonly<{ parameter: Parameter; most: number }>;

/** These parameters act on whole ticks, or not at all until they are low enough, so no slope leads to their values. */
function scansOf(problem: Problem): Scan[] {
  const { speed, seconds } = evenGravityJump(problem);
  return [
    { parameter: "jump_hold_time", most: 1.2 * seconds },
    { parameter: "jump_release_lag", most: constants.jump_release_lag.range[1] },
    { parameter: "terminal_velocity", most: landingSpeed(problem) },
    { parameter: "apex_hang_speed", most: 0.6 * speed },
  ];
}

/** Scans each parameter in turn, with the others following it downhill, for as long as that helps. */
function* scanParameters(problem: Problem, start: Candidate, scans: readonly Scan[]): Work<Candidate> {
  let best = descend(problem, start);
  for (let cycle = 0; cycle < SCAN.mostCycles; cycle++) {
    const before = best.error;
    for (const { parameter, most } of scans.filter((scan) => start.free.includes(scan.parameter))) {
      const { index, range } = axisOf(parameter);
      function* tryEach(tries: Values): Work<void> {
        for (const value of tries.filter((each) => each >= range[0] && each <= range[1])) {
          best = bestOf([best, descend(problem, { ...best, values: best.values.with(index, value) }, parameter)]);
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
    best = descend(problem, best);
    if (best.error < EXACT || best.error > 0.98 * before) break;
  }
  return best;
}

function descend(problem: Problem, candidate: Candidate, held?: Parameter): Candidate {
  const errors = (values: Values): Values => errorsOf(problem, candidate.mode, values);
  return { ...candidate, ...leastSquares(errors, candidate.values, slopingAxes(problem, candidate, held)) };
}

function slopingAxes({ jumps }: Problem, { free, movesLaunch }: Candidate, held?: Parameter): Axis[] {
  const sloping = free.filter(
    (parameter) => parameter !== held && parameter !== "jump_release_lag" && parameter !== "apex_hang_speed",
  );
  const launches = jumps.map(
    ({ launchUncertainty }, at): Axis => ({
      index: parameters.length + at,
      range: [-launchUncertainty, launchUncertainty],
    }),
  );
  return [...sloping.map(axisOf), ...(movesLaunch ? launches : [])];
}

/** The worst error is what is reported, and the typical one keeps a single noisy point from deciding the fit. */
export function costOf(errors: Values): number {
  return 0.75 * Math.max(...errors.map(Math.abs)) + 0.25 * rootMeanSquare(errors);
}

/** Lawson's method: the points that are furthest off weigh more each round, which evens out the worst errors. */
function* evenOutErrors(problem: Problem, candidate: Candidate): Work<Candidate> {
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
