import { aimAt } from "./aim.ts";
import { type Foothold, type SearchRunner, wallSideOf } from "./footholds.ts";
import { sideOf } from "./pads.ts";
import { coasting, slackOf } from "./prospect.ts";
import type { Round } from "./round.ts";
import type { Target } from "./targets.ts";
import type { Outlook } from "./wanting.ts";

/** After so many misses at one floor or wall from about the same spot, the rest is left to a flood. */
const MOST_MISSES = 2;
/** Footholds in one square of this many tiles count as the same spot. */
const SPOT = 4;

/** Chooses what to aim at from a foothold, and by which takeoff. */
export class Aiming {
  readonly #round: Round;
  /** By what was aimed at, and then by where from. */
  readonly #misses = new Map<object, Map<number, number>>();

  constructor(round: Round) {
    this.#round = round;
  }

  /** The targets that some takeoff has in range, the nearest first. */
  inRange(foothold: Foothold, fliers: readonly SearchRunner[], targets: readonly Target[]): Target[] {
    const outlooks = fliers.map(({ sim }) => this.#round.outlookOf(sim, foothold));
    const { x, y } = foothold.runner.sim.body;
    const distanceTo = ({ box }: Target): number => Math.max(box.left - x, x - box.right, 0) + Math.abs(box.top - y);
    return targets
      .filter((target) => outlooks.some((outlook) => outlook.isWorthTrying(target)))
      .sort((a, b) => distanceTo(a) - distanceTo(b));
  }

  /** In their order. A `keen` try is made however many have missed before it. */
  tryEach(foothold: Foothold, targets: readonly Target[], isKeen: boolean, given?: readonly SearchRunner[]): void {
    const round = this.#round;
    const { all } = round.ground.footholds;
    const square = Math.floor(foothold.y / SPOT) * round.ground.room.width + Math.floor(foothold.x / SPOT);
    // Tries at what lies below fail from the middle of a floor, and say nothing of those from its lip.
    const spot = 2 * square + Number(foothold.footing === "lip");
    // One tile of a floor or a wall stands for the rest, which can be got to from it.
    const tried = new Set<object>();
    let fliers = given;
    let outlooks: Outlook[] | undefined;
    for (const target of targets) {
      const { whole } = target;
      const misses = this.#misses.get(whole)?.get(spot) ?? 0;
      if (tried.has(whole) || (misses >= MOST_MISSES && !isKeen) || !round.wants(foothold, target)) continue;
      fliers ??= round.fliersFrom(foothold);
      outlooks ??= fliers.map(({ sim }) => round.outlookOf(sim, foothold));
      const flier = bestFlierFor(target, fliers, outlooks);
      if (!flier) continue;
      tried.add(whole);
      const known = all.length;
      aimAt(round, flier.fork(), target);
      if (!round.purpose.isWorthLeaving(foothold)) return;
      if (all.length > known && wallSideOf(all.at(-1)!.footing) === 0) {
        // What follows from that may leave nothing to aim at.
        const rest = targets.filter((other) => !tried.has(other.whole));
        if (rest.length > 0) round.plan("far", foothold, () => this.tryEach(foothold, rest, isKeen));
        return;
      }
      if (round.wants(foothold, target))
        this.#misses.set(whole, (this.#misses.get(whole) ?? new Map()).set(spot, misses + 1));
    }
  }
}

/** One that need not jump at all, if there is one. Or else the one with most to spare, and a dash last. */
function bestFlierFor(
  target: Target,
  fliers: readonly SearchRunner[],
  outlooks: readonly Outlook[],
): SearchRunner | undefined {
  const { box } = target;
  let best: SearchRunner | undefined;
  let most = -Infinity;
  for (const [index, flier] of fliers.entries()) {
    const outlook = outlooks[index]!;
    if (!outlook.canGetTo(target)) continue;
    const { x, vy, state } = flier.sim.body;
    const spare = slackOf(coasting(outlook.prospect), box);
    const isFacing = sideOf(flier.pad) === Math.sign((box.left + box.right) / 2 - x);
    const score = (state === "dash" ? -1e4 : vy >= 0 && spare > 0.5 ? 1e4 : spare) + (isFacing ? 1e-3 : 0);
    if (score > most) [best, most] = [flier, score];
  }
  return best;
}
