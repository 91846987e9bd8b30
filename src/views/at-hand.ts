import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { TuningValue } from "../cells/kinds/tuning.ts";
import { atHand, picks } from "../cells/store/session.ts";
import { latest } from "../sim/common/result.ts";
import { isInUse, type Key, keys } from "../sim/tuning/constants.ts";
import { tuningStyle } from "./common/colours.ts";
import { findCell, goToCell } from "./common/focus.ts";
import { lazily } from "./common/lazy.ts";
import { StoreElement } from "./page/store-element.ts";
import { constantRow } from "./tuning/constant-row.ts";
import { controlsFor } from "./tuning/controls.ts";
import { carriedNotice } from "./tuning/notices.ts";
import "./at-hand.css";

/** With less than this much of a tuning's own controls in sight, they are as good as gone. */
const LEAST_IN_SIGHT_PX = 110;

/** The pinned and the last used controls of the tuning in play, for while its own cell is out of view. */
@customElement("apex-at-hand")
export class AtHandElement extends StoreElement {
  @state() private isCellInSight = true;
  @state() private problem: string | undefined;
  @state() private gamePart: typeof import("./own-game/cell/game-at-hand.ts") | undefined;
  #settled: TuningValue | undefined;
  readonly #resizes = new ResizeObserver(() => {
    // Notices float at the foot of the window too, and keep above these.
    document.documentElement.style.setProperty("--at-hand-height", `${this.offsetHeight}px`);
    this.#look();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("scroll", this.#look, { passive: true });
    for (const element of [document.body, this]) this.#resizes.observe(element);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("scroll", this.#look);
    this.#resizes.disconnect();
  }

  get #name(): string {
    return picks(this.store).tuning;
  }

  get #value(): TuningValue | undefined {
    return latest(this.store.graph.tuning(this.#name));
  }

  protected override storeChanged(): void {
    if (!this.store.isPreviewing) {
      this.#settled = this.#value;
      // Another tuning may be in play, or cells may have moved, which shows once they are drawn.
      requestAnimationFrame(this.#look);
    }
    super.storeChanged();
  }

  protected override watched(): readonly unknown[] {
    const { units, pinned, recent } = this.store.session;
    return this.isCellInSight ? [] : [this.#name, this.#value, this.#settled, units, pinned, recent];
  }

  protected override render(): TemplateResult | typeof nothing {
    const { store } = this;
    const [name, value] = [this.#name, this.#value];
    if (this.isCellInSight || !value) return nothing;
    const controls = controlsFor(store, name, value, this.#settled ?? value, (problem) => {
      this.problem = problem;
    });
    const { pinned, recent } = atHand(store.session);
    // In their usual order, so that using one does not move it.
    const shown = keys.filter((key) => [...pinned, ...recent].includes(key) && isInUse(key, controls.settled));
    const isSpare = (key: Key): boolean => key !== recent[0] && !pinned.includes(key);
    const rows = value.game
      ? this.gamePart?.gameRowsAtHand(shown, controls, isSpare)
      : repeat(shown, String, (key) => constantRow(key, controls, { isSpare: isSpare(key) }));
    if (!rows) this.#loadGamePart();
    const goThere = (): unknown => goToCell(name, { block: "start", afterFrames: 1 });
    return html`<section aria-label="Controls of ${name}" style=${tuningStyle(store.graph, name)}>
      ${rows}
      <footer>
        ${this.problem ? html`<p class="error" role="alert">${this.problem}</p>` : carriedNotice(controls)}
        <button class="quiet" @click=${goThere}><span class="swatch"></span> All of ${name}</button>
      </footer>
    </section>`;
  }

  async #loadGamePart(): Promise<void> {
    this.gamePart = await lazily(import("./own-game/cell/game-at-hand.ts"));
  }

  readonly #look = (): void => {
    if (this.store.isPreviewing) return;
    const element = findCell(this.#name);
    const cell = (element?.querySelector(".constants") ?? element)?.getBoundingClientRect();
    if (!cell) return;
    // Whatever is pinned over the top of the notebook hides it too.
    const pane = this.closest("aside")!.getBoundingClientRect();
    const top = pane.left < cell.right ? pane.bottom : pane.top;
    const inSight = Math.min(cell.bottom, innerHeight) - Math.max(cell.top, top);
    this.isCellInSight = inSight >= Math.min(LEAST_IN_SIGHT_PX, cell.height - 1);
  };
}
