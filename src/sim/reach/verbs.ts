import type { Sim } from "../body/sim.ts";
import { start } from "../body/start.ts";
import { isAirborne } from "../body/state.ts";
import { step } from "../body/step.ts";
import { hasTile, type Room } from "../rooms/room.ts";
import { Tile } from "../rooms/tiles.ts";
import { holdsAt, type StagedTake } from "../takes/take.ts";
import type { Tuning } from "../tuning/constants.ts";

const verbs = ["walk", "run", "crawl", "jump", "coyote jump", "ledge grab", "climb", "rope throw"] as const;
export type Verb = (typeof verbs)[number];

/** All that a search may use. A game that lacks one of these may not get as far. */
export function verbsAllowed(room: Room, tuning: Tuning): Verb[] {
  const lacks: Partial<Record<Verb, boolean>> = {
    run: tuning.run_speed <= tuning.walk_speed,
    crawl: tuning.crawl_speed === 0,
    "coyote jump": tuning.coyote_time === 0,
    "ledge grab": !tuning.ledge_grab,
    climb: !hasTile(room, Tile.rope) && tuning.rope_count === 0,
    "rope throw": tuning.rope_count === 0,
  };
  return verbs.filter((verb) => !lacks[verb]);
}

/** Those that this take does use. */
export function verbsUsed(take: StagedTake): Verb[] {
  const sim = start(take.room, take.tuning, take.start);
  const used = new Set<Verb | undefined>();
  for (const { ticks, buttons } of holdsAt(take, take.tuning.tick_rate)) {
    for (let tick = 0; tick < ticks; tick++) {
      const wasAirborne = isAirborne(sim.body);
      step(sim, buttons);
      used.add(verbOf(sim));
      for (const { type } of sim.events) {
        if (type === "jump") used.add(wasAirborne ? "coyote jump" : "jump");
        if (type === "throw") used.add("rope throw");
      }
    }
  }
  return verbs.filter((verb) => used.has(verb));
}

function verbOf({ body, rules }: Sim): Verb | undefined {
  const { walk_speed, run_speed } = rules.tuning;
  const isRunning = Math.abs(body.vx) > walk_speed && run_speed > walk_speed;
  switch (body.state) {
    case "stand":
    case "walk":
    case "run":
      return isRunning ? "run" : body.vx === 0 ? undefined : "walk";
    case "crouch":
      return body.vx === 0 ? undefined : "crawl";
    case "jump":
    case "fall":
    case "wall_slide":
    case "dash":
      return isRunning ? "run" : undefined;
    case "hang":
      return "ledge grab";
    case "rope":
      return "climb";
    case "climb_up":
    case "lower_off":
    case "dead":
      return undefined;
  }
}
