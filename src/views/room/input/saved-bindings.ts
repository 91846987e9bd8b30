import * as v from "valibot";
import { actions } from "./actions.ts";
import { defaultKeymap, isBindable, KEYS_PER_ACTION, type Keymap } from "./keymap.ts";
import { defaultPadmap, INPUTS_PER_ACTION, isPadInput, type Padmaps } from "./padmap.ts";

const KEYMAP_STORAGE_KEY = "apexbook.keys.v1";
const PADMAPS_STORAGE_KEY = "apexbook.pads.v1";

/** The keys in force, and what went wrong in loading or saving them, if anything did. */
export type SavedKeymap = Readonly<{ keymap: Keymap; problem?: string }>;

/** The gamepad buttons in force, and what went wrong in loading or saving them, if anything did. */
export type SavedPadmaps = Readonly<{ padmaps: Padmaps; problem?: string }>;

/** Up to `most` inputs for each action, none of them twice. */
const bindingsSchema = (isValid: (input: string) => boolean, most: number): v.GenericSchema<Record<string, string[]>> =>
  v.pipe(
    v.record(v.string(), v.pipe(v.array(v.pipe(v.string(), v.check(isValid))), v.maxLength(most))),
    v.check((stored) =>
      Object.values(stored)
        .flat()
        .every((input, index, all) => all.indexOf(input) === index),
    ),
  );
const storedKeys = bindingsSchema(isBindable, KEYS_PER_ACTION);
const storedPads = v.record(v.string(), bindingsSchema(isPadInput, INPUTS_PER_ACTION));

export function loadKeymap(): SavedKeymap {
  try {
    const stored = v.parse(storedKeys, JSON.parse(localStorage.getItem(KEYMAP_STORAGE_KEY) ?? "{}"));
    return { keymap: withFreeDefaults(stored, defaultKeymap) };
  } catch {
    return { keymap: defaultKeymap, problem: "Your saved keys could not be read, so the default keys are in use." };
  }
}

export function saveKeymap(keymap: Keymap): SavedKeymap {
  try {
    localStorage.setItem(KEYMAP_STORAGE_KEY, JSON.stringify(keymap));
    return { keymap };
  } catch {
    return { keymap, problem: "The browser would not save your keys. They last until this page is closed." };
  }
}

/** An action that is newer than the saved keys gets those of its default keys that are still free. */
function withFreeDefaults(stored: Partial<Keymap>, defaults: Keymap): Keymap {
  const taken = Object.values(stored).flat();
  const keysOf = (action: keyof Keymap): readonly string[] =>
    stored[action] ?? defaults[action].filter((code) => !taken.includes(code));
  return Object.fromEntries(actions.map((action) => [action, keysOf(action)])) as Keymap;
}

export function loadPadmaps(): SavedPadmaps {
  try {
    const stored = Object.entries(v.parse(storedPads, JSON.parse(localStorage.getItem(PADMAPS_STORAGE_KEY) ?? "{}")));
    return { padmaps: new Map(stored.map(([layout, own]) => [layout, withFreeDefaults(own, defaultPadmap(layout))])) };
  } catch {
    return { padmaps: new Map(), problem: "Your saved gamepad buttons could not be read, so the defaults are in use." };
  }
}

export function savePadmaps(padmaps: Padmaps): SavedPadmaps {
  try {
    localStorage.setItem(PADMAPS_STORAGE_KEY, JSON.stringify(Object.fromEntries(padmaps)));
    return { padmaps };
  } catch {
    return {
      padmaps,
      problem: "The browser would not save your gamepad buttons. They last until this page is closed.",
    };
  }
}
