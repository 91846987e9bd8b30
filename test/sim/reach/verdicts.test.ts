import { describe, expect, test } from "vitest";
import { firstWhere } from "../../../src/sim/common/binary-search.ts";
import { parseRoom, replay, resolveTuning } from "../../../src/sim/index.ts";
import { reach } from "../../../src/sim/reach/reach.ts";
import { isUndecided } from "../../../src/sim/reach/reach-result.ts";
import { cavern, course } from "../../bench/seeded.ts";
import { expectRoutesToReplay, search } from "./searched.ts";

const plain = { ledge_grab: false, run_speed: 5.5 };

describe("the nearest miss", () => {
  test("at a pickup overhead is short by what the jump lacks, and replays to there", () => {
    const { pickups, takeOf, room, tuning } = search(`${".....\n".repeat(4)}P....\n#####\n\npickup 3,1`, plain);
    const { miss } = pickups[0];
    // Its underside is 3 up, and the head gets to 1.6 + 0.8.
    expect(miss).toMatchObject({ toward: { kind: "pickup" }, across: 0, up: expect.closeTo(0.6, 3) });
    expect(replay(room, takeOf(miss), tuning).ticks.at(-1).y).toBeCloseTo(5 - 1.6, 3);
  });

  test("at a far goal is the jump that fails on the way to it", () => {
    const floor = `${"#".repeat(8)}${".".repeat(5)}${"#".repeat(9)}..${"#".repeat(16)}`;
    const { miss } = search(`.\n.\n.\nP${".".repeat(38)}G\n${floor}\n.\n.`, plain).goals[0];
    expect(miss.toward).toMatchObject({ kind: "stand", x: 13, y: 3 });
    expect(Math.hypot(miss.across, miss.up)).toBeLessThan(1);
  });

  test("is at the lift that leads there, if that is what cannot be got to", () => {
    const room = `.\n.\n.\nP${".".repeat(38)}G\n###${".".repeat(34)}###\n\nlift 8.5,4 width 2 to 33,4 seconds 6`;
    expect(search(room, plain).goals[0].miss.toward.kind).toBe("lift");
  });

  test("is not at a ledge that leads nowhere, however near that is", () => {
    const room = ["...........G", "..........##", "..........##", "##........##", "##...P....##", "############"];
    expect(search(room.join("\n"), plain).goals[0].miss.toward.x).toBeGreaterThan(9);
  });

  test("is given for nothing that is reached, or sealed in rock", () => {
    const { goals, pickups } = search("P.*###\n####G#\n######");
    expect([goals[0].isSealed, goals[0].miss, pickups[0].miss]).toEqual([true, undefined, undefined]);
  });
});

describe("a search that passes its budget", () => {
  const room = parseRoom(cavern(1, 30, 30));

  test("says so, and leaves undecided all that it did not reach", () => {
    const searched = search(room, {}, { mostTicks: 500 });
    expect(searched.unfinished).toBe("places");
    expect(expectRoutesToReplay(searched).length).toBeGreaterThan(0);
    expect(isUndecided(searched.found, searched.goals[0])).toBe(true);
    expect(searched.spots(({ isTrap }) => isTrap)).toEqual([]);
  });

  test("marks no trap if it was still looking for them", () => {
    const pits = `P.............G\n####..###..####\n${"#########..####\n".repeat(4)}###############`;
    const within = (mostTicks) => search(pits, plain, { mostTicks });
    expect(within(Infinity).spots(({ isTrap }) => isTrap)).toEqual(["9 5", "10 5"]);
    const stopped = within(firstWhere(0, 1e5, (ticks) => within(ticks).unfinished !== "places"));
    expect([stopped.unfinished, stopped.spots(({ isTrap }) => isTrap)]).toEqual(["traps", []]);
    expect(isUndecided(stopped.found, stopped.goals[0])).toBe(false);
  });
});

describe("after an edit", () => {
  const told = (room, changes, last) => [
    ...reach({ room, tuning: resolveTuning({ rope_count: 0, ...changes }), until: "traps", last }),
  ];
  const lastOf = ({ room, tuning, found }) => ({ room, tuning, result: found });

  test("a route whose buttons still work is the first thing told of", () => {
    const before = search(course(3, 120));
    const [first] = told(before.room, { hp: 5 }, lastOf(before));
    expect(first.goals[0].way.ticks).toBe(before.goal.ticks);
    expect(first.stands.some(({ way }) => way)).toBe(false);
  });

  test("one whose buttons no longer do is followed with other timing, before the rest of the room is searched", () => {
    const before = search(cavern(2, 100, 40));
    const [replayed, followed] = told(before.room, { jump_apex_held: 1.7 }, lastOf(before)).filter(Boolean);
    const count = ({ stands }) => stands.filter(({ way }) => way).length;
    expect([replayed.goals[0].way, followed.goals[0].way === undefined]).toEqual([undefined, false]);
    expect(count(followed)).toBeLessThan(count(before) / 3);
  });

  test.each([1.7, 0.9])(
    "the verdicts under a jump of %f are those of a fresh search, and every route replays",
    (jump_apex_held) => {
      const before = search(course(5, 80));
      const [again, fresh] = [{ last: lastOf(before) }, {}].map((options) =>
        search(before.room, { jump_apex_held }, options),
      );
      const verdicts = ({ stands, goals }) => [...stands, ...goals].map(({ way, isTrap }) => [way?.damage, isTrap]);
      expect(verdicts(again)).toEqual(verdicts(fresh));
      expectRoutesToReplay(again);
    },
  );

  test("a route is not believed in a room that has been walled off since", () => {
    const before = search(".....\nP...G\n#####");
    expect(search("..#..\n..#..\n..#..\n..#..\nP.#.G\n#####", {}, { last: lastOf(before) }).goal).toBeUndefined();
  });
});
