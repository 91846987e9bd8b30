import { isPair, parseDocument, stringify, visit } from "yaml";
import { type Splice, spliced, withoutLoneCr } from "../../formats/text/splice.ts";
import { type Cell, type CellKind, roomKinds } from "../notebook/file.ts";

const tuningKeys = ["from", "tuning", "tunings", "against"];
const roomKeys = ["room", "chunks"];

/** The keys under which other cells name a cell of each kind. */
const referringKeys: Readonly<Partial<Record<CellKind, readonly string[]>>> = {
  tuning: tuningKeys,
  game: tuningKeys,
  take: ["take"],
  baseline: ["against"],
  ...Object.fromEntries(roomKinds.map((kind) => [kind, roomKeys])),
  js: roomKeys,
};

/** The reader's text, with `name` wherever it named `target`. A cell with a mistake elsewhere is followed too. */
export function renameReferences(reader: Cell, target: Cell, name: string): string {
  if (reader.kind === "room" || reader.kind === "game" || !reader.text.includes(target.name)) return reader.text;
  const splices: Splice[] = [];
  visit(parseDocument(withoutLoneCr(reader.text)), {
    Scalar(role, { value, range }, path) {
      const keys = path.filter(isPair).map(({ key }) => String(key));
      const referring = referringKeys[target.kind];
      // A baseline has each room's name as a key.
      const isStoredRoom = reader.kind === "baseline" && keys.length === 2 && keys[0] === "rooms";
      const refers = role === "key" ? isStoredRoom && referring === roomKeys : referring?.includes(keys.at(-1)!);
      if (refers && value === target.name && range) {
        splices.push({ from: range[0], to: range[1], insert: stringify(name).trimEnd() });
      }
    },
  });
  return spliced(reader.text, splices);
}
