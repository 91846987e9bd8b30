import { type Finding, prizesOf, type ReachResult } from "./reach-result.ts";

// What a search reached, in a form that outlives edits to its room.

/** Enough of a place to speak of it. A record knows no tile for what has a name. */
export type Mention<Kind = Finding["kind"]> = Readonly<{ kind: Kind; name?: string; x?: number; y?: number }>;
/** Places to stand that are side by side in row `y`, both ends included. */
export type Run = Readonly<{ y: number; from: number; to: number }>;
/** Goals or pickups that share a name are each in `prizes`. */
export type Reached = Readonly<{ prizes: readonly Mention[]; runs: readonly Run[] }>;

/** Without all else that a finding holds, such as its route. */
export const bare = <Kind>({ kind, name, x, y }: Mention<Kind>): Mention<Kind> => ({ kind, name, x, y });

/** The named come first, by name, and all else is in reading order. */
export function reachedIn(result: ReachResult): Reached {
  const inOrder = (findings: readonly Finding[]): Finding[] =>
    findings.filter(({ way }) => way).sort((a, b) => a.y - b.y || a.x - b.x);
  const runs: Run[] = [];
  for (const { x, y } of inOrder(result.stands)) {
    const goesOn = runs.at(-1)?.y === y && runs.at(-1)!.to === x - 1;
    runs.push({ y, from: goesOn ? runs.pop()!.from : x, to: x });
  }
  const prizes = inOrder(prizesOf(result));
  const named = prizes.flatMap(({ kind, name }) => (name === undefined ? [] : { kind, name }));
  const unnamed = prizes.flatMap(({ kind, name, x, y }) => (name === undefined ? { kind, x, y } : []));
  // Not by a locale's order, so that every computer writes the same record.
  named.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return { prizes: [...named, ...unnamed], runs };
}

export function mentionsIn({ prizes, runs }: Reached): Mention[] {
  const stands = runs.flatMap(({ y, from, to }) =>
    Array.from({ length: to - from + 1 }, (_, along): Mention => ({ kind: "stand", x: from + along, y })),
  );
  return [...stands, ...prizes];
}

export const placeCount = ({ runs }: Pick<Reached, "runs">): number =>
  runs.reduce((sum, { from, to }) => sum + to - from + 1, 0);

/** What has a name is the same thing wherever it is moved to. */
export const keyInRecord = ({ kind, name, x, y }: Mention): string =>
  name === undefined ? `${kind} at ${x} ${y}` : `${kind} named ${name}`;
