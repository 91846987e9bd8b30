import { isAirborne } from "../../../sim/body/state.ts";
import type { Sim, Tuning } from "../../../sim/index.ts";
import { VIEW } from "../../../sim/play/camera.ts";
import type { Frame } from "../../../sim/play/loop.ts";
import type { Point } from "../../../sim/play/trail.ts";
import type { Terrain } from "../../../sim/rooms/room.ts";
import { BLOCK, bedrockIn } from "./bedrock.ts";
import { clamp, type Screen, usualTilePx, type View, viewFrom, viewOf } from "./view.ts";

/** So many tiles of rock are shown in full, under the lowest floor and around a room that fits. */
const BORDER = 1;
/** The picture stops this far beyond the side of a wider room, which leaves space for a caption over the body. */
const OVERSHOOT = 2.5;
/** The share of any deeper rock that is left out. The rest is what lets the camera be seen to move. */
const SQUEEZE = 2 / 3;
/** A small room is drawn up to this much larger, for as long as it fits with so many rows to spare. */
const MOST_ZOOM = 1.5;
const SPARE_ROWS = 4;
/** Kept clear over the head, for the HUD and the warning of a fall. */
const HUD_ROWS = 2;
/** A pit counts from this many tiles to either side of the place that is being played in. */
const NEARBY = 12;
/** That place trails the body by up to this many tiles, so that pacing about does not change what counts. */
const SLACK = 3;
/** How briskly the picture slides when a pit begins or ceases to count: it is half way after 1.7 / this seconds. */
const SLIDE_RATE = 3;
/** A slide with fewer tiles than this to go has arrived. */
const SLIDE_REST = 0.01;

/**
 * Moves the camera's view off plain rock and on to the play. It trades rock for more of the room, and gives up open
 * space only to keep the body in sight.
 */
export class Framing {
  /** The middle of the place that is being played in, and the lowest that the feet have been since they left a hold. */
  #place: Point | undefined;
  #floor = Infinity;
  /** As much of a downward peek as the camera has carried out. It asks to see the rock, so it is not squeezed. */
  #peek = 0;
  /** How far the picture is from where a new floor would have it, and how fast that is changing. */
  #slide = { tiles: 0, speed: 0 };

  get isStill(): boolean {
    return Math.abs(this.#slide.tiles) < SLIDE_REST;
  }

  /** The picture for the next frame. `tuning` is the one that the camera follows. */
  next(screen: Screen, { play, body, camera, seconds }: Frame, tuning: Tuning): View {
    const { room } = play.sim;
    const seen = viewOf(screen, camera, body, tilePxFor(screen, room));
    const [columns, rows] = [seen.right - seen.left, seen.bottom - seen.top];
    const [left, top] = [seen.left - seen.slip.x, seen.top - seen.slip.y];

    const before = this.#place;
    const isCut = !before || Math.abs(body.x - before.x) > NEARBY;
    const x = isCut ? body.x : clamp(before.x, body.x - SLACK, body.x + SLACK);
    // The top of a jump looks no less far down than its launch did, or each jump would find another floor.
    const y = !isCut && isAirborne(body) ? Math.max(before.y, body.y) : body.y;
    this.#place = { x, y };
    const floor = lowestFloor(play.sim, x, y + rows * Math.max(1 - tuning.cam_anchor, 0));

    this.#peek += (Math.max(camera.peek, 0) - this.#peek) * (1 - (1 - tuning.cam_tween) ** (seconds * 60));
    const peekRows = (this.#peek * rows) / VIEW.height;
    const bottom = top + rows - peekRows;
    const lift = liftOff(bottom - floor);
    if (isCut) this.#slide = { tiles: 0, speed: 0 };
    else this.#slide.tiles += liftOff(bottom - this.#floor) - lift;
    this.#floor = floor;
    // In a fast fall the camera looks so far ahead that, in a short picture, the body would be behind the HUD.
    const leastAbove = Math.min(body.height + HUD_ROWS, rows * tuning.cam_anchor) - peekRows;
    const framedTop = Math.min(top - lift - this.#slide.tiles, body.y - leastAbove);
    this.#settle(seconds);
    return viewFrom(screen, seen.tilePx, withinSides(left, columns, room.width), framedTop);
  }

  /** A critically damped spring, which starts as gently as it stops. */
  #settle(seconds: number): void {
    const { tiles, speed } = this.#slide;
    const [push, decay] = [(speed + SLIDE_RATE * tiles) * seconds, Math.exp(-SLIDE_RATE * seconds)];
    this.#slide = { tiles: (tiles + push) * decay, speed: (speed - SLIDE_RATE * push) * decay };
  }
}

function tilePxFor(screen: Screen, { width, height }: Terrain): number {
  const usual = usualTilePx(screen);
  const filling = Math.min(screen.widthPx / (width + 2 * BORDER), screen.heightPx / (height + SPARE_ROWS));
  return Math.floor(clamp(filling, usual, usual * MOST_ZOOM));
}

/** Where the unbroken rock or void begins, near `x` and above `limit`. Infinity if the room is open down to there. */
function lowestFloor(sim: Sim, x: number, limit: number): number {
  // As the player sees it, or the picture would give a hidden loose tile away.
  const [{ room }, { rockAt }] = [sim, bedrockIn(sim)];
  const [first, last] = [Math.max(Math.floor(x - NEARBY), 0), Math.min(x + NEARBY, room.width - 1)];
  for (let row = Math.min(Math.floor(limit), room.height - 1); row >= 0; row--) {
    for (let column = first; column <= last; column++) {
      if (rockAt(column, row) !== BLOCK) return row === Math.floor(limit) ? Infinity : row + 1;
    }
  }
  return 0;
}

/** How far to lift a view that shows so many rows of rock. The bend at the border is rounded, so as not to jolt. */
function liftOff(rockRows: number): number {
  return SQUEEZE * (rockRows > 2 * BORDER ? rockRows - BORDER : Math.max(rockRows, 0) ** 2 / (4 * BORDER));
}

/** A room that is narrower than the picture stands in its middle. */
function withinSides(left: number, columns: number, width: number): number {
  const fits = width + 2 * BORDER <= columns;
  return fits ? (width - columns) / 2 : clamp(left, -OVERSHOOT, width + OVERSHOOT - columns);
}
