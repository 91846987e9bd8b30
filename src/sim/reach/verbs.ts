import { floorUnder } from "../body/collision.ts";
import type { Sim, SimEvent } from "../body/sim.ts";
import { start } from "../body/start.ts";
import { isAirborne, isGrounded } from "../body/state.ts";
import { step } from "../body/step.ts";
import { contentsOf } from "../rooms/contents.ts";
import { hasTile, type Room } from "../rooms/room.ts";
import { Tile } from "../rooms/tiles.ts";
import { holdsAt, type StagedTake } from "../takes/take.ts";
import type { Tuning } from "../tuning/constants.ts";
import { hasMove } from "../tuning/optional-moves.ts";

const verbs = [
  "walk",
  "run",
  "crawl",
  "jump",
  "coyote jump",
  "ledge grab",
  "climb",
  "rope throw",
  "air jump",
  "wall slide",
  "wall jump",
  "dash",
  "slope",
  "lift",
  "spring",
  "tap",
] as const;
export type Verb = (typeof verbs)[number];

/** All that a search plans with. A game that lacks one of these may not get as far. */
export function verbsAllowed(room: Room, tuning: Tuning): Verb[] {
  const { hasSlopes, hasLifts, hasSprings } = contentsOf(room);
  const lacks: Partial<Record<Verb, boolean>> = {
    run: tuning.run_speed <= tuning.walk_speed,
    crawl: tuning.crawl_speed === 0,
    "coyote jump": tuning.coyote_time === 0,
    "ledge grab": !tuning.ledge_grab,
    climb: !hasTile(room, Tile.rope) && tuning.rope_count === 0,
    "rope throw": tuning.rope_count === 0,
    "air jump": !hasMove(tuning, "air_jump"),
    "wall slide": !hasMove(tuning, "wall_slide"),
    "wall jump": !hasMove(tuning, "wall_jump"),
    dash: !hasMove(tuning, "dash"),
    slope: !hasSlopes,
    lift: !hasLifts,
    spring: !hasSprings,
    tap: true,
  };
  return verbs.filter((verb) => !lacks[verb]);
}

/** Those that this take does use. */
export function verbsUsed(take: StagedTake): Verb[] {
  const sim = start(take.room, take.tuning, take.start);
  const used = new Set<Verb | undefined>();
  let hasRun = false;
  for (const { ticks, buttons } of holdsAt(take, take.tuning.tick_rate)) {
    hasRun ||= Boolean(buttons.run);
    for (let tick = 0; tick < ticks; tick++) {
      const wasInAir = isAirborne(sim.body) && !floorUnder(sim);
      step(sim, buttons);
      used.add(verbOf(sim, hasRun)).add(groundOf(sim));
      for (const event of sim.events) used.add(verbOfEvent(event, wasInAir));
    }
  }
  return verbs.filter((verb) => used.has(verb));
}

function verbOfEvent(event: SimEvent, wasInAir: boolean): Verb | undefined {
  const { type } = event;
  if (type === "jump") return event.from ? `${event.from} jump` : wasInAir ? "coyote jump" : "jump";
  if (type === "throw") return "rope throw";
  return type === "dash" || type === "spring" || type === "tap" ? type : undefined;
}

function groundOf(sim: Sim): Verb | undefined {
  const floor = isGrounded(sim.body) ? floorUnder(sim) : undefined;
  return floor?.lift ? "lift" : floor?.isSloped ? "slope" : undefined;
}

function verbOf({ body, rules }: Sim, hasRun: boolean): Verb | undefined {
  const { walk_speed, run_speed } = rules.tuning;
  // A kick or a dash can outpace a walk without the button.
  const isRunning = hasRun && Math.abs(body.vx) > walk_speed && run_speed > walk_speed;
  switch (body.state) {
    case "stand":
    case "walk":
    case "run":
      return isRunning ? "run" : body.vx === 0 ? undefined : "walk";
    case "crouch":
      return body.vx === 0 ? undefined : "crawl";
    case "jump":
    case "fall":
      return isRunning ? "run" : undefined;
    case "wall_slide":
      return "wall slide";
    case "hang":
      return "ledge grab";
    case "rope":
      return "climb";
    case "dash":
    case "climb_up":
    case "lower_off":
    case "dead":
      return undefined;
  }
}
