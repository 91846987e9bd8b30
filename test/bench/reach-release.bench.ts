import { median, range } from "d3";
import { expect, test } from "../browser/fixtures.ts";
import { currentLibrary, RELEASE, releasedLibrary } from "../released.ts";
import { peakMegabytes, reached, run } from "./searches.ts";
import { cavern, course, dice } from "./seeded.ts";
import { publicLevels, sharedCases, tallRooms } from "./slow-levels.ts";
import { report, timed } from "./timing.ts";

const ROPES = { "no ropes": { rope_count: 0 }, ropes: {} };
const MOVES = { air_jumps: 1, wall_jump: true, dash_count: 1 };

/** The whole search, as the page asks for it. The room and the tuning are made anew, so nothing about them is remembered. */
const searchBy =
  ({ reach, parseRoom, resolveTuning }, text, changes, last) =>
  () =>
    reach({ room: parseRoom(text), tuning: resolveTuning(changes), until: "traps", last });

function measured(begin, times = 1) {
  const runs = range(times).map(() => timed(() => run(begin)));
  return { begin, ms: median(runs, ({ ms }) => ms), ...runs[0].value };
}

async function warmedUp(loading, changes = {}) {
  const library = await loading;
  for (const seed of range(2)) run(searchBy(library, cavern(50 + seed, 30, 40), changes));
  return library;
}

const current = () => warmedUp(currentLibrary("reach/reach.ts"));

const sets = {
  "tall rooms": () => tallRooms,
  "the two cases": sharedCases,
  "public levels that took it over half a second": publicLevels,
};

for (const [title, levelsOf] of Object.entries(sets)) {
  test(`on ${title}, reach is ten times as fast as at ${RELEASE}, in a third of the memory`, async () => {
    test.setTimeout(600_000);
    const levels = levelsOf();
    test.skip(levels.length === 0, "../shared is missing");
    const [now, then] = [await current(), await warmedUp(releasedLibrary("measure/reach/reach.ts"))];
    await warmedUp(now, MOVES);
    let compared = 0;
    for (const { name, text, changes } of levels) {
      for (const [ropes, bag] of Object.entries(ROPES)) {
        const tuning = { ...changes, ...bag };
        const old = measured(searchBy(then, text, tuning));
        if (levelsOf === publicLevels && old.ms < 500) continue;
        compared++;
        const ours = measured(searchBy(now, text, tuning), 5);
        const [ourMb, oldMb] = [
          [ours, now],
          [old, then],
        ].map(([each, library]) => peakMegabytes([each], searchBy(library, course(0, 40), {})));
        const [found, theirs] = [new Set(reached(ours.result)), reached(old.result)];
        const withMoves = measured(searchBy(now, text, { ...tuning, ...MOVES }), 3);

        console.log(
          `  ${name}, ${ropes}: ${ours.ms.toFixed()} ms and ${ourMb.toFixed(1)} MB, from ${old.ms.toFixed()} ms and ${oldMb.toFixed(1)} MB`,
        );
        report("time", ours.ms / old.ms, "", { atMost: 1 / 10 });
        report("memory", ourMb / oldMb, "", { atMost: 1 / 3 });
        report(
          `missed, of its ${theirs.length} places`,
          (100 * theirs.filter((place) => !found.has(place)).length) / theirs.length,
          "%",
          { atMost: 1 },
        );
        report("time with air jump, wall jump and dash, to without", withMoves.ms / ours.ms, "", { atMost: 5 });
      }
    }
    expect(compared).toBeGreaterThan(0);
  });
}

test("after a slider's step, the routes that still work are back in a tenth of a fresh search's time", async () => {
  const library = await current();
  const prizesIn = ({ goals, pickups }) => [...goals, ...pickups].filter(({ way }) => way).length;
  const below = dice(1);
  const coins = range(10).map((index) => `pickup ${below(200)},${20 + below(38)} name coin${index}`);
  const text = `${tallRooms[0].text}\n\n${coins.join("\n")}`;
  const [room, tuning] = [library.parseRoom(text), library.resolveTuning({ rope_count: 0 })];
  const last = { room, tuning, result: run(searchBy(library, text, tuning)).result };

  for (const step of [{ jump_apex_held: 1.65 }, { gravity: 51 }, { coyote_time: 0.09 }]) {
    const changes = { rope_count: 0, ...step };
    const fresh = measured(searchBy(library, text, changes), 3);
    /** The first two results that a search with `last` tells of: by the old buttons, and then along the old routes. */
    const told = range(5).map(() => {
      const searching = searchBy(library, text, changes, last)();
      const next = () =>
        timed(() => {
          for (;;) {
            const { value } = searching.next();
            if (value) return value;
          }
        });
      const replayed = next();
      return { replayed, followed: prizesIn(replayed.value) < prizesIn(last.result) ? next() : { ...replayed, ms: 0 } };
    });
    const [{ replayed, followed }] = told;
    const share = (msOf) => median(told, msOf) / fresh.ms;
    console.log(
      `  ${JSON.stringify(step)}: a fresh search reaches ${prizesIn(fresh.result)} in ${fresh.ms.toFixed()} ms`,
    );
    report(
      `${prizesIn(replayed.value)} by the same buttons`,
      share((each) => each.replayed.ms),
      "",
      { atMost: 1 / 10 },
    );
    report(
      `${prizesIn(followed.value)} with those found again along their routes`,
      share((each) => each.replayed.ms + each.followed.ms),
      "",
    );
  }
});
