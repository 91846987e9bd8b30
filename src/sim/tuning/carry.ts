import { bisect, firstWhere } from "../common/binary-search.ts";
import { constants, isInUse, type Key, type Tuning } from "./constants.ts";
import { APEX_TOLERANCE, solveLaunch } from "./launch.ts";
import { heldApex, meets, overshoots, reaches } from "./miss.ts";
import { changeTuning } from "./resolve.ts";

// Not every pair of apexes can be met. When a control moves one constant, others go along, so that both still are.

type Changes = Partial<Tuning>;
type Apex = "jump_apex_held" | "jump_apex_tap";

/** A carried value is a whole number of hundredths wherever one will do. */
const PARTS = 100;
/** A hang puts steps in the apex, so the nearest value may fall on one. This many more are tried. */
const TRIES = 12;

export const isApex = (key: Key): key is Apex => key === "jump_apex_held" || key === "jump_apex_tap";

/** Whether the constant has a say in how high a jump goes. */
export const shapesJump = (key: Key): boolean =>
  key === "tick_rate" ||
  (["jump", "style"].includes(constants[key].group) && key !== "terminal_velocity" && key !== "fall_gravity");

/** Whether a tap and a held jump peak at the two heights that the tuning gives. */
export function peaksAsWritten(tuning: Tuning): boolean {
  const launch = solveLaunch(tuning);
  const misses = [launch.apexTap - tuning.jump_apex_tap, launch.apexHeld - tuning.jump_apex_held];
  return meets(tuning, launch) && misses.every((miss) => Math.abs(miss) <= APEX_TOLERANCE);
}

const hasOneHeight = (tuning: Tuning): boolean =>
  tuning.jump_apex_tap === tuning.jump_apex_held && peaksAsWritten(tuning);

/** The tuning after a control has set one constant. Throws if that is not valid. */
export function withMoved(before: Tuning, key: Key, value: unknown): Tuning {
  const after = changeTuning(before, { [key]: value });
  return changeTuning(after, carriedAlong(before, after, [key]));
}

/** What else must change for `after` to peak as written. Of the keys that were `moved`, the first stays as it is. */
export function carriedAlong(before: Tuning, after: Tuning, moved: readonly Key[]): Changes {
  const key = moved.find(shapesJump);
  if (!key) return {};
  const given: Changes = {
    ...(isApex(key) && !moved.includes(otherApex(key)) && hasOneHeight(before) && { [otherApex(key)]: after[key] }),
    // A pinned ramp decides the held apex, so asking for one frees the ramp.
    ...(key === "jump_apex_held" && after[key] !== before[key] && { jump_ramp_from: "auto" }),
  };
  const start = { ...after, ...given };
  for (const more of waysToMeet(start, key)) {
    if (peaksAsWritten({ ...start, ...more })) return newIn({ ...given, ...more }, after);
  }
  return newIn(given, after);
}

/** The least change first. */
function* waysToMeet(tuning: Tuning, key: Key): Generator<Changes> {
  yield {};
  if (tuning.jump_ramp_from !== "auto") return yield* underPin(tuning, key);
  // Those who shorten the hold, or add a hang, expect the jump to show it.
  if (!isApex(key) && key !== "gravity") return yield* heldFollowing(tuning);

  const isOver = overshoots(tuning);
  const canHoldLonger = !isOver && isInUse("jump_hold_time", tuning);
  if (canHoldLonger) yield* stopsFrom(tuning, "jump_hold_time", 1, reaches);

  const longest = { jump_hold_time: constants.jump_hold_time.range[1] };
  const hold = canHoldLonger && !reaches({ ...tuning, ...longest }) ? longest : {};
  const moveOther = key === "jump_apex_tap" ? heldFollowing : tapFollowing;
  for (const apex of moveOther({ ...tuning, ...hold })) yield { ...hold, ...apex };
}

function* tapFollowing(tuning: Tuning): Generator<Changes> {
  const level = { jump_apex_tap: tuning.jump_apex_held };
  if (overshoots(tuning)) {
    yield level;
    yield* stopsFrom(tuning, "jump_apex_tap", -1, (lower) => !overshoots(lower));
  } else {
    yield* stopsFrom(tuning, "jump_apex_tap", 1, reaches);
    yield level;
  }
  // With a hang and no hold, the ramp has no say, and just one tap will do.
  const isTooHigh = (jump_apex_tap: number): boolean => overshoots({ ...tuning, jump_apex_tap }, 0);
  const only = bisect(constants.jump_apex_tap.range[0], tuning.jump_apex_held, isTooHigh);
  yield { jump_apex_tap: Number(only.toFixed(7)) };
}

function* heldFollowing(tuning: Tuning): Generator<Changes> {
  const reached = solveLaunch(tuning).apexHeld;
  if (Math.abs(reached - tuning.jump_apex_tap) <= APEX_TOLERANCE) yield { jump_apex_held: tuning.jump_apex_tap };
  const round = reached > tuning.jump_apex_held ? Math.ceil : Math.floor;
  yield* heldAt(round(reached * PARTS) / PARTS);
  yield* heldAt(reached);
  // Under a hang and a long lag, a lighter ramp can peak lower. The heaviest ramp's own apex can always be met.
  yield* heldAt(heldApex(tuning, 1));
}

/** The held apex is then a result. If that is too high to write, the tap comes down or the pin gives way. */
function* underPin(tuning: Tuning, key: Key): Generator<Changes> {
  const reached = (changed: Tuning): number => solveLaunch(changed).apexHeld;
  yield* heldAt(reached(tuning));
  if (key === "jump_ramp_from") {
    const fits = (lower: Tuning): boolean => reached(lower) <= constants.jump_apex_held.range[1];
    for (const tap of stopsFrom(tuning, "jump_apex_tap", -1, fits)) {
      for (const held of heldAt(reached({ ...tuning, ...tap }))) yield { ...tap, ...held };
    }
  } else {
    const freed = { jump_ramp_from: "auto" } as const;
    for (const more of waysToMeet({ ...tuning, ...freed }, key)) yield { ...freed, ...more };
  }
}

function heldAt(tiles: number): Changes[] {
  const [least, most] = constants.jump_apex_held.range;
  return tiles >= least && tiles <= most ? [{ jump_apex_held: Number(tiles.toFixed(6)) }] : [];
}

/** The first hundredths, up or down from where a constant stands, at which a test that stays true comes true. */
function stopsFrom(
  tuning: Tuning,
  key: "jump_hold_time" | "jump_apex_tap",
  direction: 1 | -1,
  isFarEnough: (changed: Tuning) => boolean,
): Changes[] {
  const from = Math.round(tuning[key] * PARTS);
  const count = Math.abs(Math.round(constants[key].range[direction > 0 ? 1 : 0] * PARTS) - from) + 1;
  const stop = (index: number): Changes => ({ [key]: (from + direction * index) / PARTS });
  const first = firstWhere(0, count, (index) => isFarEnough({ ...tuning, ...stop(index) }));
  return Array.from({ length: Math.min(count - first, TRIES) }, (_, more) => stop(first + more));
}

export const otherApex = (apex: Apex): Apex => (apex === "jump_apex_held" ? "jump_apex_tap" : "jump_apex_held");

const newIn = (changes: Changes, tuning: Tuning): Changes =>
  Object.fromEntries(Object.entries(changes).filter(([key, value]) => value !== tuning[key as Key]));
