import { dequal } from "dequal";
import * as v from "valibot";
import { seedSchema } from "../../cells/kinds/take.ts";
import { type DetachedDraft, detachedDraftSchema } from "../../cells/store/drafts.ts";
import type { Session } from "../../cells/store/session.ts";
import type { Store } from "../../cells/store/store.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { keys } from "../../sim/tuning/constants.ts";
import { changesIn, resolveTuning } from "../../sim/tuning/resolve.ts";
import { NotebookRecord } from "./notebook-record.ts";

const name = v.optional(v.string());
const constantNames = v.optional(v.array(v.picklist(keys)));
const playEntries = {
  tuning: name,
  room: name,
  against: name,
  from: v.optional(v.object({ x: v.number(), y: v.number() })),
  seed: seedSchema,
  pinned: constantNames,
  recent: constantNames,
  baselines: v.array(v.tuple([v.string(), v.record(v.string(), v.unknown())])),
  forms: v.optional(v.record(v.string(), v.record(v.string(), v.union([v.string(), v.boolean()])))),
};
const playKeys = Object.keys(playEntries) as (keyof typeof playEntries)[];
const draftEntries = { drafts: v.array(detachedDraftSchema) };

/** Keeps what a reload must find besides the notebook itself: what is in play, and text that is not entered. */
export class PageState {
  /** Whether some draft could not be stored. */
  isAtRisk = false;
  readonly #play: NotebookRecord<typeof playEntries>;
  readonly #drafts: NotebookRecord<typeof draftEntries>;
  #kept: Session | undefined;
  #keptDrafts: readonly DetachedDraft[] | undefined = [];

  constructor(notebook: string) {
    this.#play = new NotebookRecord("play", notebook, playEntries);
    this.#drafts = new NotebookRecord("drafts", notebook, draftEntries);
  }

  recoverSession(): Partial<Session> {
    const kept = this.#play.recover();
    if (!kept) return {};
    const { tuning, room, against, from, seed, forms, pinned, recent } = kept;
    const baselines = kept.baselines.flatMap(([cell, changes]) => {
      const baseline = latest(attempt(() => resolveTuning(changes)));
      return baseline ? [[cell, baseline] as const] : [];
    });
    return { tuning, room, against, from, seed, forms, pinned, recent, baselines: new Map(baselines) };
  }

  recoverDrafts(): DetachedDraft[] {
    const drafts = this.#drafts.recover()?.drafts ?? [];
    // They may be from another tab, so this one stores them afresh.
    if (drafts.length > 0) this.#keptDrafts = undefined;
    return drafts;
  }

  keep({ session, graph, drafts }: Store): void {
    if (playKeys.some((key) => session[key] !== this.#kept?.[key])) {
      const { tuning, room, against, from, seed, forms, pinned = [], recent } = session;
      const baselines = [...(session.baselines ?? [])]
        .filter(([cell]) => graph.cell(cell))
        .map(([cell, baseline]): [string, Record<string, unknown>] => [cell, changesIn(baseline)]);
      this.#play.put({
        tuning,
        room,
        against,
        from,
        seed,
        forms,
        pinned: [...pinned],
        recent: recent && [...recent],
        baselines,
      });
    }
    this.#kept = session;

    const detached = drafts.detached();
    if (!this.isAtRisk && dequal(detached, this.#keptDrafts)) return;
    const hasDrafts = detached.length > 0;
    this.isAtRisk = !this.#drafts.put(hasDrafts ? { drafts: detached } : undefined) && hasDrafts;
    this.#keptDrafts = detached;
  }
}
