import { floorUnder } from "../../../src/sim/body/collision.ts";
import { isAirborne, isGrounded, states } from "../../../src/sim/body/state.ts";
import { copy, start, step } from "../../../src/sim/index.ts";
import { buttonsOf, DASH, DOWN, JUMP, LEFT, RIGHT, RUN, UP } from "../../../src/sim/reach/pads.ts";
import { placesIn, rowStoodIn } from "../../../src/sim/reach/places.ts";
import { isMoving } from "../../../src/sim/rooms/things.ts";
import { Tile } from "../../../src/sim/rooms/tiles.ts";
import { dice } from "../../bench/seeded.ts";

// Two plain searches that `reach` is measured against. Neither throws ropes, or knows anything of what a move can do.

/** Gathers the places stood in as "x y", and the pickups taken by their names. */
function visitsIn(room, tuning) {
  const { open } = placesIn(room, tuning);
  const unvisited = new Set(open.flatMap(({ kind, x, y, name }) => (kind === "stand" ? `${x} ${y}` : (name ?? []))));
  const visited = new Set();
  const visit = (place) => unvisited.delete(place) && visited.add(place);
  const tick = (sim, pad) => {
    step(sim, buttonsOf[pad]);
    if (isGrounded(sim.body)) visit(`${Math.floor(sim.body.x)} ${rowStoodIn(sim)}`);
    for (const { name } of sim.events) if (name) visit(name);
  };
  return { unvisited, visited, tick };
}

const either = (...groups) => groups.reduce((pads, group) => pads.flatMap((pad) => group.map((more) => pad | more)));

/**
 * Chooses buttons every 1/15 s, and merges states within `grain` tiles and 8 times that in tiles a second. It stops early
 * if it has been everywhere.
 */
export function breadthFirst(room, tuning, grain = 1 / 8) {
  const beat = Math.round(tuning.tick_rate / 15);
  const up = room.tiles.includes(Tile.rope) ? [0, UP] : [0];
  const falling = either([0, LEFT | RUN, RIGHT | RUN], up);
  const rising = either(falling, [0, JUMP]);
  const holding = either([0, LEFT, RIGHT, LEFT | RUN, RIGHT | RUN], [...up, DOWN], [0, JUMP]);
  const dashes = either([DASH], [LEFT, RIGHT, ...(tuning.dash_aim === "facing" ? [] : [LEFT | UP, RIGHT | UP, UP])]);
  const jumpCounts = ({ body, memory, tick, until }) =>
    (body.vy < 0 && memory.heldTicks >= 0) ||
    tick < until.coyote ||
    tuning.wall_jump ||
    memory.airJumpsUsed < tuning.air_jumps;
  const padsFor = (sim) => [
    ...(!isAirborne(sim.body) ? holding : jumpCounts(sim) ? rising : falling),
    ...(sim.memory.dashesUsed < tuning.dash_count ? dashes : []),
  ];
  const hasMoves = tuning.wall_jump || tuning.air_jumps > 0;
  const lifts = room.things.filter(isMoving);
  const keyOf = (sim) => {
    const { x, y, vx, vy, state, hp } = sim.body;
    const { jumpWasDown, airJumpsUsed, dashesUsed } = sim.memory;
    const isHeld = isAirborne(sim.body) && !hasMoves ? jumpCounts(sim) : jumpWasDown;
    const parts = [
      x / grain,
      y / grain + 100,
      vx / (8 * grain) + 100,
      vy / (8 * grain) + 100,
      states.indexOf(state) * 2 + isHeld,
      hp * 4 + airJumpsUsed * 2 + dashesUsed,
    ];
    const key = parts.reduce((sum, part) => sum * 256 + Math.round(part), 0);
    // Only a body that can stay where it is can wait for a lift.
    const waits = lifts.length > 0 && isGrounded(sim.body) && (vx === 0 || floorUnder(sim)?.lift);
    return waits ? `${key} ${(sim.tick / beat) % Math.round(30 * lifts[0].seconds)}` : key;
  };

  const { unvisited, visited, tick } = visitsIn(room, tuning);
  const seen = new Set();
  for (let wave = [start(room, tuning)]; wave.length > 0 && unvisited.size > 0; ) {
    const next = [];
    for (const from of wave) {
      for (const pad of padsFor(from)) {
        const sim = copy(from);
        for (let ticks = 0; ticks < beat; ticks++) tick(sim, pad);
        if (sim.body.state !== "dead" && seen.size < seen.add(keyOf(sim)).size) next.push(sim);
      }
    }
    wave = next;
  }
  return visited;
}

export function randomPad(below) {
  const chance = (pad, oneIn) => (below(oneIn) === 0 ? pad : 0);
  const side = [0, LEFT, LEFT, RIGHT, RIGHT][below(5)];
  return side | (RUN ^ chance(RUN, 5)) | (JUMP ^ chance(JUMP, 3)) | chance(UP, 5) | chance(DOWN, 10) | chance(DASH, 6);
}

/** Presses buttons at random for so many ticks in all. Every few seconds it goes back to some tile that it has been in. */
export function randomPlay(room, tuning, ticks, seed) {
  const below = dice(seed);
  const { unvisited, visited, tick } = visitsIn(room, tuning);
  const kept = [start(room, tuning)];
  const indexes = new Map();
  for (let left = ticks; left > 0 && unvisited.size > 0; ) {
    const sim = copy(kept[below(kept.length)]);
    const { body } = sim;
    for (let holds = 0; holds < 12 && body.state !== "dead"; holds++) {
      const pad = randomPad(below);
      for (let held = 1 + below(below(2) ? tuning.tick_rate / 2 : 4); held > 0; held--, left--) tick(sim, pad);
      if (isAirborne(body) || body.state === "dead") continue;
      const key = `${Math.floor(body.x)} ${Math.floor(body.y)} ${body.hp}`;
      if (!indexes.has(key)) indexes.set(key, kept.length);
      kept[indexes.get(key)] = copy(sim);
    }
  }
  return visited;
}
