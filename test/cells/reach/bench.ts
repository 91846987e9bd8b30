import { moveConstants } from "../../../src/cells/edits/move-constants.ts";
import { comparisonOf } from "../../../src/cells/reach/comparison.ts";
import { roomRows } from "../../../src/cells/reach/overview.ts";
import { reachOfRoom } from "../../../src/cells/reach/room-reach.ts";
import { RoomSearches } from "../../../src/cells/reach/room-searches.ts";
import { Queue } from "../../../src/cells/slow/queue.ts";
import { Store } from "../../../src/cells/store/store.ts";
import { Dispatcher } from "../../../src/cells/worker/dispatcher.ts";
import { tasks } from "../../../src/cells/worker/tasks.ts";
import { cell, notebookOf } from "../notebooks.ts";

/** Its exit takes a jump of 2 tiles. */
export const ledge = (name = "ledge") =>
  cell(`room ${name}`, `${"........\n".repeat(3)}......##\nP.*...##\n########\n\ngoal 7,2 name exit`);

/** A page without its views, whose worker is the real queue and works only when it is told to. */
export function benchOf(apex, rooms = [ledge()], mostTicks = undefined) {
  const hero = `ledge_grab: false\nrope_count: 0\njump_apex_held: ${apex}\njump_hold_time: 0.6`;
  const store = new Store(notebookOf(cell("tuning hero", hero), ...rooms));
  store.notify();
  const queue = new Queue({ ...tasks, searchRoom: (query) => tasks.searchRoom({ ...query, mostTicks }) });
  const orders = [];
  const postMessage = (sent) => {
    orders.push(...sent);
    for (const order of structuredClone(sent)) queue.accept(order);
  };
  const worker = { postMessage };
  const dispatcher = new Dispatcher(store, () => worker);
  const searches = new RoomSearches(store, dispatcher.ask);
  const work = async (isOver) => {
    await Promise.resolve();
    const data = queue.slice(isOver);
    if (data.length > 0) worker.onmessage({ data });
    return data.length > 0;
  };
  return {
    store,
    dispatcher,
    searches,
    orders,
    reach: (name = "ledge") => reachOfRoom(searches, name, store.graph.room(name).value, comparisonOf(store)),
    rows: (earlier) => roomRows(store, searches, comparisonOf(store), earlier),
    slide: (value, phase = "commit") => store.edit(phase, moveConstants("hero", { jump_apex_held: value })),
    oneTurn: () => work(() => true),
    /** What `look` gives once all that it asks for is done. */
    async settled(look) {
      do look();
      while (await work(() => false));
      return look();
    },
  };
}
