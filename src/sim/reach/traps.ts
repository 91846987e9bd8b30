import { type Cost, canAfford, isWithin } from "./cost.ts";
import { Focus } from "./focus.ts";
import { type Foothold, isAloft } from "./footholds.ts";
import type { Ground } from "./ground.ts";
import { Search } from "./search.ts";
import { isUnreached, type Target } from "./targets.ts";
import { isNews, type Purpose } from "./wanting.ts";

/** The last effort of each. */
const passes = ["far", "plunges", "fine"] as const;

/** The places from which a way on to a goal is known, or nothing if the search ran out of work first. */
export function* safePlaces(ground: Ground): Generator<undefined, Set<Target | undefined> | undefined> {
  const { all, budget } = ground.footholds;
  const safe = (): Set<Target | undefined> => new Set(all.filter(isSafeWithin(budget)).map(({ target }) => target));
  const hasTraps = (): boolean => {
    const known = safe();
    return all.some(({ target }) => target?.kind === "stand" && !known.has(target));
  };
  yield* findWaysOn(ground, budget);
  // The first way that is found from a place may spend what a body that comes from further off no longer has.
  for (const spent of ["ropes", "damage"] as const) {
    const totals = totalsSpent(all, spent).filter((total) => total <= budget[spent]);
    if (totals.length === 0) continue;
    for (const most of [...totals.map((total) => total - 1), budget[spent]])
      if (hasTraps()) yield* findWaysOn(ground, { ...budget, [spent]: most });
  }
  return ground.isSpent ? undefined : safe();
}

/** What the known ways on would have spent by the goal, the least first. One that spends none cannot be bettered. */
function totalsSpent(footholds: readonly Foothold[], spent: "ropes" | "damage"): number[] {
  const totals = footholds.flatMap(({ cost, needs }) => {
    const least = Math.min(...needs.map((need) => need[spent]));
    return needs.length > 0 && least > 0 ? cost[spent] + least : [];
  });
  return [...new Set(totals)].sort((a, b) => a - b);
}

const isSafeWithin =
  (budget: Cost) =>
  ({ needs, cost }: Foothold): boolean =>
    canAfford(needs, cost, budget);

/** The moves that have been made settle most footholds. The rest aim for those, and are then aimed for in turn. */
function* findWaysOn(ground: Ground, budget: Cost): Generator<undefined> {
  const { footholds, targets, limits } = ground;
  const isSafe = isSafeWithin(budget);
  const known = targets.all.filter((each) => (each.kind === "goal" ? !isUnreached(each) : each.needs.length > 0));
  // For each pass, the targets that it has yet to try for. A costly pass waits until the cheaper have nothing to add.
  const untried = passes.map(() => [...known]);
  for (let at = 0; at >= 0 && !ground.isSpent; at = untried.findIndex((each) => each.length > 0)) {
    const [pass, ends] = [passes[at]!, untried[at]!.splice(0)];
    footholds.newlySafe.clear();
    const search = new Search(ground, escaping(ground, budget, ends, pass === "plunges"), pass);
    const focus = pass === "fine" && new Focus(ends, () => true, limits);
    for (const foothold of pass === "plunges" ? footholds.all : footholds.near(ends, limits)) {
      if (isSafe(foothold) || !isWithin(foothold.cost, budget)) continue;
      if (!focus) search.leave(foothold);
      else if (!foothold.focus) search.refine(foothold, focus);
    }
    while (!ground.isSpent && search.advance()) yield;
    for (const each of untried) for (const target of footholds.newlySafe) each.push(target);
  }
}

/** Whether a foothold on a wall or in the air can be got to from any that is at rest, and has no way on. */
function mattersTo(aloft: Foothold, isSafe: (foothold: Foothold) => boolean): boolean {
  const unsafe = new Set([aloft]);
  for (const { footing, waysIn } of unsafe) {
    if (!isAloft(footing)) return true;
    for (const { from } of waysIn) if (!isSafe(from)) unsafe.add(from);
  }
  return false;
}

/** `viaStones` adds the walls, springs and lifts that exploring had no need of. */
function escaping({ targets }: Ground, budget: Cost, safe: readonly Target[], viaStones: boolean): Purpose {
  const ends = new Set(safe);
  const isSafe = isSafeWithin(budget);
  return {
    targets: [...ends, ...(viaStones ? targets.all.filter((each) => !each.place && !ends.has(each)) : [])],
    isEnd: (target) => ends.has(target),
    wants(target, spent) {
      if (target.kind === "goal") return isWithin(spent, budget);
      return canAfford(target.needs, spent, budget) || (!target.place && isNews(target, spent, budget));
    },
    isWorthLeaving: (foothold) => !isSafe(foothold) && (!isAloft(foothold.footing) || mattersTo(foothold, isSafe)),
    groupOf: ({ region }) => region,
  };
}
