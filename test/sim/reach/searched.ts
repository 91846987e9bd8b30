import { expect } from "vitest";
import { isGrounded } from "../../../src/sim/body/state.ts";
import { finish } from "../../../src/sim/common/work.ts";
import { parseRoom, replay, resolveTuning } from "../../../src/sim/index.ts";
import { reach } from "../../../src/sim/reach/reach.ts";
import { holdsOf } from "../../../src/sim/reach/reach-result.ts";
import { verbsUsed } from "../../../src/sim/reach/verbs.ts";

/** A whole search, with no ropes unless they are asked for. */
export function search(text, changes = {}, options = {}) {
  const room = typeof text === "string" ? parseRoom(text) : text;
  const tuning = resolveTuning({ rope_count: 0, ...changes });
  const found = finish(reach({ room, tuning, until: "traps", ...options }));
  const takeOf = (played) => ({ holds: holdsOf(found, played), room, start: room.start, tuning });
  const takeTo = ({ way }) => takeOf(way);
  return {
    ...found,
    found,
    room,
    tuning,
    takeOf,
    takeTo,
    replayTo: (finding) => replay(room, takeTo(finding), tuning),
    spots: (wanted) => found.stands.filter(wanted).map(({ x, y }) => `${x} ${y}`),
    goal: found.goals[0]?.way,
    verbs: () => verbsUsed(takeTo(found.goals[0])),
  };
}

/** Replays every route from the start, and holds it to its place and its cost. Gives the findings that had one. */
export function expectRoutesToReplay({ stands, ropes, goals, pickups, room, tuning, replayTo }) {
  const routed = [...stands, ...ropes, ...goals, ...pickups].filter(({ way }) => way?.ticks);
  for (const finding of routed) {
    const { kind, x, y, way } = finding;
    const played = replayTo(finding);
    const end = played.ticks.at(-1);
    expect([played.ticks.length, end.hp, end.ropes]).toEqual([
      way.ticks,
      tuning.hp - way.damage,
      tuning.rope_count - way.ropes,
    ]);
    if (kind === "goal") expect(played.goal_tick).not.toBeNull();
    else if (kind === "pickup") expect(played.pickups).toContainEqual(expect.objectContaining({ x, y }));
    else if (kind === "rope") expect(end.state).toBe("rope");
    else {
      expect([isGrounded(end), Math.floor(end.x)]).toEqual([true, x]);
      // On a slope the feet are within a tile of the place's floor.
      const hasSlopes = /[/\\]/.test(String.fromCharCode(...room.tiles));
      expect(Math.abs(end.y - y - 1)).toBeLessThanOrEqual(hasSlopes ? 1 : 0);
    }
  }
  return routed;
}
