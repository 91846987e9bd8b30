import { median, range } from "d3";
import { expect, test } from "../browser/fixtures.ts";
import { currentLibrary, RELEASE, releasedLibrary } from "../released.ts";
import { cavern, presses } from "./seeded.ts";
import { report, summarise, timed } from "./timing.ts";

/** V8 optimises two copies of the same code a little differently, so each side is loaded afresh several times. */
const LOADS = 12;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 30;

/** Twenty seconds in each of 20 rooms with ledges, platforms, ropes, loose tiles and spikes. */
const plays = range(20).map((seed) => ({
  room: cavern(seed, 24, 30, "######--||%^"),
  buttons: presses(seed, 2400).flatMap(({ ticks, held }) => Array(ticks).fill(held)),
}));

/** Gives a function that plays them all, and times only the steps. Under the defaults, every newer move is off. */
function playerOf({ defaults, parseRoom, start, step }, watch = undefined) {
  const rooms = plays.map(({ room }) => parseRoom(room));
  return () => {
    const sims = rooms.map((room) => start(room, defaults));
    const { ms } = timed(() => {
      for (const [index, sim] of sims.entries()) {
        for (const held of plays[index].buttons) {
          // A dead body's tick costs nothing.
          if (sim.body.state === "dead") break;
          step(sim, held);
          watch?.(sim);
        }
      }
    });
    return { ms, ends: sims.map(({ tick, body: { x, y, hp } }) => ({ tick, x, y, hp })) };
  };
}

test(`step takes at most 1.15 times as long as at commit ${RELEASE}`, async () => {
  const times = { current: [], released: [], control: [] };
  for (let load = 0; load < LOADS; load++) {
    const players = {
      current: playerOf(await currentLibrary()),
      released: playerOf(await releasedLibrary()),
      control: playerOf(await releasedLibrary()),
    };
    expect(players.current().ends, "both sides do the same work").toEqual(players.released().ends);
    const sides = Object.keys(players);
    for (const round of range(-WARM_UP_ROUNDS, ROUNDS)) {
      sides.push(sides.shift()); // Each goes first in turn.
      for (const side of sides) {
        const { ms } = players[side]();
        if (round >= 0) times[side].push(ms);
      }
    }
  }
  const againstRelease = (side) => median(times[side], (ms, round) => ms / times.released[round]);
  summarise("20 plays of up to 20 s", times.current);
  summarise(`the same at commit ${RELEASE}`, times.released);
  report("ratio", againstRelease("current"), "", { atMost: 1.15 });
  report("noise: the release against itself is off by", 100 * Math.abs(againstRelease("control") - 1), "%", {
    atMost: 5,
  });
});

test("the plays that time step use every state, ropes and hard falls", async () => {
  const seen = new Set();
  playerOf(await releasedLibrary(), ({ body, events }) => {
    seen.add(body.state);
    for (const { type, damage } of events) seen.add(damage > 0 ? "hard fall" : type);
  })();
  const wanted = "stand walk run crouch jump fall hang climb_up lower_off rope dead throw crumble".split(" ");
  expect([...seen]).toEqual(expect.arrayContaining([...wanted, "hard fall"]));
});

test("a tick costs at most 1.25 times as much with 10,000 things far away as with 100", async () => {
  const { parseRoom, resolveTuning, start, step } = await currentLibrary();
  const tuning = resolveTuning({ air_jumps: 1, wall_slide: true, wall_jump: true, dash_count: 1, hp: 999 });
  const lines = (x, y) => [
    `lift ${x},${y} width 2 to ${x + 3},${y - 2} seconds 2`,
    `lift ${x},${y} width 2 to ${x + 20},${y} seconds 5`,
    `pickup ${x},${y - 1}`,
    `spring ${x + 2},${y} height 0.5`,
  ];
  // A wall keeps the body in the first 30 columns, with four things of its own.
  const grid = [...Array(299).fill(`${".".repeat(30)}#`), `P${".".repeat(29)}#`, "#".repeat(1200)].join("\n");
  const roomWith = (count) => {
    const far = range(count / 4 - 1).flatMap((index) => lines(100 + ((index * 37) % 1000), 5 + ((index * 11) % 290)));
    return parseRoom([grid, "", ...lines(5, 299), ...far].join("\n"));
  };
  const buttons = presses(1, 20_000).flatMap(({ ticks, held }) => Array(ticks).fill(held));
  const rooms = [100, 10_000].map(roomWith);
  const times = [[], []];
  for (const round of range(-WARM_UP_ROUNDS, ROUNDS)) {
    const ends = [];
    for (const side of round % 2 ? [0, 1] : [1, 0]) {
      const sim = start(rooms[side], tuning);
      const { ms } = timed(() => {
        for (const held of buttons) step(sim, held);
      });
      if (round >= 0) times[side].push(ms);
      ends.push(sim.body);
    }
    expect(ends[0], "both sides do the same work").toEqual(ends[1]);
    expect(ends[0].state).not.toBe("dead");
  }
  summarise("20,000 ticks among 100 things", times[0]);
  summarise("among 10,000", times[1]);
  const ratio = median(times[1], (ms, round) => ms / times[0][round]);
  report("ratio", ratio, "", { atMost: 1.25 });
});
