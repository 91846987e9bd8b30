import { compose, fromSnapshot, type Imported, inRoom } from "../../formats/levels/import/compose.ts";
import type { LevelSource } from "../../formats/levels/import/level-cache.ts";
import { importOptionsOf, levelSchema, type Settings } from "../../formats/levels/import/settings.ts";
import { atKey, checkShape, readMapping } from "../../formats/text/yaml.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { latest, Waiting } from "../../sim/common/result.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { Cell } from "../notebook/file.ts";
import type { Inputs } from "./kinds.ts";

/** `isLive` is whether the tiles come from the file, and not from the snapshot. */
export type ReadLevel = Readonly<{ settings: Settings; imported: Imported; isLive: boolean }>;

export function evaluateLevel({ text }: Cell, inputs: Inputs): Room {
  const { imported, settings } = readLevel(text, inputs.level);
  return compose(imported, settings);
}

export function readLevel(text: string, source: LevelSource): ReadLevel {
  const mapping = readMapping(text);
  const settings = checkShape(mapping, levelSchema);
  const result = source(importOptionsOf(settings));
  const live = latest(result);
  return atKey(mapping, result?.status === "failed" || !settings.snapshot ? "file" : "snapshot", () => {
    if (result?.status === "failed") throw new InputError(result.reason);
    const imported = live ?? (settings.snapshot && fromSnapshot(settings.snapshot));
    if (imported) return { settings: inRoom(settings, imported), imported, isLive: !!live };
    throw result
      ? new Waiting()
      : new InputError(`"${settings.file}" was not found: mend the path, or drop the file on the page`);
  });
}
