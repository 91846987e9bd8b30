import { parseRoom, resolveTuning, ropeAt, start, step, type TileName, thingsIn, tileAt } from "apexbook";
import cave from "./cave.txt?raw";
import * as exported from "./tuning.ts";

const PX = 40;
const COLOURS = {
  empty: "#1d212b",
  solid: "#566078",
  loose: "#8a7458",
  platform: "#9aa1b0",
  hazard: "#e5484d",
  goal: "#6fd69a",
  rope: "#d9b36c",
  lift: "#7fb4ff",
  spring: "#ff9f5a",
  pickup: "#ffd84d",
};
const KEYS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
  jump: "Space",
  run: "ShiftLeft",
  rope: "KeyE",
  dash: "KeyX",
};

const room = parseRoom(cave);
let tuning = resolveTuning(exported.tuning);
let sim = start(room, tuning);
let hasWon = false;
let coins = 0;

// The workbench rewrites tuning.ts as you tune, and the new tuning takes over where the body stands.
import.meta.hot?.accept("./tuning.ts", (fresh) => {
  if (fresh) tuning = resolveTuning(fresh.tuning);
});

// A tap that is over before the next tick still counts for one.
const [held, tapped] = [new Set<string>(), new Set<string>()];
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
addEventListener("keydown", (event) => {
  if (Object.values(KEYS).includes(event.code)) event.preventDefault();
  held.add(event.code);
  tapped.add(event.code);
});

function tick(): void {
  if (tapped.has("KeyR") || sim.body.state === "dead") [sim, hasWon, coins] = [start(room, tuning), false, 0];
  const buttons = Object.entries(KEYS).map(([button, code]) => [button, held.has(code) || tapped.has(code)]);
  step(sim, Object.fromEntries(buttons), tuning);
  tapped.clear();
  hasWon ||= sim.events.some(({ type }) => type === "goal");
  coins += sim.events.filter(({ type }) => type === "pickup").length;
}

const canvas = Object.assign(document.querySelector("canvas")!, { width: room.width * PX, height: room.height * PX });
const pen = canvas.getContext("2d")!;

function box(colour: string, x: number, y: number, width = 1, height = 1): void {
  pen.fillStyle = colour;
  pen.fillRect(x * PX, y * PX, width * PX, height * PX);
}

/** The rock under a slope, which is highest at `peakX`. */
function slope(x: number, y: number, peakX: number): void {
  pen.fillStyle = COLOURS.solid;
  pen.beginPath();
  pen.moveTo(x * PX, (y + 1) * PX);
  pen.lineTo((x + 1) * PX, (y + 1) * PX);
  pen.lineTo(peakX * PX, y * PX);
  pen.fill();
}

/** Draws a tile, or a thing that a line after the grid places. */
function shape(kind: TileName | "lift", x: number, y: number, width = 1, height = 1): void {
  if (kind === "uphill" || kind === "downhill") slope(x, y, kind === "uphill" ? x + 1 : x);
  else if (kind === "platform" || kind === "lift") box(COLOURS[kind], x, y, width, 0.2);
  else if (kind === "pickup") box(COLOURS.pickup, x + width / 4, y + height / 4, width / 2, height / 2);
  else if (kind !== "rope") box(COLOURS[kind], x, y, width, height);
}

function draw(): void {
  box(COLOURS.empty, 0, 0, room.width, room.height);
  for (let y = 0; y < room.height; y++) {
    for (let x = 0; x < room.width; x++) {
      shape(tileAt(sim, x, y), x, y);
      if (ropeAt(sim, x, y)) box(COLOURS.rope, x + 0.45, y, 0.1);
    }
  }
  for (const { kind, x, y, width, height } of thingsIn(sim)) shape(kind, x, y, width, height);
  const { x, y, width, height, state, hp, ropes } = sim.body;
  box("#ffffff", x - width / 2, y - height, width, height);
  const status = [`${hp} HP`, `${ropes} ropes`, `coins: ${coins}`, hasWon ? "you made it" : state];
  document.querySelector("#status")!.textContent = status.join(" · ");
}

let played = 0;
requestAnimationFrame(function frame(now) {
  // Ticks keep their own rate at any frame rate, and a hidden tab does not catch up.
  const tickMs = 1000 / tuning.tick_rate;
  for (played = Math.max(played, now - 250); played + tickMs <= now; played += tickMs) tick();
  draw();
  requestAnimationFrame(frame);
});
