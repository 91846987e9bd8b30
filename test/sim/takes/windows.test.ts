import fc from "fast-check";
import { expect, test } from "vitest";
import { isAirborne } from "../../../src/sim/body/state.ts";
import { finish } from "../../../src/sim/common/work.ts";
import { parseRoom, parseTake, replay, resolveTuning, start, step } from "../../../src/sim/index.ts";
import { tightestWindow, timingWindows } from "../../../src/sim/takes/windows.ts";

const gapRoom = (gap) => parseRoom(`.P\n######${".".repeat(gap)}${"#".repeat(20)}\n${"\n".repeat(4)}#`);
const staged = (room, lines, changes = {}) => ({
  ...parseTake(lines),
  room,
  start: room.start,
  tuning: resolveTuning(changes),
});
const windowsOf = (...stage) => finish(timingWindows(staged(...stage)));
const inTicks = (window, rate = 120) =>
  Object.fromEntries(Object.entries(window).map(([name, seconds]) => [name, Math.round(seconds * rate)]));

test("a window is the run of presses that land across the gap, as trying each one from the start finds", () => {
  const cases = fc.record({
    gap: fc.integer({ min: 2, max: 5 }),
    hold: fc.integer({ min: 1, max: 40 }),
    pick: fc.nat(),
    changes: fc.record({
      gravity: fc.integer({ min: 35, max: 80 }),
      coyote_time: fc.constantFrom(0, 0.08, 0.15),
      ledge_grab: fc.boolean(),
    }),
  });
  let tried = 0;
  fc.assert(
    fc.property(cases, ({ gap, hold, pick, changes }) => {
      const [room, tuning] = [gapRoom(gap), resolveTuning(changes)];
      const lines = (press) => `${press} right run\n${hold} right run jump\n${300 - press} right run`;
      const crosses = (press) => {
        const sim = start(room, tuning);
        let hasJumped = false;
        while (sim.tick < 300 && !(hasJumped && !isAirborne(sim.body))) {
          step(sim, { right: true, run: true, jump: sim.tick >= press && sim.tick < press + hold });
          hasJumped ||= sim.events.some(({ type }) => type === "jump");
        }
        const { x, y, state } = sim.body;
        return hasJumped && x > 6.5 && (y === 1 || state === "hang");
      };
      const working = [...Array(120).keys()].filter(crosses);
      if (working.length === 0) return;
      tried++;
      const press = working[pick % working.length];
      let [first, last] = [press, press];
      while (working.includes(first - 1) && press - first < 60) first--;
      while (working.includes(last + 1) && last - press < 60) last++;
      const [window] = windowsOf(room, lines(press), changes);
      expect(inTicks(window)).toMatchObject({
        pressed: press,
        early: press - first,
        late: last - press,
        width: last - first + 1,
      });
    }),
    { seed: 4, numRuns: 30 },
  );
  expect(tried).toBeGreaterThan(15);
});

test("the coyote and buffer parts are just what turning those off takes away", () => {
  const room = parseRoom(".P\n#####.....##...########\n#####^^^^^##^^^########");
  const lines = "46 right run\n36 right run jump\n38 right run\n36 right run jump\n100 right run";
  const widths = (changes) => windowsOf(room, lines, changes).map((window) => inTicks(window).width);
  const windows = windowsOf(room, lines).map((window) => inTicks(window));
  expect(windows[1].coyote * windows[1].buffer).toBeGreaterThan(0);
  expect(widths({ coyote_time: 0 })).toEqual(windows.map(({ width, coyote }) => width - coyote));
  expect(widths({ jump_buffer: 0 })).toEqual(windows.map(({ width, buffer }) => width - buffer));
});

test("a jump to its death has no window, and a press that is no jump has no row", () => {
  const doomed = staged(gapRoom(12), "50 right run\n10 right run jump\n10 right run\n5 jump\n200");
  expect(finish(timingWindows(doomed)).map(({ width }) => width)).toEqual([0]);
  expect(finish(tightestWindow(doomed))).toBe(0);
  expect(finish(tightestWindow(staged(gapRoom(2), "30 right")))).toBe(Infinity);
});

test("a take that ends in the air is followed to its landing, and the search stops at half a second", () => {
  expect(windowsOf(gapRoom(2), "100\n3 jump")).toMatchObject([{ early: 0.5, late: 0.5 }]);
});

/** The presses, of those from `first` to `last`, with which the take ends on the far ledge. */
function landing(room, linesFor, changes, [first, last]) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index).filter((press) => {
    const end = replay(room, parseTake(linesFor(press)), resolveTuning(changes)).ticks.at(-1);
    return end.y === 1 && end.x > 6;
  });
}

test.each([
  ["air jump", "jump", { air_jumps: 1 }],
  ["dash", "dash", { dash_count: 1, dash_distance: 2.5 }],
])("the window of the %s is the run of presses that carry it across", (move, button, moves) => {
  const [room, changes] = [gapRoom(5), { ...moves, ledge_grab: false }];
  const lines = (press) => `100 right\n20 right jump\n${press - 120} right\n30 right ${button}\n${370 - press} right`;
  const working = landing(room, lines, changes, [121, 230]);
  const press = working[working.length >> 1];
  const windows = windowsOf(room, lines(press), changes);
  expect(windows.map((window) => window.move)).toEqual(["jump", move]);
  expect(inTicks(windows[1])).toMatchObject({ early: press - working[0], late: working.at(-1) - press });
  expect(windows[0].width).toBeGreaterThan(0);
});

test("a wall jump's window grows by what wall coyote time buys", () => {
  const room = parseRoom("....#\n....#\n....#\n...P#\n#####");
  const lines = "25 right jump\n1 right\n2 left\n20 left jump\n120";
  const wallJumpWith = (wall_coyote_time) => windowsOf(room, lines, { wall_jump: true, wall_coyote_time })[1];
  const [strict, kind] = [0, 0.1].map(wallJumpWith);
  expect(strict).toMatchObject({ move: "wall jump", coyote: 0 });
  expect(kind.coyote).toBeGreaterThan(0.05);
  expect(kind.width - kind.coyote).toBeCloseTo(strict.width, 9);
});

test("a press of a move that is off has no window", () => {
  const windows = windowsOf(gapRoom(1), "20 jump\n5\n5 jump dash\n100");
  expect(windows.map(({ move }) => move)).toEqual(["jump"]);
});
