import { hasFloorLevel } from "../../../src/sim/body/collision.ts";
import { isAirborne, isGrounded, states } from "../../../src/sim/body/state.ts";
import { copy, start, step } from "../../../src/sim/index.ts";
import { placesIn } from "../../../src/sim/reach/places.ts";
import { buttonsOf, DOWN, JUMP, LEFT, RIGHT, RUN, UP } from "../../../src/sim/reach/runner.ts";
import { Tile } from "../../../src/sim/rooms/tiles.ts";

const either = (...groups) => groups.reduce((pads, group) => pads.flatMap((pad) => group.map((more) => pad | more)));

/**
 * The plain search that `reach` is measured against. It chooses buttons every 1/15 s, merges states within 1/8 tile
 * and 1 tile/s, throws no ropes, and stops early if it has stood everywhere. Gives its stands as "x y".
 */
export function breadthFirst(room, tuning) {
  const beat = Math.round(tuning.tick_rate / 15);
  const up = room.tiles.includes(Tile.rope) ? [0, UP] : [0];
  const falling = either([0, LEFT | RUN, RIGHT | RUN], up);
  const rising = either(falling, [0, JUMP]);
  const holding = either([0, LEFT, RIGHT, LEFT | RUN, RIGHT | RUN], [...up, DOWN], [0, JUMP]);
  const jumpCounts = ({ body, memory, tick, until }) => (body.vy < 0 && memory.heldTicks >= 0) || tick < until.coyote;
  const padsFor = (sim) => (!isAirborne(sim.body) ? holding : jumpCounts(sim) ? rising : falling);
  const keyOf = (sim) => {
    const { x, y, vx, vy, state, hp } = sim.body;
    const isHeld = isAirborne(sim.body) ? jumpCounts(sim) : sim.memory.jumpWasDown;
    const parts = [x * 8, y * 8 + 100, vx + 100, vy + 100, states.indexOf(state) * 2 + isHeld, hp];
    return parts.reduce((key, part) => key * 256 + Math.round(part), 0);
  };

  const unvisited = new Set(
    placesIn(room, tuning).open.flatMap(({ kind, x, y }) => (kind === "stand" ? `${x} ${y}` : [])),
  );
  const stands = new Set();
  const seen = new Set();
  for (let wave = [start(room, tuning)]; wave.length > 0 && unvisited.size > 0; ) {
    const next = [];
    for (const from of wave) {
      for (const pad of padsFor(from)) {
        const sim = copy(from);
        const { body } = sim;
        for (let tick = 0; tick < beat; tick++) {
          step(sim, buttonsOf[pad]);
          if (!isGrounded(body) || !hasFloorLevel(sim, Math.floor(body.x))) continue;
          const stand = `${Math.floor(body.x)} ${body.y - 1}`;
          stands.add(stand);
          unvisited.delete(stand);
        }
        if (body.state !== "dead" && seen.size < seen.add(keyOf(sim)).size) next.push(sim);
      }
    }
    wave = next;
  }
  return stands;
}
