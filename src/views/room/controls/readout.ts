import { html, type TemplateResult } from "lit";
import { measured, scaleOf, type Units } from "../../../formats/text/units.ts";
import { damageText } from "../../../formats/text/wording.ts";
import { airJumpsLeft } from "../../../sim/body/air-jump.ts";
import { dashesLeft } from "../../../sim/body/dash.ts";
import { readFall } from "../../../sim/body/land.ts";
import { type Timers, ticksLeft } from "../../../sim/body/memory.ts";
import type { Play } from "../../../sim/play/play.ts";
import { stockOf } from "../../../sim/play/score.ts";
import { type Ability, abilitiesOf } from "./abilities.ts";
import { pickupsText, slipsText } from "./hud.ts";

/** The readings that say nothing without a move. */
const needs: Readonly<Record<string, Ability>> = {
  damage: "fall_damage",
  "hang lockout": "ledge_grab",
  "rope lockout": "climbing",
  "air jumps": "air_jump",
  "wall coyote": "wall_jump",
  "wall lock": "wall_jump",
  dashes: "dash",
  cooldown: "dash",
  tap: "tapping",
  slips: "slips",
};

/** `tick` is the timeline's, which leaves out the waits that the simulation counts. */
export function readout(play: Play, tick: number, units: Units): TemplateResult {
  const has = abilitiesOf(play.sim.rules.tuning, play.sim.room);
  const shown = Object.entries(readings(play, tick, units)).filter(([name]) => has(needs[name]));
  return html`
    <dl class="room-readout">${shown.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
  `;
}

function readings({ sim, landing, trail }: Play, tick: number, units: Units): Record<string, string> {
  const { body, rules } = sim;
  const [length, speed, time] = [scaleOf("tiles", units), scaleOf("tiles/s", units), scaleOf("s", units)];
  const timer = (name: keyof Timers): string => measured(ticksLeft(sim, name) * rules.dt, 3, time);
  return {
    state: body.state,
    facing: body.facing > 0 ? "right" : "left",
    tick: String(tick),
    vx: measured(body.vx, 2, speed),
    vy: measured(body.vy, 2, speed),
    apex: trail?.hasPeaked ? measured(trail.height, 3, length) : "none",
    "fall time": measured(body.fallTime, 3, time),
    fall: measured(readFall(sim).tiles, 2, length),
    landing: landing ? measured(landing.tiles, 2, length) : "none",
    coyote: timer("coyote"),
    buffer: timer("buffer"),
    damage: landing ? damageText(landing.damage) : "none",
    "hang lockout": timer("hangLockout"),
    "rope lockout": timer("ropeLockout"),
    "air jumps": `${airJumpsLeft(sim)} of ${rules.tuning.air_jumps}`,
    "wall coyote": timer("wallCoyote"),
    "wall lock": timer("wallLock"),
    dashes: `${dashesLeft(sim)} of ${rules.tuning.dash_count}`,
    cooldown: timer("dashCooldown"),
    tap: timer("tap"),
    slips: slipsText(sim),
    ...(stockOf(sim.room).pickups > 0 && { pickups: pickupsText(sim) }),
  };
}
