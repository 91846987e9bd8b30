import { expect, test } from "vitest";
import { impactText, lossText, marginText, missText, prizesText } from "../../../src/cells/reach/wording.ts";
import { defaultUnits } from "../../../src/formats/text/units.ts";

const pickup = (name) => ({ kind: "pickup", name, x: 4, y: 2 });
const exit = { kind: "goal", name: "exit", x: 9, y: 1 };
const stand = { kind: "stand", x: 3, y: 5 };
const impact = (changes) => ({ lost: [], gained: [], dearer: [], ...changes });

test.each([
  [[exit, pickup("Coin7")], "the exit and Coin7"],
  [[pickup("coin"), pickup(undefined), pickup("coin")], "coin ×2 and the pickup at [4, 2]"],
  [[..."abcdefgh"].map(pickup), "a, b, c, d, e, f and 2 more"],
])("goals and pickups are named, counted where they share a name, and cut short (%#)", (prizes, text) => {
  expect(prizesText(prizes)).toBe(text);
});

test("a change names the things that it touches, and counts the places", () => {
  const change = impact({ lost: [stand, stand, exit], gained: [pickup("key")], dearer: [stand] });
  expect(impactText(change)).toBe("loses the exit; opens key; 2 places cut off, 1 place dearer");
  expect(impactText(impact())).toBe("");
});

test("a loss names only the rooms that lose a goal or a pickup", () => {
  const cave = { name: "cave", impact: impact({ lost: [stand] }) };
  const third = { name: "level_3", impact: impact({ lost: [exit, pickup("Coin7")] }) };
  expect(lossText([cave, third])).toBe("This change loses the exit and Coin7 of level_3.");
  expect(lossText([cave])).toBeUndefined();
});

test("a loss has goals, then named pickups, then a count of the rest, in whatever order they were found", () => {
  const lost = [...Array(9).fill(pickup(undefined)), pickup("Coin10"), pickup("Coin7"), exit];
  for (const each of [lost, lost.toReversed()]) {
    expect(impactText(impact({ lost: each }))).toBe("loses the exit, Coin7, Coin10 and 9 unnamed pickups");
  }
});

test("no room's pickups come before another room's goal", () => {
  const rooms = [
    { name: "cave", impact: impact({ lost: [pickup(undefined), pickup(undefined), exit] }) },
    { name: "pit", impact: impact({ lost: [pickup("key"), exit] }) },
  ];
  expect(lossText(rooms)).toBe(
    "This change loses the exit of cave; the exit and key of pit; 2 unnamed pickups of cave.",
  );
});

test("a miss says by how much, and where if that is on the way", () => {
  expect(missText(exit, { toward: exit, up: 0.3, across: 0 }, defaultUnits)).toBe(
    "The nearest try is 0.30 tiles too low.",
  );
  expect(missText(exit, { toward: stand, up: 0, across: 0.004 }, defaultUnits)).toBe(
    "The nearest try at the floor at [3, 5], on the way, is 0.004 tiles short.",
  );
});

test("a margin owns up to a search that passed its budget", () => {
  expect(marginText({ lowest: 1.6, spare: 0, isSure: false }, defaultUnits)).toBe(
    "The lowest jump that gets there is 1.60 tiles: nothing to spare. A lower one may too: a search passed its budget.",
  );
});
