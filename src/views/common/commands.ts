export type Command =
  | "previous"
  | "next"
  | "leave"
  | "run"
  | "runAndNext"
  | "runAndAdd"
  | "edit"
  | "toggleSource"
  | "addAbove"
  | "addBelow"
  | "moveUp"
  | "moveDown"
  | "duplicate"
  | "delete"
  | "undo"
  | "redo";

/** Keys that work wherever in a cell the focus is. */
const anywhere: Readonly<Record<string, Command>> = {
  Escape: "leave",
  "Mod+Enter": "run",
  "Shift+Enter": "runAndNext",
  "Alt+Enter": "runAndAdd",
};

/** Keys that work while the cell itself has the focus, as in Jupyter's command mode. */
const onTheCell: Readonly<Record<string, Command>> = {
  Enter: "edit",
  ArrowUp: "previous",
  k: "previous",
  ArrowDown: "next",
  j: "next",
  a: "addAbove",
  b: "addBelow",
  "Alt+ArrowUp": "moveUp",
  "Alt+ArrowDown": "moveDown",
  c: "duplicate",
  s: "toggleSource",
  "d d": "delete",
  Delete: "delete",
  z: "undo",
  "Shift+z": "redo",
};

export function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const held = [(ctrlKey || metaKey) && "Mod", altKey && "Alt", shiftKey && "Shift"].filter(Boolean);
  return [...held, key?.length === 1 ? key.toLowerCase() : key].join("+");
}

export function commandFor(chord: string, lastChord: string, isOnTheCell: boolean): Command | undefined {
  return anywhere[chord] ?? (isOnTheCell ? (onTheCell[`${lastChord} ${chord}`] ?? onTheCell[chord]) : undefined);
}
