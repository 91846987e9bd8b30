import { dequal } from "dequal";
import type { ExportOptions } from "../export/contents.ts";
import { hasMover, tuningNamedIn } from "../export/header.ts";
import { newlineOf, type Splice, spliced } from "../text/splice.ts";
import { type Data, member, plain, RESULT, Table } from "./table.ts";
import { DERIVED_TABLES, type TuningSource } from "./tuning-source.ts";

/** An edited export's text, with each derived value that differs, the mover's too, taken from a fresh export. */
export function refreshDerived(edited: TuningSource, fresh: TuningSource): string {
  const splices = [...DERIVED_TABLES, "rules"].flatMap((name): Splice[] => {
    const [stale, current] = [exported(edited, name), exported(fresh, name)];
    if (!(stale instanceof Table && current instanceof Table)) return [];
    return [...stale.byKey].flatMap(([key, { value }]) => {
      const next = current.byKey.get(key)?.value;
      if (!next || dequal(plain(value.data), plain(next.data))) return [];
      const insert = fresh.text.slice(next.from, next.to).replaceAll("\n", newlineOf(edited.text));
      return [{ from: value.from, to: value.to, insert }];
    });
  });
  return spliced(edited.text, splices);
}

/** How an export was asked for. */
export function optionsOf(source: TuningSource): ExportOptions {
  const tilePx = member(exported(source, "pixels"), "tile_px");
  return {
    tilePx: typeof tilePx === "number" ? tilePx : undefined,
    name: tuningNamedIn(source.text),
    mover: hasMover(source.text),
    global: /^T = tuning\b/m.test(source.text),
  };
}

/** TypeScript exports each part by name, Lua adds them to the constants, and JSON holds them in its one object. */
function exported({ names, table }: TuningSource, name: string): Data {
  return member([names, table].find(({ byKey }) => byKey.has(name)) ?? member(names, RESULT), name);
}
