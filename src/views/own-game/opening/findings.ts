import { html, nothing, type TemplateResult } from "lit";
import { roles } from "../../../formats/own-game/model/roles.ts";
import { extensionOf, stemOf } from "../../../formats/text/file-name.ts";
import { allOf, counted, listed } from "../../../formats/text/wording.ts";
import { latest } from "../../../sim/common/result.ts";
import { countEach } from "../../../sim/common/sets.ts";
import "../../editor/room-map.ts";
import type { Preview } from "../../game-folder/preview.ts";

// The parts of the preview that are only read.

/** What the guesses come to, by which a designer can tell at a glance whether they are right. */
export function outcome({ played, unbound }: Preview): TemplateResult {
  const tuning = latest(played)?.tuning;
  if (tuning) {
    return html`A held jump is <b>${tuning.jump_apex_held.toFixed(2)} tiles high</b>, and a walk is
      <b>${tuning.walk_speed.toFixed(2)} tiles a second</b>.`;
  }
  const lacking = allOf(unbound.map((role) => roles[role].title.toLowerCase()));
  const why = played?.status === "failed" ? played.reason : `point at the ${lacking} in the script`;
  return html`<span class="error">It cannot be played yet: ${why}.</span>`;
}

export function levelsFound({ levels }: Preview): TemplateResult {
  if (levels.length === 0) {
    return html`<h3>Levels</h3>
      <p class="soft">None was found. You can drop a Tiled, LDtk, Godot or text level on the notebook later.</p>`;
  }
  const nameOf = ({ settings: { file, level } }: Preview["levels"][number]): string => level ?? stemOf(file);
  const unpictured = levels.filter(({ room }) => !room).map(nameOf);
  const picture = (level: Preview["levels"][number]): unknown =>
    level.room &&
    html`<li title=${level.settings.file}><apex-room-map .room=${level.room}></apex-room-map><code>${nameOf(level)}</code></li>`;
  return html`<h3>${counted(levels.length, "level")}</h3>
    <ul class="levels">${levels.map(picture)}</ul>
    ${unpictured.length > 0 ? html`<p class="soft">${unpictured.length < levels.length ? "And " : ""}${listed(unpictured)}.</p>` : nothing}`;
}

export function sentences(title: string, lines: readonly string[]): TemplateResult | typeof nothing {
  if (lines.length === 0) return nothing;
  return html`<h3>${title}</h3>
    <ul class="sentences">${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}

/** For a folder with no game in it. */
export function contentsText(paths: readonly string[]): string {
  if (paths.length === 0) return "It has no files, outside folders that are skipped, such as add-ons and builds.";
  const kinds = [...countEach(paths.map(extensionOf))].filter(([kind]) => kind).sort(([, a], [, b]) => b - a);
  const commonest = kinds.slice(0, 6).map(([kind, count]) => `${count} .${kind}`);
  return `It has ${counted(paths.length, "file")}${kinds.length > 0 ? `, among them ${allOf(commonest)}` : ""}.`;
}
