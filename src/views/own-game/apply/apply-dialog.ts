import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { discardEdits } from "../../../cells/edits/game-edits.ts";
import { conflictsIn, editText, type FileDiff, type PlannedEdit } from "../../../cells/own-game/applied.ts";
import { changeText, followScript, type ScriptChange } from "../../../cells/own-game/script-changes.ts";
import { comparisonOf } from "../../../cells/reach/comparison.ts";
import { headlineOf, roomRows } from "../../../cells/reach/overview.ts";
import { fileNameOf } from "../../../formats/text/file-name.ts";
import { allOf, counted } from "../../../formats/text/wording.ts";
import "../../common/dialogs.css";
import { download } from "../../common/local-files.ts";
import { showModal } from "../../common/modal.ts";
import type { PageStore } from "../../page/page-store.ts";
import { StoreElement } from "../../page/store-element.ts";
import { accessOf, connectFolder, editsIn, outdatedIn, type Planned, planned } from "./applying.ts";

export function showApply(store: PageStore): void {
  showModal(
    new EventTarget(),
    "Apply to your game",
    ({ close }) => html`<apex-apply-plan .store=${store} .close=${close}></apex-apply-plan>`,
  );
}

/** What Apply would change in the game's files, and the button that does it. */
@customElement("apex-apply-plan")
export class ApplyPlanElement extends StoreElement {
  @property({ attribute: false }) close!: () => void;
  @state() private planned: Planned | undefined;
  @state() private isBusy = false;
  @state() private problem: string | undefined;
  /** The numbers in conflict that the designer has said to write over. */
  @state() private agreed: readonly string[] = [];

  get #hasFiles(): boolean {
    return !["none", "locked"].includes(accessOf(this.store));
  }

  /** What the edits cut off, as far as the searches have found. */
  get #loss(): string | undefined {
    const { store } = this;
    const comparison = comparisonOf(store);
    const headline = comparison?.isOnDisk && headlineOf(roomRows(store, store.searches, comparison));
    return headline?.isLoss ? headline.text : undefined;
  }

  protected override watched(): readonly unknown[] {
    return [this.#loss, outdatedIn(this.store)];
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.#replan();
  }

  protected override render(): TemplateResult {
    const { planned, problem, isBusy } = this;
    const outdated = outdatedIn(this.store);
    if (outdated) return this.#outdated(outdated);
    const body = !this.#hasFiles ? this.#withoutFiles() : planned ? this.#plan(planned) : nothing;
    return html`${body}
      ${problem ? html`<p class="error" role="alert">Not applied: ${problem.replace(/\.$/, "")}. Your edits still wait.</p>` : nothing}
      <footer>
        ${isBusy ? html`<span><progress aria-label="Working"></progress></span>` : nothing}
        <button @click=${this.close}>${planned && "write" in planned && planned.plan.diffs.length > 0 ? "Cancel" : "Close"}</button>
        ${this.#actions()}
      </footer>`;
  }

  #outdated(change: ScriptChange): TemplateResult {
    const update = (): void => {
      this.store.edit("commit", followScript(change));
      this.close();
    };
    return html`<p role="alert">${changeText(change)}.</p>
      <p>Update the cell, and see what your edits now come to, before you apply them.</p>
      <footer>
        <button @click=${this.close}>Cancel</button>
        <button class="primary" @click=${update}>Update the cell</button>
      </footer>`;
  }

  #withoutFiles(): TemplateResult {
    const edits = editsIn(this.store);
    const locked = this.store.tab.gameFolder?.locked;
    return html`<p>
        ${locked ? html`The browser needs your leave to open <b>${locked.name}</b> again.` : "This notebook has only a snapshot of your game's numbers. To write them, it needs the game's folder."}
      </p>
      ${edits.length > 0 ? html`<ul>${edits.map((edit) => html`<li><code>${editText(edit)}</code></li>`)}</ul>` : nothing}
      <p class="soft">Or save the notebook in that folder, and run <code>npx apexbook apply</code> with its name.</p>`;
  }

  #plan(planned: Planned): TemplateResult {
    const { plan } = planned;
    const gone = plan.edits.filter(({ status }) => status === "gone");
    const count = plan.edits.length - gone.length;
    const lead =
      count === 0
        ? "There is nothing to write. Drag a number, and its edit waits here until you apply it."
        : `${counted(count, "number changes", "numbers change")}, and every other byte stays as it is.`;
    return html`<p>${lead}</p>
      ${conflictsIn(plan).map((edit) => this.#conflict(edit))}
      ${count > 0 ? html`<div class="files-diff" role="group" tabindex="0" aria-label="Lines that change">${plan.diffs.map(fileDiff)}</div>` : nothing}
      ${this.#loss ? html`<p class="error" role="status">${this.#loss}</p>` : nothing}
      ${gone.map((edit) => html`<p class="soft">Left out: ${editText(edit)}.</p>`)}
      ${"files" in planned && count > 0 ? html`<p>This browser cannot write to your folder. Download ${planned.files.length > 1 ? "each file" : "the file"}, put it in place of yours, and choose the folder again.</p>` : nothing}`;
  }

  #conflict(edit: PlannedEdit): TemplateResult {
    const { cell, name, was, now, onDisk, file } = edit;
    const isAgreed = this.agreed.includes(cell + name);
    const toggle = (): void => {
      this.agreed = isAgreed ? this.agreed.filter((each) => each !== cell + name) : [...this.agreed, cell + name];
    };
    const keepTheirs = (): unknown => this.#replan(async () => this.store.edit("commit", discardEdits(cell, [name])));
    return html`<div class="conflict" role="group" aria-label="Conflict in ${name}">
      <p><code>${name}</code> has changed in ${file}, from ${was} to <b>${onDisk}</b>, since your edit to <b>${now}</b>.</p>
      <label><input type="checkbox" .checked=${isAgreed} @change=${toggle} /> Overwrite it with ${now}</label>
      <button @click=${keepTheirs}>Keep the game's ${onDisk}</button>
    </div>`;
  }

  #actions(): unknown {
    const { store, planned, isBusy } = this;
    const access = accessOf(store);
    const button = (label: string, act: () => unknown, { isMain = true, isReady = true } = {}): TemplateResult =>
      html`<button class=${isMain ? "primary" : ""} ?disabled=${isBusy || !isReady} @click=${act}>${label}</button>`;
    const choose = (): unknown => this.#replan(() => connectFolder(store));
    const chooseAgain = button("Choose the folder again…", choose, { isMain: false });
    if (access === "none") return button("Choose the folder…", choose);
    if (access === "locked")
      return [chooseAgain, button("Allow", () => this.#replan(() => connectFolder(store, true)))];
    if (!planned)
      return isBusy
        ? nothing
        : [access === "served" ? nothing : chooseAgain, button("Try again", () => this.#replan())];
    const { plan } = planned;
    if (plan.diffs.length === 0) return nothing;
    const isReady = conflictsIn(plan).every(({ cell, name }) => this.agreed.includes(cell + name));
    if ("files" in planned) {
      const offer = ({ file, after }: (typeof planned.files)[number]): TemplateResult =>
        button(`Download ${fileNameOf(file)}`, () => download(fileNameOf(file), after, "application/octet-stream"), {
          isReady,
        });
      return [chooseAgain, planned.files.map(offer)];
    }
    const files = plan.diffs.length > 1 ? `${plan.diffs.length} files` : fileNameOf(plan.diffs[0]!.file);
    return button(`Write ${files}`, () => this.#write(planned), { isReady });
  }

  async #write({ plan, write }: Extract<Planned, { write: unknown }>): Promise<void> {
    await this.#work(async () => {
      await write(conflictsIn(plan).length > 0);
      const written = plan.edits.flatMap(({ name, onDisk, now }) =>
        onDisk === undefined ? [] : `${name} ${onDisk} → ${now}`,
      );
      const text = `Applied ${allOf(written)}, in ${allOf(plan.diffs.map(({ file }) => file))}.`;
      this.store.tab.showNotice({ text, topic: "apply" });
      this.close();
    });
  }

  #replan(first?: () => Promise<void>): Promise<void> {
    return this.#work(async () => {
      await first?.();
      this.agreed = [];
      this.planned = this.#hasFiles ? await planned(this.store) : undefined;
    });
  }

  /** After a failure the plan is gone, since the files may no longer be those that it was made from. */
  async #work(work: () => Promise<void>): Promise<void> {
    [this.isBusy, this.problem] = [true, undefined];
    await work().catch(({ message }: Error) => {
      [this.problem, this.planned] = [message, undefined];
    });
    this.isBusy = false;
    await this.updateComplete;
    this.querySelector<HTMLElement>(".conflict input, .primary, footer > button:only-of-type")?.focus();
  }
}

function fileDiff({ file, hunks }: FileDiff): unknown {
  return hunks.map(
    ({ line, lines }) => html`<p>${file}, line ${line}</p>
      ${lines.map((text) => html`<pre data-side=${text[0]!}>${text.slice(1)}</pre>`)}`,
  );
}
