import type { LevelSource } from "../../formats/levels/import/level-cache.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { Drawing } from "../../sim/rooms/room-text.ts";
import type { Key } from "../../sim/tuning/constants.ts";
import type { AskForCell } from "../measures/measuring.ts";
import type { Cell, CellKind } from "../notebook/file.ts";
import type { Tunings } from "../tunings/lines.ts";
import { type BaselineValue, evaluateBaseline } from "./baseline.ts";
import { type CheckValue, evaluateCheck } from "./check.ts";
import { evaluateGame, type GameSource, type GameValue } from "./game.ts";
import { evaluateJs, type JsHost, type JsValue } from "./js.ts";
import { evaluateLevel } from "./level.ts";
import { evaluatePlot, type PlotValue } from "./plot.ts";
import { evaluateRoom } from "./room.ts";
import { evaluateShaft, type ShaftValue } from "./shaft.ts";
import type { SweepValue } from "./sweep-plot.ts";
import { evaluateTable, type TableValue } from "./table.ts";
import { evaluateTake, type TakeValue } from "./take.ts";
import type { TakePlotValue } from "./take-plot.ts";
import { evaluateTuning, type TuningValue } from "./tuning.ts";

export type Values = {
  tuning: TuningValue;
  game: GameValue;
  plot: PlotValue | SweepValue | TakePlotValue;
  table: TableValue;
  room: Room;
  take: TakeValue;
  js: JsValue;
  level: Room;
  shaft: ShaftValue;
  check: CheckValue;
  baseline: BaselineValue;
};

/** What a cell can ask of the rest of the notebook. What it asks is what it depends on. */
export type Inputs = JsHost &
  Readonly<{
    kindOf(name: string): CellKind | undefined;
    /** The cells that code can read, to suggest one. */
    readableNames(): readonly string[];
    /** To suggest one. A cell that asks is run again after every edit. */
    namesOf(...kinds: readonly CellKind[]): readonly string[];
    first(kind: CellKind): string | undefined;
    /** Whether a shaft cell lists this one among its chunks. */
    isChunk(name: string): boolean;
    /** Throws if there is no such cell, if it has an error, or if it is stale. */
    read<Kind extends CellKind>(kind: Kind, name: string): Values[Kind];
    /** The tunings as they were before a control began to move this constant, if it was the last to be moved. */
    startOfMove(tuning: string, key: Key): Tunings | undefined;
    drawingIn(cell: Cell): Drawing;
    slow: AskForCell;
    /** The graph reads no files. Whoever has them imports for it, and without them a cell's snapshot stands in. */
    level: LevelSource;
    game: GameSource;
  }>;

export const evaluators: { readonly [Kind in CellKind]: (cell: Cell, inputs: Inputs) => Values[Kind] } = {
  tuning: evaluateTuning,
  game: evaluateGame,
  plot: evaluatePlot,
  table: evaluateTable,
  room: evaluateRoom,
  take: evaluateTake,
  js: evaluateJs,
  level: evaluateLevel,
  shaft: evaluateShaft,
  check: evaluateCheck,
  baseline: evaluateBaseline,
};
