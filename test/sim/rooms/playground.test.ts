import { expect, test } from "vitest";
import { Graph } from "../../../src/cells/graph/graph.ts";
import { readRoom } from "../../../src/cells/kinds/room.ts";
import { parseNotebook } from "../../../src/cells/notebook/file.ts";
import { isGrounded } from "../../../src/sim/body/state.ts";
import { builtInRooms } from "../../../src/sim/rooms/built-in.ts";
import { playgroundRoom } from "../../../src/sim/rooms/playground.ts";
import { parseRoom, roomText } from "../../../src/sim/rooms/room-text.ts";
import { play } from "../play.ts";

const room = playgroundRoom();
const GROUND = room.start.y + 1;

const falling = ({ vy }) => vy >= 0;
const hasPickup = (game) => () => game.sim.events.some(({ type }) => type === "pickup");
const board = (game) => game.hold("jump", 30).untilLanding();

/** Jumps from each wall that it comes to, holding `towards(jumps so far)`, and climbs on to the top. */
function climb(game, height, towards) {
  game.until(`jump ${towards(0)}`, falling);
  for (let jumps = 0; jumps < 20 && game.body.y > GROUND - height; jumps++) {
    game.until(towards(jumps), ({ vx, state }) => vx === 0 || state !== "fall").hold(towards(jumps));
    game.until(`jump ${towards(jumps + 1)}`, (body) => game.last.length > 0 && falling(body));
  }
  return game;
}

/** The move that each station needs, if any, and a way to its pickup. */
const ways = {
  "Air jump": [{ air_jumps: 1 }, (game) => game.hold("jump", 36).hold("").until("jump right", hasPickup(game))],
  "Wall slide": [
    { wall_slide: true },
    (game) => {
      game.until("right up", "rope").hold("up", 400).hold("jump right", 30).untilLanding();
      game.until("right", "fall").hold("right", 6).until("left", "wall_slide").untilLanding("left");
    },
  ],
  "Wall jump shaft": [
    { wall_jump: true, ledge_grab: false },
    (game) => climb(game, 8, (jumps) => (jumps % 2 ? "left" : "right")).until("right", hasPickup(game)),
  ],
  "Single wall": [
    { wall_jump: true, wall_jump_kick: 4, wall_jump_lock: 0.1, ledge_grab: false },
    (game) => climb(game.hold("right", 10), 5, () => "right").until("right", hasPickup(game)),
  ],
  Dash: [
    { dash_count: 1 },
    (game) => {
      game.hold("left", 40).hold("", 20);
      board(board(board(game)));
      game.until("right", "fall").hold("right jump", 36).until("right dash", hasPickup(game));
    },
  ],
  "45° slope": [{}, (game) => game.until("right", hasPickup(game))],
  "Gentle slope": [{}, (game) => game.until("right", hasPickup(game))],
  "Half blocks": [
    {},
    (game) => game.hold("right", 40).hold("right jump").untilLanding("right").until("right jump", hasPickup(game)),
  ],
  "Lift across": [{}, (game) => board(game.hold("right", 30)).hold("", 260).until("jump", hasPickup(game))],
  "Lift up and down": [
    {},
    (game) =>
      game
        .hold("jump", 60)
        .until("", ({ y }) => y < GROUND - 5.9)
        .hold("right jump", 40)
        .until("right", hasPickup(game)),
  ],
  "Lift with stops": [{}, (game) => board(game.hold("right", 16)).until("", hasPickup(game))],
  Springs: [{}, (game) => game.until("right", "jump").hold("", 30).until("right", hasPickup(game))],
  Pickups: [{}, (game) => game.until("right", hasPickup(game))],
};

test.each(room.stations)("the pickup at $label can be won, and the ground regained alive", (station) => {
  const [changes, way] = ways[station.label];
  const game = play(room, changes, station);
  way(game);
  const next = room.stations[room.stations.indexOf(station) + 1];
  expect(game.events("pickup")[0].x).toBeGreaterThan(station.x);
  expect(game.events("pickup")[0].x).toBeLessThan(next?.x ?? room.width);
  game.until("right", (body) => isGrounded(body) && body.y === GROUND);
  expect(game.body.hp).toBeGreaterThan(0);
});

test.each(["Air jump", "Wall jump shaft", "Single wall", "Dash"])(
  "the same presses fail at %s without its move",
  (label) => {
    const station = room.stations.find((each) => each.label === label);
    const game = play(room, { ledge_grab: false }, station);
    try {
      ways[label][1](game);
    } catch (error) {
      expect(error.message).toContain("never led to");
    }
    expect(game.events("pickup").filter(({ x }) => x < station.x + 13)).toEqual([]);
  },
);

test.each([
  ["right", room.stations[0], room.stations.at(-1)],
  ["left", room.stations.at(-1), room.stations[0]],
])("a character with none of the moves gets past every station going %s", (way, from, to) => {
  const game = play(room, { rope_count: 0, ledge_grab: false }, from);
  const isPast = ({ x }) => (x - to.x) * (to.x - from.x) > 0;
  for (let hops = 0; hops < 10 && !isPast(game.body); hops++) {
    game.until(way, (body) => isPast(body) || (game.last.length > 0 && body.vx === 0)).hold(`${way} jump`, 20);
  }
  expect(isPast(game.body)).toBe(true);
});

test("a body as tall as Celeste's walks under the pillars", () => {
  const game = play(room, { hitbox_h: 1.375 }, room.stations[0]);
  const dash = room.stations.find(({ label }) => label === "Dash");
  game.until("right run", ({ x }) => x > dash.x);
  expect(game.body.y).toBe(GROUND);
});

test("the copy that goes with a kept take has the same lifts and slopes", () => {
  expect(parseRoom(roomText(room)).things).toEqual(room.things);
});

test("the first three rooms keep their keys, and a cell named playground wins", () => {
  expect([...builtInRooms.keys()]).toEqual(["calibration", "shaft", "walls", "playground"]);
  const widthIn = (text) =>
    new Graph(parseNotebook(text)).consult((inputs) => readRoom("playground", inputs)).value.width;
  expect([widthIn(""), widthIn("~~~room playground\nP.\n##\n~~~\n")]).toEqual([room.width, 2]);
});
