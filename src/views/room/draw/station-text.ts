import { exact, type Scale } from "../../../formats/text/units.ts";
import type { Station } from "../../../sim/rooms/room.ts";

/** "Pit 8" as "Pit 8 tiles" or "Pit 128 px". */
export function stationText({ label, tiles }: Station, length: Scale): string {
  return tiles === undefined ? label : label.replace(String(tiles), exact(tiles, length));
}
