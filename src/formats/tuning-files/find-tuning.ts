import { InputError } from "../../sim/common/input-error.ts";
import { isKey } from "../../sim/tuning/constants.ts";
import { errorAt } from "../text/error-at.ts";
import { RESULT, Table } from "./table.ts";

/** A table under the first name that it was given, such as `Game.player`. */
type Candidate = Readonly<{ table: Table; path: string; constants: number }> & { rank: number };

/**
 * The table that holds the tuning: one named `tuning`, else the one that the file returns, else the one with most
 * constants. `others` names the tables outside it that hold constants too.
 */
export function findTuning(text: string, names: Table): { table: Table; others: string[] } {
  const all = tablesUnder(names);
  const [best, ...rest] = all
    .filter(({ constants }) => constants > 0)
    .sort((a, b) => b.rank - a.rank || b.constants - a.constants);
  if (!best) return { table: emptyTuning(text, all), others: [] };

  const [rival] = rest;
  if (rival?.rank === best.rank && rival.constants === best.constants) {
    throw errorAt(text, rival.table.span.from, `both ${best.path} and ${rival.path} hold constants: name one "tuning"`);
  }
  const isInside = (path: string): boolean => best.path === "" || path.startsWith(`${best.path}.`);
  return { table: best.table, others: rest.map(({ path }) => path).filter((path) => path !== "" && !isInside(path)) };
}

function tablesUnder(names: Table): Candidate[] {
  const found = new Map<Table, Candidate>();
  const visit = (owner: Table, prefix: string): void => {
    for (const [key, { value }] of owner.byKey) {
      const table = value.data;
      if (!(table instanceof Table)) continue;
      const isResult = owner === names && (key === RESULT || key === "module.exports");
      if (!found.has(table)) {
        const path = isResult ? "" : prefix + key;
        found.set(table, { table, path, constants: [...table.byKey.keys()].filter(isKey).length, rank: 0 });
        visit(table, path && `${path}.`);
      }
      const candidate = found.get(table)!;
      candidate.rank = Math.max(candidate.rank, /(^|\.)tuning$/i.test(key) ? 2 : isResult ? 1 : 0);
    }
  };
  visit(names, "");
  return [...found.values()];
}

/** A lone `{}` is a tuning with nothing changed yet. Any other table without constants belongs to something else. */
function emptyTuning(text: string, [only, second]: readonly Candidate[]): Table {
  if (only && !second && only.table.byKey.size === 0 && text[only.table.span.from] === "{") return only.table;
  throw new InputError("found no table of constants, with keys such as gravity or jump_apex_held");
}
