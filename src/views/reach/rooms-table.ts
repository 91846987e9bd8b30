import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { RoomRow } from "../../cells/reach/overview.ts";
import { standings, type Tally } from "../../cells/reach/standing.ts";
import { shareText } from "../../cells/reach/summary.ts";
import { goToCell } from "../common/focus.ts";

const sign = (seen: string, said: string): TemplateResult =>
  html`<span class="soft" aria-hidden="true" title=${said}>${seen}</span><span class="unseen">${said}</span>`;

const SEARCHING = sign("…", "searching");

/** A row for each room. The table is one stop for the Tab key, and the arrows move within it. */
export function roomsTable(rows: readonly RoomRow[], hasChange: boolean): TemplateResult {
  const row = (room: RoomRow, place: number): TemplateResult => {
    const { name, problem } = room;
    return html`<tr aria-busy=${room.isSearching} @click=${() => goToCell(name)}>
      <th scope="row"><button class="quiet" title="Go to ${name}" tabindex=${place === 0 ? 0 : -1}><code>${name}</code></button></th>
      ${problem === undefined ? findings(room, hasChange) : html`<td class="error" colspan=${hasChange ? 4 : 3} title=${problem}>${problem}</td>`}
    </tr>`;
  };
  return html`<div class="rooms" @keydown=${onKeyDown}>
    <table aria-label="Every room, worst first">
      <thead>
        <tr>
          <th scope="col">Room</th>
          <th scope="col" class="goals">Goals</th>
          <th scope="col" class="pickups">Pickups</th>
          <th scope="col" class="traps">Traps</th>
          ${hasChange ? html`<th scope="col" class="change">This change</th>` : nothing}
        </tr>
      </thead>
      <tbody>${repeat(rows, ({ name }) => name, row)}</tbody>
    </table>
  </div>`;
}

function findings(room: RoomRow, hasChange: boolean): TemplateResult {
  const { impact, change = standings.searching } = room;
  return html`<td>${tally(room.goals, room)}</td>
    <td>${tally(room.pickups, room)}</td>
    <td>${trapCount(room)}</td>
    ${hasChange ? html`<td class=${impact?.lost.length ? "error" : "soft"} title=${change}>${change}</td>` : nothing}`;
}

function tally(counts: Tally | undefined, { isUnfinished }: RoomRow): TemplateResult {
  if (!counts) return SEARCHING;
  const { reached, missed, open, of } = counts;
  if (of === 0) return sign("–", "none");
  if (open === 0) return html`<span class=${missed > 0 ? "error" : ""}>${shareText(counts)}</span>`;
  const rest = isUnfinished ? "undecided" : "still being searched for";
  return sign(shareText(counts), `${reached} of ${of}, and ${open} ${rest}`);
}

function trapCount({ traps }: RoomRow): TemplateResult {
  if (traps === undefined) return SEARCHING;
  if (traps === "moot") return sign("–", "none looked for, with no goal reached");
  if (traps === "undecided") return sign("?", "undecided: the search passed its budget");
  return html`<span class=${traps > 0 ? "warning" : ""}>${traps}</span>`;
}

function onKeyDown(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: buttons.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons[to]?.focus();
}
