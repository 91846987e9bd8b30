import { InputError } from "../common/input-error.ts";
import { phraseIn } from "../common/phrase.ts";
import { contentsOf } from "../rooms/contents.ts";
import type { Room, Spot } from "../rooms/room.ts";
import { defaults, type Tuning } from "../tuning/constants.ts";
import { rulesOf } from "../tuning/rules.ts";
import { fits, floorUnder, outOfSlope } from "./collision.ts";
import { setCrouched } from "./crouch.ts";
import { copyMemory, copyTimers, freshMemory, freshTimers } from "./memory.ts";
import type { Body, Sim } from "./sim.ts";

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

  // A body that is wider than its tile stands against the wall beside it.
  const overhang = Math.max(hitbox_w - 1, 0) / 2;
  const isPlaced = [x, x + overhang, x - overhang].some((each) => {
    Object.assign(sim.body, { x: each, y });
    sim.body.y = outOfSlope(sim);
    return fits(sim, each, sim.body.y, hitbox_h_crouch);
  });
  if (!isPlaced) {
    const size = phraseIn("tiles")`${hitbox_w} × ${hitbox_h_crouch}`;
    const where = `row ${at.y + 1}, column ${at.x + 1} of the room`;
    throw new InputError(phraseIn("tiles")`a body of ${size}, crouched, does not fit at the start (${where})`);
  }
  setCrouched(sim, !fits(sim, sim.body.x, sim.body.y, hitbox_h));
  if (!floorUnder(sim)) sim.body.state = "fall";
  else if (sim.memory.crouched) sim.body.state = "crouch";
  // So that every play has the one shape that V8 has tuned `step` for.
  return copy(sim);
}

/** An independent play at the same moment. The room and the tuning are shared, so this is cheap. */
export function copy(sim: Sim): Sim {
  // Field by field: Object.assign takes ten times as long, and a spread of a spread makes `step` three times slower.
  return {
    body: copyBody(sim.body),
    events: sim.events,
    tick: sim.tick,
    room: sim.room,
    contents: sim.contents,
    rules: sim.rules,
    memory: copyMemory(sim.memory),
    until: copyTimers(sim.until),
    coils: sim.coils.map(clone),
    ropes: sim.ropes.map(clone),
    crumbling: sim.crumbling.map(clone),
    gone: sim.gone,
    exposed: sim.exposed,
  };
}

const copyBody = ({ x, y, vx, vy, width, height, state, facing, hp, ropes, fallTime }: Body): Body => ({
  x,
  y,
  vx,
  vy,
  width,
  height,
  state,
  facing,
  hp,
  ropes,
  fallTime,
});

const clone = <Plain extends object>(plain: Plain): Plain => Object.assign({}, plain);
