import { html, type TemplateResult } from "lit";
import { measured, scaleOf, type Units } from "../../formats/text/units.ts";
import { type TimingWindow, WIDEST_SHIFT } from "../../sim/takes/windows.ts";

const columns = {
  Early: "How much sooner the press could be",
  Late: "How much later the press could be",
  Window: "All the time in which the press reaches the same ledge",
  Buffer: "The part of the window that jump_buffer buys",
  Coyote: "The part of the window that coyote_time or wall_coyote_time buys",
};

/** A row for each jump and dash. `show` is given the time of a press that is clicked. */
export function windowsTable(
  windows: readonly TimingWindow[],
  units: Units,
  show: (seconds: number) => void,
): TemplateResult {
  if (windows.length === 0) return html`<p class="soft">It has no jump or dash to time.</p>`;
  const hasOthers = windows.some(({ move }) => move !== "jump");
  const time = scaleOf("s", units);
  const brief = (seconds: number): string =>
    measured(seconds, 3, units.system === "frames" ? time : { factor: 1000, label: "ms" });
  const row = (window: TimingWindow): TemplateResult => {
    const { move, pressed, early, late, width, buffer, coyote } = window;
    const isWide = (slack: number): boolean => slack >= WIDEST_SHIFT;
    const atLeast = (seconds: number, isMore: boolean): string => `${isMore ? "≥ " : ""}${brief(seconds)}`;
    const figures = html`<td>${atLeast(early, isWide(early))}</td>
      <td>${atLeast(late, isWide(late))}</td>
      <td><b>${atLeast(width, isWide(early) || isWide(late))}</b></td>
      <td>${brief(buffer)}</td>
      <td>${brief(coyote)}</td>`;
    return html`<tr>
      <th scope="row"><button class="quiet" title="Go to this press" @click=${() => show(pressed)}>${measured(pressed, 2, time)}</button>${hasOthers ? html` <span class="move">${move}</span>` : ""}</th>
      ${width > 0 ? html`<td class="picture">${bar(window)}</td>${figures}` : html`<td colspan="6" class="error">reaches no ledge</td>`}
    </tr>`;
  };
  return html`<div class="windows">
    <table>
      <thead>
        <tr>
          <th scope="col" class=${hasOthers ? "press" : ""}>${hasOthers ? "Press" : "Jump at"}</th>
          <td class="picture"></td>
          ${Object.entries(columns).map(([name, about]) => html`<th scope="col" title=${about} data-part=${name}>${name}</th>`)}
        </tr>
      </thead>
      <tbody>${windows.map(row)}</tbody>
    </table>
  </div>`;
}

/** The window around its press. A buffered press is an early one, and a coyote press a late one. */
function bar({ early, width, buffer, coyote }: TimingWindow): TemplateResult {
  const part = (name: string, seconds: number): TemplateResult =>
    html`<i data-part=${name} style="width: ${(50 * seconds) / WIDEST_SHIFT}%"></i>`;
  return html`<div class="bar">
    ${part("", WIDEST_SHIFT - early)} ${part("Buffer", buffer)} ${part("Window", width - buffer - coyote)} ${part("Coyote", coyote)}
  </div>`;
}
