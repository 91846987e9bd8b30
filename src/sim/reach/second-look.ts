import { Buckets } from "./buckets.ts";
import { Focus } from "./focus.ts";
import type { Ground } from "./ground.ts";
import { takeLeadsTo } from "./leads.ts";
import { isPrize } from "./places.ts";
import type { Search } from "./search.ts";
import { anyUnreached, isUnreached, type Target } from "./targets.ts";

/** The prizes, and all that has no route and might lead to one of them, however indirectly. */
export function leadsTo(prizes: readonly Target[], { targets, limits }: Ground): Target[] {
  const candidates = new Buckets(targets.all.filter((each) => isUnreached(each) && !isPrize(each)));
  const boost = targets.all.reduce((most, { apex }) => Math.max(most, apex), 0);
  const leads = [...prizes];
  for (const lead of leads) for (const from of takeLeadsTo(lead, candidates, limits, boost)) leads.push(from);
  return leads;
}

/** Tries again, in finer steps, wherever a better jump might lead to one of these prizes. It yields whenever it can pause. */
export function* lookAgain(search: Search, ground: Ground, prizes: readonly Target[]): Generator<undefined> {
  const isLive = anyUnreached(prizes);
  if (!isLive()) return;
  const focus = new Focus(leadsTo(prizes.filter(isUnreached), ground), isLive, ground.limits);
  const { all } = ground.footholds;
  // What one tight jump opens may hold the takeoff for the next.
  for (let seen = 0; seen < all.length && isLive(); ) {
    for (const last = all.length; seen < last; seen++) if (!all[seen]!.focus) search.refine(all[seen]!, focus);
    while (search.advance()) yield;
  }
}
