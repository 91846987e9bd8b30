import { afterEach, expect, test, vi } from "vitest";
import { ButtonQueue } from "../../../src/views/room/input/button-queue.ts";
import { Gamepads } from "../../../src/views/room/input/gamepad.ts";
import { rebind } from "../../../src/views/room/input/keymap.ts";
import { inputName, pressedSince } from "../../../src/views/room/input/pad-inputs.ts";
import { defaultPadmap, layoutOf, padmapOf } from "../../../src/views/room/input/padmap.ts";
import { loadPadmaps, savePadmaps } from "../../../src/views/room/input/saved-bindings.ts";

const [A, B, X, Y, RIGHT_TRIGGER, START, DPAD_LEFT] = [0, 1, 2, 3, 7, 9, 14];

function pad(pressed = [], axes = [0, 0]) {
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
  return { id: "Xbox", mapping: "standard", buttons, axes };
}

const oddPad = (pressed = [], axes = [0, 0], id = "Retro") => ({ ...pad(pressed, axes), id, mapping: "" });
const remapped = (one, action, input) => new Map([[layoutOf(one), rebind(padmapOf(one, new Map()), action, 0, input)]]);
/** As a hat reads in each of its eight ways, clockwise from up, and when it is let go. */
const hat = (eighths) => oddPad([], [0, 0, -1 + (2 * eighths) / 7]);

afterEach(() => vi.unstubAllGlobals());

function setUp(padmaps = new Map(), hasDash = false) {
  const queue = new ButtonQueue();
  const commands = [];
  const gamepads = new Gamepads(queue, (command) => commands.push(command));
  const frame = (...pads) => {
    gamepads.poll(pads, padmaps, hasDash);
    return Object.entries(queue.buttonsAt(10)).flatMap(([button, isDown]) => (isDown ? [button] : []));
  };
  return { queue, commands, frame };
}

test.each([
  ["jump", A],
  ["rope", B],
  ["run", X],
  ["run", RIGHT_TRIGGER],
  ["left", DPAD_LEFT],
])("%s is down while pad button %i is", (button, index) => {
  const { frame } = setUp();
  expect([frame(pad([index])), frame(pad([index])), frame(pad())]).toEqual([[button], [button], []]);
});

test("the right trigger dashes for a character that can", () => {
  expect(setUp(new Map(), true).frame(pad([RIGHT_TRIGGER]))).toEqual(["dash"]);
});

test("buttons saved before there was a dash load whole, and a trigger that ran still runs", () => {
  const { dash: _, room4: __, ...released } = { ...defaultPadmap("standard"), run: ["b2", "b6", "b7"] };
  vi.stubGlobal("localStorage", { getItem: () => JSON.stringify({ standard: released }) });
  const { padmaps } = loadPadmaps();
  expect(padmaps.get("standard")).toEqual({ ...released, dash: ["b11"], room4: [] });
  expect(setUp(padmaps, true).frame(pad([RIGHT_TRIGGER]))).toEqual(["run"]);
});

test("a drifting stick stands still, and a thumb that sags while running does not crouch", () => {
  const { frame } = setUp();
  expect(frame(pad([], [0.2, -0.2]))).toEqual([]);
  expect(frame(pad([], [0.87, 0.5]))).toEqual(["right"]);
  expect(frame(pad([], [0.7, 0.7]))).toEqual(["right", "down"]);
  expect(frame(pad([], [-0.7, -0.7]))).toEqual(["left", "up"]);
});

test("a command happens once for each press", () => {
  const { commands, frame } = setUp();
  for (const pressed of [[Y], [Y], [Y, START], [], [Y]]) frame(pad(pressed));
  expect(commands).toEqual(["swap", "restart", "swap"]);
});

test("an unplugged pad lets go of its own buttons, and not of the keyboard's", () => {
  const { queue, frame } = setUp();
  queue.press("KeyD", "right", 0);
  expect(frame(pad([A], [1, 0]))).toEqual(["right", "jump"]);
  expect(frame()).toEqual(["right"]);
});

test("the second pad plays too, even one with no stick", () => {
  expect(setUp().frame(pad(), { ...pad(), buttons: [{ pressed: true }], axes: [] })).toEqual(["jump"]);
});

test("a jump held through a restart does not jump again", () => {
  const { queue, frame } = setUp();
  frame(pad([A]));
  queue.forgetPresses();
  expect([frame(pad([A])), frame(pad()), frame(pad([A]))]).toEqual([[], [], ["jump"]]);
});

test("a pad that is not standard walks and jumps, but none of its buttons is taken for a command", () => {
  const { commands, frame } = setUp();
  expect(frame(oddPad([A, Y, START, DPAD_LEFT], [1, 0]))).toEqual(["right", "jump"]);
  expect(commands).toEqual([]);
});

test("a remapping is for every standard pad, or else for one model", () => {
  const standard = remapped(pad(), "jump", "b3");
  expect(setUp(standard).frame({ ...pad([Y]), id: "DualSense" })).toEqual(["jump"]);
  expect(setUp(standard).frame(pad([A]), oddPad([Y]))).toEqual([]);
  const model = remapped(oddPad(), "jump", "a2+");
  expect(setUp(model).frame(oddPad([], [0, 0, 1]))).toEqual(["jump"]);
  expect(setUp(model).frame(oddPad([], [0, 0, 1], "Other"))).toEqual([]);
});

test("a hat presses its way and on both diagonals, and nothing when it is let go or has yet to report", () => {
  const { frame } = setUp(remapped(oddPad(), "up", "h2:0"));
  expect([7, 0, 1, 2, 6, 8, 15, 3.5].map((eighths) => frame(hat(eighths)).join())).toEqual([
    "up",
    "up",
    "up",
    "",
    "",
    "",
    "",
    "",
  ]);
});

test.each([
  ["a button", pad([A]), pad([A, Y]), "Y"],
  ["a stick", pad([], [0.1, 0]), pad([], [0.2, -0.9]), "L stick ↑"],
  ["a trigger that rests at one end", oddPad([], [0, -1]), oddPad([], [0, 1]), "Axis 2 +"],
  ["a hat", hat(8), hat(6), "D-pad ←"],
  ["no drift", pad(), pad([], [0.3, 0]), undefined],
  ["no diagonal", hat(8), hat(1), undefined],
])("remapping notices %s", (_, rest, now, name) => {
  const input = pressedSince(rest, now);
  expect(input && inputName(input, layoutOf(now))).toBe(name);
});

function storageWith(text) {
  const items = new Map(text === undefined ? [] : [["apexbook.pads.v1", text]]);
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  return items;
}

test("remapped pads come back after a reload, and an action that they do not know has its free defaults", () => {
  const padmaps = new Map([...remapped(pad(), "jump", "b3"), ...remapped(oddPad(), "up", "h9:0")]);
  storageWith();
  savePadmaps(padmaps);
  expect(loadPadmaps()).toEqual({ padmaps });
  storageWith('{"standard": {"jump": ["b2"]}}');
  expect(loadPadmaps().padmaps.get("standard")).toEqual({
    ...defaultPadmap("standard"),
    jump: ["b2"],
    run: ["b6"],
  });
});

test.each(['{"standard": {"ju', '{"standard": {"jump": ["Space"]}}', '{"standard": {"jump": ["b1"], "rope": ["b1"]}}'])(
  "saved pads that read %s are reported and left as they are",
  (text) => {
    const items = storageWith(text);
    expect(loadPadmaps()).toEqual({ padmaps: new Map(), problem: expect.stringContaining("could not be read") });
    expect(items.get("apexbook.pads.v1")).toBe(text);
  },
);
