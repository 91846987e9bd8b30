import type { Tuning } from "../tuning/constants.ts";
import { rulesOf } from "../tuning/rules.ts";
import { catchRopeAcross } from "./catch-rope.ts";
import { climbRope } from "./climb-rope.ts";
import { crouch } from "./crouch.ts";
import { fall } from "./fall.ts";
import { hang, loseCorner } from "./hang.ts";
import { dropThrough, jump } from "./jump.ts";
import { checkDeath } from "./land.ts";
import { type Input, listen } from "./listen.ts";
import { crumble, startLooseTiles } from "./loose-tiles.ts";
import { lowerOff, stopAtLip } from "./lower-off.ts";
import { mantle } from "./mantle.ts";
import { retune } from "./retune.ts";
import type { Buttons, Sim } from "./sim.ts";
import { isOnLedge } from "./state.ts";
import { steer } from "./steer.ts";
import { advanceRopes, throwRope } from "./throw-rope.ts";
import { descend, rise, travelAcross } from "./travel.ts";

/** Plays one tick, changing `sim` in place. A different tuning takes over on the spot, even in mid-jump. */
export function step(sim: Sim, buttons: Buttons, tuning: Tuning = sim.rules.tuning): void {
  const rules = tuning === sim.rules.tuning ? sim.rules : rulesOf(tuning);
  if (rules !== sim.rules) retune(sim, rules);
  if (sim.events.length > 0) sim.events = [];
  sim.tick++;
  crumble(sim);
  if (sim.body.state !== "dead") {
    const input = listen(sim, buttons);
    throwRope(sim, input);
    act(sim, input);
    startLooseTiles(sim);
    checkDeath(sim);
  }
  advanceRopes(sim);
}

function act(sim: Sim, input: Input): void {
  const { body } = sim;
  loseCorner(sim);
  if (body.state === "hang" && catchRopeAcross(sim, input, body.x)) return;
  // Each of these returns true when it has placed the body for this tick.
  if (hang(sim, input) || mantle(sim) || lowerOff(sim) || climbRope(sim, input)) return;

  const dropping = dropThrough(sim, input);
  crouch(sim, input);
  steer(sim, input);
  jump(sim, input); // before it travels: a jump moves on the tick of the press
  const dx = stopAtLip(sim, input);
  if (isOnLedge(body)) return;
  const fallSeconds = fall(sim, input);
  if (!travelAcross(sim, input, dx)) return;
  if (body.vy < 0) rise(sim, input, -body.vy * sim.rules.dt);
  else descend(sim, input, fallSeconds, dropping);
}
