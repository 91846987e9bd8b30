import { html, nothing, type TemplateResult } from "lit";
import type { Action } from "../input/actions.ts";
import { type Ability, buttonNeeds, type Has } from "./abilities.ts";

/** The name of an action's first key, if it has one. */
export type KeyOf = (action: Action) => string | undefined;

/** Without what it `needs`, an entry means what it does `otherwise`, or else is left out. */
type Entry = Readonly<{ actions: readonly Action[]; meaning: string; needs?: Ability; otherwise?: string }>;

const entriesWith = (down: string): readonly Entry[] => [
  { actions: ["left", "right"], meaning: "move" },
  { actions: ["up", "down"], meaning: `climb, ${down}`, needs: "climbing", otherwise: `look up, ${down}` },
  { actions: ["jump"], meaning: "jump" },
  { actions: ["jump"], meaning: "again: air jump", needs: "air_jump" },
  { actions: ["left", "right"], meaning: "into a wall: slide", needs: "wall_slide" },
  { actions: ["jump"], meaning: "at a wall: wall jump", needs: "wall_jump" },
  { actions: ["dash"], meaning: "dash", needs: buttonNeeds.dash },
  { actions: ["up"], meaning: "tap for loose rock", needs: "tapping" },
  { actions: ["run"], meaning: "run", needs: buttonNeeds.run },
  { actions: ["rope"], meaning: "rope", needs: buttonNeeds.rope },
  { actions: ["restart"], meaning: "restart" },
  { actions: ["swap"], meaning: "swap tuning" },
  { actions: ["pause"], meaning: "pause" },
  { actions: ["stepBack", "stepOn"], meaning: "step" },
  { actions: ["room1", "room2", "room3", "room4"], meaning: "room" },
];

export function keyCap(name: string | undefined): TemplateResult | typeof nothing {
  return name ? html`<kbd>${name}</kbd>` : nothing;
}

export function legend(keyOf: KeyOf, has: Has): TemplateResult {
  const item = ({ actions, meaning, needs, otherwise }: Entry): unknown => {
    const [keys, text] = [actions.map(keyOf), has(needs) ? meaning : otherwise];
    return text && keys.some(Boolean) ? html`<li>${keys.map(keyCap)} ${text}</li>` : nothing;
  };
  return html`
    <ul class="room-legend" aria-label="Key legend">
      ${entriesWith(has("crouching") ? "crouch" : "down").map(item)}
      <li><kbd>Esc</kbd> leave</li>
    </ul>
  `;
}
