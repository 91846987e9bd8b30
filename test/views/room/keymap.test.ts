import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { actions } from "../../../src/views/room/input/actions.ts";
import { actionOf, defaultKeymap, KEYS_PER_ACTION, rebind } from "../../../src/views/room/input/keymap.ts";
import { loadKeymap, saveKeymap } from "../../../src/views/room/input/saved-bindings.ts";

const KEY = "apexbook.keys.v1";

function storageWith(text) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  return items;
}

afterEach(() => vi.unstubAllGlobals());

test("a key given to one action is taken from its last", () => {
  const keymap = rebind(defaultKeymap, "jump", 1, "KeyW");
  expect(keymap.jump).toEqual(["Space", "KeyW"]);
  expect(keymap.up).toEqual(["ArrowUp"]);
});

test("clearing a slot keeps the other key", () => {
  expect(rebind(defaultKeymap, "left", 0).left).toEqual(["ArrowLeft"]);
});

test("whatever is remapped, each key does what it was last told and comes back after a reload", () => {
  const codes = fc.constantFrom("KeyA", "KeyD", "ArrowLeft", "Space", "KeyZ", "KeyX", undefined);
  const changes = fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat(KEYS_PER_ACTION - 1), codes));
  const property = fc.property(changes, (list) => {
    let keymap = defaultKeymap;
    for (const [action, slot, code] of list) {
      keymap = rebind(keymap, action, slot, code);
      if (code) expect(actionOf(keymap, code)).toBe(action);
    }
    storageWith();
    saveKeymap(keymap);
    expect(loadKeymap()).toEqual({ keymap });
  });
  fc.assert(property, { seed: 1 });
});

test("a first visit has the default keys", () => {
  storageWith();
  expect(loadKeymap()).toEqual({ keymap: defaultKeymap });
});

test("an action that the saved keys do not know gets only those of its keys that are free", () => {
  storageWith('{"jump": ["KeyW"]}');
  expect(loadKeymap()).toEqual({ keymap: { ...defaultKeymap, jump: ["KeyW"], up: ["ArrowUp"] } });
});

test("keys saved before there was a dash load whole, and the dash takes none of them", () => {
  const { dash: _, room4: __, ...released } = { ...defaultKeymap, jump: ["KeyX"], mark: ["Digit4"] };
  storageWith(JSON.stringify(released));
  expect(loadKeymap()).toEqual({ keymap: { ...released, dash: ["KeyJ"], room4: [] } });
});

test.each([
  '{"jump": ["Spa',
  "null",
  '{"jump": "Space"}',
  '{"jump": [32]}',
  '{"jump": ["Escape"]}',
  '{"jump": ["KeyZ", "KeyX", "KeyC"]}',
  '{"jump": ["KeyZ"], "rope": ["KeyZ"]}',
])("saved keys that read %s are reported and left as they are", (text) => {
  const items = storageWith(text);
  expect(loadKeymap()).toEqual({ keymap: defaultKeymap, problem: expect.stringContaining("could not be read") });
  expect(items.get(KEY)).toBe(text);
});

test("when storage is full, new keys still work and the player is told", () => {
  vi.stubGlobal("localStorage", {
    setItem: () => {
      throw new DOMException("full", "QuotaExceededError");
    },
  });
  const keymap = rebind(defaultKeymap, "jump", 0, "KeyZ");
  expect(saveKeymap(keymap)).toEqual({ keymap, problem: expect.stringContaining("would not save") });
});
