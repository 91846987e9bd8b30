import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { type Finding, findingsIn } from "../../cells/checks/findings.ts";
import { sentenceOf } from "../../cells/checks/sentence.ts";
import { isRed } from "../../cells/kinds/check.ts";
import type { Notebook } from "../../cells/notebook/file.ts";
import { behindText } from "../../cells/reach/wording.ts";
import { counted } from "../../formats/text/wording.ts";
import { goToCell } from "../common/focus.ts";
import { StoreElement } from "../page/store-element.ts";
import { verdictIcon } from "./verdict-icon.ts";
import "./status.css";

/** During a drag the rules are tried this often, which leaves the frames to the charts. */
const DRAG_INTERVAL_MS = 100;

const isUndecided = ({ status }: Finding): boolean => status === "undecided";

/** Says in the bar whether the rules hold, since their cells are seldom in view while a slider moves. */
@customElement("apex-check-status")
export class StatusElement extends StoreElement {
  #findings: readonly Finding[] = [];
  #opened = 0;
  #nextLook: ReturnType<typeof setTimeout> | undefined;
  #lookedAt: Notebook | undefined;

  protected override storeChanged(): void {
    const { isPreviewing, editor } = this.store;
    // Answers about the notebook that was last looked at are taken at once.
    if (!isPreviewing || editor.shown === this.#lookedAt) this.#look();
    else {
      this.ariaBusy = "true";
      this.#nextLook ??= setTimeout(this.#look, DRAG_INTERVAL_MS);
    }
  }

  readonly #look = (): void => {
    clearTimeout(this.#nextLook);
    this.#nextLook = undefined;
    this.#lookedAt = this.store.editor.shown;
    super.storeChanged();
  };

  #summary(): string {
    const { graph, opened } = this.store;
    const findings = findingsIn(graph);
    this.ariaBusy = String(findings.some(({ isStale }) => isStale));
    if (opened !== this.#opened) [this.#findings, this.#opened] = [[], opened];
    // Until every rule has a verdict the last summary stands, or it would blink all through a drag.
    if (findings.every(({ status }) => status !== "unknown") || findings.some(isRed)) this.#findings = findings;
    const { length } = this.#findings;
    const [first, ...others] = this.#findings.filter(isRed);
    const under = (some: readonly Finding[]): string => {
      const names = [...new Set(some.flatMap((finding) => finding.under ?? []))];
      return graph.distinctName(names[0]) ? ` under ${names.join(", ")}` : "";
    };
    if (!first) {
      const undecided = this.#findings.filter(isUndecided);
      if (undecided.length > 0)
        return `${counted(undecided.length, "rule is", "rules are")} undecided${under(undecided)}`;
      return `${counted(length, "rule passes", "rules pass")}${under(this.#findings)}`;
    }
    const count = others.length > 0 ? `${others.length + 1} rules fail` : "1 rule fails";
    if (first.status === "wrong") return `${count}: there is an error in ${first.cell.name}`;
    // The bar is short, and the names of what has no route say more than the rule does.
    const named = first.rule!.target !== false && behindText(first.rule!.question, first);
    return `${count}${under([first, ...others])}: ${named || `“${sentenceOf(first.rule!, this.store.session.units)}”`}`;
  }

  /** The rule that most needs looking at. */
  get #worst(): Finding | undefined {
    return this.#findings.find(isRed) ?? this.#findings.find(isUndecided) ?? this.#findings[0];
  }

  protected override watched(): readonly unknown[] {
    return [this.#summary()];
  }

  protected override render(): TemplateResult {
    const summary = this.#summary();
    const shown = this.#worst;
    const button = (finding: Finding): TemplateResult =>
      html`<button class=${isRed(finding) ? "broken" : isUndecided(finding) ? "undecided" : "quiet"} title=${summary} @click=${this.#goThere}>
        ${verdictIcon(finding.status)}<span>${summary}</span>
      </button>`;
    return html`<div aria-live="polite">${shown ? button(shown) : nothing}</div>`;
  }

  #goThere(): void {
    const worst = this.#worst!;
    goToCell(worst.cell.id, { afterFrames: 1, part: isRed(worst) ? "li.fails, li.wrong" : "li.undecided" });
  }
}
