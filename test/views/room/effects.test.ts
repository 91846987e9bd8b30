import { expect, test } from "vitest";
import { PlayedTake } from "../../../src/cells/takes/played-take.ts";
import { defaultUnits, scaleOf } from "../../../src/formats/text/units.ts";
import { defaults, parseRoom, parseTake, resolveTuning, start, step } from "../../../src/sim/index.ts";
import { Effects } from "../../../src/views/room/draw/effects.ts";
import { poseOf } from "../../../src/views/room/draw/poses.ts";
import { drawGhost } from "../../../src/views/takes/draw.ts";
import { buttons, flat, play } from "../../sim/play.ts";

/** The names of the shapes that `draw` asks a pen for. */
function shapesOf(draw) {
  const shapes = [];
  const call = (name, last) => (typeof last === "function" ? last() : shapes.push(name));
  draw(new Proxy({}, { get: (_, name) => (name === "view" ? {} : (...given) => call(name, given.at(-1))) }));
  return shapes;
}

const chute = `P#\n${".#\n".repeat(9)}##`;
const moves = {
  "an air jump": [chute, { air_jumps: 1 }, "jump", 1],
  "a wall jump": [chute, { wall_jump: true, wall_jump_reach: 0.5 }, "jump", 1],
  "a slide": [chute, { wall_slide: true }, "right", 60],
  "a dash": ["P.........\n##########", { dash_count: 1 }, "dash", 10],
  "a spring": ["PS\n##", {}, "right", 20],
  "a pickup": ["P*\n##", {}, "right", 20],
  "a tap": ["P\n#", { loose_hidden: true }, "up", 1],
};

function effectsOf([text, changes, words, ticks], isMotionReduced) {
  const effects = Object.assign(new Effects(), { isMotionReduced });
  const sim = start(parseRoom(text), resolveTuning(changes));
  for (let tick = 0; tick < ticks; tick++) {
    step(sim, buttons(words));
    effects.afterTick(sim, "blue", scaleOf("tiles", defaultUnits));
  }
  return effects;
}

const drawn = (effects) => shapesOf((pen) => [effects.drawBehind(pen), effects.draw(pen)]);

test.each(Object.keys(moves))("%s has an effect that fades, and none under reduced motion", (name) => {
  const effects = effectsOf(moves[name], false);
  expect(drawn(effects)).not.toEqual([]);
  effects.advance(1);
  expect(effects.isStill).toBe(true);
  expect(effectsOf(moves[name], true).isStill).toBe(true);
});

test("a slip is told in words even under reduced motion", () => {
  expect(drawn(effectsOf(["P\n%\n.\n#", { slip_limit: 3 }, "", 55], true))).toContain("label");
});

test.each(["right", "right up", "up", "left up", "left", "left down", "down", "right down"])(
  "a dash to the %s is drawn head first",
  (way) => {
    const { body } = play(flat, { dash_count: 1, dash_aim: "eight_way" }).hold("jump", 30).hold(`${way} dash`);
    const { head, hip } = poseOf(body, false);
    const heading = Math.atan2(head[1] - hip[1], head[0] - hip[0]);
    expect(Math.abs(heading - Math.atan2(-body.vy, body.vx * body.facing))).toBeLessThan(0.5);
  },
);

test("a ghost whose take ends on a lift is not left standing in the air", () => {
  const isSeen = (path, seconds) => {
    const room = parseRoom(`P........\n.........\n\nlift 0,1 width 2 ${path}`);
    const played = new PlayedTake({ ...parseTake("60"), room, start: room.start, tuning: defaults });
    return shapesOf((pen) => drawGhost(pen, played, "blue", seconds)).length > 0;
  };
  expect([isSeen("to 6,1 seconds 2", 0.5), isSeen("to 6,1 seconds 2", 1), isSeen("", 1)]).toEqual([true, false, true]);
});
