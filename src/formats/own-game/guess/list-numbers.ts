import { addIfNew } from "../../../sim/common/sets.ts";
import { controlsOf } from "../model/controls.ts";
import { formulaText } from "../model/formula.ts";
import { gameOf } from "../model/game.ts";
import { sourcesOf, symbolOf, valueIn, type Written } from "../model/numbers.ts";
import { type Role, roleNames } from "../model/roles.ts";
import type { GameSettings } from "../model/settings.ts";
import { GRAVITY_SETTING } from "../reading/godot-values.ts";
import type { Spot } from "../reading/ledger.ts";
import type { Reading } from "../reading/read-game.ts";

/** As `init --json` lists them. `file` is null for a default that no file holds. */
export type FoundNumber = Readonly<{ role: Role | "other"; file: string | null; symbol: string; value: number }>;

/** For each role, the constant that leads it. Any other that feeds a role is listed once, as "other". */
export function listNumbers(settings: GameSettings, { numbers, spots }: Reading): FoundNumber[] {
  const game = gameOf(settings, numbers);
  const controls = controlsOf(game);
  const shown = new Set<string>();
  const listing = (role: FoundNumber["role"], name: string): FoundNumber => {
    const [{ from, to }] = spots.get(name) as [Spot];
    const { file } = numbers.get(name) as Written;
    const value = Number(valueIn(symbolOf(name), numbers).toPrecision(12));
    const at = settings.places?.[symbolOf(name)]?.at;
    const alias = [...numbers].find(([, entry]) => entry === name)?.[0];
    // A script or a resource knows a value by its own name, and a scene knows it by its node.
    const isOwnName = file.endsWith(".tres") || (name.startsWith("$") && !file.endsWith(".tscn"));
    const own = symbolOf(name).replace(isOwnName ? /^.*\.(?![xy]$)/ : /^\$/, "");
    shown.add(symbolOf(name));
    if (from === to) return { role, file: null, symbol: alias ?? own, value };
    return {
      role,
      file,
      symbol: at === undefined ? own : [at].flat()[0]!.replace("@", String(Math.abs(value))),
      value,
    };
  };

  const sources = (role: Role): string[] => sourcesOf(game.bindings[role]?.formula ?? 0, numbers);
  const leads = roleNames.flatMap((role): FoundNumber[] => {
    const formula = game.bindings[role]?.formula;
    if (formula === undefined) return [];
    const isWorlds = role === "gravity" && sources(role).includes(GRAVITY_SETTING);
    const name = isWorlds ? GRAVITY_SETTING : controls.find((each) => each.role === role)?.number;
    return [
      name
        ? listing(role, name)
        : { role, file: settings.script, symbol: formulaText(formula), value: valueIn(formula, numbers) },
    ];
  });
  const others = roleNames.flatMap(sources).filter((name) => addIfNew(shown, symbolOf(name)));
  return [...leads, ...others.map((name) => listing("other", name))];
}
