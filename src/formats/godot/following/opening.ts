import { attempt, latest } from "../../../sim/common/result.ts";
import { type GodotProject, PROJECT_FILE } from "../project.ts";
import { newNode, openScene, type SceneNode } from "../scene.ts";
import { makeReady } from "./engine.ts";
import { type Methods, Play } from "./play.ts";

/** The scene as it is once the autoloads and every node are ready. Its `effects` are what they did on the way. */
export function openPlay(project: GodotProject, root: SceneNode, methods: ReadonlyMap<SceneNode, Methods>): Play {
  const play = new Play(project, root);
  for (const [node, own] of methods) play.methods.set(node, own);
  const listed = project.settings().find(({ tag }) => tag === "autoload")?.values ?? [];
  const autoloads = Array.from(listed, ([name, written]) =>
    play.global(name, autoloadOf(play, name, written.replace(/^\*/, ""))),
  );
  for (const node of [...autoloads, root]) makeReady(play, node, (work) => play.event(work));
  return play;
}

function autoloadOf(play: Play, name: string, written: string): SceneNode | undefined {
  const { project } = play;
  const from = project.root + PROJECT_FILE;
  const path = written.startsWith("uid://")
    ? project.classes.near(name, from, (each) => project.read(`${each}.uid`)?.trim() === written)
    : project.pathOf(written, from);
  if (path === undefined || path.includes("addons/")) return undefined;
  if (path.endsWith(".tscn")) return latest(attempt(() => openScene(project, path)));
  const node = { ...newNode("Node"), name };
  play.attach(node, project.classes.at(path));
  return node;
}
