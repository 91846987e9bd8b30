import { expect, test } from "vitest";
import { draw, flat, pit, play } from "../play.ts";

const SKY = { x: 40, y: -30 };
const dashing = (player) => player.trail.filter(({ state }) => state === "dash");

/** How far one dash from the sky goes on each axis. */
function dashed(words, changes = {}) {
  const player = play(flat, { dash_count: 1, ...changes }, SKY);
  const last = dashing(player.hold(`dash ${words}`, 60)).at(-1);
  return [last.x - 40.5, last.y + 29].map((length) => Number(length.toFixed(7)) + 0);
}

test("there is no dash unless the tuning has one", () => {
  expect(play(flat).hold("dash", 5).states).toEqual(["stand"]);
});

test.each([30, 50, 120, 240])("at %i Hz a dash goes its distance in a level line at even speed", (tick_rate) => {
  expect(dashed("", { tick_rate })).toEqual([4.5, 0]);
  const frames = dashing(play(flat, { dash_count: 1, tick_rate }, SKY).hold("dash").hold("left down", 60));
  expect(frames).toHaveLength(Math.ceil(0.15 * tick_rate));
  expect(new Set(frames.map(({ vx, vy, facing }) => `${vx} ${vy} ${facing}`)).size).toBe(1);
});

test("it goes the way that the body faces, unless it is aimed eight ways, where a diagonal is as long", () => {
  expect(dashed("left up")).toEqual([-4.5, 0]);
  const aimed = (words) => dashed(words, { dash_aim: "eight_way" });
  expect(["", "up", "down", "left"].map(aimed)).toEqual([
    [4.5, 0],
    [0, -4.5],
    [0, 4.5],
    [-4.5, 0],
  ]);
  expect(aimed("left up")).toEqual([-3.1819805, -3.1819805]);
});

test("it ends at the exit speed, which is walking speed unless it is given", () => {
  const exit = (words, changes) =>
    play(flat, { dash_count: 1, dash_aim: "eight_way", air_control: 0, ...changes }, SKY).hold(`dash ${words}`, 19)
      .body;
  expect([exit("right", {}).vx, exit("right", { dash_exit_speed: 20 }).vx]).toEqual([5.5, 20]);
  // A cut belongs to jumps, and must not shorten this rise.
  expect(exit("up", { dash_exit_speed: 20, jump_hold_mode: "cut" }).vy).toBeCloseTo(-20 + 50 / 120);
});

test("a button that is kept down dashes once", () => {
  expect(play(flat, { dash_count: 3 }).hold("dash", 200).events("dash")).toHaveLength(1);
});

test("dashes are counted in the air, come back on a floor, and wait for the cooldown", () => {
  const mash = (player) => {
    for (let press = 0; press < 40; press++) player.hold("dash").hold("");
    return player.events("dash").map(({ tick }) => tick);
  };
  expect(mash(play(flat, { dash_count: 2 }, SKY))).toEqual([1, 25]);
  expect(mash(play(flat, { dash_count: 1 }))).toEqual([1, 25, 49, 73]);
});

test("a dash along the floor is no landing, and a jump straight after it has the dash back", () => {
  const player = play(flat, { dash_count: 1, dash_cooldown: 0 }).hold("dash", 15).hold("jump", 10).hold("dash");
  expect(player.states).toEqual(["dash", "jump", "dash"]);
  expect(player.events("land")).toEqual([]);
});

test("a jump still works just after a dash has left an edge", () => {
  const player = play(pit(5), { dash_count: 1, dash_distance: 2 }).hold("dash", 18);
  expect(player.body.x).toBeCloseTo(3.5);
  expect(player.hold("jump").body.state).toBe("jump");
});

test("the longest dash in one tick stops at a thin wall", () => {
  const changes = { dash_count: 1, dash_distance: 50, dash_time: 0.01, tick_rate: 30 };
  const player = play(draw("P...#......\n###########"), changes).hold("dash", 5);
  expect(player.body).toMatchObject({ x: 3.7, vx: 0 });
});

test("a wall stops only the blocked axis", () => {
  const player = play(draw(`${".#\n".repeat(9)}P#\n##`), { dash_count: 1, dash_aim: "eight_way" });
  expect(player.hold("right up dash", 18).body).toMatchObject({ x: 0.7, y: expect.closeTo(10 - 4.5 / Math.SQRT2) });
});

test("a dash resets the fall clock", () => {
  const player = play(pit(20), { dash_count: 1 }).until("right", ({ y }) => y > 19);
  expect(player.hold("left dash").untilLanding().landing.damage).toBe(0);
});

test("a dash meets the hazards and goals on its way", () => {
  const changes = { dash_count: 1, dash_time: 0.01, tick_rate: 30 };
  expect(play(draw("P.G.....\n########"), changes).hold("dash").events("goal")).toHaveLength(1);
  expect(play(draw("P.^.....\n########"), changes).hold("dash").body.state).toBe("dead");
});

test("a dash lets go of a ledge", () => {
  const player = play(draw(".......#\n......P#\n########"), { dash_count: 1 }).until("right jump", "hang");
  expect(player.hold("left dash", 18).body).toMatchObject({ x: expect.closeTo(2.2), facing: -1 });
});

test("a change of tick rate in mid-dash keeps its length to within a tick", () => {
  const player = play(flat, { dash_count: 1 }, SKY).hold("dash", 9).tune({ tick_rate: 240 }).hold("", 60);
  expect(Math.abs(dashing(player).at(-1).x - 45)).toBeLessThanOrEqual(30 / 120);
});

test("a change of dash_time in mid-dash keeps its length", () => {
  const player = play(flat, { dash_count: 1, dash_time: 0.5 }, SKY).hold("dash", 30).tune({ dash_time: 0.05 });
  expect(dashing(player.hold("", 60)).at(-1).x).toBeCloseTo(45);
});

test("a dash that lands on a ledge and slides off it has its dash and air jump back", () => {
  const room = draw(`P.......\n........\n.##.....\n${"........\n".repeat(9)}########`);
  const player = play(room, { dash_count: 1, dash_aim: "eight_way", air_jumps: 1, coyote_time: 0, dash_cooldown: 0 });
  player.hold("jump").hold("right down dash", 20).hold("jump").hold("dash");
  expect(["land", "jump", "dash"].map((type) => player.events(type).length)).toEqual([1, 2, 2]);
});

test("a dash from the very edge has coyote time too", () => {
  const changes = { dash_count: 1, coyote_time: 0.25 };
  const player = play(pit(5), changes).until("right", ({ x }) => x > 3.2);
  expect(player.hold("dash", 18).hold("jump").body.state).toBe("jump");
});

test("a dash along loose tiles sets them falling", () => {
  const player = play(draw("P.........\n#%%%######"), { dash_count: 1 }).hold("dash", 240);
  expect(player.events("crumble")).toHaveLength(3);
});
