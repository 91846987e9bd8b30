import { InputError } from "../../../sim/common/input-error.ts";
import type { Folder } from "../../text/paths.ts";
import { spliced } from "../../text/splice.ts";
import { type Formula, namesIn } from "../model/formula.ts";
import {
  isWritten,
  type Numbers,
  refuseValue,
  type Values,
  valueIn,
  type Written,
  withValues,
} from "../model/numbers.ts";
import { type Role, roleNames } from "../model/roles.ts";
import { bindingsOf, underKey, type Whereabouts } from "../model/settings.ts";
import { GameReader } from "./game-reader.ts";
import type { Spot } from "./ledger.ts";
import { Scripts } from "./scripts.ts";
import { movesRect } from "./whole-numbers.ts";

/** The numbers that a cell's bindings lead to, and where each is written. A default that no file holds has an empty spot. */
export type Reading = Readonly<{ numbers: Numbers; spots: ReadonlyMap<string, readonly Spot[]> }>;

/** Paths are those of `folder`. A mistake has the key of its role, or `script`, `scene` or `node`. */
export async function readGame(where: Whereabouts, folder: Folder, scripts = new Scripts(folder)): Promise<Reading> {
  const { script, scene, places = {} } = where;
  const bindings = bindingsOf(where);
  // A scene's nodes may have GDScript, whatever the player's own language.
  await scripts.prepare([
    script,
    ...(scene ? [".gd"] : []),
    ...Object.values(places).flatMap(({ file }) => file ?? []),
  ]);
  const reader = new GameReader(scripts, where);
  const { ledger } = reader;
  const asked = new Map<string, Role>();
  for (const role of roleNames) {
    for (const name of namesIn(bindings[role]?.formula ?? 0)) if (!asked.has(name)) asked.set(name, role);
  }
  const found = [...asked].map(([name, role]) => {
    const formula = underKey(role, () =>
      Object.hasOwn(places, name)
        ? reader.formulaAt(name, places[name]!)
        : reader.formulaFor(name, reader.scope, [...asked.keys()]),
    );
    return [name, formula] as const;
  });

  if (movesRect(reader.scope.source)) for (const name of [...ledger.numbers.keys()]) ledger.keepWhole(name);

  const numbers = new Map<string, Written | Formula>();
  const keep = (formula: Formula): void => {
    for (const name of namesIn(formula).filter((name) => !numbers.has(name))) {
      const entry = ledger.numbers.get(name)!;
      numbers.set(name, entry);
      if (!isWritten(entry)) keep(entry);
    }
  };
  for (const [, formula] of found) keep(formula);
  for (const [name, formula] of found.filter(([name, formula]) => name !== formula)) {
    if (numbers.has(name))
      throw new InputError(`${name} stands for two numbers: give its place another name`, { key: asked.get(name) });
    numbers.set(name, formula);
  }
  return { numbers, spots: ledger.spots };
}

export type FileChange = Readonly<{ file: string; before: string; after: string }>;

/** Each file that these values change, with nothing else in it changed. */
export function rewritten({ numbers, spots }: Reading, values: Values, { read }: Folder): FileChange[] {
  const next = withValues(numbers, values);
  const changed = [...values].flatMap(([name, value]) => {
    refuseValue(name, value, numbers);
    return value === valueIn(name, numbers) ? [] : spots.get(name)!;
  });
  const numberOf = (name: string): number => valueIn(name, next);
  return [...new Set(changed.map(({ file }) => file))].map((file) => {
    const splices = changed
      .filter((spot) => spot.file === file)
      .map(({ from, to, spell }) => ({ from, to, insert: spell(numberOf) }));
    const before = read(file)!;
    return {
      file,
      before,
      after: spliced(before, [...new Map(splices.map((each) => [JSON.stringify(each), each])).values()]),
    };
  });
}
