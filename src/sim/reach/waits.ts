import { isAirborne } from "../body/state.ts";
import { addIfNew } from "../common/sets.ts";
import type { Lift } from "../rooms/things.ts";
import { priceOf } from "./cost.ts";
import { Focus } from "./focus.ts";
import type { Foothold } from "./footholds.ts";
import { braked, settle, waitOn } from "./footwork.ts";
import { isStill, longestWaitFor } from "./lift-times.ts";
import type { Round } from "./round.ts";
import type { Target } from "./targets.ts";

/** Waiting for lifts. A body stands through a lift's whole round trip, and sets out again from each phase of it. */
export class Waits {
  readonly #round: Round;
  readonly #focuses = new Map<Lift, Map<number, Focus>>();
  readonly #begun = new Set<string>();

  constructor(round: Round) {
    this.#round = round;
  }

  /** For each lift among the targets, which would be in range from this foothold at some time or other. */
  plan(foothold: Foothold, targets: readonly Target[]): void {
    if (foothold.focus?.lift) return;
    for (const lift of new Set(targets.map((target) => target.lift))) {
      if (lift && !isStill(lift) && lift !== foothold.lift)
        this.#round.plan("waits", foothold, () => this.#begin(foothold, lift));
    }
  }

  #begin(foothold: Foothold, lift: Lift): void {
    const round = this.#round;
    const focus = this.#focusOn(lift, foothold);
    const rest = focus.takeIn(foothold);
    if (!rest || !focus.isLive() || !addIfNew(this.#begun, `${focus.id} ${rest.x} ${rest.y}`)) return;

    const isOnGround = rest.footing === "floor" && !rest.lift;
    const waiter = (isOnGround ? settle(rest.runner)[0]?.runner : undefined) ?? braked(rest.runner.fork());
    const { sim } = waiter;
    const last = sim.tick + longestWaitFor(lift, rest.lift) / sim.rules.dt;
    const wait = (): void => {
      if (isAirborne(sim.body) || sim.body.state === "dead" || sim.tick > last || !focus.isLive()) return;
      round.follow({ runner: waiter.fork() }, true, focus);
      waitOn(waiter, lift);
      round.plan("waits", rest, wait);
    };
    wait();
  }

  #focusOn(lift: Lift, { cost }: Foothold): Focus {
    const { purpose, ground } = this.#round;
    const byPrice = this.#focuses.get(lift) ?? this.#focuses.set(lift, new Map()).get(lift)!;
    if (!byPrice.has(priceOf(cost))) {
      const stretches = purpose.targets.filter((target) => target.lift === lift);
      byPrice.set(
        priceOf(cost),
        new Focus(stretches, () => stretches.some((each) => purpose.wants(each, cost)), ground.limits, lift),
      );
    }
    return byPrice.get(priceOf(cost))!;
  }
}
