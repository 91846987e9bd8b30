import type { Terms, Unnamed } from "../behaviour/terms.ts";
import { formulaText, namesIn, withNames } from "../model/formula.ts";
import { bindingText, type Role, roleNames } from "../model/roles.ts";
import type { GameSettings, Place } from "../model/settings.ts";
import { atOf, type Located } from "../reading/literals.ts";
import type { Found } from "./found.ts";

type Written = Pick<GameSettings, "bindings" | "places">;

/** The roles as a cell's lines. A number with no name in the player's script gets a place, named after its role. */
export function writeBindings(
  found: Readonly<Partial<Record<Role, Found>>>,
  terms: Terms,
  taken: Written["places"] = {},
): Written {
  const { scope } = terms.reader;
  const places: Record<string, Place> = { ...taken };
  const placeNames = new Map<string, string>();
  const claimed = new Set(Object.values(found).flatMap(({ formula }) => namesIn(formula)));

  const place = (role: Role, { formula, alike }: Found, id: string, unnamed: Unnamed): string => {
    const wanted =
      formulaText(formula).replace(/^-/, "") !== formulaText(id) && "literal" in unnamed ? `${role}_factor` : role;
    let name = wanted;
    for (let count = 2; Object.hasOwn(places, name) || scope.names().includes(name); count++)
      name = `${wanted}_${count}`;
    const where = {
      ...(unnamed.file !== scope.source.file && { file: unnamed.file }),
      ...(unnamed.node !== undefined && { node: unnamed.node }),
    };
    if ("path" in unnamed) places[name] = { ...where, at: unnamed.path };
    else {
      const { literal } = unnamed;
      const twins = alike.flatMap(namesIn).flatMap((other): Located[] => {
        const twin = terms.unnamed.get(other);
        const isTwin =
          twin &&
          "literal" in twin &&
          twin.file === unnamed.file &&
          twin.literal.routine === literal.routine &&
          Math.abs(twin.literal.value) === Math.abs(literal.value);
        if (!isTwin || claimed.has(other)) return [];
        claimed.add(other);
        return [twin.literal];
      });
      const ats = [literal, ...twins].map((each) => atOf(unnamed.scope.source, each));
      places[name] = {
        ...where,
        ...(literal.routine !== undefined && { in: literal.routine }),
        at: ats.length > 1 ? ats : ats[0]!,
      };
    }
    placeNames.set(id, name);
    return name;
  };

  const bindings = roleNames.flatMap((role) => {
    const each = found[role];
    if (!each) return [];
    const formula = withNames(each.formula, (id) => {
      const unnamed = terms.unnamed.get(id);
      return unnamed ? (placeNames.get(id) ?? place(role, each, id, unnamed)) : id;
    });
    return [[role, bindingText({ formula, unit: each.unit })]];
  });
  return { bindings: Object.fromEntries(bindings), ...(Object.keys(places).length > 0 && { places }) };
}
