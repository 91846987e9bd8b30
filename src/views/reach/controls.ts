import { html, nothing, type TemplateResult } from "lit";
import type { RoomReach } from "../../cells/reach/room-reach.ts";
import { type Verdict, verdictOf, verdicts } from "../../cells/reach/wording.ts";
import { picks } from "../../cells/store/session.ts";
import type { Store } from "../../cells/store/store.ts";
import type { ReachResult } from "../../sim/reach/reach-result.ts";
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
      (name) => `against ${name ?? "its baseline"}`,
    )}`;
}

/** Each kind of shading that this tuning can have, with how many places have it. */
export function legend(found: ReachResult | undefined, { impact, comparison, unsearched }: RoomReach): TemplateResult {
  const { tuning } = comparison.now;
  const stands = found?.stands ?? [];
  const key = (kind: keyof typeof colours, text: string, count: number | undefined): unknown =>
    count === undefined
      ? nothing
      : html`<li data-kind=${kind} style="--shade: ${colours[kind]}"><i></i>${text} <b>${count}</b></li>`;
  const verdictKey = (verdict: Verdict): unknown => {
    const count = stands.filter((stand) => verdictOf(stand) === verdict).length;
    const move = needs[verdict];
    // The shading of the last search stays until the next has caught up, and keeps its key for as long.
    return count > 0 || !move || hasMove(tuning, move) ? key(verdict, verdicts[verdict], count) : nothing;
  };
  return html`<ul class="reach-legend">
    ${(Object.keys(verdicts) as Verdict[]).map(verdictKey)}
    ${key("trap", unsearched.now.length > 0 ? "possible trap" : "trap", stands.filter(({ isTrap }) => isTrap).length)}
    ${key("lost", "cut off", impact?.lost.filter(({ kind }) => kind === "stand").length || undefined)}
    ${key("gained", "newly open", impact?.gained.filter(({ kind }) => kind === "stand").length || undefined)}
  </ul>`;
}
