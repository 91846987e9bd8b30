import { html, nothing, type TemplateResult } from "lit";
import type { RoomReach } from "../../cells/reach/room-reach.ts";
import { standingOf, standings } from "../../cells/reach/standing.ts";
import { type Verdict, verdicts } from "../../cells/reach/wording.ts";
import { picks } from "../../cells/store/session.ts";
import type { Store } from "../../cells/store/store.ts";
import { latest } from "../../sim/common/result.ts";
import type { Finding, ReachResult } from "../../sim/reach/reach-result.ts";
import { hasMove, type MoveName } from "../../sim/tuning/optional-moves.ts";
import { select } from "../controls/fields.ts";
import { colours } from "./shading.ts";

/** The verdicts that no place can get without a move. A room's own ropes are free to climb. */
const needs: Readonly<Partial<Record<Verdict, MoveName>>> = { hurts: "fall_damage", rope: "ropes" };

/** Both choices are the page's, so every room's search follows the one that is being played. */
export function tuningPickers(store: Store, room: string): TemplateResult {
  const { tunings, tuning } = picks(store);
  const others = tunings.filter((name) => name !== tuning);
  const against = others.find((name) => name === store.session.against);
  return html`${select(
    `Tuning searched in ${room}`,
    tunings,
    tuning,
    (name) => store.set({ tuning: name }),
    (name) => `under ${name}`,
  )}
    ${select(
      `What reach in ${room} is compared with`,
      [undefined, ...others],
      against,
      (name) => store.set({ against: name }),
      (name) => `against ${name ?? (latest(store.graph.tuning(tuning))?.onDisk ? "the game on disk" : "its baseline")}`,
    )}`;
}

/** Each kind of shading that this tuning can have, with how many places have it, once that is known. */
export function legend(found: ReachResult | undefined, { impact, comparison }: RoomReach): TemplateResult {
  const { tuning } = comparison.now;
  const stands = found?.stands ?? [];
  const isExplored = found !== undefined && found.stage !== "exploring";
  const key = (kind: keyof typeof colours, text: string, count: number, isKnown = isExplored): TemplateResult =>
    html`<li data-kind=${kind} style="--shade: ${colours[kind]}"><i></i>${text} <b>${isKnown ? count : "…"}</b></li>`;
  const keyIfAny = (kind: keyof typeof colours, text: string, findings: readonly Finding[] = []): unknown => {
    const count = findings.filter((each) => each.kind === "stand").length;
    return count > 0 ? key(kind, text, count) : nothing;
  };
  const verdictKey = (verdict: Verdict): unknown => {
    const count = stands.filter((stand) => standingOf(found!, stand) === verdict).length;
    const move = needs[verdict];
    const isPossible = verdict === "none" ? found?.unfinished !== "places" : !move || hasMove(tuning, move);
    return count > 0 || isPossible ? key(verdict, verdicts[verdict], count) : nothing;
  };
  const undecided = stands.filter((stand) => standingOf(found!, stand) === "undecided");
  return html`<ul class="reach-legend">
    ${(Object.keys(verdicts) as Verdict[]).map(verdictKey)}
    ${keyIfAny("undecided", standings.undecided, undecided)}
    ${found?.unfinished ? nothing : key("trap", "trap", stands.filter(({ isTrap }) => isTrap).length, found?.stage === "done")}
    ${keyIfAny("lost", "cut off", impact?.lost)} ${keyIfAny("gained", "newly open", impact?.gained)}
  </ul>`;
}
