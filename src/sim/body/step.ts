import type { Tuning } from "../tuning/constants.ts";
import { rulesOf } from "../tuning/rules.ts";
import { airJump } from "./air-jump.ts";
import { catchRopeAcross } from "./catch-rope.ts";
import { climbRope } from "./climb-rope.ts";
import { crouch } from "./crouch.ts";
import { dash, endDash } from "./dash.ts";
import { fall } from "./fall.ts";
import { hang, loseCorner } from "./hang.ts";
import { dropThrough, jump } from "./jump.ts";
import { checkDeath, recover } from "./land.ts";
import { type Input, listen } from "./listen.ts";
import { crumble, startLooseTiles } from "./loose-tiles.ts";
import { lowerOff, stopAtLip } from "./lower-off.ts";
import { mantle } from "./mantle.ts";
import { retune } from "./retune.ts";
import { rideLifts } from "./ride-lift.ts";
import type { Buttons, Sim } from "./sim.ts";
import { leaveSpring } from "./spring.ts";
import { isOnLedge } from "./state.ts";
import { steer } from "./steer.ts";
import { tap } from "./tap.ts";
import { advanceRopes, throwRope } from "./throw-rope.ts";
import { descend, rise, travelAcross } from "./travel.ts";
import { wallJump } from "./wall-jump.ts";

// A move that is off is passed over here rather than inside it, since the calls alone slow every tick.

/** Plays one tick, changing `sim` in place. A different tuning takes over on the spot, even in mid-jump. */
export function step(sim: Sim, buttons: Buttons, tuning: Tuning = sim.rules.tuning): void {
  const rules = tuning === sim.rules.tuning ? sim.rules : rulesOf(tuning);
  if (rules !== sim.rules) retune(sim, rules);
  if (sim.events.length > 0) sim.events = [];
  sim.tick++;
  crumble(sim);
  if (sim.body.state !== "dead") {
    if (sim.contents.hasLifts) rideLifts(sim);
    const input = listen(sim, buttons);
    throwRope(sim, input);
    act(sim, input);
    if (sim.memory.thrown) leaveSpring(sim);
    if (rules.tuning.loose_hidden) tap(sim, input);
    startLooseTiles(sim);
    checkDeath(sim);
  }
  advanceRopes(sim);
}

function act(sim: Sim, input: Input): void {
  const { body } = sim;
  const { drop_through, wall_jump, air_jumps } = sim.rules.tuning;
  if (body.state === "dash") endDash(sim);
  recover(sim);
  loseCorner(sim);
  // Each of these returns true when it has placed the body for this tick.
  if ((input.dashes || body.state === "dash") && dash(sim, input)) return;
  if (body.state === "hang" && catchRopeAcross(sim, input, 0)) return;
  if (hang(sim, input) || mantle(sim) || lowerOff(sim) || climbRope(sim, input)) return;

  const dropping = drop_through && dropThrough(sim, input);
  crouch(sim, input);
  steer(sim, input);
  // The first of these that applies spends the press. They come before it travels, so a jump moves on that very tick.
  jump(sim, input);
  if (wall_jump) wallJump(sim);
  if (air_jumps > 0) airJump(sim);
  const dx = stopAtLip(sim, input);
  if (isOnLedge(body)) return;
  const fallSeconds = fall(sim, input);
  const { y } = body;
  if (!travelAcross(sim, input, dx)) return;
  // What a slope or a step has lifted it on the way is part of the rise, or a jump's height would follow the tick rate.
  if (body.vy < 0) rise(sim, input, Math.max(-body.vy * sim.rules.dt - (y - body.y), 0));
  else descend(sim, input, fallSeconds, dropping);
}
