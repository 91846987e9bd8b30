import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { OpenedFile } from "../../cells/kinds/tuning.ts";
import type { Named } from "../../cells/measures/measures.ts";
import { exportTuning, type Format, formatOfFile, formats, rateOffer, targets } from "../../formats/export/export.ts";
import { extensionOf } from "../../formats/text/file-name.ts";
import { decodeText, MAX_TEXT_BYTES, refuseOversize } from "../../formats/text/file-text.ts";
import { readTilePx } from "../../formats/text/tile-px.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { latest } from "../../sim/common/result.ts";
import { changeTuning } from "../../sim/tuning/resolve.ts";
import { solve } from "../../sim/tuning/solve.ts";
import { download } from "../common/local-files.ts";
import { StoreElement } from "../page/store-element.ts";
import { noteGiven } from "../storage/opened-files.ts";
import { choiceField, fillIn, preview, textField, tickField, valueOrMistake } from "./form-parts.ts";
import { ownFileOf, remarksOn, renewCopy } from "./own-file.ts";

type Choices = Readonly<{
  format: Format;
  /** Until one is typed, the format's usual name. */
  name?: string;
  /** Empty for tiles. Until one is typed, as the page's units have it. */
  tilePx?: string;
  mover: boolean;
  global: boolean;
  atEngineRate: boolean;
}>;

/** What the form shows for one kind of file: its own choices, and the text or why there is none. */
type Export = Readonly<{
  fileName: string;
  choices: TemplateResult;
  outcome: string | InputError;
  warning?: string;
  onTaken?(): void;
}>;

/** The playing tuning as a file in any of the formats, or in the file that it was opened from. */
@customElement("apex-export-form")
export class ExportFormElement extends StoreElement {
  @property({ attribute: false }) playing!: Named;
  @state() private wantsOwnFile = true;
  @state() private isWhole = false;
  @state() private unreadable: InputError | undefined;

  get #choices(): Choices {
    const { format, ...filled } = this.store.session.forms?.export ?? {};
    const known = formats.find((each) => each === format) ?? "ts";
    return { format: known, mover: false, global: false, atEngineRate: true, ...filled };
  }

  get #opened(): OpenedFile | undefined {
    return latest(this.store.graph.consult((inputs) => inputs.read("tuning", this.playing.name).opened));
  }

  protected override watched(): readonly unknown[] {
    return [this.store.session.forms, this.store.session.units];
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("playing")) [this.wantsOwnFile, this.isWhole, this.unreadable] = [true, false, undefined];
  }

  protected override render(): TemplateResult {
    const opened = this.#opened;
    const own = this.wantsOwnFile ? opened : undefined;
    const { fileName, choices, outcome, warning, onTaken } = own ? this.#ownFile(own) : this.#newFile(opened);
    const isWrong = outcome instanceof InputError;
    const text = isWrong ? "" : outcome;
    const pickFormat = (format: Format): void => {
      this.wantsOwnFile = opened !== undefined && format === formatOfOwn(opened);
      this.#choose({ format });
    };
    const toggleOwn = (): void => {
      this.#choose({ format: formatOfOwn(opened!) });
      this.wantsOwnFile = !own;
    };
    return html`
      <div class="choices">
        ${choiceField("Language", formats, own ? formatOfOwn(own) : this.#choices.format, pickFormat, (one) => targets[one].title)}
        ${opened ? tickField("own", `My own ${opened.file}`, "Its code and comments, with just the values that you have changed.", Boolean(own), toggleOwn) : nothing}
        ${choices}
        <p class="error" role="status">${isWrong ? outcome.reason : warning}</p>
      </div>
      <div class="result">
        <h3><code>${this.playing.name}</code> as ${fileName}</h3>
        ${preview("Preview", text)}
        <footer @click=${({ target }: Event) => (target as Element).matches("button") && onTaken?.()}>
          <apex-copy .text=${text}></apex-copy>
          <button class="primary" ?disabled=${isWrong} @click=${() => download(fileName, text)}>Download</button>
        </footer>
      </div>
    `;
  }

  #newFile(opened: OpenedFile | undefined): Export {
    const { graph, session } = this.store;
    const { units } = session;
    const { format, name, atEngineRate, tilePx = units.system === "tiles" ? "" : String(units.tilePx) } = this.#choices;
    const { fileName: usualName } = targets[format];
    // A download of the same name would be taken for the user's file, and put in its place.
    const usual = usualName === opened?.file ? usualName.replace(".", "-export.") : usualName;
    const fileName = withEnding(name?.trim() || usual, extensionOf(usual));
    const offer = rateOffer(this.playing.tuning, format);
    const tuning = changeTuning(this.playing.tuning, { tick_rate: atEngineRate ? offer?.tickRate : undefined });
    const [canMove, canBeGlobal] = [!targets[format].isDataOnly, targets[format].canBeGlobal === true];
    const outcome = valueOrMistake(() =>
      exportTuning(tuning, format, {
        tilePx: tilePx.trim() === "" ? undefined : readTilePx("Tile size", tilePx),
        mover: canMove && this.#choices.mover,
        global: canBeGlobal && this.#choices.global,
        name: graph.distinctName(this.playing.name),
        fileName,
      }),
    );
    const isWrong = outcome instanceof InputError;
    const choices = html`
      ${textField({ label: "File name", value: name ?? "", placeholder: usual }, (name) => this.#choose({ name }))}
      ${textField({ label: "Tile size", unit: "px", value: tilePx, placeholder: "none: tiles only", isWrong }, (tilePx) => this.#choose({ tilePx }))}
      ${canMove ? this.#tick("mover", "Include a mover", "Code that walks, jumps, wall jumps and dashes as the room does, for your own collision. It has no ledges, ropes or crouching.") : nothing}
      ${canBeGlobal ? this.#tick("global", "Assign the global T", "Otherwise the file returns its table.") : nothing}
      ${offer ? this.#tick("atEngineRate", `Solve again at ${offer.tickRate} Hz`, `${offer.reason}.`) : nothing}
    `;
    return { fileName, choices, outcome, warning: solve(tuning).warnings.join(" ") };
  }

  #ownFile(opened: OpenedFile): Export {
    const own = this.unreadable ?? ownFileOf(this.store, this.playing.name, opened, this.isWhole);
    const update = own instanceof InputError ? undefined : own;
    const toggleWhole = (): void => {
      this.isWhole = !this.isWhole;
    };
    const choices = html`
      ${update ? html`<ul class="soft">${remarksOn(update).map((remark) => html`<li>${remark}</li>`)}</ul>` : nothing}
      ${this.isWhole || update?.differences.length ? tickField("whole", "Write the whole tuning", "Over formulas and changes by hand too.", this.isWhole, toggleWhole) : nothing}
      <label class="typed">
        <span>${update ? `${update.age} If you have edited it since, choose it again.` : `Your ${opened.file}`}</span>
        <input type="file" accept=".${extensionOf(opened.file)}" @change=${(event: Event) => this.#takeCopy(opened, event)} />
      </label>
    `;
    const outcome = own instanceof InputError ? own : own.text;
    const onTaken = (): void => update && noteGiven(this.store.tab, opened, update.last);
    return { fileName: opened.file, choices, outcome, warning: solve(this.playing.tuning).warnings.join(" "), onTaken };
  }

  async #takeCopy(opened: OpenedFile, { target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files!;
    if (!file) return;
    // One byte past the limit is enough to refuse it.
    const bytes = await file.slice(0, MAX_TEXT_BYTES + 1).arrayBuffer();
    input.value = "";
    const refusal = valueOrMistake(() => {
      refuseOversize(file.size);
      renewCopy(this.store, opened, decodeText(bytes));
    });
    this.unreadable = refusal instanceof InputError ? new InputError(`${file.name}: ${refusal.message}`) : undefined;
    this.requestUpdate();
  }

  #tick(key: "mover" | "global" | "atEngineRate", label: string, about: string): TemplateResult {
    return tickField(key, label, about, this.#choices[key], () => this.#choose({ [key]: !this.#choices[key] }));
  }

  #choose(changes: Partial<Choices>): void {
    fillIn(this.store, "export", changes);
  }
}

const formatOfOwn = ({ file }: OpenedFile): Format => formatOfFile(file) ?? "ts";

/** A name that was typed for another language gets this one's ending. */
function withEnding(name: string, ending: string): string {
  return `${formatOfFile(name) ? name.replace(/\.[^.]*$/, "") : name}.${ending}`;
}
