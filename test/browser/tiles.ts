import { atRest } from "./at-rest.ts";

/** Where the middle of a tile is on the page, in the room editor within `scope`. */
export function placeOf(scope, tile) {
  const measure = (editor, [x, y]) => {
    const { view } = editor;
    const box = editor.querySelector("canvas[role=application]").getBoundingClientRect();
    if (!view) return undefined;
    const px = view.tilePx / view.density;
    return { x: box.x + (x + 0.5 - view.left) * px, y: box.y + (y + 0.5 - view.top) * px };
  };
  return atRest(scope.locator("apex-room-editor"), measure, tile);
}

export async function clickTile(scope, tile) {
  // Unlike a bare click at a point, this waits until the map is in view and nothing covers it.
  await scope.locator("apex-room-editor").getByRole("application").hover();
  const { x, y } = await placeOf(scope, tile);
  await scope.page().mouse.click(x, y);
}

export async function dragTiles(scope, from, to, meanwhile) {
  const [start, end] = [await placeOf(scope, from), await placeOf(scope, to)];
  const { mouse } = scope.page();
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 2 });
  await meanwhile?.();
  await mouse.up();
}

/** The rows of the room that the editor within `scope` shows, with a P at its start. */
export const rowsShown = (scope) =>
  scope.locator("apex-room-editor").evaluate(({ room: { tiles, width, start } }) => {
    const text = String.fromCharCode(...tiles.with(start.y * width + start.x, "P".charCodeAt(0)));
    return text.match(new RegExp(`.{${width}}`, "g")).join(" ");
  });
