import { html, nothing, type TemplateResult } from "lit";
import { measured, type Scale } from "../../../formats/text/units.ts";
import type { Play } from "../../../sim/play/play.ts";
import { isLostToSlips, isTimed } from "../../../sim/play/score.ts";
import { keyCap } from "./legend.ts";

/** Two sums of the same ticks may differ by this many seconds. */
const ROUNDING = 1e-6;

/** How the attempt came out, once it has: a time against par, or a death. */
export function ending(
  { sim, goalSeconds }: Play,
  par: number | undefined,
  time: Scale,
  restartKey: string | undefined,
): TemplateResult | typeof nothing {
  const restart = html`${keyCap(restartKey)} Restart`;
  if (goalSeconds !== undefined && isTimed(sim.room, sim.rules.tuning)) {
    const verdict = par === undefined ? "" : `, ${againstPar(goalSeconds, par, time)}`;
    return html`<p class="room-finish"><b>Goal</b> <span>${measured(goalSeconds, 2, time)}${verdict}</span> ${restart}</p>`;
  }
  if (isLostToSlips(sim)) {
    const { slips } = sim.memory;
    const why = `Loose rock gave way ${slips === 1 ? "once" : `${slips} times`}, which is the limit.`;
    return html`<p class="room-death"><b>Attempt lost</b> <span>${why}</span> ${restart}</p>`;
  }
  return sim.body.state === "dead" ? html`<p class="room-death"><b>Dead</b> ${restart}</p>` : nothing;
}

function againstPar(seconds: number, par: number, time: Scale): string {
  const over = seconds - par;
  const margin =
    Math.abs(over) < ROUNDING ? "level with" : `${measured(Math.abs(over), 2, time)} ${over > 0 ? "over" : "under"}`;
  return `${margin} the par of ${measured(par, 2, time)}`;
}
