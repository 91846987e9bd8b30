import { Aiming } from "./aiming.ts";
import type { Box } from "./buckets.ts";
import type { Cost } from "./cost.ts";
import { Floods } from "./floods.ts";
import type { Focus } from "./focus.ts";
import { type Foothold, isAloft, type SearchRunner, wallSideOf } from "./footholds.ts";
import { type Ending, onward, pause, turnBack } from "./footwork.ts";
import type { Ground } from "./ground.ts";
import { prospectRound, wantedFrom } from "./in-range.ts";
import { leap, plunge } from "./leaps.ts";
import { LOOKAHEAD } from "./limits.ts";
import type { Prospect } from "./prospect.ts";
import { isWorthARope, throws } from "./ropes.ts";
import { type Effort, Round } from "./round.ts";
import { isWall, type Target } from "./targets.ts";
import { atVeryEdges } from "./very-edge.ts";
import { Waits } from "./waits.ts";
import { Walls } from "./walls.ts";
import type { Purpose } from "./wanting.ts";

/** A target this far below is left at first, since there is most often a ledge on the way. */
const NEAR = 5;

/** What is tried from each foothold, and when. All but footwork and leaps is tried only toward what is still wanted. */
export class Search {
  readonly #round: Round;
  readonly #aiming: Aiming;
  readonly #floods: Floods;
  readonly #waits: Waits;
  readonly #walls: Walls;

  constructor(ground: Ground, purpose: Purpose, lastEffort: Effort = "fine") {
    this.#round = new Round(ground, purpose, lastEffort, (foothold) => this.#explore(foothold));
    this.#aiming = new Aiming(this.#round);
    this.#floods = new Floods(this.#round);
    this.#waits = new Waits(this.#round);
    this.#walls = new Walls(this.#round, this.#aiming, this.#floods);
  }

  /** Does one small piece of the work. Returns false when there is none left. */
  advance(): boolean {
    return this.#round.advance();
  }

  begin(runner: SearchRunner): void {
    this.#round.follow({ runner });
  }

  /** Tries again from here in finer steps, if anything that the focus is for is about in range. */
  refine(foothold: Foothold, focus: Focus): void {
    const round = this.#round;
    if (wantedFrom(round, { ...foothold, focus }, (box) => focus.within(box), LOOKAHEAD).length === 0) return;
    const from = focus.takeIn(foothold) ?? foothold;
    round.plan("fine", from, () => round.follow({ runner: from.runner.fork() }, true, focus));
  }

  leave(foothold: Foothold): void {
    const round = this.#round;
    const { footing, cost, focus } = foothold;
    const { tuning, footholds } = round.ground;
    round.plan(wallSideOf(footing) === 0 ? "looks" : "walls", foothold, () => this.#lookNear(foothold));
    if (tuning.wall_jump || tuning.wall_slide) this.#walls.plan(foothold);
    if (focus) return;
    if (isAloft(footing) || footing === "rope")
      round.plan("plunges", foothold, () => plunge(round, foothold, this.#floods));
    else if (cost.ropes < footholds.budget.ropes) {
      const withRope = { ...cost, ropes: cost.ropes + 1 };
      round.plan("throws", foothold, () => this.#throwRopes(foothold, withRope), { cost: withRope });
    }
  }

  #explore(foothold: Foothold): void {
    const round = this.#round;
    const { footing, focus } = foothold;
    const effort = !focus ? "footwork" : focus.lift ? "waits" : "fine";
    if (!isAloft(footing)) round.plan(effort, foothold, () => this.#follow(onward(foothold)));
    if (footing === "lip" && !focus) round.plan("leaps", foothold, () => leap(round, foothold, this.#floods));
    this.leave(foothold);
  }

  /** At what needs no long fall, air jump or dash. */
  #lookNear(foothold: Foothold): void {
    const round = this.#round;
    const near = this.#targetsFrom(foothold, NEAR, { ...prospectRound(foothold, round.limits), jumps: 0, dashes: 0 });
    round.plan("far", foothold, () => this.#lookFar(foothold, near));
    const { sim } = foothold.runner;
    // A spring is run into from each side, whether or not it has been got to.
    const isBySpring = sim.contents.hasSprings && round.ground.targets.hasSpringWithin(sim, 2);
    if (near.length > 0 || isBySpring) this.#once("hasTurned", foothold, turnBack);
    if (near.length === 0) return;
    round.plan("near", foothold, () => {
      const wanted = near.filter((target) => round.wants(foothold, target));
      if (wanted.length === 0) return;
      const fliers = round.fliersFrom(foothold);
      // The longest jumps are from a lip, and a focus is there because the usual tries have missed.
      const isKeen = foothold.footing === "lip" || foothold.focus !== undefined;
      this.#aiming.tryEach(foothold, this.#aiming.inRange(foothold, fliers, wanted), isKeen, fliers);
    });
  }

  #lookFar(foothold: Foothold, near: readonly Target[]): void {
    const round = this.#round;
    const wanted = this.#targetsFrom(foothold, LOOKAHEAD);
    if (wanted.length === 0) return;
    this.#once("hasTurned", foothold, turnBack);
    this.#once("hasPaused", foothold, pause);
    if (!foothold.focus) round.plan("floods", foothold, () => this.#tryVeryEdges(foothold, wanted), { tie: 0 });
    const fliers = round.fliersFrom(foothold);
    const targets = this.#aiming.inRange(foothold, fliers, wanted);
    if (targets.length === 0) return;
    const far = targets.filter((target) => !near.includes(target));
    this.#aiming.tryEach(foothold, far, foothold.focus !== undefined, fliers);
    this.#waits.plan(foothold, targets);
    this.#floods.plan("floods", foothold, targets);
  }

  #tryVeryEdges(foothold: Foothold, targets: readonly Target[]): void {
    if (!targets.some((target) => this.#round.wants(foothold, target))) return;
    for (const edge of atVeryEdges(foothold)) this.#aiming.tryEach(edge, targets, true);
  }

  #throwRopes(foothold: Foothold, cost: Cost): void {
    if (!isWorthARope(this.#round, foothold, cost)) return;
    if (foothold.footing === "hang" || foothold.runner.sim.body.vx === 0) this.#follow(throws(foothold), false);
    this.#once("hasPaused", foothold, pause);
  }

  #targetsFrom(foothold: Foothold, depth: number, prospect?: Prospect): Target[] {
    const { focus, cost } = foothold;
    const within = (box: Box): Target[] =>
      focus ? focus.within(box).filter((each) => !isWall(each)) : this.#round.wantedWithin(box, cost);
    return wantedFrom(this.#round, foothold, within, depth, prospect);
  }

  /** Footwork that no other round need repeat. */
  #once(done: keyof Foothold["done"], foothold: Foothold, moves: (foothold: Foothold) => Ending[]): void {
    if (!foothold.done[done]) this.#follow(moves(foothold));
    foothold.done[done] = true;
  }

  #follow(endings: readonly Ending[], onFoot = true): void {
    for (const ending of endings) this.#round.follow(ending, onFoot);
  }
}
