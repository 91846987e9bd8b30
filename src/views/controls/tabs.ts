import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";

type Tabs<Tab> = Readonly<{ tabs: readonly Tab[]; open: Tab; hasChanges(tab: Tab): boolean; pick(tab: Tab): void }>;

/** The tabs over a cell's controls. They are one stop for the Tab key, and the arrows move among them. */
export function tabList<Tab extends string>({ tabs, open, hasChanges, pick }: Tabs<Tab>): TemplateResult {
  const button = (tab: Tab): TemplateResult => html`<button
    role="tab"
    class=${hasChanges(tab) ? "changed" : ""}
    aria-selected=${tab === open}
    tabindex=${tab === open ? 0 : -1}
    @click=${() => pick(tab)}
    @focus=${() => pick(tab)}
  >${tab}</button>`;
  return html`<div role="tablist" aria-label="Groups of constants" @keydown=${onKeyDown}>${repeat(tabs, String, button)}</div>`;
}

function onKeyDown(event: KeyboardEvent): void {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + by) % buttons.length)!.focus();
}
