import type { Margin, RemedyAnswer } from "../../cells/reach/what-if.ts";
import type { GameNumbers } from "../../cells/tunings/game-moves.ts";
import type { InputError } from "../../sim/common/input-error.ts";
import { attempt, type Result } from "../../sim/common/result.ts";
import { finish } from "../../sim/common/work.ts";
import { type Change, changeSince } from "../../sim/reach/impact.ts";
import { reach } from "../../sim/reach/reach.ts";
import { type Finding, holdsOf, type ReachResult } from "../../sim/reach/reach-result.ts";
import type { Reached } from "../../sim/reach/reached.ts";
import { type Verb, verbsUsed } from "../../sim/reach/verbs.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";

/** What rooms are compared with: another tuning, or a baseline. */
export type Before = Readonly<{ title: string; reachedIn(name: string, room: Room): ReachResult | Reached }>;

export type Why = Readonly<{ margin: Margin }> | RemedyAnswer;

/** All that the command has found out about one room. */
export type Report = Readonly<{
  name: string;
  room: Room;
  tuning: Tuning;
  /** If the tuning is a game cell's, by which a remedy is only what that can express. */
  game?: GameNumbers | undefined;
  result: ReachResult;
  compared?: Readonly<{ title: string; change: Result<Change> }>;
  /** Each goal and pickup that was asked about. One that is sealed in or undecided has no answer. */
  whys?: ReadonlyMap<Finding, Why | undefined>;
}>;

/** A line of the table of rooms, which may be of one that cannot be searched. */
export type Row = Report | Readonly<{ name: string; error: InputError }>;

export const isRead = (row: Row): row is Report => "result" in row;

export function reportOn(name: string, room: Room, tuning: Tuning, before: Before | undefined): Report {
  const result = finish(reach({ room, tuning, until: "traps" }));
  const compared = before && {
    title: before.title,
    change: attempt(() => changeSince(before.reachedIn(name, room), result)),
  };
  return { name, room, tuning, result, compared };
}

export function verbsTo({ way }: Finding, { room, tuning, result }: Report): Verb[] | undefined {
  return way && verbsUsed({ holds: holdsOf(result, way), room, start: room.start, tuning });
}
