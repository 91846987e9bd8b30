import { measured, type Scale } from "../../../formats/text/units.ts";
import type { Sim, SimEvent } from "../../../sim/index.ts";
import { leavesTrail } from "../../../sim/play/trail.ts";
import { palette } from "./palette.ts";
import type { Pen } from "./pen.ts";
import { afterimage, DOWN, fan, ring, sparkle, streak, UP, type Wisp } from "./wisps.ts";

type Caption = { colour: string; text: string; x: number; y: number; age: number };

const CAPTION_SECONDS = 1.6;
const FLASH_SECONDS = 0.45;
const SQUASH_HALFLIFE = 0.05;
/** A slide sheds dust, and a dash its image, once in so many tiles. */
const SPACING = { dust: 0.18, image: 1.1 } as const;

/** Dust, squash, flashes and captions: all that answers an event and then fades. The simulation never sees it. */
export class Effects {
  /** For those who ask for reduced motion: no wisps or squash, and captions stay where they are. */
  isMotionReduced = false;
  squash = 0;
  /** That of the tuning that made the last jump, which a swap does not change. */
  trailColour: string = palette.ink;
  #flash = 0;
  #wisps: Wisp[] = [];
  /** How far the body has slid or dashed since it last shed something. */
  #unshed = 0;
  #caption: Caption | undefined;

  get isStill(): boolean {
    return this.#wisps.length === 0 && !this.#caption && this.#flash === 0 && Math.abs(this.squash) < 1e-3;
  }

  /** Call after every tick. */
  afterTick(sim: Sim, tuningColour: string, length: Scale): void {
    if (sim.events.some(leavesTrail)) this.trailColour = tuningColour;
    for (const event of sim.events) this.#showEvent(event, sim, length);
    this.#showState(sim);
  }

  advance(seconds: number): void {
    this.squash *= 0.5 ** (seconds / SQUASH_HALFLIFE);
    this.#flash = Math.max(this.#flash - seconds / FLASH_SECONDS, 0);
    for (const wisp of this.#wisps) wisp.age += seconds / wisp.seconds;
    this.#wisps = this.#wisps.filter(({ age }) => age < 1);
    if (this.#caption) this.#caption.age += seconds / CAPTION_SECONDS;
    if (this.#caption && this.#caption.age >= 1) this.#caption = undefined;
  }

  /** What must not hide the figure. */
  drawBehind(pen: Pen): void {
    for (const wisp of this.#wisps) if (wisp.isBehind) wisp.draw(pen, wisp.age);
  }

  draw(pen: Pen): void {
    for (const wisp of this.#wisps) if (!wisp.isBehind) wisp.draw(pen, wisp.age);
    if (this.#caption) {
      const { colour, text, x, y, age } = this.#caption;
      pen.faded(Math.min((1 - age) * 4, 1), () =>
        pen.label(colour, text, x, y - (this.isMotionReduced ? 0 : age * 0.5)),
      );
    }
    if (this.#flash > 0) pen.faded(this.#flash, () => drawFrame(pen));
  }

  /** What goes on for as long as the body slides, dashes or taps. */
  #showState({ body, rules, tick, until }: Sim): void {
    const { x, y, vx, vy, width, height, state, facing } = body;
    const middle = { x, y: y - height / 2 };
    if (tick + 1 === until.tap) this.#add(ring(palette.lamplight, middle, 5, 1, 0.5));
    if (state !== "dash" && state !== "wall_slide") return;

    const before = { x: middle.x - vx * rules.dt, y: middle.y - vy * rules.dt };
    if (state === "dash") this.#add(streak(palette.ink, before, middle, height * 0.3));
    this.#unshed += Math.hypot(vx, vy) * rules.dt;
    if (this.#unshed < (state === "dash" ? SPACING.image : SPACING.dust)) return;
    this.#unshed = 0;
    if (state === "dash") this.#add(afterimage(this.trailColour, body));
    else this.#add(...fan(palette.dust, { x: x + (facing * width) / 2, y }, 1, 1.2, UP + facing * 1.2));
  }

  #showEvent(event: SimEvent, { body, memory, rules }: Sim, length: Scale): void {
    const { x, y, width, height, facing } = body;
    const [feet, middle, head] = [
      { x, y },
      { x, y: y - height / 2 },
      { x, y: y - height },
    ];
    const say = (colour: string, text: string): void => {
      this.#caption = { colour, text, x, y: head.y - 0.9, age: 0 };
    };
    switch (event.type) {
      case "jump":
        this.#deform(-0.2);
        if (event.from === "air") this.#add(ring(palette.ink, feet, 0.8, 0.3), ...fan(palette.ink, feet, 6, 2.2, DOWN));
        else if (event.from === "wall") {
          const wall = { x: x - (facing * width) / 2, y: y - height / 4 };
          this.#add(ring(palette.dust, wall, 0.18, 3.2), ...fan(palette.dust, wall, 6, 2.5, UP - facing * UP));
        } else this.#add(...fan(palette.dust, feet, 4, 1.5));
        break;
      case "dash":
        this.#unshed = Infinity;
        this.#add(ring(this.trailColour, middle, 0.8, 1));
        break;
      case "spring":
        this.#deform(-0.4);
        this.#add(ring(palette.springPad, feet, 1.1, 0.3), ...fan(palette.springPad, feet, 8, 5));
        break;
      case "pickup": {
        const place = { x: event.x + 0.5, y: event.y + 0.5 };
        this.#add(sparkle(palette.gemLight, place), ...fan(palette.gem, place, 5, 3));
        if (event.name) say(palette.gem, event.name);
        break;
      }
      case "tap":
        this.#add(ring(palette.dust, { x: x + facing * width * 0.75, y }, 0.6, 0.35));
        break;
      case "slip": {
        const { slip_limit } = rules.tuning;
        say(palette.hurtInk, `Slip ${memory.slips}${slip_limit > 0 ? ` of ${slip_limit}` : ""}`);
        this.#flash = 0.6;
        this.#deform(-0.25);
        break;
      }
      case "land":
        this.#deform(Math.min(0.12 + event.tiles * 0.05, 0.4));
        this.#add(...fan(palette.dust, feet, Math.min(3 + event.tiles * 2, 16), 2 + Math.min(event.tiles / 4, 2)));
        if (event.damage === 0) break;
        this.#flash = 1;
        say(
          palette.hurtInk,
          `${measured(event.tiles, 2, length)} · ${body.hp === 0 ? "fatal" : `−${event.damage} HP`}`,
        );
        break;
      case "grab":
        this.#add(...fan(palette.dust, { x: x + (facing * width) / 2, y: head.y }, 3, 1));
        break;
      case "crumble":
        this.#add(...fan(palette.looseLight, { x: event.x + 0.5, y: event.y + 0.5 }, 12, 2.5));
        break;
      case "death":
        this.#flash = 1;
        this.#add(...fan(palette.hurt, middle, 14, 4));
        break;
      case "goal":
        say(palette.gold, "Goal!");
        this.#add(...fan(palette.gold, head, 20, 4.5));
        break;
      case "no_anchor":
      case "no_ropes":
        say(palette.ink, event.type.replace("_", " "));
    }
  }

  #deform(squash: number): void {
    if (!this.isMotionReduced) this.squash = squash;
  }

  #add(...wisps: readonly Wisp[]): void {
    if (!this.isMotionReduced) this.#wisps.push(...wisps);
  }
}

function drawFrame(pen: Pen): void {
  const { left, top, right, bottom } = pen.view;
  pen.line(palette.hurt, pen.px(12), [left, top], [right, top], [right, bottom], [left, bottom], [left, top]);
}
