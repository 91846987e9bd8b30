import { dequal } from "dequal";
import type { LevelSource } from "../../formats/levels/import/level-cache.ts";
import { InputError, unknownWord } from "../../sim/common/input-error.ts";
import { attempt, failure, latest, type Result, whenReady } from "../../sim/common/result.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { Drawing } from "../../sim/rooms/room-text.ts";
import type { GameSource } from "../kinds/game.ts";
import { type JsHost, type JsJob, jobOf } from "../kinds/js.ts";
import { evaluators, type Inputs, type Values } from "../kinds/kinds.ts";
import { parseDrawing, roomResult } from "../kinds/room.ts";
import { listsChunk } from "../kinds/shaft.ts";
import type { AskForCell } from "../measures/measuring.ts";
import {
  type Cell,
  type CellKind,
  isCell,
  isName,
  isRoomKind,
  isTuningKind,
  type Notebook,
  type RoomKind,
  roomKinds,
  servesAs,
} from "../notebook/file.ts";
import { lastMoveIn } from "../notebook/last-move.ts";
import { numbersOnly } from "../tunings/game-moves.ts";
import type { Tunings } from "../tunings/lines.ts";

/** One thing that a cell asked of the notebook, and the answer it got. */
type Dependency = Readonly<{ ask: () => unknown; answer: unknown }>;
type Entry = { cell: Cell; dependencies: readonly Dependency[]; result: Result; checkedAt: number };

const MAX_DEPTH = 100;

class TooDeep {
  readonly cell: Cell;
  readonly readers: readonly Cell[];

  constructor(cell: Cell, readers: readonly Cell[]) {
    this.cell = cell;
    this.readers = readers;
  }
}

const ONLY_IN_PAGE = "js cells run only in the page; to use a room that one makes, copy it into a room cell";

const UNANSWERED: Result<never> = { status: "stale" };

const noJs: JsHost = {
  referencesIn() {
    throw new InputError(ONLY_IN_PAGE);
  },
  lastRun: () => undefined,
};

/** Evaluates cells when they are asked for, and again only if their text or something that they read has changed. */
export class Graph {
  #notebook!: Notebook;
  #js = noJs;
  #slow: AskForCell = () => UNANSWERED;
  #levels: LevelSource | undefined;
  #games: GameSource | undefined;
  #revision = 0;
  #byName = new Map<string, Cell>();
  #entries = new Map<number, Entry>();
  /** The chain of cells that are waiting on the one being checked, and how many of them are on the call stack. */
  #readers: readonly Cell[] = [];
  #depth = 0;
  readonly #jsRooms = new WeakMap<Result, Result<Room>>();
  #lastDrawn: Readonly<{ cell: Cell; drawing: Drawing }> | undefined;

  constructor(notebook: Notebook) {
    this.notebook = notebook;
  }

  get notebook(): Notebook {
    return this.#notebook;
  }

  set notebook(notebook: Notebook) {
    if (notebook === this.#notebook) return;
    this.#notebook = notebook;
    this.#byName.clear();
    const previous = this.#entries;
    this.#entries = new Map();
    for (const cell of notebook.blocks.filter(isCell)) {
      if (!this.#byName.has(cell.name)) this.#byName.set(cell.name, cell);
      const entry = previous.get(cell.id);
      // Ids start again in another file, and one cell's last value must not stand in for another's.
      if (entry?.cell.kind === cell.kind) this.#entries.set(cell.id, entry);
    }
    this.recheck();
  }

  /** From now on, `host` speaks for the js cells. Nothing that another host said is kept. */
  useJs(host: JsHost): void {
    this.#js = host;
    for (const [id, { cell }] of this.#entries) if (cell.kind === "js") this.#entries.delete(id);
    this.recheck();
  }

  /** From now on, slow work is asked of `slow`, and its cells are stale until the answer comes. */
  useSlow(slow: AskForCell): void {
    this.#slow = slow;
    this.recheck();
  }

  get levels(): LevelSource | undefined {
    return this.#levels;
  }

  /** Where level cells get their files. Without a source, each has only its snapshot. */
  set levels(source: LevelSource | undefined) {
    this.#levels = source;
    this.recheck();
  }

  get games(): GameSource | undefined {
    return this.#games;
  }

  /** Where game cells get their numbers. Without a source, each has only its snapshot. */
  set games(source: GameSource | undefined) {
    this.#games = source;
    this.recheck();
  }

  /** From now on, it has the levels and games that `other` has now. */
  shareFiles(other: Graph): this {
    this.levels = other.levels;
    this.games = other.games;
    return this;
  }

  /** To be called when a js cell has run, or slow work has finished. */
  recheck(): void {
    this.#revision++;
  }

  cell(name: string): Cell | undefined {
    return this.#byName.get(name);
  }

  /** In the order of the file. The tunings include the game cells. */
  namesOf(...kinds: readonly CellKind[]): string[] {
    return [...this.#byName.values()]
      .filter((cell) => kinds.some((kind) => servesAs(cell.kind, kind)))
      .map(({ name }) => name);
  }

  /** A tuning's name if there are others to tell it from. The only one goes without saying. */
  distinctName(tuning: string | undefined): string | undefined {
    return this.namesOf("tuning").length > 1 ? tuning : undefined;
  }

  /** Undefined if no tuning or game cell has that name. */
  tuning(name: string): Result<Values["tuning"]> | undefined {
    return isTuningKind(this.cell(name)?.kind) ? this.result(this.find("tuning", name)) : undefined;
  }

  /** Those that have no error. */
  tunings(): Tunings {
    return new Map(
      this.namesOf("tuning").flatMap((name) => {
        const value = latest(this.tuning(name));
        if (!value) return [];
        const { from, changes, game } = value;
        return [[name, { from, changes, ...(game && { game: numbersOnly(game) }) }] as const];
      }),
    );
  }

  /** The named cell, which must be of this kind, or a game if a tuning is wanted. */
  find<Kind extends CellKind>(kind: Kind, name: string): Cell & { kind: Kind } {
    const cell = this.cell(name);
    if (!cell)
      throw new InputError(unknownWord(kind, name, kind === "room" ? this.namesOf(...roomKinds) : this.namesOf(kind)));
    if (servesAs(cell.kind, kind)) return cell as Cell & { kind: Kind };
    const why = kind === "room" && cell.kind === "js" ? `: ${ONLY_IN_PAGE}` : "";
    throw new InputError(`"${name}" is a ${cell.kind} cell, not a ${kind}${why}`);
  }

  /** The named cell, which must be of one of the room kinds. */
  findRoom(name: string): Cell & { kind: RoomKind } {
    const kind = this.cell(name)?.kind;
    return this.find(isRoomKind(kind) ? kind : "room", name);
  }

  /** The cells that code can read. */
  readableNames(): string[] {
    return this.namesOf("tuning", ...roomKinds, "take", "js");
  }

  result<Kind extends CellKind>(cell: Cell & { kind: Kind }): Result<Values[Kind]> {
    if (this.#byName.get(cell.name) !== cell)
      return failure(new InputError(`an earlier cell is already named "${cell.name}"`));
    if (this.#entries.get(cell.id)?.checkedAt !== this.#revision) {
      if (this.#depth === 0) this.#checkFromTop(cell, []);
      else this.#check(cell, this.#readers);
    }
    return this.#entries.get(cell.id)!.result as Result<Values[Kind]>;
  }

  /** Cells of the room kinds, and js cells whose latest value is room text, in the order of the file. */
  roomNames(): string[] {
    return this.namesOf(...roomKinds, "js").filter((name) => this.cell(name)!.kind !== "js" || latest(this.room(name)));
  }

  /** The room of any cell that makes one. The room is the same object while its text is the same, stale or not. */
  room(name: string): Result<Room> {
    if (this.cell(name)?.kind !== "js") {
      const found = attempt(() => this.findRoom(name));
      return found.status === "failed" ? found : this.result(found.value!);
    }
    const result = this.result(this.find("js", name));
    if (!this.#jsRooms.has(result)) this.#jsRooms.set(result, roomResult(result, name));
    return this.#jsRooms.get(result)!;
  }

  /**
   * A room cell's tiles, which its value, its editor and its next edit all need. Only the last is kept, since a room
   * may have millions of tiles and undo keeps every cell that it has been.
   */
  readonly drawingIn = (cell: Cell): Drawing => {
    if (this.#lastDrawn?.cell !== cell) this.#lastDrawn = { cell, drawing: parseDrawing(cell) };
    return this.#lastDrawn.drawing;
  };

  /** What a js cell would run now: nothing if it is wrong, or if a cell that it reads is not ready. */
  job(cell: Cell): JsJob | undefined {
    return latest(
      this.consult((inputs) => {
        refuseMalformed(cell);
        return jobOf(cell, inputs);
      }),
    );
  }

  /** Reads the notebook as a cell would, but is not remembered. */
  consult<Value>(work: (inputs: Inputs) => Value): Result<Value> {
    return attempt(() => work(this.#inputs([])));
  }

  /** A chain of cells can be longer than the call stack is deep, so its far end is settled first. */
  #checkFromTop(cell: Cell, readers: readonly Cell[]): void {
    try {
      this.#check(cell, readers);
    } catch (error) {
      if (!(error instanceof TooDeep)) throw error;
      this.#checkFromTop(error.cell, error.readers);
      this.#checkFromTop(cell, readers);
    }
  }

  #check(cell: Cell, readers: readonly Cell[]): void {
    if (this.#depth === MAX_DEPTH) throw new TooDeep(cell, readers);
    this.#depth++;
    this.#readers = [...readers, cell];
    try {
      const entry = this.#entries.get(cell.id);
      const isCurrent = entry?.cell === cell && entry.dependencies.every(({ ask, answer }) => ask() === answer);
      if (isCurrent) entry.checkedAt = this.#revision;
      else this.#entries.set(cell.id, this.#evaluate(cell, entry?.result));
    } finally {
      this.#depth--;
      this.#readers = this.#depth === 0 ? [] : readers;
    }
  }

  #evaluate(cell: Cell, previous: Result | undefined): Entry {
    const dependencies: Dependency[] = [];
    const result = attempt<unknown>(() => {
      refuseMalformed(cell);
      return evaluators[cell.kind](cell, this.#inputs(dependencies));
    }, latest(previous));
    return {
      cell,
      dependencies,
      result: previous && dequal(previous, result) ? previous : result,
      checkedAt: this.#revision,
    };
  }

  /** Notes in `dependencies` all that is asked of it. */
  #inputs(dependencies: Dependency[]): Inputs {
    const remember = <Answer>(ask: () => Answer): Answer => {
      const answer = ask();
      dependencies.push({ ask, answer });
      return answer;
    };
    return {
      kindOf: (name) => remember(() => this.cell(name)?.kind),
      first: (kind) => remember(() => this.namesOf(kind)[0]),
      namesOf: (...kinds) => remember(() => this.namesOf(...kinds)),
      readableNames: () => remember(() => this.readableNames()),
      isChunk: (name) => remember(() => this.namesOf("shaft").some((shaft) => listsChunk(this.cell(shaft)!, name))),
      read: (kind, name) => whenReady(remember(() => this.#input(kind, name))),
      startOfMove: (tuning, key) => remember(() => lastMoveIn(this.#notebook, tuning, [key], this)?.start),
      drawingIn: this.drawingIn,
      referencesIn: (cell) => this.#js.referencesIn(cell),
      lastRun: (name) => remember(() => this.#js.lastRun(name)),
      level: (options) => remember(() => this.#levels?.(options)),
      game: (query) => remember(() => this.#games?.(query)),
      slow: (label, job, extras) => remember(() => this.#slow(label, job, extras)),
    };
  }

  #input<Kind extends CellKind>(kind: Kind, name: string): Result<Values[Kind]> {
    try {
      const cell = this.find(kind, name);
      if (this.#readers.includes(cell)) {
        const cycle = [...this.#readers.slice(this.#readers.indexOf(cell)), cell].map((member) => member.name);
        throw new InputError(`these cells read each other in a cycle: ${cycle.join(" → ")}`);
      }
      const result = this.result(cell);
      if (result.status !== "failed") return result;
      throw new InputError(
        result.reason.includes(" has an error: ")
          ? result.reason
          : `${cell.kind} "${name}" has an error: ${result.reason}`,
      );
    } catch (error) {
      return failure(error);
    }
  }
}

function refuseMalformed({ name, closing }: Cell): void {
  if (!isName(name)) {
    throw new InputError(`"${name}" cannot name a cell: use a to z, digits and _, beginning with a letter`);
  }
  if (closing === "") throw new InputError("the cell is never closed: end it with a line of ```");
}
