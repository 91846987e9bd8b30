import { expect, test } from "vitest";
import { notesOn } from "../../../src/cells/rooms/notes.ts";
import { parseRoom, resolveTuning } from "../../../src/sim/index.ts";

const notes = (rows, changes = {}) => notesOn(parseRoom(rows.replaceAll(" ", "\n")), resolveTuning(changes));
const texts = (rows, changes) => notes(rows, changes).map(({ text }) => text);

test("a start over a hazard or over nothing is deadly", () => {
  for (const rows of ["P ^ #", "P. .#"]) expect(texts(rows)).toEqual([expect.stringMatching(/dies from the start/)]);
});

test("what is said of the start depends on the tuning", () => {
  const drop = `P ${". ".repeat(5)}#`;
  expect(texts(drop)).toEqual([]);
  expect(texts(drop, { fall_preset: "prince" })).toEqual(["The drop from the start costs health."]);
  expect(texts("#P# ###", { hitbox_w: 1.5 })).toEqual([expect.stringMatching(/does not fit/)]);
});

test("a goal is marked if rock shuts it off, but not if the sky or a loose tile leads to it", () => {
  expect(notes("P#G ###")).toEqual([]);
  expect(notes("### P%G ###")).toEqual([]);
  expect(notes("..# P#G ###")).toEqual([{ text: "Rock shuts a goal off from the start.", spots: [{ x: 2, y: 1 }] }]);
});

test("the end of one row does not lead to the beginning of the next", () => {
  expect(texts("#.P G## ###")).toHaveLength(1);
});

test("a goal or a pickup with its own box is shut off only if all of the box is", () => {
  const notesWith = (line) => notesOn(parseRoom(`..###\nP.#*.\n#####\n\n${line}`), resolveTuning({}));
  const pickup = { text: "Rock shuts a pickup off from the start.", spots: [{ x: 3, y: 1 }] };
  expect(notesWith("goal 1.9,1 width 3")).toEqual([pickup]);
  expect(notesWith("goal 2,1 width 3")).toEqual([{ ...pickup, text: "Rock shuts a goal off from the start." }, pickup]);
  expect(notesWith("pickup 4,1")[0].text).toBe("Rock shuts 2 pickups off from the start.");
});

test("a start on a lift is safe", () => {
  expect(notesOn(parseRoom("P.\n..\n^^\n\nlift 0,1 width 1"), resolveTuning({}))).toEqual([]);
});
