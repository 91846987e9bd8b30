import { meanings } from "../../formats/levels/import/settings.ts";
import { roleNames, roles } from "../../formats/own-game/model/roles.ts";
import { engines, orders } from "../../formats/own-game/model/settings.ts";
import { buttonNames } from "../../sim/body/sim.ts";
import { states } from "../../sim/body/state.ts";
import { latest } from "../../sim/common/result.ts";
import { builtInRooms } from "../../sim/rooms/built-in.ts";
import { prizeNames } from "../../sim/rooms/prizes.ts";
import { type Constant, constants, keys } from "../../sim/tuning/constants.ts";
import { gameNames } from "../games/games.ts";
import { plotUnits } from "../kinds/figure.ts";
import { plotKindNames } from "../kinds/plot.ts";
import { plottable, sweepable } from "../kinds/sweep-plot.ts";
import { tableKinds } from "../kinds/table.ts";
import { choices, measureNames } from "../measures/measures.ts";
import type { CellKind } from "../notebook/file.ts";
import type { Graph } from "./graph.ts";

/** A key that a cell may hold, and the words that it takes. */
export type Term = Readonly<{ key: string; about: string; words?: readonly string[] }>;

export function vocabularyOf(kind: CellKind, graph: Graph): Term[] {
  const tunings = graph.namesOf("tuning");
  const figure = (kinds: readonly string[]): Term[] => [
    { key: "kind", about: "What to show", words: kinds },
    { key: "tunings", about: "A list of the tunings to compare", words: [...new Set([...tunings, ...gameNames])] },
  ];
  switch (kind) {
    case "tuning":
      return [
        { key: "from", about: "The tuning that this one varies", words: tunings },
        { key: "opened", about: "The file that it was opened from, and what that held" },
        { key: "reset_to", about: "The game, or the values, that Reset goes back to", words: gameNames },
        ...keys.map((key) => ({ key, about: constants[key].meaning, words: wordsOf(constants[key]) })),
      ];
    case "game":
      return [
        { key: "engine", about: "What the game is made with", words: engines },
        { key: "root", about: "The game's top folder, from the notebook's" },
        { key: "script", about: "The script that moves the player, from the root" },
        { key: "scene", about: "The Godot scene that holds the player" },
        { key: "node", about: "The player's node in that scene" },
        { key: "tile_px", about: "The size of a tile, in the script's pixels" },
        { key: "tick_rate", about: "Physics ticks a second" },
        { key: "order", about: "What the script does first in a tick", words: orders },
        { key: "bindings", about: "Under each role, a formula and its unit" },
        ...roleNames.map((key) => ({ key, about: `${roles[key].title}, under bindings` })),
        { key: "places", about: "Names for numbers that have none in the script" },
        { key: "constants", about: "Constants that no number in the files gives" },
        { key: "not_modelled", about: "A list of what the script does that is not played" },
        { key: "edits", about: "New values that wait for Apply" },
      ];
    case "plot":
      return [
        ...figure(plotKindNames),
        { key: "unit", about: "What lengths are shown in", words: plotUnits },
        { key: "beside", about: "Whether it shares a row with the chart before it", words: ["true", "false"] },
        ...question(plottable),
        { key: "take", about: "The take to chart", words: graph.namesOf("take") },
        { key: "constant", about: "What a sweep varies", words: sweepable },
        { key: "range", about: "A sweep's [lowest, highest]" },
        { key: "points", about: "How many values a sweep tries" },
      ];
    case "table":
      return figure(Object.keys(tableKinds));
    case "shaft":
      return [
        {
          key: "chunks",
          about: "A list of the rooms to stack; the first is on top",
          words: graph.roomNames().filter((name) => graph.cell(name)!.kind !== "shaft"),
        },
        { key: "seed", about: "Picks their order" },
      ];
    case "level":
      return [
        { key: "file", about: "The level's path, from the notebook's folder" },
        { key: "level", about: "One of an LDtk project's levels" },
        { key: "layer", about: "The layer that holds the ground" },
        { key: "legend", about: "JSON that tags a text level's characters" },
        { key: "player", about: "For a Godot level with no player: the scene that has it, as res://PATH" },
        ...meanings.map((key) => ({ key, about: "A list of tile ids, values, properties or layers", words: ["all"] })),
        { key: "start", about: "[column, row], or what marks it" },
        { key: "goals", about: "A list of [column, row], or of what marks them" },
        { key: "patches", about: 'A list of [column, row, "tiles"], drawn over the file' },
      ];
    case "take":
      return [
        {
          key: "room",
          about: "Where it is played",
          words: [...new Set([...graph.roomNames(), ...builtInRooms.keys()])],
        },
        { key: "rate", about: "Ticks a second" },
        { key: "buttons", about: `After a |, lines of ticks and any of ${buttonNames.join(", ")}` },
        { key: "start", about: "[column, row] of the feet" },
        { key: "seed", about: "The shaft's seed" },
        { key: "tuning", about: "The tuning that it was played under", words: tunings },
      ];
    case "check":
      return [
        ...question(measureNames),
        { key: "room", about: "The room to search", words: graph.roomNames() },
        { key: "max_damage", about: "The most health that a route may cost" },
        { key: "ropes", about: "The most ropes that a route may throw" },
        { key: "except", about: "A list of the goals and pickups that need no route", words: prizesIn(graph) },
        { key: "against", about: "The tuning or baseline to compare with", words: graph.namesOf("baseline", "tuning") },
        { key: "take", about: "The take to replay", words: graph.namesOf("take") },
        { key: "tuning", about: "The tuning to measure, if not the first", words: tunings },
        { key: "at_least", about: "The least that it may read" },
        { key: "at_most", about: "The most that it may read" },
        { key: "is", about: "What it must read", words: ["true", "false", ...states] },
      ];
    case "baseline":
      return [
        { key: "tuning", about: "The tuning that it is renewed under, if not the first", words: tunings },
        { key: "rooms", about: "Under each room's name, the goals, pickups and places that were reached" },
      ];
    default:
      return [];
  }
}

function question(names: readonly string[]): Term[] {
  return [
    { key: "measure", about: "What to measure", words: names },
    { key: "gait", about: "The speed of the run-up", words: choices.gait },
    { key: "grab", about: "Whether catching the edge counts", words: choices.grab.map(String) },
    { key: "by", about: "How the body leaves the ledge", words: choices.by },
    { key: "tiles", about: "The depth of the drop" },
  ];
}

/** Those that a list can hold without quotes. */
function prizesIn(graph: Graph): string[] {
  const names = graph.roomNames().flatMap((name) => {
    const room = latest(graph.room(name));
    return room ? prizeNames(room) : [];
  });
  return [...new Set(names)].filter((name) => /^\w[\w-]*$/.test(name));
}

function wordsOf(constant: Constant): readonly string[] {
  if (constant.type === "choice") return constant.choices;
  if (constant.type === "switch") return ["true", "false"];
  return constant.default === "auto" ? ["auto"] : [];
}
