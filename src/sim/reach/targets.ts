import { floorUnder } from "../body/collision.ts";
import type { Sim } from "../body/sim.ts";
import { type Strength, throwSpeed } from "../body/spring.ts";
import type { Side } from "../body/state.ts";
import { contentsOf } from "../rooms/contents.ts";
import { drawnTile, type Room, type Spot } from "../rooms/room.ts";
import { type Lift, liftAfter, type Box as Rectangle, tileOf } from "../rooms/things.ts";
import { isFloorTile, isSolidTile, kindOfTile } from "../rooms/tiles.ts";
import type { Tuning } from "../tuning/constants.ts";
import { rulesOf } from "../tuning/rules.ts";
import { type Box, Buckets } from "./buckets.ts";
import type { Cost } from "./cost.ts";
import { phasesEachWay, STRETCH_PHASES, stretchOf } from "./lift-times.ts";
import { SIDES } from "./pads.ts";
import { boxOfPlace, isInHazardZone, type Place, rowsOf } from "./places.ts";
import type { Leg } from "./runner.ts";

export type Arrival = Readonly<{ cost: Cost; route: Leg | undefined; ticks: number }>;

/** Something to steer for: a place, or a wall, a spring or a stretch of a lift's path, which only lead to places. */
export type Target = Spot &
  Readonly<{
    kind: Place["kind"] | "wall" | "spring" | "lift";
    place: Place | undefined;
    /** What a spring or a stretch of a lift's path covers. */
    outline: Rectangle | undefined;
    /** A body whose centre and feet never come in here cannot get to it. */
    box: Box;
    /** The ends of the floor that a place to stand is part of. */
    floor: Floor | undefined;
    /** The same object for every tile of one floor, or of one wall. */
    whole: object;
    /** How high a spring throws. */
    apex: number;
    /** The side of the body that a wall is on. */
    side: Side | 0;
    lift: Lift | undefined;
    stretch: number;
    /** The cheapest ways found to get there. None is within another. */
    arrivals: Arrival[];
    /** What it takes to go on from there to a goal. */
    needs: Cost[];
  }>;

type Floor = Readonly<{ left: number; right: number; isSolid: boolean }>;
type Particulars = Partial<
  Pick<Target, "place" | "floor" | "side" | "lift" | "stretch" | "whole" | "apex" | "outline">
>;

const gridKinds = ["stand", "rope", "goal", "pickup", "left wall", "right wall"] as const;
type GridKind = (typeof gridKinds)[number];

export const isWall = ({ kind }: Target): boolean => kind === "wall";
export const isUnreached = ({ arrivals }: Target): boolean => arrivals.length === 0;

/** Gives a test of whether any of these is still unreached, which is quick however often it is asked. */
export function anyUnreached(targets: readonly Target[]): () => boolean {
  const missing = [...targets];
  return () => {
    while (missing.length > 0 && !isUnreached(missing.at(-1)!)) missing.pop();
    return missing.length > 0;
  };
}

/** All that there is to steer for in a room, and which of it a body has got to. */
export class Targets {
  readonly all: Target[] = [];
  /** Those that are places, in the order given. */
  readonly places: readonly Target[];
  readonly #room: Room;
  readonly #tuning: Tuning;
  readonly #onGrid = new Map<number, Target>();
  readonly #ofThings = new Map<number, Target>();
  readonly #ofLifts = new Map<Lift, Target[]>();
  readonly #springs = new Buckets<Target>();

  constructor(room: Room, tuning: Tuning, places: readonly Place[], isOpen: (x: number, y: number) => boolean) {
    this.#room = room;
    this.#tuning = tuning;
    let floor: Floor | undefined;
    let last: Place | undefined;
    this.places = places.map((place) => {
      if (place.kind !== "stand") return this.#addPlace(place, undefined);
      if (!floor || place.y !== last?.y || place.x >= floor.right) floor = this.#floorAt(place);
      last = place;
      return this.#addPlace(place, floor);
    });
    const rows = tuning.wall_jump || tuning.wall_slide || contentsOf(room).hasSprings ? rowsOf(room) : 0;
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < room.width; x++) if (isOpen(x, y)) this.#addTile(x, y);
    }
    for (const thing of room.things) {
      if (thing.kind === "spring") this.#addSpring(thing);
      else if (thing.kind === "lift") this.#addLift(thing);
    }
  }

  /** Of those that the grid draws. */
  at(kind: GridKind, x: number, y: number): Target | undefined {
    return this.#onGrid.get(this.#keyOf(kind, x, y));
  }

  /** A goal or a pickup, by its place in `room.things`. */
  ofThing(index: number): Target | undefined {
    return this.#ofThings.get(index);
  }

  /** The highest that the body is level with. */
  wallBeside({ body }: Sim, side: Side): Target | undefined {
    const x =
      Math.floor(
        body.x + side * (body.width / 2 + this.#tuning.wall_jump_reach * Number(this.#tuning.wall_jump) + 1e-6),
      ) - side;
    for (let y = Math.floor(body.y - body.height); y < body.y; y++) {
      const wall = this.at(side < 0 ? "left wall" : "right wall", x, y);
      if (wall) return wall;
    }
    return undefined;
  }

  /** The nearest that has just thrown the body. */
  springAt({ body: { x, y } }: Sim): Target | undefined {
    const distance = ({ box }: Target): number => Math.abs(box.left + box.right - 2 * x);
    const touched = this.#springs.within({ left: x - 0.01, right: x + 0.01, top: y - 0.01, bottom: y + 0.01 });
    return touched.sort((a, b) => distance(a) - distance(b))[0];
  }

  hasSpringWithin({ body: { x, y } }: Sim, tiles: number): boolean {
    return this.#springs.within({ left: x - tiles, right: x + tiles, top: y, bottom: y }).length > 0;
  }

  liftUnder(sim: Sim): Target | undefined {
    const lift = floorUnder(sim)?.lift;
    return lift && this.#ofLifts.get(lift)![stretchOf(sim, lift)];
  }

  #addPlace(place: Place, floor: Floor | undefined): Target {
    const target = this.#add(place.kind, place, this.#boxOfPlace(place), { place, floor });
    if (place.thing === undefined) this.#onGrid.set(this.#keyOf(place.kind, place.x, place.y), target);
    else this.#ofThings.set(place.thing, target);
    return target;
  }

  #boxOfPlace(place: Place): Box {
    const { hitbox_w, hitbox_h, hand_window, rope_snap, step_up } = this.#tuning;
    const { kind, x, y, isCorner, incline } = place;
    if (kind === "rope")
      return { left: x + 0.5 - rope_snap, right: x + 0.5 + rope_snap, top: y, bottom: y + 1 + hitbox_h };
    if (kind !== "stand") return this.#touching(boxOfPlace(place));
    const ground = drawnTile(this.#room, x, y + 1);
    const level = y + 1 + (incline ? 0 : kindOfTile(ground).shape.floor!);
    const byFeet = incline ? 1 + step_up : isSolidTile(ground) ? step_up : 0;
    const below = Math.max(byFeet, isCorner ? hitbox_h + hand_window : 0);
    return { left: x - hitbox_w / 2, right: x + 1 + hitbox_w / 2, top: level, bottom: level + below };
  }

  #floorAt({ x, y }: Spot): Floor {
    const room = this.#room;
    const isFloor = (column: number): boolean => {
      const { shape, effect } = kindOfTile(drawnTile(room, column, y));
      const isClear = !shape.isSolid && effect !== "kills" && effect !== "bounces";
      return isClear && isFloorTile(drawnTile(room, column, y + 1)) && !isInHazardZone(room, this.#tuning, column, y);
    };
    let [left, right] = [x, x + 1];
    while (isFloor(left - 1)) left--;
    while (isFloor(right)) right++;
    return { left, right, isSolid: isSolidTile(drawnTile(room, x, y + 1)) };
  }

  #addTile(x: number, y: number): void {
    const room = this.#room;
    const { wall_jump, wall_slide, wall_jump_reach, hitbox_w, hitbox_h } = this.#tuning;
    const tile = drawnTile(room, x, y);
    if (kindOfTile(tile).effect === "bounces") this.#addSpring({ x, y, width: 1, height: 1 });
    if (!(wall_jump || wall_slide) || isSolidTile(tile)) return;
    for (const side of SIDES) {
      if (x + side < 0 || x + side >= room.width || !isSolidTile(drawnTile(room, x + side, y))) continue;
      const against = x + 0.5 + (side * (1 - hitbox_w)) / 2;
      const furthest = against - (wall_jump ? side * wall_jump_reach : 0);
      const box = {
        left: Math.min(against, furthest),
        right: Math.max(against, furthest),
        top: y,
        bottom: y + 1 + hitbox_h,
      };
      const kind = side < 0 ? "left wall" : "right wall";
      const whole = this.at(kind, x, y - 1)?.whole;
      this.#onGrid.set(this.#keyOf(kind, x, y), this.#add("wall", { x, y }, box, { side, whole }));
    }
  }

  /** A wide one is steered for at each end, since that is where a throw can go furthest from. */
  #addSpring(spring: Rectangle & Strength): void {
    const { x, y, width, height } = spring;
    const rules = rulesOf(this.#tuning);
    const speed = spring.speed && throwSpeed(rules, spring);
    const apex = speed ? (speed * speed) / (2 * rules.air.gravity) : (spring.apex ?? rules.tuning.spring_apex);
    const ends = width > 1 ? [x, x + width - 1].map((left) => ({ x: left, y, width: 1, height })) : [spring];
    for (const end of ends)
      this.#springs.add(this.#add("spring", tileOf(end), this.#touching(end), { apex, outline: end }));
  }

  #addLift(lift: Lift): void {
    const phases = phasesEachWay(lift);
    const stretches = Array.from({ length: Math.ceil(phases / STRETCH_PHASES) }, (_, stretch) => {
      const places = Array.from({ length: 2 * STRETCH_PHASES + 1 }, (_, half) =>
        liftAfter(lift, Math.min((stretch * STRETCH_PHASES + half / 2) / phases, 1) * (lift.seconds ?? 0)),
      );
      const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
      const half = this.#tuning.hitbox_w / 2;
      const box = {
        left: Math.min(...xs) - half,
        right: Math.max(...xs) + lift.width + half,
        top: Math.min(...ys),
        bottom: Math.max(...ys),
      };
      const outline = {
        x: box.left + half,
        y: box.top,
        width: box.right - box.left - 2 * half,
        height: box.bottom - box.top,
      };
      // As with a floor, its tile is the one that a body on it stands in.
      return this.#add("lift", tileOf({ ...outline, y: outline.y - 0.5 }), box, { lift, stretch, outline });
    });
    this.#ofLifts.set(lift, stretches);
  }

  #touching({ x, y, width, height }: Rectangle): Box {
    const { hitbox_w, hitbox_h } = this.#tuning;
    return { left: x - hitbox_w / 2, right: x + width + hitbox_w / 2, top: y, bottom: y + height + hitbox_h };
  }

  #add(
    kind: Target["kind"],
    { x, y }: Spot,
    box: Box,
    { place, floor, side = 0, lift, stretch = 0, whole = floor ?? box, apex = 0, outline }: Particulars,
  ): Target {
    const target: Target = {
      kind,
      x,
      y,
      outline,
      place,
      box,
      floor,
      whole,
      apex,
      side,
      lift,
      stretch,
      arrivals: [],
      needs: [],
    };
    this.all.push(target);
    return target;
  }

  #keyOf(kind: GridKind, x: number, y: number): number {
    return (y * this.#room.width + x) * gridKinds.length + gridKinds.indexOf(kind);
  }
}
