import { InputError } from "../common/input-error.ts";
import { phraseIn } from "../common/phrase.ts";
import { contentsOf } from "../rooms/contents.ts";
import type { Room, Spot } from "../rooms/room.ts";
import { defaults, type Tuning } from "../tuning/constants.ts";
import { rulesOf } from "../tuning/rules.ts";
import { fits, floorUnder, outOfSlope } from "./collision.ts";
import { setCrouched } from "./crouch.ts";
import { freshMemory, freshTimers } from "./memory.ts";
import type { Sim } from "./sim.ts";

/** A fresh play, with the feet on the bottom edge of the start tile, or of `at`. Throws if the body cannot fit there. */
export function start(room: Room, tuning: Tuning = defaults, at: Spot = room.start): Sim {
  const rules = rulesOf(tuning);
  const { hitbox_w, hitbox_h, hitbox_h_crouch, hp, rope_count } = rules.tuning;
  const [x, y] = [at.x + 0.5, at.y + 1];
  const sim: Sim = {
    body: {
      x,
      y,
      vx: 0,
      vy: 0,
      width: hitbox_w,
      height: hitbox_h,
      state: "stand",
      facing: 1,
      hp,
      ropes: rope_count,
      fallTime: 0,
    },
    events: [],
    tick: 0,
    room,
    contents: contentsOf(room),
    rules,
    memory: freshMemory(rules.tuning),
    until: freshTimers(),
    coils: [],
    ropes: [],
    crumbling: [],
    gone: undefined,
    exposed: undefined,
  };

  sim.body.y = outOfSlope(sim);
  if (!fits(sim, x, sim.body.y, hitbox_h_crouch)) {
    const size = phraseIn("tiles")`${hitbox_w} × ${hitbox_h_crouch}`;
    const where = `row ${at.y + 1}, column ${at.x + 1} of the room`;
    throw new InputError(phraseIn("tiles")`a body of ${size}, crouched, does not fit at the start (${where})`);
  }
  setCrouched(sim, !fits(sim, x, sim.body.y, hitbox_h));
  if (!floorUnder(sim)) sim.body.state = "fall";
  else if (sim.memory.crouched) sim.body.state = "crouch";
  return sim;
}

/** An independent play at the same moment. The room and the tuning are shared, so this is cheap. */
export function copy(sim: Sim): Sim {
  // No spreads: V8 gives a spread of a spread ever new shapes, and `step` then runs three times slower.
  return {
    body: clone(sim.body),
    events: sim.events,
    tick: sim.tick,
    room: sim.room,
    contents: sim.contents,
    rules: sim.rules,
    // An empty object that is given this many fields becomes a hash table, twice as large and as slow.
    memory: Object.assign(freshMemory(sim.rules.tuning), sim.memory),
    until: clone(sim.until),
    coils: sim.coils.map(clone),
    ropes: sim.ropes.map(clone),
    crumbling: sim.crumbling.map(clone),
    gone: sim.gone,
    exposed: sim.exposed,
  };
}

const clone = <Plain extends object>(plain: Plain): Plain => Object.assign({}, plain);
