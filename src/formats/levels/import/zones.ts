import { MAX_LIFT_STOPS } from "../../../sim/rooms/thing-lines.ts";
import { Tile } from "../../../sim/rooms/tiles.ts";
import type { Box, Point } from "../level.ts";
import { areaOf, around, boundsOf, edgesOf, shared, stretchesAt, tilesAround, widened } from "../shapes.ts";
import type { ChosenLevel } from "./chosen-level.ts";
import type { Draft } from "./draft.ts";
import { type Group, inTiles } from "./groups.ts";
import { namesOf } from "./names.ts";
import { isPoint, type Piece } from "./pieces.ts";

// The things that keep a box of their own: hazards, pickups, springs and lifts.

/** A hazard that is no rectangle is cut into this many level bands. */
const BANDS = 4;
/** A `^` is harmless this far in from each of its sides. */
const SPIKE_MARGIN = 0.25;
/** Hazards no further apart than this are one, as a row of spikes is. */
const TEETH = 0.35;
const LAUNCH = /(speed|velocity|force|power|strength|impulse|bounce)\w*=(-?[\d.]+)$/i;
const SLOWEST_LAUNCH = 100;

/** A point is given a tile's size. */
export const touchedBox = (piece: Piece): Box => (isPoint(piece) ? widened(piece.box, 0.5) : piece.box);

/** Each kills just where its shape is. A `^` shows it wherever that adds nothing. */
export function drawHazards(draft: Draft, pieces: readonly Piece[]): void {
  const runs: Box[] = [];
  const boxes = pieces.flatMap((piece) => (isPoint(piece) ? [] : bandsOf(piece)));
  for (const box of boxes.sort((a, b) => a.y - b.y || a.height - b.height || a.x - b.x)) {
    const last = runs.at(-1);
    const isJoined = last?.y === box.y && last.height === box.height && box.x <= last.x + last.width + TEETH;
    if (isJoined) runs[runs.length - 1] = { ...last, width: Math.max(last.width, box.x + box.width - last.x) };
    else runs.push(box);
  }
  for (const { box } of pieces.filter(isPoint)) draft.put(Math.floor(box.x), Math.floor(box.y), Tile.hazard);
  for (const box of runs) {
    draft.addZone({ kind: "hazard", ...box });
    const [x, y] = [Math.ceil(box.x - SPIKE_MARGIN), Math.ceil(box.y - SPIKE_MARGIN)];
    const [right, bottom] = [
      Math.floor(box.x + box.width + SPIKE_MARGIN),
      Math.floor(box.y + box.height + SPIKE_MARGIN),
    ];
    const tiles = shared({ x, y, width: right - x, height: bottom - y }, draft.frame);
    for (let row = tiles?.y ?? 0; tiles && row < tiles.y + tiles.height; row++) {
      for (let column = tiles.x; column < tiles.x + tiles.width; column++) draft.put(column, row, Tile.hazard);
    }
  }
}

function bandsOf({ outline, box, isLine }: Piece): Box[] {
  if (isLine) return edgesOf(outline, true).map(boundsOf);
  if (areaOf(outline) >= 0.9 * box.width * box.height) return [box];
  const [edges, height] = [edgesOf(outline, false), box.height / BANDS];
  return Array.from({ length: BANDS }, (_, band) => box.y + band * height).flatMap((y) =>
    stretchesAt(edges, "y", y + height / 2).map(([x, right]) => ({ x, y, width: right - x, height })),
  );
}

export function drawPickups(draft: Draft, pieces: readonly Piece[]): void {
  for (const [piece, name] of namesOf(pieces)) draft.addZone({ kind: "pickup", name, ...touchedBox(piece) });
}

/** A spring's upward speed, in the game's pixels a second. A small number in a property has some other unit. */
export function launchOf({ behaviour, tags }: Group): number | undefined {
  if (behaviour?.is === "spring") return behaviour.speed;
  const given = tags.map((tag) => Math.abs(Number(LAUNCH.exec(tag)?.[2])));
  return given.find((speed) => speed >= SLOWEST_LAUNCH);
}

export function drawSprings(draft: Draft, pieces: readonly Piece[], { grid, scale }: ChosenLevel): void {
  for (const [piece, name] of namesOf(pieces)) {
    const pixels = launchOf(piece.group);
    const speed = pixels && Math.min(Math.max(Number((pixels / scale / grid.height).toFixed(4)), 0.01), 10_000);
    draft.addZone({ kind: "spring", ...(piece.object && { name }), ...(speed && { speed }), ...touchedBox(piece) });
  }
}

/** Where the top left of a piece goes, after where it starts. */
function stopsOf({ object, box }: Piece, { grid }: ChosenLevel): Point[] {
  const offsets = (object?.travel?.by ?? []).map((by) => inTiles(by, { ...grid, x: 0, y: 0 }));
  // Of a longer path, stops are taken evenly, and the last among them.
  const step = Math.ceil(offsets.length / MAX_LIFT_STOPS);
  return offsets
    .filter((_, at) => (offsets.length - 1 - at) % step === 0)
    .map(({ x, y }) => ({ x: box.x + x, y: box.y + y }));
}

/** All that it ever covers. */
export const sweptBox = (piece: Piece, chosen: ChosenLevel): Box =>
  tilesAround(around([piece.box, ...stopsOf(piece, chosen).map((stop) => ({ ...piece.box, ...stop }))]));

export function drawLifts(draft: Draft, pieces: readonly Piece[], chosen: ChosenLevel): void {
  for (const [piece, name] of namesOf(pieces)) {
    const { x, y, width } = piece.box;
    const seconds = Math.min(Math.max(Number(piece.object!.travel!.seconds.toFixed(4)), 0.01), 3600);
    draft.addLift({ kind: "lift", name, x, y, width, to: stopsOf(piece, chosen), seconds });
  }
}
