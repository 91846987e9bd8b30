import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { findingsIn, suiteOf } from "../../cells/checks/findings.ts";
import { fixText } from "../../cells/checks/sentence.ts";
import { changesOf, type Fix } from "../../cells/checks/smallest-fix.ts";
import { isSlow } from "../../cells/checks/suite.ts";
import { setInTuning } from "../../cells/edits/move-constants.ts";
import { latest, type Result } from "../../sim/common/result.ts";
import { StoreElement } from "../page/store-element.ts";

const SEARCHING: Result<never> = { status: "stale" };

/** Offers the smallest change to one constant with which every rule in the notebook passes. */
@customElement("apex-fix")
export class FixElement extends StoreElement {
  /** Or why there is no search. It waits for a drag to end. */
  #search(): Result<Fix | null> | string {
    const { store } = this;
    const findings = findingsIn(store.graph);
    if (findings.some(({ status }) => status === "wrong")) return "A fix can be found once no rule has an error.";
    const needsRooms = findings.some(
      ({ status, rule }) => ["fails", "undecided"].includes(status) && isSlow({ rule: rule! }),
    );
    if (needsRooms && !store.session.triesRooms)
      return "A rule about a room does not pass, so a fix needs rooms searched.";
    const suite = suiteOf(store.graph, findings);
    if (!suite || store.isPreviewing || findings.some(({ isStale }) => isStale)) return SEARCHING;
    return store.worker.ask("smallest fix", { task: "smallestFix", input: suite });
  }

  protected override watched(): readonly unknown[] {
    return [this.#search(), this.store.session.units];
  }

  protected override render(): TemplateResult {
    return html`<span role="status">${this.#offer(this.#search())}</span>`;
  }

  #offer(search: Result<Fix | null> | string): TemplateResult | string {
    if (typeof search === "string") return search;
    if (search.status === "stale") return "Looking for the smallest fix…";
    if (search.status === "failed") return `No fix could be sought: ${search.reason}`;
    const fix = search.value;
    if (!fix) return "No change to one constant was found that passes every rule.";
    const { graph, session } = this.store;
    const where = graph.namesOf("tuning").length > 1 ? ` in ${fix.tuning}` : "";
    return html`Smallest fix${where}:
      <button @click=${() => this.#apply(fix)}>Change <code>${fix.key}</code> ${fixText(fix, session.units)}</button>`;
  }

  #apply({ tuning, key, value }: Fix): void {
    const { graph } = this.store;
    // The button is about to go, and would take the focus with it.
    this.closest<HTMLElement>("apex-cell")!.focus({ preventScroll: true });
    const now = latest(graph.tuning(tuning))!;
    this.store.edit("commit", setInTuning(tuning, now, changesOf(now.tuning, key, value), graph.games));
  }
}
