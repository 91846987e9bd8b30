import { html, type TemplateResult } from "lit";

const paths = {
  add: "M8 3v10M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  copy: "M6 6h7v7H6zM3 10V3h7",
  delete: "M3 4.5h10M6 4.5v-2h4v2M4.5 4.5l.5 9h6l.5-9",
  down: "M8 3v10M4 9l4 4 4-4",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  pin: "M6 2.5h4l-.5 4 2.5 3H4l2.5-3zM8 9.5v4",
  play: "M5 3l8 5-8 5z",
  stepBack: "M4 3.5v9M12 4L7 8l5 4z",
  stepOn: "M12 3.5v9M4 4l5 4-5 4z",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9",
  reset: "M3 3v3.5h3.5M3.3 6.5A5 5 0 113 8.5",
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7",
  up: "M8 13V3M4 7l4-4 4 4",
};

export function iconButton(icon: keyof typeof paths, label: string, act: () => void, disabled = false): TemplateResult {
  return html`<button class="quiet icon" aria-label=${label} title=${label} ?disabled=${disabled} @click=${act}>
    ${picture(icon)}
  </button>`;
}

export function iconToggle(icon: keyof typeof paths, label: string, isOn: boolean, toggle: () => void): TemplateResult {
  return html`<button class="quiet icon ${icon}" aria-label=${label} title=${label} aria-pressed=${isOn} @click=${toggle}>
    ${picture(icon)}
  </button>`;
}

const picture = (icon: keyof typeof paths): TemplateResult =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${paths[icon]} /></svg>`;
