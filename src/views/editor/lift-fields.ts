import { html, nothing, type TemplateResult } from "lit";
import { MAX_LIFT_STOPS } from "../../sim/rooms/thing-lines.ts";
import type { Lift } from "../../sim/rooms/things.ts";
import { stopsOf } from "../room/draw/lifts.ts";
import { liftIn, withStopAdded, withStops } from "./lift-drag.ts";
import type { RoomEditorElement } from "./room-editor.ts";

/** The toolbar's controls for the lift that is chosen. They keep their place without one, so that the map never jumps. */
export function liftFields(editor: RoomEditorElement): TemplateResult {
  const { room, chosenLift: index } = editor;
  const lift = liftIn(room, index);
  const stops = lift?.to.length ?? 0;
  const change = (edit: (lift: Lift) => Lift | undefined): void =>
    editor.changeLift({ index: index!, lift: edit(lift!) });

  const field = (key: "width" | "seconds", title: string, isOn: boolean): TemplateResult => {
    const value = String(lift?.[key] ?? "");
    const onChange = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (!input.reportValidity()) return;
      change((old) => ({ ...old, [key]: input.valueAsNumber }));
      // If the lift does not change, neither does its number.
      input.value = value;
    };
    return html`<label>${title}<input type="number" min="0" step="any" required ?disabled=${!isOn}
      aria-label="${title} of the lift" .value=${value} @change=${onChange} /></label>`;
  };
  const button = (text: string, title: string, isOn: boolean, edit: (lift: Lift) => Lift | undefined): TemplateResult =>
    html`<button class="quiet" aria-label=${title} title=${title} aria-disabled=${isOn ? nothing : "true"}
      @click=${() => isOn && change(edit)}>${text}</button>`;

  return html`<span class="editor-lift" role="group" aria-label="Lift">
    ${field("width", "Width", lift !== undefined)} ${field("seconds", "Seconds", stops > 0)}
    ${button("+ Stop", "Add a stop", lift !== undefined && stops < MAX_LIFT_STOPS, (old) => withStopAdded(room, old))}
    ${button("− Stop", "Remove the last stop", stops > 0, (old) => withStops(old, stopsOf(old).slice(0, -1)))}
    ${button("Delete", "Delete the lift", lift !== undefined, () => undefined)}
  </span>`;
}
