import { html, nothing, type TemplateResult } from "lit";
import { stemOf } from "../../../formats/text/file-name.ts";
import type { Modal } from "../../common/modal.ts";
import type { NotebookTab } from "../../storage/notebook-tab.ts";

/** Turns one row of the list of notebooks at a time into a form for its name. */
export class Renaming {
  /** The notebook whose row is the form. */
  id: string | undefined;
  #problem: string | undefined;
  readonly #tab: NotebookTab;

  constructor(tab: NotebookTab) {
    this.#tab = tab;
  }

  button(modal: Modal, id: string, name: string): TemplateResult {
    const begin = (): void => {
      this.#show(modal, id);
      const field = document.querySelector<HTMLInputElement>(".files-renaming input")!;
      field.focus();
      field.setSelectionRange(0, stemOf(name).length);
    };
    return html`<button class="quiet" data-renames=${id} aria-label="Rename ${name}" @click=${begin}>Rename</button>`;
  }

  form(modal: Modal, id: string, name: string): TemplateResult {
    const end = (): void => {
      this.#show(modal, undefined);
      document.querySelector<HTMLElement>(`[data-renames="${CSS.escape(id)}"]`)?.focus();
    };
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const typed = (event.target as HTMLElement).querySelector("input")!.value;
      try {
        if (typed !== name) this.#tab.rename(id, typed);
        end();
      } catch (error) {
        this.#show(modal, id, `Not renamed: ${(error as Error).message}`);
      }
    };
    const backOut = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.preventDefault(); // or the whole list would close
      end();
    };
    const problem = this.#problem;
    return html`<form class="files-renaming" @submit=${submit} @keydown=${backOut}>
      <input type="text" autocomplete="off" spellcheck="false" aria-label="New name for ${name}" aria-invalid=${Boolean(problem)} value=${name} />
      <button class="primary">Rename</button>
      <button type="button" class="quiet" @click=${end}>Cancel</button>
      ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}
    </form>`;
  }

  #show(modal: Modal, id: string | undefined, problem?: string): void {
    this.id = id;
    this.#problem = problem;
    modal.redraw();
  }
}
