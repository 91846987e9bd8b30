import { parseNotebook } from "../../cells/notebook/file.ts";
import { RoomSearches } from "../../cells/reach/room-searches.ts";
import { Store } from "../../cells/store/store.ts";
import { Dispatcher } from "../../cells/worker/dispatcher.ts";
import { workersFor } from "../../cells/worker/pool.ts";
import { JsCells } from "../sandbox/js-cells.ts";
import { NotebookTab } from "../storage/notebook-tab.ts";
import { IdleQueue } from "./idle-queue.ts";

/** The store that every element is given, with all else that they share. It is empty until `tab` opens a notebook. */
export class PageStore extends Store {
  readonly tab = new NotebookTab(this);
  /** It is there from the start, so that a notebook waits to open in the room that a js cell makes. */
  readonly jsCells = new JsCells(this);
  /** For the slow work of cells and views alike. */
  readonly worker = new Dispatcher(
    this,
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    workersFor(navigator.hardwareConcurrency),
  );
  readonly searches = new RoomSearches(this, this.worker.ask);
  readonly idle = new IdleQueue();
  readonly playhead = new Playhead();

  constructor() {
    super(parseNotebook(""));
  }
}

/** How far into which take cell the room is, for the charts that follow it. It moves too often to go in the session. */
export class Playhead extends EventTarget {
  take: string | undefined;
  seconds = 0;

  move(take: string | undefined, seconds = 0): void {
    this.take = take;
    this.seconds = seconds;
    this.dispatchEvent(new Event("move"));
  }
}
