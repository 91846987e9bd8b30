import { html, nothing, type TemplateResult } from "lit";
import { againstText } from "../../cells/reach/comparison.ts";
import { explored, type RoomReach } from "../../cells/reach/room-reach.ts";
import { type Route, routeTo } from "../../cells/reach/route.ts";
import {
  bestGoal,
  caveatText,
  costText,
  findingTitle,
  ROOM_DOUBT,
  unsearchedText,
  verdicts,
} from "../../cells/reach/wording.ts";
import { measured, scaleOf, type Units } from "../../formats/text/units.ts";
import { listed } from "../../formats/text/wording.ts";
import { latest } from "../../sim/common/result.ts";
import type { Finding, ReachResult } from "../../sim/reach/reach-result.ts";
import { verbsAllowed } from "../../sim/reach/verbs.ts";

/** Of the goals or pickups that have no route, so many are named. */
const MOST_NAMED = 6;

type Report = Readonly<{
  name: string;
  reach: RoomReach;
  /** The tuning that was searched, if there are others. */
  under: string | undefined;
  units: Units;
  watch(finding: Finding): void;
  keep(route: Route): void;
}>;

/** What the search comes to: for the goal, the pickups, the place in `routeEnd` if that is another, and the comparison. */
export function verdictLines(report: Report, routeEnd: Finding | undefined): TemplateResult {
  const { now, impact, comparison, change = "searching…", unsearched } = report.reach;
  const proviso = impact && unsearched.either.length > 0 ? ` (${unsearchedText(unsearched.either)})` : "";
  const found = explored(now);
  return html`${found ? goalVerdict(found, report) : progress(latest(now))}
    ${found ? tallies(found) : nothing}
    ${found && routeEnd && routeEnd !== bestGoal(found) ? verdict(findingTitle(routeEnd), routeEnd, report) : nothing}
    ${unsearched.now.length > 0 ? html`<p class="unsearched">${caveatText(unsearched.now, ROOM_DOUBT)}</p>` : nothing}
    <p class="reach-impact ${impact?.lost.length ? "error" : ""}">${comparison.before ? `Against ${againstText(comparison)}: ${change}${proviso}.` : ""}</p>`;
}

function goalVerdict(found: ReachResult, report: Report): TemplateResult {
  const { goals } = found;
  if (goals.length === 0)
    return html`<p><span>No goal here. Click a place to watch a route to it. ${tried(report.reach)}</span></p>`;
  const reached = goals.filter(({ way }) => way).length;
  const best = bestGoal(found) ?? goals[0]!;
  const name = best.name !== undefined && (best.way || goals.length === 1) ? ` ${JSON.stringify(best.name)}` : "";
  return verdict(
    goals.length > 1 ? `Goals (${reached} of ${goals.length})${name && `,${name}`}` : `Goal${name}`,
    best,
    report,
  );
}

/** How many pickups are reached, and which have no route, with any named goal that has none while another does. */
function tallies({ goals, pickups }: ReachResult): TemplateResult | typeof nothing {
  const missedGoals = goals.some(({ way }) => way) ? goals.filter(({ way, name }) => !way && name !== undefined) : [];
  const missedPickups = pickups.filter(({ way }) => !way);
  const missed = [...missedGoals, ...missedPickups].map(findingTitle);
  if (pickups.length === 0 && missed.length === 0) return nothing;
  return html`<p><span>
    ${pickups.length > 0 ? html`<b>Pickups</b>: ${pickups.length - missedPickups.length} of ${pickups.length} reached.` : nothing}
    ${missed.length > 0 ? html`<b class="error">No route found</b> to ${listed(missed, MOST_NAMED)}.` : nothing}
  </span></p>`;
}

function verdict(title: string, finding: Finding, { name, reach, under, units, watch, keep }: Report): TemplateResult {
  const heading = html`${under ? `Under ${under} · ` : ""}<b>${title}</b>`;
  const { way, kind, isTrap } = finding;
  const route = routeTo(finding, reach);
  if (!way || !route)
    return html`<p><span>${heading}: <b class="error">${verdicts.none}</b>. ${tried(reach)}</span></p>`;
  const time = measured(way.ticks / reach.comparison.now.tuning.tick_rate, 2, scaleOf("s", units));
  const what = kind === "goal" ? "the goal" : title;
  return html`<p>
    <span>
      ${heading}: reached ${costText(way)}, ${kind === "goal" ? "par" : "in"} ${time}${isTrap ? "; no route on to a goal found" : ""}.
      <span class="soft">${route.verbs.length > 0 ? `By ${route.verbs.join(", ")}.` : ""}</span>
    </span>
    <button class="quiet" aria-label="Watch the route to ${what} in ${name}" @click=${() => watch(finding)}>Watch</button>
    <button class="quiet" aria-label="Keep the route to ${what} in ${name}" ?disabled=${way.ticks === 0} @click=${() => keep(route)}>Keep</button>
  </p>`;
}

function tried({ room, comparison }: RoomReach): TemplateResult {
  return html`<span class="soft">Tried ${verbsAllowed(room, comparison.now.tuning).join(", ")}.</span>`;
}

function progress(found: ReachResult | undefined): TemplateResult {
  const reached = found?.stands.filter(({ way }) => way).length ?? 0;
  return html`<p class="soft"><span>Searching… <progress aria-label="Places reached" value=${reached} max=${found?.stands.length || 1}></progress></span></p>`;
}
