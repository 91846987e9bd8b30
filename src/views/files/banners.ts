import { html, nothing, type TemplateResult } from "lit";
import type { NotebookTab } from "../storage/notebook-tab.ts";

export type Actions = Readonly<Record<string, () => unknown>>;

/** Whatever stands between the user and a saved notebook, each with what can be done about it. */
export function banners(tab: NotebookTab, showConflict: () => void): unknown[] {
  return [
    troubleBanner(tab, showConflict),
    ...tab.notices.map((notice) =>
      banner(notice.isError ? "error" : "news", notice.text, { Dismiss: () => tab.dismiss(notice) }),
    ),
  ];
}

function troubleBanner(tab: NotebookTab, showConflict: () => void): TemplateResult | typeof nothing {
  const { sync } = tab;
  const { status, storage } = sync;
  const Download = (): void => tab.download();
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
      return banner("error", `${storage.name} is no longer ${storage.where}.`, {
        "Save it again": () => sync.restore(),
      });
    case "conflict":
      return banner(
        "error",
        `${storage.name} changed both here and ${storage.where}.`,
        { Choose: showConflict },
        waiting,
      );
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
