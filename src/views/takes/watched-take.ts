import { dequal } from "dequal";
import { namedTunings } from "../../cells/kinds/figure.ts";
import { stageTake } from "../../cells/kinds/take.ts";
import { picks } from "../../cells/store/session.ts";
import type { Watching } from "../../cells/store/watch.ts";
import { PlayedTake } from "../../cells/takes/played-take.ts";
import { reasonText } from "../../formats/text/wording.ts";
import { latest, type Result, whenReady } from "../../sim/common/result.ts";
import { isLong, type StagedTake } from "../../sim/takes/take.ts";
import { colourOf, ON_DISK } from "../common/colours.ts";
import type { PageStore, Playhead } from "../page/page-store.ts";
import type { ShownTake } from "../room/draw/scene.ts";
import type { Area } from "../room/draw/view.ts";
import { drawDamage, drawGhost, drawPath } from "./draw.ts";

/** So many tunings have a ghost until the user says otherwise. */
const FIRST_GHOSTS = 3;
/** The view keeps this many tiles around the paths, and moves by no less, so that a small change leaves it still. */
const MARGIN = 2;
/** The opacity of a path that is out of date. */
const FAINT = 0.3;

/** A tuning that plays the take. `played` is its last good replay, and is missing for a ghost that is off. */
export type Player = Readonly<{
  name: string;
  colour: string;
  played?: PlayedTake;
  /** Whether a newer replay is on its way. */
  isStale?: boolean;
  problem?: string;
}>;

/** What is being watched, and by which tunings. The lead, which the room plays, comes first. */
export type WatchedTake = Readonly<{
  watching: Watching;
  players: readonly Player[];
  /** The lead's replay from before the present drag. */
  beforeDrag: PlayedTake | undefined;
  shownTake: ShownTake | undefined;
}>;

/** Replays only what has changed since `last`, and gives that back if nothing has. */
export function watchedTakeOf(store: PageStore, watching: Watching, last: WatchedTake | undefined): WatchedTake {
  const before = dequal(last?.watching.subject, watching.subject) ? last : undefined;
  const players = playersOf(store, watching, before?.players ?? []);
  const beforeDrag = store.isPreviewing && before ? before.beforeDrag : players[0]!.played;
  const isSame = (player: Player, index: number): boolean =>
    (["name", "colour", "played", "isStale", "problem"] as const).every(
      (key) => player[key] === before!.players[index]![key],
    );
  if (before?.watching === watching && before.beforeDrag === beforeDrag && before.players.length === players.length) {
    if (players.every(isSame)) return before;
  }
  const areaBefore = store.isPreviewing ? before?.shownTake?.area : undefined;
  // A new lead's first replay takes over from the old lead's, at the same moment of the take.
  const meanwhile = players[0]!.isStale ? before?.shownTake : undefined;
  return {
    watching,
    players,
    beforeDrag,
    shownTake: shownTakeOf(watching, players, beforeDrag, areaBefore, store.playhead) ?? meanwhile,
  };
}

function playersOf(store: PageStore, { subject }: Watching, before: readonly Player[]): Player[] {
  const { graph, session } = store;
  const { tunings, tuning: lead } = picks(store);
  // A demonstration builds its room to suit the tuning, so no other could share it.
  const others = "take" in subject ? tunings.filter((name) => name !== lead) : [];
  const onDisk = latest(graph.tuning(lead))?.onDisk;
  const isShared = "take" in subject || graph.roomNames().includes(subject.room);
  const room = before.find(({ played }) => played)?.played?.take.room;

  return [lead, ...(onDisk && isShared ? [ON_DISK] : []), ...others].map((name, index): Player => {
    const colour = colourOf(graph, name).onDark;
    if (index > 0 && !(session.ghosts?.[name] ?? index <= FIRST_GHOSTS)) return { name, colour };
    const last = before.find((player) => player.name === name)?.played;
    const result: Result<PlayedTake> = graph.consult((inputs) => {
      const played = name === ON_DISK ? lead : name;
      const cell = graph.tuning(played) ? played : undefined;
      const asWritten: StagedTake =
        "take" in subject
          ? stageTake(subject.take, inputs, cell)
          : subject.stage(namedTunings(inputs, cell === undefined ? undefined : [cell])[0]!.tuning, inputs);
      const staged = name === ON_DISK ? { ...asWritten, tuning: onDisk! } : asWritten;
      // Another room, even an equal one, would cue the take again.
      const take = room && dequal(staged.room, room) ? { ...staged, room } : staged;
      return last && dequal(take, last.take) ? last : replay(store, name, take);
    });
    return {
      name,
      colour,
      played: latest(result) ?? last,
      isStale: result.status === "stale",
      problem: result.status === "failed" ? reasonText(result, session.units) : undefined,
    };
  });
}

/** A short take is played here and now, and a long one by the worker. */
function replay({ worker }: PageStore, player: string, take: StagedTake): PlayedTake {
  if (!isLong(take)) return new PlayedTake(take);
  return new PlayedTake(take, whenReady(worker.ask(`course ${player}`, { task: "playThrough", input: take })));
}

function shownTakeOf(
  watching: Watching,
  players: readonly Player[],
  beforeDrag: PlayedTake | undefined,
  areaBefore: Area | undefined,
  playhead: Playhead,
): ShownTake | undefined {
  const { played: lead, colour, isStale } = players[0]!;
  if (!lead) return undefined;
  const ghosts = players.slice(1).flatMap((ghost) => (ghost.played ? { ...ghost, played: ghost.played } : []));
  const { subject } = watching;
  return {
    cue: watching,
    room: lead.take.room,
    start: lead.take.start,
    tape: lead.tape,
    area: around([lead, ...ghosts.map(({ played }) => played)], areaBefore),
    draw(pen, seconds, isRace) {
      if (beforeDrag && beforeDrag !== lead) pen.faded(FAINT, () => drawPath(pen, beforeDrag, colour, 1.5));
      for (const ghost of ghosts)
        pen.faded(ghost.isStale ? FAINT : 0.7, () => drawPath(pen, ghost.played, ghost.colour, 1.25));
      pen.faded(isStale ? FAINT : isRace ? 0.4 : 1, () => drawPath(pen, lead, colour, 2));
      for (const ghost of ghosts) drawGhost(pen, ghost.played, ghost.colour, seconds);
      if (isRace) drawGhost(pen, lead, colour, seconds);
      else if (!isStale) drawDamage(pen, lead);
    },
    reached: (seconds) => playhead.move("take" in subject ? subject.take : undefined, seconds),
  };
}

/** During a drag, what was in view stays there. */
function around(takes: readonly PlayedTake[], areaBefore: Area | undefined): Area {
  const edge = (side: keyof Area, outward: 1 | -1): number => {
    const needed = Math.max(...takes.map(({ area }) => MARGIN * Math.ceil((outward * area[side]) / MARGIN + 0.5)));
    return outward * Math.max(needed, areaBefore ? outward * areaBefore[side] : -Infinity);
  };
  return { left: edge("left", -1), top: edge("top", -1), right: edge("right", 1), bottom: edge("bottom", 1) };
}
