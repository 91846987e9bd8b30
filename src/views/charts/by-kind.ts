import type { PlotValue } from "../../cells/kinds/plot.ts";
import { apexByHold } from "./apex-by-hold.ts";
import type { Chart } from "./chart.ts";
import { fallHeight } from "./fall-height.ts";
import { fallTiers } from "./fall-tiers.ts";
import { jumpArcs } from "./jump-arcs.ts";
import { jumpHeight } from "./jump-height.ts";
import { reachEnvelope } from "./reach-envelope.ts";
import { speed } from "./speed.ts";
import { wallJumps } from "./wall-jumps.ts";

export const charts: { readonly [Value in PlotValue as Value["kind"]]: Chart<Value["data"]> } = {
  jump_arcs: jumpArcs,
  jump_height: jumpHeight,
  apex_by_hold: apexByHold,
  fall_tiers: fallTiers,
  fall_height: fallHeight,
  speed,
  reach_envelope: reachEnvelope,
  wall_jumps: wallJumps,
};
