import fc from "fast-check";
import { buttonNames } from "../../src/sim/body/sim.ts";
import { parseRoom, resolveTuning } from "../../src/sim/index.ts";
import { constants, isNumberKey, keys } from "../../src/sim/tuning/constants.ts";

export const seeded = (numRuns: number) => ({ seed: 1, numRuns });

/** Evenly spread, which `fc.double` is not. */
export const between = (min: number, max: number) =>
  fc.noBias(fc.integer({ min: 0, max: 1000 })).map((share) => Math.min(min + ((max - min) * share) / 1000, max));

function anyValue(key, extremes: boolean) {
  const { range, slider, whole, default: usual } = constants[key];
  const choices = [fc.constant(usual), between(slider[0], slider[1])];
  if (extremes) choices.push(fc.constantFrom(...range), between(...range));
  return fc.oneof(...choices).map((value) => (whole ? Math.round(value) : value));
}

/** Air jumps, walls, the dash, springs, tapping, slips, steps, and doing without the drop through a platform. */
const isExtra = (key) =>
  ["step_up", "drop_through"].includes(key) ||
  (key !== "loose_time" && ["air", "walls", "dash", "room"].includes(constants[key].group));

function anyExtra(key, extremes: boolean) {
  const { type, choices } = constants[key];
  if (type === "number") return anyValue(key, extremes);
  // Tapping stops the body, and would leave little time for anything else.
  if (key === "loose_hidden") return fc.constantFrom(false, false, false, true);
  return fc.constantFrom(...(choices ?? [true, true, false]));
}

function tunings(extremes: boolean, hasExtras = false) {
  const numberKeys = keys.filter((key) => isNumberKey(key) && !isExtra(key));
  return fc
    .record({
      ...Object.fromEntries(numberKeys.map((key) => [key, anyValue(key, extremes)])),
      ...(hasExtras && Object.fromEntries(keys.filter(isExtra).map((key) => [key, anyExtra(key, extremes)]))),
      jump_hold_mode: fc.constantFrom(...constants.jump_hold_mode.choices),
      ledge_grab: fc.constantFrom(true, true, true, false),
      fall_preset: fc.constantFrom("spelunky", "prince", "none"),
    })
    .map((values) => resolveTuning({ ...values, hitbox_h_crouch: Math.min(values.hitbox_h_crouch, values.hitbox_h) }));
}

/** What the sliders can reach. */
export const usualTuning = tunings(false);
/** Anything valid, with the ends of each range well represented. */
export const anyTuning = tunings(true);
/** The same two, with air jumps, wall moves and dashes often on. */
export const usualTuningWithMoves = tunings(false, true);
export const anyTuningWithMoves = tunings(true, true);

const ROOM_WIDTH = 9;
const SKY = ["", "", "", "....P"];

/** Rubble of every kind of tile, under a start with room for the largest body. */
export const anyRoom = fc
  .array(
    fc.string({
      unit: fc.constantFrom(..."..............######%%--||G"),
      minLength: ROOM_WIDTH,
      maxLength: ROOM_WIDTH,
    }),
    {
      minLength: 6,
      maxLength: 10,
    },
  )
  .map((rows) => parseRoom([...SKY, ...rows, "####^####"].join("\n")));

const place = (most: number) => fc.noBias(fc.integer({ min: 0, max: most * 4 })).map((quarters) => quarters / 4);
const anyPoint = fc.tuple(place(6), place(9)).map(String);
const anyThingLine = fc.oneof(
  fc
    .tuple(anyPoint, between(0.5, 3), fc.array(anyPoint, { maxLength: 3 }), fc.constantFrom(0.05, 0.7, 2, 5))
    .map(
      ([at, width, to, seconds]) =>
        `lift ${at} width ${width} ${to.map((stop) => `to ${stop}`).join(" ")} seconds ${seconds}`,
    ),
  fc
    .tuple(fc.constantFrom("goal", "pickup", "spring"), anyPoint, between(0.1, 2), between(0.1, 2))
    .map(([kind, at, width, height]) => `${kind} ${at} width ${width} height ${height}`),
);

/** The same rubble with slopes of every angle, springs, pickups and lifts. */
export const anyRoomWithThings = fc
  .noBias(
    fc.tuple(
      fc.array(
        fc.string({
          unit: fc.constantFrom(..."....................#####%-|G///\\\\\\S*"),
          minLength: ROOM_WIDTH,
          maxLength: ROOM_WIDTH,
        }),
        { minLength: 6, maxLength: 10 },
      ),
      fc.array(anyThingLine, { maxLength: 5 }),
      fc.array(fc.tuple(between(0, 1), between(0.1, 1), fc.boolean()), { maxLength: 4 }),
    ),
  )
  .map(([rubble, things, inclines]) => {
    const rows = [".", ...SKY.slice(1), ...rubble, "####^####"];
    const slopes = rows.flatMap((row, y) => [...row.matchAll(/[/\\]/g)].map(({ index }) => `${index},${y}`));
    const reshaped = inclines.slice(0, slopes.length).map(([a, b, isTurned], index) => {
      return `slope ${slopes[index]} left ${isTurned ? b : a} right ${isTurned ? a : b}`;
    });
    return parseRoom([...rows, "", ...things, ...reshaped].join("\n"));
  });

const anyButtons = fc.record(Object.fromEntries(buttonNames.map((name) => [name, fc.boolean()])));

export const anyHolds = fc.noBias(
  fc.array(fc.record({ ticks: fc.integer({ min: 1, max: 40 }), buttons: anyButtons }), {
    minLength: 20,
    maxLength: 40,
  }),
);
