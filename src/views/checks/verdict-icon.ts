import { html, type TemplateResult } from "lit";
import type { Status } from "../../cells/kinds/check.ts";
import "./verdict-icon.css";

const icons: Readonly<Record<Status, Readonly<{ label: string; path: string }>>> = {
  passes: { label: "Passes", path: "M3.5 8.5l3 3 6-7" },
  fails: { label: "Fails", path: "M5.5 5.5l5 5M10.5 5.5l-5 5" },
  undecided: { label: "Undecided", path: "M6 6.2a2 2 0 1 1 3 1.7c-.7.4-1 .7-1 1.3M8 11.8v.1" },
  wrong: { label: "Has an error", path: "M8 4.5v4M8 11.4v.1" },
  unknown: { label: "Being measured", path: "M4 8h.1M8 8h.1M12 8h.1" },
};

/** A verdict by shape and by name, as well as by colour. */
export function verdictIcon(status: Status): TemplateResult {
  const { label, path } = icons[status];
  return html`<svg class="verdict" data-status=${status} viewBox="0 0 16 16" role="img" aria-label=${label}>
    <path d=${path} />
  </svg>`;
}
