import type { Spot } from "../rooms/room.ts";
import { EPSILON, firstTile, lastTile } from "./collision.ts";
import type { Input } from "./listen.ts";
import { hasRock } from "./live-tiles.ts";
import { announce, type Coil, type Rope, type Sim } from "./sim.ts";
import { isGrounded } from "./state.ts";

export function throwRope(sim: Sim, input: Input): void {
  const { body } = sim;
  if (!input.throws || body.state === "rope") return;
  if (body.ropes === 0) {
    announce(sim, { type: "no_ropes" });
    return;
  }
  if (input.down) {
    const anchor = anchorBelow(sim);
    if (!anchor) {
      announce(sim, { type: "no_anchor" });
      return;
    }
    tie(sim, anchor.x, anchor.y);
  } else {
    sim.coils.push({ column: Math.floor(body.x), y: body.y - body.height, vy: -sim.rules.tuning.rope_throw_speed });
  }
  body.ropes--;
  announce(sim, { type: "throw" });
}

function anchorBelow(sim: Sim): Spot | undefined {
  const { body } = sim;
  if (body.state === "hang") return { x: Math.floor(body.x), y: sim.memory.gripRow };
  if (!isGrounded(body)) return undefined;
  // The next tile along, or for a body so wide that it covers that one, the first beyond its edge.
  const x = Math.floor(body.x + body.facing * Math.max(1, body.width / 2 + 2 * EPSILON));
  const y = lastTile(body.y);
  return hasRock(sim, x, y) || hasRock(sim, x, y + 1) ? undefined : { x, y };
}

function tie(sim: Sim, column: number, top: number): void {
  sim.ropes.push({ column, top, length: 1, paidOut: 0 });
}

/** Coils fly and ropes unroll, whatever the body is doing. */
export function advanceRopes(sim: Sim): void {
  for (const rope of sim.ropes) if (rope.paidOut >= 0) unroll(sim, rope);
  if (sim.coils.length > 0) sim.coils = sim.coils.filter((coil) => fly(sim, coil));
}

/** Returns false once the coil has anchored. */
function fly(sim: Sim, coil: Coil): boolean {
  const { tuning, dt } = sim.rules;
  coil.vy += tuning.rope_throw_gravity * dt;
  let row = firstTile(coil.y);
  if (coil.vy < 0) {
    coil.y += coil.vy * dt;
    const reached = firstTile(coil.y);
    while (row > reached && !hasRock(sim, coil.column, row - 1)) row--;
    if (row === reached) return true;
  }
  tie(sim, coil.column, row);
  return false;
}

function unroll(sim: Sim, rope: Rope): void {
  const { tuning, dt } = sim.rules;
  rope.paidOut += tuning.rope_unroll_speed * dt;
  while (rope.length <= rope.paidOut + EPSILON) {
    if (rope.length >= tuning.rope_length || hasRock(sim, rope.column, rope.top + rope.length)) rope.paidOut = -1;
    else rope.length++;
  }
}
