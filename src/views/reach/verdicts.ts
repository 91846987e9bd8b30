import { html, nothing, type TemplateResult } from "lit";
import { fixText } from "../../cells/checks/sentence.ts";
import { againstText } from "../../cells/reach/comparison.ts";
import type { RoomReach } from "../../cells/reach/room-reach.ts";
import { type Route, routeOf } from "../../cells/reach/route.ts";
import { parWay, standingOf, standings, tallyOf } from "../../cells/reach/standing.ts";
import type { Margin, MarginProgress, Remedy, RemedyAnswer, RemedyProgress } from "../../cells/reach/what-if.ts";
import { alongText, costText, findingTitle, marginText, missText, unfinishedText } from "../../cells/reach/wording.ts";
import { leftOutNear } from "../../formats/levels/left-out.ts";
import { measured, scaleOf, type Units } from "../../formats/text/units.ts";
import { isPrize } from "../../sim/reach/places.ts";
import { type Finding, isUndecided, type ReachResult, type Way } from "../../sim/reach/reach-result.ts";
import { verbsAllowed } from "../../sim/reach/verbs.ts";
import type { Advice } from "./advice.ts";

// The lines under a room. Each is there at every stage of a search, so that nothing below them moves.

export type Report = Readonly<{
  name: string;
  reach: RoomReach;
  found: ReachResult | undefined;
  /** The goal, pickup or place whose route is drawn. */
  inHand: Finding | undefined;
  advice: Advice | undefined;
  /** The tuning that was searched, if there are others. */
  under: string | undefined;
  /** What the game that was searched does, and the search does not. */
  notModelled: readonly string[];
  units: Units;
  /** No advice is sought until it ends. */
  isDragging: boolean;
  watch(finding: Finding): void;
  keep(route: Route): void;
  /** Missing where there is no tuning cell to change. */
  apply: ((remedy: Remedy) => void) | undefined;
}>;

/** How many of the goals and of the pickups are reached. */
export function tallies(found: ReachResult, report: Report): TemplateResult {
  const tally = (title: string, prizes: readonly Finding[], par?: Way): unknown => {
    const { reached, open, of } = tallyOf(found, prizes);
    const rest = open === 0 ? "" : `, ${open} ${found.unfinished ? "undecided" : "to go"}`;
    return of === 0
      ? nothing
      : html`<b>${title}</b>: ${reached} of ${of} reached${rest}${par ? `, par ${timeOf(par, report)}` : ""}. `;
  };
  return html`<p><span>${tally("Goals", found.goals, parWay(found))}${tally("Pickups", found.pickups)}</span></p>`;
}

/** The verdict on what is in hand, why not or by what margin, and the comparison. */
export function verdictLines(report: Report): TemplateResult {
  const { found, inHand, reach } = report;
  const { impact, comparison, change } = reach;
  const outcome = change === undefined ? standings.searching : `${change}.`;
  return html`${found && inHand ? verdict(found, inHand, report) : nothingInHand(report)}
    ${inHand && isPrize(inHand) ? html`<div class="reach-advice">${adviceLines(inHand, report)}</div>` : nothing}
    ${found && inHand && standingOf(found, inHand) === "none" ? [lacking(reach, inHand), unplayed(report)] : nothing}
    ${found?.unfinished ? html`<p class="warning">${unfinishedText[found.unfinished]}</p>` : nothing}
    <p class="reach-impact ${impact?.lost.length ? "error" : ""}">${comparison.before ? `Against ${againstText(comparison)}: ${outcome}` : ""}</p>`;
}

function lacking({ room }: RoomReach, finding: Finding): TemplateResult | typeof nothing {
  const leftOut = leftOutNear(room, finding);
  return leftOut ? html`<p class="warning">${leftOut}.</p>` : nothing;
}

/** It keeps to one line, and the game's cell has the list. */
function unplayed({ notModelled }: Report): TemplateResult | typeof nothing {
  if (notModelled.length === 0) return nothing;
  return html`<p><span class="aside warning" title=${notModelled.join("\n")}>Not modelled: ${notModelled.join(" · ")}</span></p>`;
}

function nothingInHand({ found, reach }: Report): TemplateResult {
  if (!found || found.stage === "exploring")
    return html`<p class="soft"><span>Searching… ${progress(found)}</span></p>`;
  return html`<p><span>No goal here. Click a place to watch a route to it.</span> ${tried(reach)}</p>`;
}

function verdict(found: ReachResult, finding: Finding, report: Report): TemplateResult {
  const { name, reach, under, watch, keep } = report;
  const { way, kind, isTrap } = finding;
  const isTheGoal = kind === "goal" && found.goals.length === 1;
  const title = isTheGoal ? `Goal${finding.name ? ` ${JSON.stringify(finding.name)}` : ""}` : findingTitle(finding);
  const heading = html`${under ? `Under ${under} · ` : ""}<b>${title}</b>`;
  if (!way) {
    const standing = standingOf(found, finding);
    return standing === "none"
      ? html`<p><span>${heading}: <b class="error">${standings.none}</b>.</span> ${tried(reach)}</p>`
      : html`<p><span>${heading}: ${standings[standing]}${standing === "searching" ? html` ${progress(found)}` : "."}</span></p>`;
  }
  const route = routeOf(way, reach);
  const what = isTheGoal ? "the goal" : title;
  return html`<p>
    <span>${heading}: reached ${costText(way)}, ${way === parWay(found) ? "par" : "in"} ${timeOf(way, report)}${isTrap ? "; no route on to a goal found" : ""}.</span>
    ${aside(route.verbs.length > 0 ? `By ${route.verbs.join(", ")}.` : "")}
    <button class="quiet" aria-label="Watch the route to ${what} in ${name}" @click=${() => watch(finding)}>Watch</button>
    <button class="quiet" aria-label="Keep the route to ${what} in ${name}" ?disabled=${way.ticks === 0} @click=${() => keep(route)}>Keep</button>
  </p>`;
}

function adviceLines(prize: Finding, report: Report): TemplateResult | typeof nothing {
  const { name, found, advice, units, watch } = report;
  const { way, miss, isSealed } = prize;
  if (isSealed) return html`<p>Rock seals it off from the start, so no tuning reaches it.</p>`;
  if (!advice || isUndecided(found!, prize)) return nothing;
  if (way) return html`<p>${margin(advice, report)}</p>`;
  return html`<p>
      <span>${miss ? missText(prize, miss, units) : "No try came near it."}</span>
      ${miss ? html`<button class="quiet" aria-label="Watch the nearest try in ${name}" @click=${() => watch(prize)}>Watch</button>` : nothing}
    </p>
    <p>${remedyOffer(advice, report)}</p>`;
}

function margin(advice: Advice, { units, isDragging }: Report): TemplateResult | string {
  if (advice.status === "failed") return html`<span class="error">No margin could be sought: ${advice.reason}</span>`;
  if (advice.status === "ready") return marginText(advice.value as Margin, units);
  if (isDragging) return "";
  const soFar = advice.value as MarginProgress | undefined;
  const known = soFar ? `So far, ${measured(soFar.lowest, 2, scaleOf("tiles", units))}.` : "";
  return html`<span class="soft">Finding the lowest jump that gets there… <span aria-hidden="true"><progress></progress> ${known}</span></span>`;
}

function remedyOffer(advice: Advice, { units, isDragging, apply }: Report): TemplateResult | string {
  if (advice.status === "failed") return html`<span class="error">No remedy could be sought: ${advice.reason}</span>`;
  const { remedy, isSure } = (advice.value as RemedyAnswer | undefined) ?? {};
  const isDone = advice.status === "ready";
  if (!remedy && isDone)
    return `No move of one slider was found that reaches it${isSure ? "" : ", but a search passed its budget"}.`;
  if (!remedy)
    return isDragging
      ? ""
      : html`<span class="soft">Looking for the smallest change that reaches it… ${triesSoFar(advice.value as RemedyProgress | undefined)}</span>`;
  const lead = !isDone ? "Smallest so far" : isSure ? "Smallest remedy" : "Smallest found within the search's budget";
  const change = html`<code>${remedy.key}</code> ${fixText(remedy, units)}`;
  const offer = apply
    ? html`${lead}: <button @click=${() => apply(remedy)}>Change ${change}</button>`
    : html`<span>${lead}: add a tuning cell, and change ${change}.</span>`;
  return html`${offer} <span class=${remedy.endsShortHop ? "warning" : "soft"}>${alongText(remedy, units)}</span>`;
}

/** It is not read out, since the lines around it are read whenever they change. */
function triesSoFar(soFar: RemedyProgress | undefined): TemplateResult | string {
  if (!soFar) return "";
  return html`<span aria-hidden="true"><progress value=${soFar.done} max=${soFar.of}></progress> <code>${soFar.trying}</code></span>`;
}

const timeOf = ({ ticks }: Way, { reach, units }: Report): string =>
  measured(ticks / reach.comparison.now.tuning.tick_rate, 2, scaleOf("s", units));

/** It is cut short rather than take another line. */
const aside = (text: string): TemplateResult => html`<span class="aside soft" title=${text}>${text}</span>`;

const tried = ({ room, comparison }: RoomReach): TemplateResult =>
  aside(`Tried ${verbsAllowed(room, comparison.now.tuning).join(", ")}.`);

function progress(found: ReachResult | undefined): TemplateResult {
  const reached = found?.stands.filter(({ way }) => way).length ?? 0;
  return html`<progress aria-label="Places reached" value=${reached} max=${found?.stands.length || 1}></progress>`;
}
