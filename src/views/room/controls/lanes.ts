import { bisector } from "d3";
import { html, nothing, type TemplateResult } from "lit";
import { measured, type Scale } from "../../../formats/text/units.ts";
import { damageText } from "../../../formats/text/wording.ts";
import { type Button, buttonNames, type SimEvent } from "../../../sim/body/sim.ts";
import { type State, supportOf } from "../../../sim/body/state.ts";
import type { Play } from "../../../sim/play/play.ts";
import { leavesTrail } from "../../../sim/play/trail.ts";
import type { Moment, Run } from "../../../sim/takes/tape.ts";
import { hasMove } from "../../../sim/tuning/optional-moves.ts";

const MOST_SECONDS = 8;
/** About how much of the lanes' width a letter takes. A state too short for its name goes without. */
const LETTER_PERCENT = 1.2;

type Span<Value> = Readonly<{ from: number; to: number; value: Value }>;
type Marker = Readonly<{ kind: string; title: string }>;

const byPosition = bisector(({ at }: Readonly<{ at: number }>) => at);
/** Where each play's lanes begin. They turn a page only when the playhead leaves them, so a drag has a still target. */
export type LaneStarts = WeakMap<Play, number>;

/** Events, states, moves and buttons against time. A click or a drag on them seeks. */
export function lanes(
  play: Play,
  starts: LaneStarts,
  isGrowing: boolean,
  length: Scale,
  seek: (position: number) => void,
): TemplateResult {
  const { tape, position, sim } = play;
  const most = MOST_SECONDS / sim.rules.dt;
  const ticks = isGrowing ? most : Math.min(Math.max(tape.length, 1), most);
  let from = starts.get(play) ?? 0;
  if (position < from || position > from + ticks) from = position - ticks / 2;
  from = Math.max(Math.min(from, isGrowing ? from : tape.length - ticks), 0);
  starts.set(play, from);

  const to = from + ticks;
  const percent = (at: number): number => (100 * (at - from)) / ticks;
  const inView = <Item extends Readonly<{ at: number }>>(items: readonly Item[]): Item[] =>
    items.slice(byPosition.left(items, from), byPosition.right(items, to));
  const spans = <Value>(runs: readonly Run<Value>[]): Span<Value>[] => {
    const first = Math.max(byPosition.right(runs, from) - 1, 0);
    return runs.slice(first, byPosition.left(runs, to)).map(({ at, value }, index) => ({
      from: percent(Math.max(at, from)),
      to: percent(Math.min(runs[first + index + 1]?.at ?? tape.length, to)),
      value,
    }));
  };
  const marker = (at: number, shown: Marker | undefined): unknown =>
    shown ? html`<i data-sign=${shown.kind} title=${shown.title} style="left: ${percent(at)}%"></i>` : nothing;
  const holds = spans(tape.holds);
  const states = spans(tape.states);
  const moments = inView(tape.moments);
  const { tuning } = sim.rules;
  const pressed = buttonNames.filter((name) =>
    name === "dash" ? hasMove(tuning, name) : holds.some(({ value }) => value[name]),
  );
  const rises = (off: "air" | "wall"): Span<unknown>[] => risesOf(off, moments, states, percent);
  const moves = (
    [
      ["air_jump", rises("air")],
      ["wall_slide", states.filter(({ value }) => value === "wall_slide")],
      ["wall_jump", rises("wall")],
    ] as const
  ).filter(([name]) => hasMove(tuning, name));
  const scrub = ({ currentTarget, pointerId, clientX, type }: PointerEvent): void => {
    const strip = currentTarget as HTMLElement;
    if (type === "pointerdown") strip.setPointerCapture(pointerId);
    const { left, width } = strip.getBoundingClientRect();
    if (strip.hasPointerCapture(pointerId)) seek(from + ticks * Math.min(Math.max((clientX - left) / width, 0), 1));
  };

  return html`<div class="lanes" aria-hidden="true">
    <div class="names soft">${["", "state", ...moves.map(([name]) => name.replace("_", " ")), ...pressed].map((name) => html`<div>${name}</div>`)}</div>
    <div class="strip" @pointerdown=${scrub} @pointermove=${scrub}>
      <div>
        ${moments.map(({ at, event }) => marker(at, markerOf(event, length)))}
        ${inView(tape.marks).map(({ at, label }) => marker(at, { kind: "mark", title: label || "mark" }))}
      </div>
      <div>${states.map((span) => bar(span, span.value))}</div>
      ${moves.map(([name, uses]) => html`<div data-move=${name}>${uses.map((span) => bar(span))}</div>`)}
      ${pressed.map((name) => html`<div data-button=${name}>${pressesOf(holds, name).map((span) => bar(span))}</div>`)}
      <b class="playhead" style="left: ${percent(position)}%"></b>
    </div>
  </div>`;
}

function bar({ from, to }: Span<unknown>, state?: State): TemplateResult {
  const name = state && to - from > (state.length + 1) * LETTER_PERCENT ? state : "";
  return html`<span data-state=${state ?? nothing} data-support=${state ? supportOf(state) : nothing} title=${state ?? nothing} style="left: ${from}%; width: ${to - from}%">${name}</span>`;
}

/** A button stays down across the holds in which others change. */
function pressesOf(holds: readonly Span<Partial<Record<Button, boolean>>>[], name: Button): Span<unknown>[] {
  const presses: Span<unknown>[] = [];
  for (const hold of holds.filter(({ value }) => value[name])) {
    presses.push(presses.at(-1)?.to === hold.from ? { ...presses.pop()!, to: hold.to } : hold);
  }
  return presses;
}

/** Each jump off a wall or the air, for as long as it lifts the body. */
function risesOf(
  off: "air" | "wall",
  moments: readonly Moment[],
  states: readonly Span<State>[],
  percent: (at: number) => number,
): Span<unknown>[] {
  const moves = moments.filter(({ event }) => leavesTrail(event));
  return moves.flatMap(({ at, event }, index) => {
    if (event.type !== "jump" || event.from !== off) return [];
    const from = Math.max(percent(at - 1), 0);
    const state = states.find(({ to }) => to > from);
    const end = state?.value === "jump" ? state.to : percent(at);
    return { from, to: Math.min(end, percent((moves[index + 1]?.at ?? Infinity) - 1)), value: event };
  });
}

function markerOf(event: SimEvent, length: Scale): Marker | undefined {
  switch (event.type) {
    case "land":
      return {
        kind: event.damage > 0 ? "damage" : "land",
        title: `landing from ${measured(event.tiles, 2, length)}: ${damageText(event.damage)}`,
      };
    case "catch":
      return { kind: "grab", title: "rope caught" };
    case "jump":
      return event.from ? { kind: `${event.from}_jump`, title: `${event.from} jump` } : { kind: "jump", title: "jump" };
    case "pickup":
      return { kind: "pickup", title: event.name ? `pickup: ${event.name}` : "pickup" };
    case "dash":
    case "spring":
    case "tap":
    case "slip":
    case "grab":
    case "goal":
    case "death":
      return { kind: event.type, title: event.type };
    default:
      return undefined;
  }
}
