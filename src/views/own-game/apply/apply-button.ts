import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { conflictsIn, editText } from "../../../cells/own-game/applied.ts";
import { counted } from "../../../formats/text/wording.ts";
import { StoreElement } from "../../page/store-element.ts";
import "./apply.css";
import { showApply } from "./apply-dialog.ts";
import { accessOf, canWrite, editsIn, outdatedIn, planned } from "./applying.ts";

/** Keys that are tapped in a run are one change to the game. */
const SETTLE_MS = 200;

/** The main button of a game's notebook, and the switch that presses it at the end of each drag. */
@customElement("apex-apply")
export class ApplyElement extends StoreElement {
  /** The notebook for which live mode is on, by its place among those that were opened. It is never on unasked. */
  @state() private liveIn: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isApplying = false;
  /** The notebook as it was when live mode last acted, so that what fails is not tried over and over. */
  #tried: unknown;

  get #isLive(): boolean {
    return this.liveIn === this.store.opened && canWrite(this.store);
  }

  protected override watched(): readonly unknown[] {
    const edits = editsIn(this.store);
    return [edits.length, edits.some(({ status }) => status === "conflict"), canWrite(this.store), this.#isLive];
  }

  protected override storeChanged(): void {
    super.storeChanged();
    const { committed } = this.store.editor;
    if (this.#isLive && committed !== this.#tried) this.#timer ??= setTimeout(() => this.#applyLive(), SETTLE_MS);
  }

  /** Word of an Apply is out of date once a new edit waits, and word of a failed one once none does. */
  protected override updated(): void {
    const { tab } = this.store;
    const isWaiting = editsIn(this.store).some(({ status }) => status !== "gone");
    const outdated = tab.notices.find(({ topic, isError = false }) => topic === "apply" && isError !== isWaiting);
    if (outdated) tab.dismiss(outdated);
  }

  protected override render(): TemplateResult {
    const { store } = this;
    const edits = editsIn(store);
    const hasConflict = edits.some(({ status }) => status === "conflict");
    const waiting = edits.length === 0 ? "no edits wait" : counted(edits.length, "edit waits", "edits wait");
    const liveSwitch = html`<label title="Apply at the end of each drag, without asking">
      <input type="checkbox" .checked=${live(this.#isLive)} @change=${this.#toggleLive} /> Live
    </label>`;
    return html`${canWrite(store) ? liveSwitch : nothing}
      <button class="primary" aria-haspopup="dialog" aria-label="Apply: ${waiting}${hasConflict ? ", with a conflict" : ""}"
        title="Write the numbers into your game's files" @click=${() => showApply(store)}>
        Apply <span class="count" data-count=${edits.length} ?data-conflict=${hasConflict}>${edits.length}</span>
      </button>`;
  }

  async #toggleLive(): Promise<void> {
    const { store } = this;
    this.liveIn = this.#isLive ? undefined : store.opened;
    // What already waits goes with the next drag, so that the switch itself writes nothing.
    this.#tried = store.editor.committed;
    if (this.#isLive && accessOf(store) === "folder") await store.tab.gameFolder!.allowWriting().catch(this.#stop);
  }

  async #applyLive(): Promise<void> {
    const { store } = this;
    this.#timer = undefined;
    if (!this.#isLive || store.isPreviewing || this.#isApplying) return;
    this.#tried = store.editor.committed;
    if (editsIn(store).every(({ status }) => status === "gone")) return;
    this.#isApplying = true;
    await this.#write().catch(this.#stop);
    this.#isApplying = false;
    this.storeChanged();
  }

  async #write(): Promise<void> {
    const { store } = this;
    const next = await planned(store);
    const [conflict] = conflictsIn(next.plan);
    if (outdatedIn(store))
      this.#say("Not applied: the script no longer matches the game cell. Press Apply to update it.");
    else if (conflict) this.#say(`Not applied: ${editText(conflict)}. Press Apply to choose.`);
    else if (this.#isLive && "write" in next && next.plan.diffs.length > 0) {
      await next.write(false);
      for (const notice of store.tab.notices.filter(({ topic }) => topic === "apply")) store.tab.dismiss(notice);
    }
  }

  readonly #stop = ({ message }: Error): void => {
    this.liveIn = undefined;
    this.#say(`Not applied, and live mode is off: ${message.replace(/\.$/, "")}. Your edits still wait.`);
  };

  #say(text: string): void {
    this.store.tab.showNotice({ text, isError: true, topic: "apply" });
  }
}
