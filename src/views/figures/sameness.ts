import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import type { Graph } from "../../cells/graph/graph.ts";
import { comparedTunings } from "../../cells/kinds/figure.ts";
import { listed } from "../../formats/text/wording.ts";
import { latest } from "../../sim/common/result.ts";
import { constants } from "../../sim/tuning/constants.ts";
import { differingKeys } from "../../sim/tuning/resolve.ts";
import type { Plotted } from "../charts/chart.ts";
import { tuningStyle } from "../common/colours.ts";

/** Says which tunings a chart cannot tell apart, since one then lies under the other, and where else to look. */
export function sameness(graph: Graph, { tunings, data }: Plotted<unknown>): TemplateResult | typeof nothing {
  if (Object(data).isStale) return nothing;
  const parts = tunings.map((name) => partsOf(data, name));
  const twinsOf = (index: number): string[] => tunings.filter((_, other) => dequal(parts[index], parts[other]));
  const twins = tunings.map((_, index) => twinsOf(index)).find(({ length }) => length > 1);
  if (!twins) return nothing;

  const [first, ...others] = latest(graph.consult((inputs) => comparedTunings(inputs, twins))) ?? [];
  if (!first) return nothing;
  const groups = others.flatMap(({ tuning }) => differingKeys(first.tuning, tuning).map((key) => constants[key].group));
  const where = groups.length > 0 ? ` here, and differ in ${listed([...new Set(groups)], 2)}` : "";
  const named = (name: string, index: number): TemplateResult =>
    html`${index === 0 ? "" : index < twins.length - 1 ? ", " : " and "}<b style=${tuningStyle(graph, name)}>${name}</b>`;
  return html`<p class="sameness">${twins.map(named)} are the same${where}</p>`;
}

/** All that a chart's data holds about one tuning, without its name. */
function partsOf(data: unknown, name: string): unknown[] {
  if (typeof data !== "object" || data === null) return [];
  if ("tuning" in data && typeof data.tuning === "string") return data.tuning === name ? [{ ...data, tuning: "" }] : [];
  return Object.values(data).flatMap((part) => partsOf(part, name));
}
