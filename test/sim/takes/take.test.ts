import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseTake } from "../../../src/sim/index.ts";
import { holdsAt } from "../../../src/sim/takes/take.ts";
import { anyHolds, seeded } from "../arbitraries.ts";

const wordsOf = (buttons) => Object.keys(buttons).filter((name) => buttons[name]);
const lines = (holds) => holds.map(({ ticks, buttons }) => [ticks, ...wordsOf(buttons)].join(" "));

describe("button lines", () => {
  const CLEAN = "rate 60\n50 right\n36 right jump\n8\n";

  test("a line holds exactly its buttons for its ticks", () => {
    const take = parseTake(CLEAN);
    expect(take.rate).toBe(60);
    expect(lines(take.holds)).toEqual(["50 right", "36 right jump", "8"]);
  });

  test.each([
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\uFEFF${CLEAN}`],
    ["tabs and trailing spaces", CLEAN.replaceAll(" ", "\t").replaceAll("\n", "  \n")],
    ["comments and blank lines", `# Saut à droite\n\n${CLEAN.replaceAll("\n", " # jump\n\n")}`],
    ["capitals and no final newline", CLEAN.toUpperCase().trimEnd()],
  ])("a take saved with %s is the same take", (_, text) => {
    expect(parseTake(text)).toEqual(parseTake(CLEAN));
  });

  test.each([
    ["5 right\n\n3 jmup", 'line 3: unknown button "jmup"; did you mean "jump"?'],
    ["right 5", 'line 1: a line begins with a whole number of ticks, not "right"'],
    ["1.5 right", 'not "1.5"'],
    ["-1 right", 'not "-1"'],
    ["rate 20", 'line 1: rate must be a whole number from 30 to 240 Hz, not "20"'],
    ["rate 59.94", 'not "59.94"'],
    ["rate", 'not ""'],
    ["5\nrate 60", "line 2: rate must be the first line"],
    ["rate 60\nrate 60", "line 2: rate must be the first line, once"],
    ["rate 30\n108000\n1", "line 3: the take is over the limit of one hour"],
    [`${"9".repeat(400)} jump`, "line 1: the take is over the limit"],
  ])("mistake %$ is refused with its line and cause", (text, message) => {
    expect(() => parseTake(text)).toThrow(message);
  });

  test("a take with no rate may last an hour at the rate that plays it", () => {
    expect(lines(holdsAt(parseTake("108000"), 30))).toEqual(["108000"]);
    expect(() => holdsAt(parseTake("108001"), 30)).toThrow("over the limit of one hour");
  });
});

describe("a take played at another tick rate", () => {
  const retimed = (text, tickRate) => lines(holdsAt(parseTake(text), tickRate));

  test("keeps its seconds", () => {
    expect(retimed("rate 60\n30 right\n15 jump", 120)).toEqual(["60 right", "30 jump"]);
  });

  test("keeps its ticks if it names no rate", () => {
    expect(retimed("30 right\n15 jump", 240)).toEqual(["30 right", "15 jump"]);
  });

  test("keeps a press shorter than a tick, at the cost of the next hold", () => {
    expect(retimed("rate 240\n80\n1 jump\n79", 30)).toEqual(["10", "1 jump", "9"]);
  });

  test("is not stretched by being written a tick to a line", () => {
    const holds = holdsAt(parseTake(`rate 240\n${"1 right\n".repeat(240)}`), 30);
    expect(holds.reduce((sum, { ticks }) => sum + ticks, 0)).toBe(30);
  });

  test("never drifts: each change of buttons stays on the nearest tick", () => {
    const rates = fc.integer({ min: 30, max: 240 });
    const property = fc.property(anyHolds, rates, rates, (short, rate, tickRate) => {
      // Long enough to fill a tick at the slowest rate.
      const holds = short.map((hold) => ({ ...hold, ticks: hold.ticks + 8 }));
      let [recorded, played] = [0, 0];
      for (const [index, { ticks }] of holdsAt({ rate, holds }, tickRate).entries()) {
        recorded += holds[index].ticks;
        played += ticks;
        expect(Math.abs(played - (recorded * tickRate) / rate)).toBeLessThanOrEqual(0.5);
      }
      expect(recorded).toBe(holds.reduce((sum, { ticks }) => sum + ticks, 0));
    });
    fc.assert(property, seeded(50));
  });
});
