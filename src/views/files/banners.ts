import { html, nothing, type TemplateResult } from "lit";
import type { Desk } from "../storage/desk.ts";

export type Actions = Readonly<Record<string, () => unknown>>;

/** Whatever stands between the user and a saved notebook, each with what can be done about it. */
export function banners(desk: Desk, showConflict: () => void): unknown[] {
  return [
    troubleBanner(desk, showConflict),
    ...desk.notices.map((notice) =>
      banner(notice.isError ? "error" : "news", notice.text, { Dismiss: () => desk.dismiss(notice) }),
    ),
  ];
}

function troubleBanner(desk: Desk, showConflict: () => void): TemplateResult | typeof nothing {
  const { sync } = desk;
  const { status, home } = sync;
  const Download = (): void => desk.download();
  const waiting = !sync.isAhead
    ? ""
    : sync.isAtRisk
      ? "Your latest edits are only in this tab."
      : "Your edits are kept in this browser until they can be saved.";
  switch (status.kind) {
    case "failed":
      return banner("error", `Cannot save: ${status.message}`, { "Try again": () => sync.run(), Download }, waiting);
    case "broken":
      return banner("error", status.message, { Download }, `The file is left alone until you mend it. ${waiting}`);
    case "deleted":
      return banner("error", `${home.name} is no longer ${home.where}.`, { "Save it again": () => sync.restore() });
    case "conflict":
      return banner("error", `${home.name} changed both here and ${home.where}.`, { Choose: showConflict }, waiting);
    default:
      return nothing;
  }
}

export function banner(
  tone: "error" | "warning" | "news",
  text: string,
  actions: Actions,
  detail = "",
): TemplateResult {
  return html`<div class="files-banner" data-tone=${tone} role=${tone === "news" ? "status" : "alert"}>
    <p>${text} <span class="soft">${detail}</span></p>
    ${Object.entries(actions).map(([label, act]) => html`<button @click=${act}>${label}</button>`)}
  </div>`;
}
