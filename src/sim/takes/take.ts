import { type Button, type Buttons, buttonNames } from "../body/sim.ts";
import { InputError, unknownWord } from "../common/input-error.ts";
import type { Room, Spot } from "../rooms/room.ts";
import { constants, type Tuning } from "../tuning/constants.ts";
import { describeValid } from "../tuning/validate.ts";

/** Buttons held for some ticks. */
export type Hold = Readonly<{ ticks: number; buttons: Buttons }>;
/** Without a rate, the ticks are those of whichever tuning plays it. */
export type Take = Readonly<{
  rate?: number;
  holds: readonly Hold[];
  /** @internal */
  marks?: readonly Mark[];
}>;
/** A moment that the designer picked out, `at` so many ticks in. */
export type Mark = Readonly<{ at: number; label: string }>;
/** A take, with all that it takes to play it. */
export type StagedTake = Take & Readonly<{ room: Room; start: Spot; tuning: Tuning }>;

export const MAX_TAKE_SECONDS = 3600;

/** A take that lasts longer than this cannot be replayed on every frame of a drag. */
const LONG_TAKE_SECONDS = 10;
/** How many ticks slow work plays before it gives way. */
export const TICKS_A_TURN = 2000;

const [MIN_RATE, MAX_RATE] = constants.tick_rate.range;
const MARK = /^\s*#\s*mark(?::(.*)|\s*)$/i;

/** Reads button lines, `TICKS [BUTTON...]`, after an optional `rate N`. Throws with the line of a mistake. */
export function parseTake(text: string): Take {
  const holds: Hold[] = [];
  const marks: Mark[] = [];
  let rate: number | undefined;
  let total = 0;
  for (const [index, source] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    const [first = "", ...words] = source.replace(/#.*/, "").trim().toLowerCase().split(/\s+/);
    const mark = MARK.exec(source);
    if (mark) marks.push({ at: total, label: mark[1]?.trim() ?? "" });
    if (first === "") continue;
    if (first === "rate") {
      if (rate !== undefined || holds.length > 0) throw new InputError("rate must be the first line, once", { line });
      rate = validRate(words.join(" "), line);
      continue;
    }
    if (!/^\d+$/.test(first)) {
      throw new InputError(`a line begins with a whole number of ticks, not "${first.slice(0, 40)}"`, { line });
    }
    total += Number(first);
    refuseOverlong(total, rate ?? MAX_RATE, line);
    holds.push({ ticks: Number(first), buttons: buttonsOf(words, line) });
  }
  return { ...(rate && { rate }), holds, ...(marks.length > 0 && { marks }) };
}

/** The lines that `parseTake` reads, without the rate. A mark splits the hold in which it falls. */
export function buttonLines(take: Take): string[] {
  const { holds, marks = [] } = take;
  const lines: string[] = [];
  let [done, end, marked] = [0, 0, 0];
  for (const { ticks, buttons } of holds) {
    const holdTo = (at: number): void => {
      if (at > done) lines.push([at - done, ...buttonNames.filter((name) => buttons[name])].join(" "));
      done = at;
    };
    end += ticks;
    for (let mark = marks[marked]; mark && mark.at <= end; mark = marks[++marked]) {
      holdTo(mark.at);
      lines.push(mark.label ? `# mark: ${mark.label}` : "# mark");
    }
    holdTo(end);
  }
  return lines;
}

export const ticksIn = (holds: readonly Hold[]): number => holds.reduce((sum, { ticks }) => sum + ticks, 0);

export const isLong = ({ holds, rate, tuning }: StagedTake): boolean =>
  ticksIn(holds) > LONG_TAKE_SECONDS * (rate ?? tuning.tick_rate);

export const isSameButtons = (a: Buttons, b: Buttons): boolean =>
  a === b || buttonNames.every((name) => !a[name] === !b[name]);

function validRate(text: string, line: number): number {
  const rate = Number(text);
  if (Number.isInteger(rate) && rate >= MIN_RATE && rate <= MAX_RATE) return rate;
  throw new InputError(`rate must be ${describeValid(constants.tick_rate)}, not "${text.slice(0, 40)}"`, { line });
}

function buttonsOf(words: readonly string[], line: number): Buttons {
  const unknown = words.find((word) => !buttonNames.includes(word as Button));
  if (unknown !== undefined) throw new InputError(unknownWord("button", unknown, buttonNames), { line });
  return Object.fromEntries(buttonNames.map((name) => [name, words.includes(name)]));
}

function refuseOverlong(ticks: number, rate: number, line?: number): void {
  if (ticks > MAX_TAKE_SECONDS * rate) throw new InputError("the take is over the limit of one hour", { line });
}

/**
 * The take's holds in ticks of `tickRate`, with each change of buttons on the nearest tick.
 * A hold too short for that rate still gets one tick, borrowed from the next, so that no press is lost.
 */
export function holdsAt({ rate, holds }: Take, tickRate: number): readonly Hold[] {
  refuseOverlong(ticksIn(holds), rate ?? tickRate);
  if (rate === undefined || rate === tickRate) return holds;

  const retimed: Hold[] = [];
  let [recorded, played] = [0, 0];
  for (const { ticks, buttons } of holds) {
    if (ticks === 0) continue;
    recorded += ticks;
    const previous = retimed.at(-1)?.buttons;
    const least = previous && isSameButtons(previous, buttons) ? 0 : 1;
    const length = Math.max(Math.round((recorded * tickRate) / rate) - played, least);
    played += length;
    retimed.push({ ticks: length, buttons });
  }
  return retimed;
}
