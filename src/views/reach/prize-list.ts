import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { standingOf, standings } from "../../cells/reach/standing.ts";
import { findingTitle } from "../../cells/reach/wording.ts";
import { keyInRoom } from "../../sim/reach/places.ts";
import type { Finding, ReachResult } from "../../sim/reach/reach-result.ts";

/** Those with no route, then those that are undecided, then the rest. */
export function unreachedFirst(found: ReachResult): (a: Finding, b: Finding) => number {
  const rank = (prize: Finding): number => (prize.way ? 2 : standingOf(found, prize) === "none" ? 0 : 1);
  return (a, b) => rank(a) - rank(b);
}

type List = Readonly<{
  name: string;
  found: ReachResult;
  prizes: readonly Finding[];
  inHand: Finding | undefined;
  pick(prize: Finding): void;
}>;

/** Each goal and pickup with its verdict. They are radio buttons, so that hundreds are one stop for the Tab key. */
export function prizeList({ name, found, prizes, inHand, pick }: List): TemplateResult {
  const item = (prize: Finding): TemplateResult => {
    const standing = standingOf(found, prize);
    const title = findingTitle(prize);
    // A click on the one that is checked by default must pick it too, and that is no change.
    return html`<label data-standing=${standing} title=${title}>
      <input type="radio" name="prize in ${name}" aria-label="${title}: ${standings[standing]}"
        .checked=${live(prize === inHand)} @click=${() => pick(prize)} />
      <span class="prize-name" data-kind=${prize.kind}>${prize.name ?? title}</span>
      <span class="prize-standing">${standings[standing]}</span>
    </label>`;
  };
  return html`<div class="reach-prizes" role="radiogroup" aria-label="Goals and pickups in ${name}">
    ${repeat(prizes, keyInRoom, item)}
  </div>`;
}
