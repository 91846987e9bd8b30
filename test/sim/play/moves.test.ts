import { expect, test } from "vitest";
import { thingsIn } from "../../../src/sim/body/live-things.ts";
import { defaults, parseRoom, parseTake, replay, resolveTuning } from "../../../src/sim/index.ts";
import { cameraOn, VIEW } from "../../../src/sim/play/camera.ts";
import { Play } from "../../../src/sim/play/play.ts";
import { isLostToSlips, pickupsTaken, stockOf } from "../../../src/sim/play/score.ts";
import { MAX_TRAIL_POINTS } from "../../../src/sim/play/trail.ts";
import { fallWarning } from "../../../src/views/room/draw/fall-warning.ts";

const flat = parseRoom(`.P\n${"#".repeat(30)}`);
const wall = parseRoom(`${"..#\n".repeat(12)}.P#\n###`);
const ferry = parseRoom(".P...*......\n............\n............\n\nlift 0,1 width 3 to 8,1 seconds 2");
const hoist = parseRoom(`${"...\n".repeat(8)}.P.\n...\n\nlift 0,9 width 3 to 0,1 seconds 4`);

function hold(play, lines, tuning = play.sim.rules.tuning) {
  for (const { ticks, buttons } of parseTake(lines.replaceAll(",", "\n")).holds) {
    for (let tick = 0; tick < ticks; tick++) play.tick(buttons, tuning);
  }
  return play;
}

const played = (room, changes, lines) => hold(new Play(room, resolveTuning(changes)), lines);
const liftX = ({ sim }) => thingsIn(sim)[0].x;

const flights = {
  "an air jump": [flat, { air_jumps: 1, air_jump_apex: 1.2 }, "20 jump, 5, 150 jump", 1.2],
  "a wall jump": [wall, { wall_jump: true, wall_jump_apex: 2 }, "30 jump right, 1 right, 150 jump", 2],
  "a jump that slides down a wall": [wall, { wall_slide: true }, "50 jump right", 1.6],
  "a spring": [parseRoom("P.S.....\n########"), {}, "30 right, 50 right, 60", 5],
  "a spring that is fallen on": [parseRoom("P..S........\n############"), { spring_apex: 3 }, "120 jump right", 3],
  "a jump off a rising lift": [hoist, {}, "1 down, 20, 40 jump", 1.6],
  "a jump off a sinking lift": [hoist, {}, "1 down, 520, 40 jump", 1.6],
  "a jump with a dash after its peak": [flat, { dash_count: 1 }, "45 jump, 100 dash", 1.6],
  "a dash straight up": [flat, { dash_count: 1, dash_aim: "eight_way", dash_exit_speed: 0 }, "100 up dash", 4.5],
};

test.each(Object.keys(flights))("the trail of %s reads the height that it gained, and so does a rewind", (name) => {
  const [room, changes, lines, height] = flights[name];
  const play = played(room, changes, lines);
  const { trail } = play;
  expect(trail.hasPeaked).toBe(true);
  expect(trail.height).toBeCloseTo(height, 5);
  play.seek(play.position);
  expect(play.trail).toEqual(trail);
});

test("an air jump's trail goes back to the floor", () => {
  const { trail } = played(flat, { air_jumps: 1 }, "20 jump, 5, 150 jump");
  expect([trail.points[0].y, trail.points.at(-1).y]).toEqual([1, 1]);
});

test("a jump that a dash cuts short has no apex", () => {
  const { trail } = played(flat, { dash_count: 1 }, "10 jump, 100 dash");
  expect(trail).toMatchObject({ hasEnded: true, hasPeaked: false });
});

test("a body that bounces for ever has a trail that keeps up with it", () => {
  const { trail, sim } = played(parseRoom("P\n.\nS\n#"), {}, "6000");
  expect(trail.points.length).toBeLessThan(MAX_TRAIL_POINTS);
  expect(trail.points.at(-1).y).toBe(sim.body.y);
});

test("an air jump or a slide takes back the warning of a long fall", () => {
  const chute = parseRoom(`P#\n${".#\n".repeat(30)}##`);
  const changes = { air_jumps: 1, wall_slide: true };
  expect(fallWarning(played(chute, changes, "100").sim).level).toBeGreaterThan(0);
  expect(fallWarning(played(chute, changes, "100, 45 jump").sim).level).toBe(0);
  expect(fallWarning(played(chute, changes, "100, 20 right").sim)).toBeUndefined();
});

test.each([
  ["a dash upward", flat, { dash_count: 1, dash_aim: "eight_way" }, "5 up dash"],
  ["a strong spring", parseRoom("PS\n##"), { spring_apex: 100 }, "20 right"],
])("the camera keeps %s in view", (_, room, changes, lines) => {
  const { body, rules } = played(room, changes, lines).sim;
  expect(body.vy).toBeLessThan(-25);
  expect(body.y - cameraOn(body, rules.tuning).y).toBeLessThan(VIEW.height * 0.7);
});

test("lifts wait for the first press, while a change of tuning is taken up", () => {
  const play = hold(new Play(ferry, defaults), "500", resolveTuning({ hitbox_w: 0.4 }));
  expect([liftX(play), play.tape.length, play.areLiftsRunning, play.sim.body.width]).toEqual([0, 0, false, 0.4]);
  hold(play, "1 down, 119");
  expect([liftX(play), play.tape.length, play.areLiftsRunning]).toEqual([4, 120, true]);
  expect(play.tape.tunings).toHaveLength(1);
});

test("a take that waits a long time for a lift replays to the very place", () => {
  const room = parseRoom("P...........\n#...........\n\nlift 8,1 width 3 to 1,1 seconds 3");
  const play = played(room, {}, "77, 1 down, 340, 30 right, 200");
  expect(play.sim.body.x).toBeGreaterThan(4);
  expect(play.sim.body).toMatchObject(replay(room, play.tape.toTake(120)).ticks.at(-1));
});

test("rewinding puts lifts and pickups back, and play goes on from there", () => {
  const play = played(ferry, {}, "1 down, 179");
  expect([liftX(play), pickupsTaken(play.sim)]).toEqual([6, 1]);
  play.seek(30);
  expect([liftX(play), pickupsTaken(play.sim)]).toEqual([1, 0]);
  hold(play, "150");
  expect([liftX(play), pickupsTaken(play.sim)]).toEqual([6, 1]);
});

test("pickups are counted whether drawn or placed, and fallen rock is not one", () => {
  const room = parseRoom("P.*.....*\n#%####.##\n\npickup 4,0");
  const play = played(room, {}, "90 right, 100");
  expect([pickupsTaken(play.sim), stockOf(room).pickups]).toEqual([2, 3]);
});

test("a race's clock runs from the first press, through any rest, to the goal", () => {
  const room = parseRoom("P..G..\n######");
  const play = played(room, { slip_limit: 3 }, "300, 1 down, 599, 80 right, 600");
  const { goal_tick } = replay(room, parseTake("1 down\n599\n80 right"));
  expect(play.endSeconds).toBeCloseTo((goal_tick + 1) / 120, 9);
  play.seek(goal_tick);
  expect(play.endSeconds).toBeUndefined();
  play.replayTick();
  expect(play.endSeconds).toBeCloseTo((goal_tick + 1) / 120, 9);
});

test("the room is not at rest while the body taps", () => {
  expect(played(flat, { loose_hidden: true }, "1 up, 30").isStill).toBe(false);
  expect(played(flat, { loose_hidden: true }, "1 up, 70").isStill).toBe(true);
});

test("only the slip that meets the limit loses the attempt", () => {
  const room = parseRoom("P\n%\n.\n%\n.\n^\n#");
  const [lost, spiked] = [2, 3].map((slip_limit) => played(room, { slip_limit }, "400").sim);
  expect([lost.body.state, spiked.body.state]).toEqual(["dead", "dead"]);
  expect([isLostToSlips(lost), isLostToSlips(spiked)]).toEqual([true, false]);
});
