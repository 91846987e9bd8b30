import { BLANK_CHECKSUM } from "./checksum.ts";
import { type Contents, EXPORT_VERSION, INTEGRATION_ORDER } from "./contents.ts";

// Of the user's text only a cell's name goes into a comment, and no name can break out of one.

/** Every release's export with a mover has these words, by which an update knows to keep it. */
const MOVER_DOES = "mover: walk, run, air control, jump, coyote time, jump buffer and fall damage.";

/** The comment that an export begins with. `mark` starts a comment's line. */
export function header(mark: string, contents: Contents): string {
  const lines = [
    "Movement constants from Apexbook. Lengths are tiles and times are seconds.",
    "Once this file is edited, its checksum fails and no export replaces it without --force.",
    `apexbook: ${EXPORT_VERSION}`,
    `checksum: ${BLANK_CHECKSUM}`,
    ...(contents.options.name ? [`tuning_name: ${contents.options.name}`] : []),
    "",
    ...(contents.rules ? [...aboutMover(contents), ""] : []),
    ...INTEGRATION_ORDER,
  ];
  return lines.map((line) => `${mark} ${line}`.trimEnd()).join("\n");
}

export const tuningNamedIn = (text: string): string | undefined => /\btuning_name"?: "?(\w+)/.exec(text)?.[1];

export const hasMover = (text: string): boolean => text.includes(MOVER_DOES);

function aboutMover({ tuning, pixels }: Contents): string[] {
  const unit = pixels ? `pixels, ${pixels.tile_px} to a tile` : "tiles";
  return [
    MOVER_DOES,
    "It has air jumps, the wall slide, the wall jump and the dash too, if they are on, and a spring's throw.",
    "It leaves out crouching and crawling, ledges (grab, hang, mantle, lower off), ropes, dropping through",
    "platforms, corner correction, stepping up, loose tiles, hazards, health and the camera.",
    "Collision is your game's, and so are slopes and lifts.",
    `Step it exactly ${tuning.tick_rate} times a second. It works in ${unit}, with y growing downward.`,
  ];
}
