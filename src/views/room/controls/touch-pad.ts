import { html, type TemplateResult } from "lit";
import type { Button } from "../../../sim/body/sim.ts";
import type { ButtonQueue } from "../input/button-queue.ts";
import { buttonNeeds, type Has } from "./abilities.ts";

const faces: readonly (readonly [Button, string])[] = [
  ["left", "←"],
  ["right", "→"],
  ["up", "↑"],
  ["down", "↓"],
  ["run", "run"],
  ["rope", "rope"],
  ["dash", "dash"],
  ["jump", "jump"],
];

/** Buttons for thumbs, which the stylesheet shows only on a touch screen. They repeat the keys, so have no names. */
export function touchPad(queue: ButtonQueue, has: Has, onPress: () => void): TemplateResult {
  const lift = ({ pointerId, timeStamp }: PointerEvent): void => queue.release(`finger ${pointerId}`, timeStamp);
  const press = (button: Button) => (event: PointerEvent) => {
    event.preventDefault(); // or the tap would take the focus from the room
    onPress();
    (event.target as Element).setPointerCapture(event.pointerId);
    queue.press(`finger ${event.pointerId}`, button, event.timeStamp);
  };
  // One that is not needed is only hidden, so that a finger on it is still heard to lift.
  const key = ([button, face]: (typeof faces)[number]): TemplateResult =>
    html`<span data-button=${button} ?hidden=${!has(buttonNeeds[button])} @pointerdown=${press(button)}>${face}</span>`;
  return html`
    <div class="room-touch" aria-hidden="true" @pointerup=${lift} @pointercancel=${lift}>
      ${faces.map(key)}
    </div>
  `;
}
