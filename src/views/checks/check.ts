import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { addRule, removeRule } from "../../cells/checks/edits.ts";
import { readingBeside, sentenceOf } from "../../cells/checks/sentence.ts";
import { isSlow } from "../../cells/checks/suite.ts";
import { type CheckValue, isRed, type Verdict } from "../../cells/kinds/check.ts";
import { demonstrate } from "../../cells/measures/demonstrate.ts";
import type { Question, TuningMeasureName } from "../../cells/measures/measures.ts";
import { questionText } from "../../cells/measures/wording.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import { behindText } from "../../cells/reach/wording.ts";
import { picks } from "../../cells/store/session.ts";
import { type Subject, watch } from "../../cells/store/watch.ts";
import type { Units } from "../../formats/text/units.ts";
import { reasonText } from "../../formats/text/wording.ts";
import { refusalOf } from "../../sim/common/result.ts";
import { tuningStyle } from "../common/colours.ts";
import { goToCell } from "../common/focus.ts";
import { iconButton } from "../common/icons.ts";
import { StoreElement } from "../page/store-element.ts";
import "./fix.ts";
import { ruleForm, tuningOrDefaults } from "./rule-form.ts";
import { verdictIcon } from "./verdict-icon.ts";
import "./check.css";

/** A check cell: each rule as a sentence with its verdict, or as a form while it is being changed. */
@customElement("apex-check")
export class CheckElement extends StoreElement {
  @property() name = "";
  @property({ attribute: false }) verdicts!: CheckValue;
  /** The place in the list of the rule whose form is open. */
  @state() private editing: number | undefined;
  @state() private problem: string | undefined;

  get #cell(): HTMLElementTagNameMap["apex-cell"] {
    return this.closest("apex-cell")!;
  }

  protected override watched(): readonly unknown[] {
    const { session, graph } = this.store;
    return [session.units, session.triesRooms, graph.namesOf("tuning", "take", "baseline").join()];
  }

  protected override render(): TemplateResult {
    const { store, verdicts } = this;
    const hasFailure = verdicts.some(({ status }) => status === "fails");
    return html`
      ${
        verdicts.length > 0
          ? html`<ul>${verdicts.map((verdict, item) => this.#row(verdict, item))}</ul>`
          : html`<p class="soft">No rules yet, so nothing is checked.</p>`
      }
      ${this.problem ? html`<p class="error" role="alert">${this.problem}</p>` : nothing}
      <div class="actions-row">
        <button class="add" @click=${this.#add}>Add a rule</button>
        ${verdicts.some(({ rule }) => rule && isSlow({ rule })) ? this.#roomsToggle() : nothing}
        ${hasFailure ? html`<apex-fix .store=${store}></apex-fix>` : nothing}
      </div>
    `;
  }

  #roomsToggle(): TemplateResult {
    const { store } = this;
    const toggle = (): void => store.set({ triesRooms: !store.session.triesRooms });
    return html`<label title="Slower: each value that is tried takes a search">
      <input type="checkbox" .checked=${store.session.triesRooms ?? false} @change=${toggle} /> Search rooms for safe ranges and fixes
    </label>`;
  }

  #row(verdict: Verdict, item: number): TemplateResult {
    const { store, name } = this;
    const { status, rule, under, reading, caveat, isStale } = verdict;
    const isEditing = item === this.editing && rule !== undefined;
    const title = `rule ${item + 1} of ${name}`;
    const behind = rule && behindText(rule.question, verdict);
    const commit = (edit: () => Edit): void => this.#commit(edit);
    return html`<li class=${status} aria-busy=${isStale === true} @keydown=${this.#onKeyDown}>
      ${verdictIcon(status)}
      <div class="rule">
        ${isEditing ? ruleForm({ store, at: { cell: name, item }, rule, under, commit }) : this.#words(verdict)}
        ${isRed(verdict) ? whyNot(verdict, this.store.session.units) : nothing}
        ${behind ? html`<p class="behind">${behind}</p>` : nothing}
        ${caveat ? html`<p class="caveat">${caveat}</p>` : nothing}
      </div>
      <span class="reading">${reading === undefined ? (status === "undecided" ? status : "") : readingBeside(rule!, reading, store.session.units)}</span>
      <span class="tools">
        <button class="quiet" aria-label="Watch ${title}" ?disabled=${!under} @click=${() => this.#watch(verdict)}>Watch</button>
        <button
          class="quiet edit"
          aria-label="Edit ${title}"
          aria-pressed=${isEditing}
          @click=${() => this.#edit(verdict, item)}
        >${isEditing ? "Done" : "Edit"}</button>
        ${iconButton("close", `Remove ${title}`, () => this.#remove(item))}
      </span>
    </li>`;
  }

  #words({ rule, under, note, text }: Verdict): TemplateResult {
    if (!rule) return html`<code>${text}</code>`;
    const { graph, session } = this.store;
    const name = graph.distinctName(under);
    return html`<span class="sentence">${sentenceOf(rule, session.units)}</span>
      ${name ? html`<span class="under" style=${tuningStyle(graph, name)}><span class="swatch"></span><span class="unseen">under</span> ${name}</span>` : nothing}
      ${note ? html`<span class="soft note"># ${note}</span>` : nothing}`;
  }

  #commit(edit: () => Edit): void {
    this.problem = refusalOf(() => this.store.edit("commit", edit()));
  }

  async #add(): Promise<void> {
    const item = this.verdicts.length;
    const { store } = this;
    const playing = store.graph.distinctName(picks(store).tuning);
    this.#commit(() => addRule(this.name, tuningOrDefaults(store, playing), playing));
    this.editing = item;
    await this.#focusSoon("select");
  }

  /** A rule too wrong to fill a form is mended in the source. */
  #edit({ rule }: Verdict, item: number): void {
    if (!rule) this.#cell.edit();
    this.editing = item === this.editing || !rule ? undefined : item;
    if (this.editing !== undefined) this.#focusSoon("select");
  }

  #remove(item: number): void {
    const wasLast = item === this.verdicts.length - 1;
    this.editing = undefined;
    this.#commit(() => removeRule({ cell: this.name, item }));
    if (wasLast) this.#focusSoon(".add");
  }

  #watch({ rule, trial, under }: Verdict): void {
    const { question } = rule!;
    if (question.room !== undefined) {
      this.store.set({ tuning: under, against: trial!.against && question.against, room: question.room });
      goToCell(question.room);
      return;
    }
    const subject: Subject = question.take
      ? { take: question.take }
      : {
          title: questionText(question),
          room: question.measure,
          stage: (tuning) => demonstrate(question as Question<TuningMeasureName>, tuning),
        };
    watch(this.store, subject, under);
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.defaultPrevented || this.editing === undefined) return;
    event.preventDefault();
    this.querySelector<HTMLElement>(".edit[aria-pressed=true]")?.focus();
    this.editing = undefined;
  }

  /** The verdicts come by way of the cell, so it has to be drawn first. */
  async #focusSoon(selector: string): Promise<void> {
    await this.#cell.updateComplete;
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }
}

function whyNot({ problem, line }: Verdict, units: Units): TemplateResult | typeof nothing {
  return problem
    ? html`<p class="error">Line ${problem.place.line ?? line}: ${reasonText(problem, units)}</p>`
    : nothing;
}
