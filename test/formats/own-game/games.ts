import { findPlayers, guessGame } from "../../../src/formats/own-game/guess/find-game.ts";
import { gameOf, tuningOf } from "../../../src/formats/own-game/model/game.ts";
import { valuesFor } from "../../../src/formats/own-game/model/solve.ts";
import { readGame, rewritten } from "../../../src/formats/own-game/reading/read-game.ts";
import { linesOf } from "../../../src/formats/text/splice.ts";

/** Scripts are indented as the test is, which this takes off. */
function dedent(text) {
  const indent = /^\n( *)/.exec(text)?.[1];
  return indent === undefined ? text : `${text.replaceAll(`\n${indent}`, "\n").trim()}\n`;
}

export function folderOf(files) {
  const texts = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, dedent(text)]));
  return { texts, read: (path) => texts[path], paths: () => Object.keys(texts) };
}

export const SCENE = `
  [gd_scene format=3]

  [ext_resource type="Script" path="res://player.gd" id="1"]

  [sub_resource type="RectangleShape2D" id="box"]
  size = Vector2(12, 20)

  [node name="Player" type="CharacterBody2D"]
  script = ExtResource("1")

  [node name="Shape" type="CollisionShape2D" parent="."]
  shape = SubResource("box")`;

export const godot = (script, more = {}) => ({
  "project.godot": "config_version=5\n",
  "player.tscn": SCENE,
  "player.gd": script,
  ...more,
});

export async function guessed(files, levels = []) {
  const folder = folderOf(files);
  const { players } = await findPlayers(folder);
  const guess = await guessGame(folder, players[0], { tilePx: 16, isGiven: false, levels });
  const game = guess.reading && gameOf(guess.settings, guess.reading.numbers);
  const { body_width, body_height, ...moves } = guess.settings.bindings;
  return { ...guess, folder, players, game, moves, tuning: game && tuningOf(game).tuning };
}

/** The files after Apply has set these constants, and the tuning that is then read from them. */
export async function applied({ folder, settings, reading, game }, changes) {
  const files = rewritten(reading, valuesFor(game, changes), folder);
  const texts = { ...folder.texts, ...Object.fromEntries(files.map(({ file, after }) => [file, after])) };
  const { numbers } = await readGame(settings, folderOf(texts));
  const lines = files.flatMap(({ before, after }) => linesOf(after).filter((line) => !linesOf(before).includes(line)));
  return { lines, texts, tuning: tuningOf(gameOf(settings, numbers)).tuning };
}
