import { InputError } from "../../../sim/common/input-error.ts";
import { attempt } from "../../../sim/common/result.ts";
import { PROJECT_FILE } from "../../godot/project.ts";
import { isScript } from "../../scripts/languages.ts";
import { extensionOf, stemOf } from "../../text/file-name.ts";
import { type Folder, joined } from "../../text/paths.ts";
import { counted, listed } from "../../text/wording.ts";
import { does } from "../behaviour/effects.ts";
import { GameReader, godotProjectOf } from "../reading/game-reader.ts";
import { glanceAt, Scripts } from "../reading/scripts.ts";
import { oldGodotNotices } from "./engine.ts";
import { launchesByName } from "./jumps.ts";
import { type PlayerReading, readPlayer } from "./read-player.ts";

/** A script that moves a player, with the Godot scene that holds it. */
export type Player = Readonly<{ script: string; scene?: string }>;

/** Several scripts could be the player's. */
type Players = Readonly<{ players: readonly Player[]; notices: readonly string[] }>;

const MAY_MOVE = /jump|vel|grav|speed|[vd]y\b/i;
const isNamedSo = ({ script, scene = "" }: Player): boolean =>
  [script, scene].some((file) => /player|hero|character/i.test(stemOf(file)));

/** The likeliest scripts: one unless it is unclear. With `chosen`, that script or scene. Throws if there is none. */
export async function findPlayers(folder: Folder, chosen?: string): Promise<Players> {
  const bodies = bodiesIn(folder);
  const playerWith = (script: string): Player => ({ script, ...(bodies.has(script) && { scene: bodies.get(script) }) });
  if (chosen !== undefined) return { players: [chosenPlayer(folder, joined("", chosen), playerWith)], notices: [] };

  // Tiled's tilesets share an extension with TypeScript.
  const all = folder.paths().filter((file) => isScript(file) && !/^\s*</.test(glanceAt(folder, file)));
  const candidates = all.filter((file) => bodies.has(file) || MAY_MOVE.test(glanceAt(folder, file))).map(playerWith);
  const scripts = new Scripts(folder);
  await scripts.prepare(candidates.map(({ script }) => script));
  const notices: string[] = [];
  const topDown: string[] = [];
  const scored = candidates.map((player) => {
    const result = attempt(() => readPlayer(new GameReader(scripts, player), scripts, false));
    if (result.status === "failed")
      notices.push(
        `Passed over ${result.reason.startsWith(player.script) ? "" : `${player.script}: `}${result.reason}.`,
      );
    if (result.status !== "ready") return { player, score: 0 };
    if (!isTopDown(result.value)) return { player, score: scoreOf(player, result.value) };
    topDown.push(player.script);
    return { player, score: 0 };
  });
  const best = Math.max(0, ...scored.map(({ score }) => score));
  if (best > 0) return { players: scored.filter(({ score }) => score === best).map(({ player }) => player), notices };

  const fault =
    topDown.length > 0
      ? `none jumps: in ${listed(topDown, 3)}, up and down move alike, as in a top-down game`
      : "none sets a velocity when a button is pressed";
  const found =
    all.length === 0
      ? "there is no script in GDScript, JavaScript, TypeScript, Lua, Python or C#"
      : `of ${counted(all.length, "script")} (${listed(all, 5)}), ${fault}`;
  const old = all.slice(0, 1).flatMap((file) => oldGodotNotices(godotProjectOf(folder, file)));
  throw new InputError(
    [`no player was found: ${found}`, ...[...old, ...notices].map((each) => each.replace(/\.$/, ""))].join(". "),
  );
}

function isTopDown({ findings, jumps: [jump] }: PlayerReading): boolean {
  const downs = findings.only("y", { on: "floor", with: "down" }, { on: "floor" }).filter(does("set"));
  return jump !== undefined && downs.some(({ by }) => findings.amountOf(by) === -findings.amountOf(jump.speed));
}

/** 0 for a script that is no player's. */
function scoreOf(player: Player, { findings, jumps }: PlayerReading): number {
  const [jumping, walking] = [jumps.length > 0, findings.roles.walk_speed !== undefined];
  const [isBody, isNamed] = [player.scene !== undefined, isNamedSo(player)];
  // A player's numbers may be set only in its levels, or its buttons be read in another script.
  const mayMove = isNamed && (isBody || launchesByName(findings).length > 0);
  if (!jumping && !mayMove && !(walking && (isBody || isNamed))) return 0;
  // A body's script comes before those of its states, and then a name settles it.
  return 4 * (Number(jumping) + Number(walking)) + 2 * Number(isBody) + Number(isNamed);
}

function chosenPlayer(folder: Folder, file: string, playerWith: (script: string) => Player): Player {
  if (folder.read(file) === undefined) throw new InputError(`there is no ${file} in the game's folder`);
  if (isScript(file)) return playerWith(file);
  const script = extensionOf(file) === "tscn" ? bodyScriptsIn(folder, file)[0]?.script : undefined;
  if (script === undefined) throw new InputError(`${file} is neither a script, nor a scene with a body that has one`);
  return { script, scene: file };
}

/** The scene of each script that is on a Godot body: the body's own scene, where it has one. */
function bodiesIn(folder: Folder): Map<string, string> {
  const scenes = folder.paths().some((path) => path.endsWith(PROJECT_FILE))
    ? folder.paths().filter((path) => extensionOf(path) === "tscn")
    : [];
  const found = scenes.flatMap((scene) => bodyScriptsIn(folder, scene).map((body) => ({ ...body, scene })));
  const ranked = found.toSorted(
    (a, b) =>
      Number(b.isRoot) - Number(a.isRoot) ||
      Number(isNamedSo({ script: b.scene })) - Number(isNamedSo({ script: a.scene })),
  );
  return new Map(ranked.toReversed().map(({ script, scene }) => [script, scene]));
}

/** A node that is an instance, and is given a script, may be a body too. */
function bodyScriptsIn(folder: Folder, scene: string): { script: string; isRoot: boolean }[] {
  if (!/type="(Character|Rigid)Body2D"|^\[node name="[^"]*" instance=/m.test(glanceAt(folder, scene))) return [];
  const project = godotProjectOf(folder, scene);
  const result = attempt(() => project?.resource(scene));
  const file = result.status === "ready" ? result.value : undefined;
  return (file?.sections ?? []).flatMap(({ tag, heading, values }) => {
    const isRoot = !heading.has("parent");
    const isBody =
      tag === "node" &&
      (/^(Character|Rigid)Body2D$/.test(heading.get("type") ?? "") || (isRoot && heading.has("instance")));
    const script = isBody ? project!.fileOf(file!, values.get("script")) : undefined;
    return script === undefined ? [] : [{ script, isRoot }];
  });
}
