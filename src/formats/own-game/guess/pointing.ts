import { InputError } from "../../../sim/common/input-error.ts";
import type { Span } from "../../scripts/syntax.ts";
import type { Folder } from "../../text/paths.ts";
import { Terms } from "../behaviour/terms.ts";
import { type Formula, namesIn } from "../model/formula.ts";
import { parseBinding, type Role, roleNames } from "../model/roles.ts";
import { type GameSettings, unitFor } from "../model/settings.ts";
import { definitionsIn } from "../reading/definitions.ts";
import { GameReader } from "../reading/game-reader.ts";
import { literalsIn } from "../reading/literals.ts";
import { Scripts } from "../reading/scripts.ts";
import { type Guess, guessWith } from "./find-game.ts";
import { writeBindings } from "./write-bindings.ts";

// Changing a guess by pointing at a number in the script.

async function open(folder: Folder, settings: GameSettings): Promise<readonly [GameReader, Scripts]> {
  const scripts = new Scripts(folder);
  await scripts.prepare([settings.script, ...(settings.scene ? [".gd"] : [])]);
  return [new GameReader(scripts, settings), scripts];
}

/** The player's script, with each number in it that can be pointed at. */
export async function numbersToPointAt(
  folder: Folder,
  settings: GameSettings,
): Promise<Readonly<{ text: string; numbers: readonly Span[] }>> {
  const [{ scope }] = await open(folder, settings);
  const starts = new Map(literalsIn(scope.source).map(({ digits: { from, to } }) => [from, { from, to }]));
  return { text: scope.source.text, numbers: [...starts.values()].sort((a, b) => a.from - b.from) };
}

/** The guess with this role bound to the number that begins `at` that position in the script, or unbound. */
export async function rebound(
  folder: Folder,
  { settings, notices }: Guess,
  role: Role,
  at: number | undefined,
): Promise<Guess> {
  const [reader, scripts] = await open(folder, settings);
  const others = roleNames.filter((each) => each !== role && settings.bindings[each] !== undefined);
  const used = others.flatMap((each) => namesIn(parseBinding(each, settings.bindings[each]!).formula));
  const kept = Object.fromEntries(Object.entries(settings.places ?? {}).filter(([name]) => used.includes(name)));
  const terms = new Terms(reader);
  const found =
    at === undefined
      ? {}
      : { [role]: { formula: terms.size(formulaAt(terms, at)), unit: unitFor(settings, role), alike: [] } };
  const { bindings, places } = writeBindings(found, terms, kept);
  const all = { ...settings.bindings, [role]: bindings[role] };
  const { places: _, ...rest } = settings;
  const ordered = Object.fromEntries(roleNames.flatMap((each) => (all[each] === undefined ? [] : [[each, all[each]]])));
  return guessWith({ ...rest, bindings: ordered, ...(places && { places }) }, scripts, notices);
}

/** The constant that the number is in, so that a scene's own value for it counts, or else the bare number. */
function formulaAt(terms: Terms, at: number): Formula {
  const { scope } = terms.reader;
  const literal = literalsIn(scope.source).find(({ digits }) => digits.from === at);
  if (!literal) throw new InputError(`there is no number at that place in ${scope.source.file}`);
  for (const [name, definitions] of definitionsIn(scope.source.script).byName) {
    const holds = definitions.some(
      ({ value, when }) => value && value.from <= at && at < value.to && (when || definitions.length === 1),
    );
    const formula = holds ? terms.ofPath(name.split(".")) : undefined;
    if (formula !== undefined) return formula;
  }
  const { from, to } = literal.digits;
  return terms.ofNumber({ kind: "number", value: Math.abs(literal.value), from, to }, scope);
}
