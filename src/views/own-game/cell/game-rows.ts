import { expressedKeys } from "../../../cells/tunings/game-moves.ts";
import { type Control, controlsOf } from "../../../formats/own-game/model/controls.ts";
import { type Formula, withNames } from "../../../formats/own-game/model/formula.ts";
import type { Game } from "../../../formats/own-game/model/game.ts";
import { isWritten, sourcesOf, symbolOf, valueIn } from "../../../formats/own-game/model/numbers.ts";
import { bindingText, type Role, roleNames, roles, type Unit } from "../../../formats/own-game/model/roles.ts";
import { tidy } from "../../../formats/text/quantity.ts";
import type { NumberConstant } from "../../../sim/tuning/constants.ts";

// What a game cell has a row for.

/** One written number. */
export type GameRow = Control &
  Readonly<{
    /** As much of its name as tells it from the others. */
    label: string;
    /** The other roles that it feeds. */
    alongside: readonly Role[];
    /** Whether the row has its constant too. */
    setsKey: boolean;
  }>;

/** What a designer reaches for first leads. */
const ORDER = [...new Set<Role>(["jump_speed", ...roleNames])];

export function rowsOf(game: Game): GameRow[] {
  const controls = controlsOf(game).sort((a, b) => ORDER.indexOf(a.role) - ORDER.indexOf(b.role));
  const firsts = controls.filter((control) => controls.find(({ number }) => number === control.number) === control);
  const feeds = (number: string, role: Role): boolean =>
    sourcesOf(game.bindings[role]?.formula ?? 0, game.numbers).includes(number);
  const expressed = expressedKeys(game);
  const symbols = [...new Set(firsts.map(({ number }) => symbolOf(number)))];
  const labelOf = (symbol: string): string =>
    symbols.filter((other) => endOf(other) === endOf(symbol)).length > 1 ? symbol : endOf(symbol);
  return firsts.map((control) => ({
    ...control,
    label: labelOf(symbolOf(control.number)),
    alongside: ORDER.filter((role) => role !== control.role && feeds(control.number, role)),
    setsKey: expressed.includes(control.key) && firsts.find(({ key }) => key === control.key) === control,
  }));
}

/** Of a long path such as `$Shape.shape.size.x`, what a designer would call it. */
const endOf = (symbol: string): string =>
  symbol.length > 16 ? (/[^./]+(\.[xy]|\.wait_time)?$/.exec(symbol)?.[0] ?? symbol) : symbol;

/** The binding's unit, if the number is all that there is to the binding but its sign. */
export function unitOfNumber({ bindings, numbers }: Game, { role, number }: Control): Unit | undefined {
  const isAlone = (formula: Formula): boolean => {
    if (typeof formula === "number") return false;
    if (typeof formula === "object") return ["negative", "abs"].includes(formula[0]) && isAlone(formula[1]!);
    const entry = numbers.get(formula)!;
    return isWritten(entry) ? formula === number : isAlone(entry);
  };
  return isAlone(bindings[role]!.formula) ? bindings[role]!.unit : undefined;
}

const HOLE = "THE_NUMBER";

/** The role's formula and unit, spelt out as far as the number, and split wherever that stands. */
export function formulaAround({ bindings, numbers }: Game, { role, number }: Control): readonly string[] {
  const spelt = (name: string): Formula => {
    if (name === number) return HOLE;
    if (sourcesOf(name, numbers).includes(number)) return withNames(numbers.get(name) as Formula, spelt);
    return symbolOf(name) === name ? name : valueIn(name, numbers);
  };
  const { formula, unit } = bindings[role]!;
  return bindingText({ formula: withNames(formula, spelt), unit }).split(HOLE);
}

/** From a quarter of a value to twice it, in round steps. Nothing can be told from 0. */
export function sliderAround(value: number, isWhole = false): NumberConstant["slider"] | undefined {
  if (value === 0) return undefined;
  const power = 10 ** Math.floor(Math.log10(value / 100));
  const round = tidy([1, 2, 5, 10].find((times) => times * power >= value / 100)! * power);
  const step = isWhole ? Math.max(round, 1) : round;
  const stop = (share: number, toward: (steps: number) => number): number =>
    tidy(toward((value * share) / step) * step);
  return [stop(0.25, Math.floor), Math.max(stop(2, Math.ceil), 3 * step), step];
}

/** For the middle of a sentence or a list. */
export const roleText = (role: Role): string => roles[role].title.toLowerCase().replace(/, (.*)/, " ($1)");
