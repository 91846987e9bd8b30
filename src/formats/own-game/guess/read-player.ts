import { attempt, latest } from "../../../sim/common/result.ts";
import { nodesUnder } from "../../godot/scene.ts";
import { stemOf } from "../../text/file-name.ts";
import { asksButton, Behaviour, variableOf, variablesOf } from "../behaviour/behaviour.ts";
import { isDelta, namesWithin, within } from "../behaviour/expressions.ts";
import type { Push } from "../behaviour/motion.ts";
import { lineageOf, PLAYER } from "../behaviour/routines.ts";
import { Terms } from "../behaviour/terms.ts";
import { timersOf } from "../behaviour/timers.ts";
import type { Button } from "../behaviour/vocabulary.ts";
import type { Engine } from "../model/settings.ts";
import type { GameReader } from "../reading/game-reader.ts";
import type { ScriptScope } from "../reading/script-scope.ts";
import type { Scripts } from "../reading/scripts.ts";
import { engineOf, tickRateOf } from "./engine.ts";
import { Findings } from "./found.ts";
import { type Launch, launchesOf } from "./jumps.ts";
import { Setup } from "./setup.ts";
import { findSteering } from "./steering.ts";

/** A script's jump and walk, which are enough to tell a player's from any other. `tickRate` is undefined if nothing sets it. */
export type PlayerReading = Readonly<{
  findings: Findings;
  jumps: readonly Launch[];
  engine: Engine;
  setup: Setup;
  tickRate: number | undefined;
}>;

export const USUAL_TICK_RATE = 60;

/** A script that calls no button "jump" may jump with up, or with any key at all. */
const JUMP_BUTTONS: readonly (readonly Button[])[] = [["jump"], ["up"], ["other"]];
const MOST_COMPANIONS = 12;

/** With `isThorough`, the scripts that use this one are read too, where it does not both jump and walk by itself. */
export function readPlayer(reader: GameReader, scripts: Scripts, isThorough: boolean): PlayerReading {
  const terms = new Terms(reader);
  const engine = engineOf(reader.scope.source, reader.godot !== undefined);
  const setup = new Setup(terms, scripts);
  const tickRate = isThorough ? tickRateOf(engine, setup, terms) : undefined;
  const own = ownScopes(reader);
  const stem = stemOf(reader.scope.source.file);
  const read = (scopes: readonly ScriptScope[]): PlayerReading => {
    const behaviour = new Behaviour(terms, scopes);
    const base = {
      behaviour,
      timers: timersOf(behaviour),
      isPerSecond: isPerSecond(engine, behaviour),
      tickRate: tickRate ?? USUAL_TICK_RATE,
    };
    const findingsFor = (jumpButtons: readonly Button[], pushes: readonly Push[]): Findings =>
      new Findings({ ...base, jumpButtons, pushes }, engine === "unity");
    // The other scripts have bodies of their own.
    const pushes = behaviour.motion.pushes.filter(
      ({ act }) => own.some(({ source }) => source === act.scope.source) || act.path.some((name) => PLAYER.test(name)),
    );
    const jumpsIn = (findings: Findings): Launch[] => launchesOf(findings, { on: "floor" });
    const tried = JUMP_BUTTONS.map((buttons) => ({ buttons, jumps: jumpsIn(findingsFor(buttons, pushes)) }));
    const {
      buttons,
      jumps: [jump],
    } =
      tried.find(({ jumps }) => jumps.some(({ push }) => asksButton(push.act))) ??
      tried.find(({ jumps }) => jumps.length > 0) ??
      tried[0]!;
    // The script may move other things too.
    const isOwn = ({ body, act }: Push): boolean =>
      !jump ||
      body === undefined ||
      body === jump.push.body ||
      act.scope !== jump.push.act.scope ||
      /^(player|hero)$/i.test(body);
    const findings = findingsFor(buttons, pushes.filter(isOwn));
    findSteering(findings);
    return { findings, jumps: jumpsIn(findings), engine, setup, tickRate };
  };

  const alone = read(own);
  if (!isThorough || (alone.jumps.length > 0 && alone.findings.roles.walk_speed)) return alone;
  const { file } = reader.scope.source;
  const users = scripts.near(file, new RegExp(`\\b${stem.replace(/\W/g, ".")}\\b`, "i")).slice(0, MOST_COMPANIONS);
  const companions = users
    .filter((user) => !own.some(({ source }) => source.file === user))
    .flatMap((user) => latest(attempt(() => reader.scopeOf(user))) ?? []);
  return read([...own, ...companions]);
}

/** The script, those that it extends, and those of the nodes under it, which may be its states. */
function ownScopes({ scope, godot }: GameReader): ScriptScope[] {
  const below = godot?.player
    ? nodesUnder(godot.player)
        .slice(1)
        .filter(({ type }) => /^(Node|Node2D|)$/.test(type))
    : [];
  const scopes = [scope, ...below.flatMap((node) => latest(attempt(() => godot!.node(node).scope)) ?? [])];
  const bases = scopes.flatMap((each) => lineageOf(each).slice(1));
  return [
    ...scopes,
    ...bases.filter(({ source }, index) => bases.findIndex((base) => base.source === source) === index),
  ];
}

/** Outside an engine, it shows in how the velocity is added to the position, or else gravity to the velocity. */
function isPerSecond(engine: Engine, { motion: { pushes } }: Behaviour): boolean {
  if (engine === "godot" || engine === "phaser" || engine === "unity") return true;
  const velocities = pushes.filter(({ quantity }) => quantity === "velocity");
  const names = new Set(velocities.map(({ act }) => variableOf(act.path)));
  const moves = pushes.filter(
    ({ quantity, value }) => quantity === "position" && [...variablesOf(value)].some((name) => names.has(name)),
  );
  return (moves.length > 0 ? moves : velocities).some(({ value }) =>
    within([value]).some((part) => namesWithin(part).some(isDelta)),
  );
}
