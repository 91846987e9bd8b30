import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { join } from "lit/directives/join.js";
import { live } from "lit/directives/live.js";
import { discardEdits, setNumber } from "../../../cells/edits/game-edits.ts";
import type { OwnGame } from "../../../cells/kinds/game.ts";
import type { Edit } from "../../../cells/notebook/editor.ts";
import { symbolOf, valueIn, type Written } from "../../../formats/own-game/model/numbers.ts";
import { roles, units } from "../../../formats/own-game/model/roles.ts";
import { type Quantity, within } from "../../../formats/text/quantity.ts";
import { fixed, scaleOf } from "../../../formats/text/units.ts";
import { allOf } from "../../../formats/text/wording.ts";
import { constants, type NumberConstant } from "../../../sim/tuning/constants.ts";
import { numberIn } from "../../../sim/tuning/rules.ts";
import { iconButton } from "../../common/icons.ts";
import { PlainElement } from "../../common/plain-element.ts";
import type { SliderTrack } from "../../controls/number.ts";
import { pinButton, safeRanges } from "../../tuning/constant-row.ts";
import type { Controls } from "../../tuning/controls.ts";
import { formulaAround, type GameRow, roleText, sliderAround, unitOfNumber } from "./game-rows.ts";
import "./game-row.css";

const LARGEST = 1e9;

/** A number as the game's file has it, beside what it comes to in play. Either can be dragged or typed. */
@customElement("apex-game-row")
export class GameRowElement extends PlainElement {
  @property({ attribute: false }) row!: GameRow;
  @property({ attribute: false }) controls!: Controls;
  /** The sliders are laid out round the values that they first had, so that no thumb jumps after an Apply. */
  #first!: Readonly<{ number: number; constant: number }>;

  get #game(): OwnGame {
    return this.controls.game!;
  }

  protected override willUpdate(): void {
    const { number, key } = this.row;
    this.#first ??= {
      number: Math.abs(valueIn(number, this.#game.onDisk)),
      constant: numberIn(this.controls.original, key),
    };
  }

  protected override render(): TemplateResult {
    const { number, key, setsKey, alongside } = this.row;
    const { store, name } = this.controls;
    const edit = this.#game.edits.find((each) => each.name === number);
    const discard = (): void => this.controls.make(discardEdits(name, [number]));
    return html`<div class="written" data-number=${number} data-status=${edit?.status ?? nothing}>${this.#written()}</div>
      <div class="played" data-key=${key}>${setsKey ? this.#played() : nothing}</div>
      ${iconButton("reset", `Discard the edit of ${number}`, discard, !edit)}
      ${setsKey ? pinButton(key, store) : nothing}
      ${alongside.length > 0 ? html`<p class="together">Moves together with ${allOf(alongside.map(roleText))}</p>` : nothing}`;
  }

  #written(): TemplateResult {
    const { row, controls } = this;
    const { store, name } = controls;
    const game = this.#game;
    const { value, file, type } = game.numbers.get(row.number) as Written;
    const onDisk = valueIn(row.number, game.onDisk);
    const sign = onDisk < 0 || Object.is(onDisk, -0) ? -1 : 1;
    const editFor =
      (size: number): Edit =>
      (notebook) =>
        setNumber(name, row.number, sign * size + 0, store.graph.games)(notebook);
    const unit = unitOfNumber(game, row);
    const control =
      type === "switch"
        ? html`<input type="checkbox" aria-label=${row.number} .checked=${live(value !== 0)} @change=${() => controls.make(editFor(1 - value))} />`
        : html`<apex-number
            .store=${store}
            .label=${row.number}
            .sliderLabel=${`${row.number} in ${file}`}
            .quantity=${this.#writtenQuantity()}
            .value=${Math.abs(value)}
            .isNegative=${sign < 0}
            .unitText=${unit ?? ""}
            .editFor=${editFor}
          ></apex-number>`;
    const spelt = (each: number): string => String(type === "switch" ? each !== 0 : each);
    const parts = unit === undefined ? formulaAround(game, row) : undefined;
    const formula = parts && html`<code>${join(parts, html`<b>${value < 0 ? `(${value})` : spelt(value)}</b>`)}</code>`;
    const about = roles[row.role].title;
    return html`<code title="${symbolOf(row.number)} in ${file}">${row.label}</code>
      ${control}
      <p class="note" title="${about}, in ${file}">
        <span>${about} ${formula ? html`· ${formula}` : nothing}</span>
        ${value === onDisk ? nothing : change(spelt(onDisk), spelt(value))}
      </p>`;
  }

  #writtenQuantity(): Quantity {
    const { role, number, key } = this.row;
    const { numbers, bindings } = this.#game;
    const constant: NumberConstant = constants[key];
    const { unit } = bindings[role]!;
    const isAlone = unitOfNumber(this.#game, this.row) !== undefined;
    const isWhole = (numbers.get(number) as Written).type === "whole" || (isAlone && constant.whole === true);
    const isShare = isAlone && (units[unit].measure === "kept" || unit === "of the gap a tick");
    const slider = isShare ? ([0, 1, 0.01] as const) : sliderAround(this.#first.number, isWhole);
    const fromZero = isWhole ? ([0, 10, 1] as const) : unit === "s" ? constant.slider : ([0, 100, 1] as const);
    return { unit: "", range: [0, LARGEST], slider: slider ?? fromZero, ...(isWhole && { whole: true }) };
  }

  #played(): TemplateResult {
    const { key } = this.row;
    const { store, name, tuning, original, editFor } = this.controls;
    const { default: _, ...constant }: NumberConstant = constants[key];
    const [low, high, step] = (!constant.whole && sliderAround(this.#first.constant)) || constant.slider;
    const quantity: Quantity = { ...constant, slider: [within(low, constant), within(high, constant), step] };
    const scale = scaleOf(constant.unit, store.session.units);
    const digits = constant.whole ? 0 : constant.unit === "s" ? 3 : 2;
    const [was, now] = [original, tuning].map((each) => fixed(numberIn(each, key), digits, scale)) as [string, string];
    return html`<apex-number
        .store=${store}
        .label=${key}
        .sliderLabel=${constant.meaning}
        .quantity=${quantity}
        .value=${numberIn(tuning, key)}
        .digits=${digits}
        .unitText=${key.includes("apex") ? `${scale.label} high` : undefined}
        .editFor=${(value: number) => editFor({ [key]: value })}
        .shading=${(track: SliderTrack, id: string) => safeRanges(store, name, key, track, id)}
      ></apex-number>
      <p class="note" title="${key}: ${constant.meaning}">
        <span><code>${key}</code> ${constant.meaning}</span> ${was === now ? nothing : change(was, now)}
      </p>`;
  }
}

const change = (was: string, now: string): TemplateResult => html`<span class="change">${was} → ${now}</span>`;
