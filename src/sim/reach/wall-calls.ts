import { type Box, Buckets } from "./buckets.ts";
import type { Cost } from "./cost.ts";
import { takeLeadsTo } from "./leads.ts";
import type { Round } from "./round.ts";
import type { Target } from "./targets.ts";

/**
 * Which walls are worth getting to, at one cost. Most lead nowhere that a floor does not, so they are called for in
 * waves: first those in range of what is wanted, then those in range of any of them that could not be reached.
 */
export class WallCalls {
  readonly #round: Round;
  readonly #cost: Cost;
  #uncalled = new Buckets<Target>();
  #called = new Buckets<Target>();
  /** The end that each wall was called for. */
  #reasons = new Map<Target, Target>();
  #lastWave: readonly Target[] = [];
  #endsAtStart = Infinity;

  constructor(round: Round, cost: Cost) {
    this.#round = round;
    this.#cost = cost;
  }

  within(box: Box): Target[] {
    return this.#called.within(box, (wall) => this.#isStillCalled(wall));
  }

  /** The walls that are newly called for. There are none once no wave could add any. */
  nextWave(): readonly Target[] {
    const unreached = this.#lastWave.filter((wall) => this.#isStillCalled(wall));
    this.#lastWave = this.#callFor(unreached);
    if (this.#lastWave.length > 0) return this.#lastWave;

    // A wall that was called for an end which has since been reached may lead to another too.
    const ends = this.#round.endsAt(this.#cost).filter((end) => this.#isWanted(end));
    if (ends.length === this.#endsAtStart) return [];
    this.#endsAtStart = ends.length;
    this.#uncalled = new Buckets(
      this.#round.purpose.targets.filter((each) => each.kind === "wall" && this.#isWanted(each)),
    );
    this.#called = new Buckets();
    this.#reasons = new Map();
    const stones = this.#round.purpose.targets.filter(
      (each) => (each.kind === "spring" || each.kind === "lift") && this.#isWanted(each),
    );
    this.#lastWave = this.#callFor([...ends, ...stones]);
    return this.#lastWave;
  }

  #callFor(targets: readonly Target[]): Target[] {
    return targets.flatMap((target) => {
      const walls = takeLeadsTo(target, this.#uncalled, this.#round.ground.limits);
      for (const wall of walls) {
        this.#reasons.set(wall, this.#reasons.get(target) ?? target);
        this.#called.add(wall);
      }
      return walls;
    });
  }

  #isStillCalled(wall: Target): boolean {
    return this.#isWanted(wall) && this.#isWanted(this.#reasons.get(wall)!);
  }

  #isWanted(target: Target): boolean {
    return this.#round.purpose.wants(target, this.#cost);
  }
}
