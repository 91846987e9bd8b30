import { html, render, type TemplateResult } from "lit";

export type Modal = Readonly<{ close(): void; redraw(): void }>;

/** Shows `body` in a dialog that is redrawn at each change of `source`. It closes when there is no body left to show. */
export function showModal(
  source: EventTarget,
  title: string,
  body: (modal: Modal) => TemplateResult | undefined,
): void {
  const dialog = Object.assign(document.createElement("dialog"), { className: "files-dialog", ariaLabel: title });
  const close = (): void => dialog.close();
  const redraw = (): void => {
    const content = body({ close, redraw });
    if (content) render(html`<h2>${title}</h2>${content}`, dialog);
    else close();
  };
  source.addEventListener("change", redraw);
  dialog.addEventListener("close", () => {
    source.removeEventListener("change", redraw);
    dialog.remove();
  });
  redraw();
  if (dialog.hasChildNodes()) document.body.appendChild(dialog).showModal();
  else source.removeEventListener("change", redraw);
}
