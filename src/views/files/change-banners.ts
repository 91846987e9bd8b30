import { nothing, type TemplateResult } from "lit";
import { setInTuning } from "../../cells/edits/move-constants.ts";
import { sourceOf } from "../../cells/edits/source.ts";
import { fenceWarnings } from "../../cells/notebook/fence-warnings.ts";
import { isBlank, isCell, type Notebook } from "../../cells/notebook/file.ts";
import type { Mismatch } from "../../cells/saving/notebook-storage.ts";
import type { OutsideChange } from "../../cells/saving/outside-changes.ts";
import type { DetachedDraft } from "../../cells/store/drafts.ts";
import { refusalIn } from "../../formats/text/wording.ts";
import type { NotebookTab } from "../storage/notebook-tab.ts";
import { type Actions, banner } from "./banners.ts";

/** So many of the cells that changed are named. */
const MOST_NAMED = 3;
/** More would bury the room. The next ones show as these are mended. */
const MAX_FENCE_WARNINGS = 3;

/** What has happened to the notebook or its exports that the user did not do here, or may not have meant. */
export class ChangeBanners {
  #hidden: readonly string[] = [];
  #fenceWarnings: Readonly<{ of: Notebook; warnings: readonly string[] }> | undefined;

  render(tab: NotebookTab, redraw: () => void): unknown[] {
    const { mismatches, warnings: ofExports } = tab.sync;
    const warnings = [...this.#fenceWarningsIn(tab), ...ofExports];
    // A warning stays hidden for as long as it lasts.
    this.#hidden = this.#hidden.filter((text) => warnings.includes(text));
    const warningBanner = (text: string): TemplateResult => {
      const mismatch = mismatches.find((each) => each.text === text);
      const Dismiss = (): void => {
        this.#hidden = [...this.#hidden, text];
        redraw();
      };
      return banner("warning", text, { ...(mismatch && waysToSettle(tab, mismatch)), Dismiss });
    };
    return [
      ...tab.store.drafts.orphans.map((orphan) => orphanBanner(tab, orphan)),
      ...warnings.filter((text) => !this.#hidden.includes(text)).map(warningBanner),
      outsideBanner(tab, redraw),
    ];
  }

  #fenceWarningsIn({ store, sync }: NotebookTab): readonly string[] {
    const { committed } = store.editor;
    if (this.#fenceWarnings?.of !== committed) {
      const found = fenceWarnings(committed).slice(0, MAX_FENCE_WARNINGS);
      this.#fenceWarnings = { of: committed, warnings: found.map(({ line, reason }) => `${line}: ${reason}`) };
    }
    return this.#fenceWarnings.warnings.map((warning) => `${sync.storage.name}:${warning}`);
  }
}

function outsideBanner(tab: NotebookTab, redraw: () => void): TemplateResult | typeof nothing {
  const { outside, storage } = tab.sync;
  const { last, dropped } = outside;
  if (!last && dropped.length === 0) return nothing;
  const act = (work: () => void) => (): void => {
    orShowRefusal(tab, work);
    redraw();
  };
  const leaveOut = dropped.length === 0 ? last?.leaveOut : undefined;
  const actions = {
    ...(dropped.length > 0 && { "Bring them back": act(() => outside.accept(dropped)) }),
    ...(leaveOut && { "Leave them out": act(() => outside.accept([leaveOut])) }),
    ...(last && last.after !== last.before && { Undo: act(() => outside.undo()) }),
    Dismiss: act(() => outside.dismiss()),
  };
  const text = `${storage.name} changed ${tab.notebookId === undefined ? "on disk" : "in another tab"}${last ? whatChanged(last) : ""}.`;
  if (dropped.length > 0) return banner("warning", text, actions, "It lacks edits that were made here.");
  return banner("news", text, actions, leaveOut && "It lacked edits that were made here, and they are kept.");
}

function whatChanged({ before, after }: OutsideChange): string {
  const [was, is] = [partsOf(before), partsOf(after)];
  const changed = [...was, ...is].filter(([content]) => !was.has(content) || !is.has(content));
  const names = [...new Set(changed.map(([, name]) => name))];
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  return names.length > 0 ? `: ${names.slice(0, MOST_NAMED).join(", ")}${more}` : "";
}

/** What to call each part of a notebook, by its content. */
function partsOf({ head, blocks }: Notebook): Map<string, string> {
  const parts = blocks
    .filter((block) => !isBlank(block))
    .map((block): [string, string] => {
      const name = isCell(block) ? block.name : "text";
      return [`${name} ${sourceOf(block)}`, name];
    });
  return new Map([[head.replace(/\s+/g, " ").trim(), "front matter"], ...parts]);
}

function orphanBanner(tab: NotebookTab, orphan: DetachedDraft): TemplateResult {
  const { drafts } = tab.store;
  const cell = orphan.kind === "prose" ? "a text cell" : orphan.name;
  return banner("error", `What you typed in ${cell} was not entered, and that cell is gone.`, {
    "Put it back": () => orShowRefusal(tab, () => drafts.putBack(orphan)),
    Discard: () => drafts.forget(orphan),
  });
}

function waysToSettle(tab: NotebookTab, mismatch: Mismatch): Actions {
  const { store, sync } = tab;
  const { tuning, values } = mismatch;
  const take = (): void => {
    const result = store.graph.result(store.graph.find("tuning", tuning));
    if (result.status === "ready") store.edit("commit", setInTuning(tuning, result.value, values, store.graph.games));
  };
  const failed = ({ message }: Error): void => tab.showNotice({ text: `Not written: ${message}`, isError: true });
  return {
    "Use the file's values": () => orShowRefusal(tab, take),
    "Write over them": () => sync.storage.overwrite?.(mismatch).catch(failed),
  };
}

function orShowRefusal(tab: NotebookTab, work: () => void): void {
  const refusal = refusalIn(tab.store.session.units, work);
  if (refusal) tab.showNotice({ text: `Not changed: ${refusal}`, isError: true });
}
