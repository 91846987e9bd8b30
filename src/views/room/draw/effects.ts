import { measured, type Scale } from "../../../formats/text/units.ts";
import type { Sim, SimEvent } from "../../../sim/index.ts";
import { palette } from "./palette.ts";
import type { Pen } from "./pen.ts";

type Particle = { colour: string; x: number; y: number; vx: number; vy: number; age: number };
type Caption = { colour: string; text: string; x: number; y: number; age: number };

const PARTICLE_SECONDS = 0.45;
const PARTICLE_GRAVITY = 9;
const CAPTION_SECONDS = 1.6;
const FLASH_SECONDS = 0.45;
const SQUASH_HALFLIFE = 0.05;

/** Dust, squash, flashes and captions: all that answers an event and then fades. The simulation never sees it. */
export class Effects {
  /** For those who ask for reduced motion: no dust or squash, and captions stay where they are. */
  isMotionReduced = false;
  squash = 0;
  /** That of the tuning that made the last jump, which a swap does not change. */
  trailColour: string = palette.ink;
  #flash = 0;
  #particles: Particle[] = [];
  #caption: Caption | undefined;

  get isStill(): boolean {
    return this.#particles.length === 0 && !this.#caption && this.#flash === 0 && Math.abs(this.squash) < 1e-3;
  }

  /** Call after every tick. */
  afterTick(sim: Sim, tuningColour: string, length: Scale): void {
    if (sim.events.some(({ type }) => type === "jump")) this.trailColour = tuningColour;
    for (const event of sim.events) this.#showEvent(event, sim, length);
  }

  advance(seconds: number): void {
    this.squash *= 0.5 ** (seconds / SQUASH_HALFLIFE);
    this.#flash = Math.max(this.#flash - seconds / FLASH_SECONDS, 0);
    for (const particle of this.#particles) {
      particle.vy += PARTICLE_GRAVITY * seconds;
      particle.x += particle.vx * seconds;
      particle.y += particle.vy * seconds;
      particle.age += seconds / PARTICLE_SECONDS;
    }
    this.#particles = this.#particles.filter(({ age }) => age < 1);
    if (this.#caption) this.#caption.age += seconds / CAPTION_SECONDS;
    if (this.#caption && this.#caption.age >= 1) this.#caption = undefined;
  }

  draw(pen: Pen): void {
    for (const { colour, x, y, age } of this.#particles)
      pen.faded(1 - age, () => pen.disc(colour, x, y, 0.1 - age * 0.05));
    if (this.#caption) {
      const { colour, text, x, y, age } = this.#caption;
      pen.faded(Math.min((1 - age) * 4, 1), () =>
        pen.label(colour, text, x, y - (this.isMotionReduced ? 0 : age * 0.5)),
      );
    }
    if (this.#flash > 0) pen.faded(this.#flash, () => drawFrame(pen));
  }

  #showEvent(event: SimEvent, { body }: Sim, length: Scale): void {
    const say = (colour: string, text: string): void => {
      this.#caption = { colour, text, x: body.x, y: body.y - body.height - 0.9, age: 0 };
    };
    switch (event.type) {
      case "jump":
        this.#deform(-0.2);
        this.#scatter(palette.dust, body.x, body.y, 4, 1.5);
        break;
      case "land":
        this.#deform(Math.min(0.12 + event.tiles * 0.05, 0.4));
        this.#scatter(
          palette.dust,
          body.x,
          body.y,
          Math.min(3 + event.tiles * 2, 16),
          2 + Math.min(event.tiles / 4, 2),
        );
        if (event.damage === 0) break;
        this.#flash = 1;
        say(
          palette.hurtInk,
          `${measured(event.tiles, 2, length)} · ${body.hp === 0 ? "fatal" : `−${event.damage} HP`}`,
        );
        break;
      case "grab":
        this.#scatter(palette.dust, body.x + (body.facing * body.width) / 2, body.y - body.height, 3, 1);
        break;
      case "crumble":
        this.#scatter(palette.looseLight, event.x + 0.5, event.y + 0.5, 12, 2.5);
        break;
      case "death":
        this.#flash = 1;
        this.#scatter(palette.hurt, body.x, body.y - body.height / 2, 14, 4);
        break;
      case "goal":
        say(palette.gold, "Goal!");
        this.#scatter(palette.gold, body.x, body.y - body.height, 20, 4.5);
        break;
      case "no_anchor":
      case "no_ropes":
        say(palette.ink, event.type.replace("_", " "));
    }
  }

  #deform(squash: number): void {
    if (!this.isMotionReduced) this.squash = squash;
  }

  /** A fan of particles, thrown upward and to both sides. */
  #scatter(colour: string, x: number, y: number, count: number, speed: number): void {
    if (this.isMotionReduced) return;
    for (let index = 0; index < count; index++) {
      const angle = (Math.PI * (index + Math.random())) / Math.ceil(count);
      const pace = speed * (0.6 + Math.random() * 0.4);
      this.#particles.push({ colour, x, y, vx: Math.cos(angle) * pace, vy: -Math.sin(angle) * pace * 0.7, age: 0 });
    }
  }
}

function drawFrame(pen: Pen): void {
  const { left, top, right, bottom } = pen.view;
  pen.line(palette.hurt, pen.px(12), [left, top], [right, top], [right, bottom], [left, bottom], [left, top]);
}
