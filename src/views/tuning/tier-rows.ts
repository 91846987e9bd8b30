import { html, type TemplateResult } from "lit";
import type { Quantity } from "../../formats/text/quantity.ts";
import { type FallTier, LETHAL, MAX_TIERS, TIER_TILES } from "../../sim/tuning/fall-tiers.ts";
import { iconButton } from "../common/icons.ts";
import type { Controls } from "./controls.ts";

const quantities: Readonly<Record<keyof FallTier, Quantity>> = {
  tiles: { unit: "tiles", range: TIER_TILES, slider: [1, 30, 0.5] },
  damage: { unit: "", range: [0, LETHAL], slider: [0, LETHAL, 1], whole: true },
};

/** The rows show the settled tiers, so that they do not swap places while one is being typed. */
export function tierRows({ store, settled: { fall_tiers: tiers }, editFor, commit }: Controls): TemplateResult {
  const field = (index: number, part: keyof FallTier): TemplateResult => html`<apex-number
    .store=${store}
    .label=${`Tier ${index + 1} ${part === "tiles" ? "height" : part}`}
    .quantity=${quantities[part]}
    .value=${tiers[index]![part]}
    .editFor=${(value: number) => editFor({ fall_tiers: tiers.with(index, { ...tiers[index]!, [part]: value }) })}
  ></apex-number>`;

  const deepest = tiers.at(-1) ?? { tiles: 0, damage: 0 };
  const next = { tiles: Math.floor(deepest.tiles) + 4, damage: Math.min(deepest.damage + 1, LETHAL) };
  const isFull = tiers.length >= MAX_TIERS || next.tiles > TIER_TILES[1];
  return html`<div class="tiers">
    ${tiers.map(
      ({ damage }, index) => html`<div class="tier">
        From ${field(index, "tiles")} costs ${field(index, "damage")} <span>${damage >= LETHAL ? "(death)" : "HP"}</span>
        ${iconButton("close", `Remove tier ${index + 1}`, () => commit({ fall_tiers: tiers.toSpliced(index, 1) }))}
      </div>`,
    )}
    <button ?disabled=${isFull} @click=${() => commit({ fall_tiers: [...tiers, next] })}>Add a tier</button>
  </div>`;
}
