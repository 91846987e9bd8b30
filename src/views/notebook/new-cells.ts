import type { NewBlock } from "../../cells/edits/structure.ts";
import type { Graph } from "../../cells/graph/graph.ts";
import { charts } from "../charts/by-kind.ts";

const ROOM = `\
................
................
..............G.
.P........######
######...#######
######^^^#######
`;

const TAKE = `\
room: calibration
rate: 120
buttons: |
  40 right
  36 right jump
  60 right
`;

const tableTitles = {
  solution: "The solved jump",
  differences: "Constants that differ",
  pits: "What each pit costs",
  fall_height: "The fall-height table",
};

/** Charts of one character's moves, which give their first tuning pride of place. */
const ledByPlaying = ["reach_envelope", "wall_jumps"];

const newProse: NewBlock = { kind: "prose", text: "Write here, in Markdown.\n" };

/** What can be added, by heading and then by title. Each starts as something that already works, for the tuning in play. */
export function newCellsFor(graph: Graph, playing: string): Record<string, Record<string, NewBlock>> {
  const all = graph.namesOf("tuning");
  const tunings = all.indexOf(playing) > 1 ? [all[0]!, playing] : all.slice(0, 2);
  const [first] = tunings;
  const named = graph.distinctName(playing);
  const rooms = graph.namesOf("room").slice(0, 12);
  const take = graph.namesOf("take").at(-1);
  const playingFirst = [playing, ...tunings.filter((name) => name !== playing)];
  const figure = (kind: "plot" | "table", name: string, options = ""): NewBlock => ({
    kind,
    name,
    text: `kind: ${name}\n${options}${first ? `tunings: [${(ledByPlaying.includes(name) ? playingFirst : tunings).join(", ")}]\n` : ""}`,
  });
  return {
    Cell: {
      Text: newProse,
      Tuning: { kind: "tuning", name: "variant", text: first ? `from: ${playing}\n` : "" },
      Room: { kind: "room", name: "gap", text: ROOM },
      ...(rooms.length > 0 && { Shaft: { kind: "shaft", name: "well", text: `chunks: [${rooms.join(", ")}]\n` } }),
      Take: { kind: "take", name: "hop", text: `${named ? `tuning: ${named}\n` : ""}${TAKE}` },
      Check: {
        kind: "check",
        name: "rules",
        text: `- { measure: highest_ledge, grab: true, ${named ? `tuning: ${named}, ` : ""}at_least: 1 }\n`,
      },
      JavaScript: { kind: "js", name: "script", text: `solve(${playing})\n` },
    },
    Chart: {
      ...Object.fromEntries(Object.entries(charts).map(([kind, { title }]) => [title, figure("plot", kind)])),
      "A measure against a constant": figure("plot", "sweep", "measure: air_time\nconstant: gravity\n"),
      ...(take && { "Height and speed in a take": figure("plot", "take", `take: ${take}\n`) }),
    },
    Table: Object.fromEntries(Object.entries(tableTitles).map(([kind, title]) => [title, figure("table", kind)])),
  };
}
