import { type Action, actions } from "./actions.ts";

/** The keys of each action, by physical position (`KeyboardEvent.code`). No key has two actions. */
export type Keymap = Readonly<Record<Action, readonly string[]>>;

export const KEYS_PER_ACTION = 2;

export const defaultKeymap: Keymap = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
  jump: ["Space"],
  run: ["ShiftLeft", "ShiftRight"],
  rope: ["KeyE"],
  // One for each hand that is not steering.
  dash: ["KeyX", "KeyJ"],
  restart: ["KeyR"],
  swap: ["KeyT"],
  readout: ["F1", "Backquote"],
  pause: ["KeyP"],
  stepBack: ["Comma"],
  stepOn: ["Period"],
  speed: ["Minus"],
  mark: ["KeyM"],
  keep: ["KeyK"],
  previousStation: ["BracketLeft"],
  nextStation: ["BracketRight"],
  room1: ["Digit1"],
  room2: ["Digit2"],
  room3: ["Digit3"],
  room4: ["Digit4"],
};

export function actionOf(keymap: Keymap, code: string): Action | undefined {
  return actions.find((action) => keymap[action].includes(code));
}

/** Escape and Tab are the ways out of the room, and the modifiers begin the browser's shortcuts. */
export function isBindable(code: string): boolean {
  return !/^(Escape|Tab|Unidentified|(Control|Meta|OS|Alt)(Left|Right)|)$/.test(code);
}

/** Puts `code` in one of an action's slots, taking it from wherever it was. Without a code, empties the slot. */
export function rebind(keymap: Keymap, action: Action, slot: number, code?: string): Keymap {
  const others = actions.map((other) => [other, keymap[other].filter((key) => key !== code)]);
  const own = code === undefined ? keymap[action].toSpliced(slot, 1) : keymap[action].toSpliced(slot, 1, code);
  return { ...Object.fromEntries(others), [action]: [...new Set(own)] };
}

const keyNames: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ShiftLeft: "Shift",
  ShiftRight: "Right Shift",
  Backquote: "`",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Minus: "-",
  Equal: "=",
};

/** What each key types, by its position, as far as the browser tells. */
export type KeyFaces = ReadonlyMap<string, string>;

/** What is printed at this position: on the user's keyboard if that is known, and otherwise on a US one. */
export function keyName(code: string, faces: KeyFaces): string {
  // The top row has its digits printed on it even where, as on AZERTY, they need Shift.
  const face = code.startsWith("Digit") ? undefined : faces.get(code)?.trim();
  if (face) return face.replace(/^[a-z]$/, (letter) => letter.toUpperCase());
  return keyNames[code] ?? code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}
