type Scrolling = Readonly<{
  block?: ScrollLogicalPosition;
  /** The focus brings a cell up to date, and what is in it may take a frame or two to be drawn. */
  afterFrames?: number;
  /** A selector for the part of the cell to show, if it has one. */
  part?: string;
}>;

/** By its name, or by its block's id. */
export function findCell(which: string | number | undefined): HTMLElementTagNameMap["apex-cell"] | undefined {
  return [...document.querySelectorAll("apex-cell")].find(({ dataset, blockId }) =>
    typeof which === "string" ? dataset.name === which : blockId === which,
  );
}

/** Gives a cell the focus at once, and scrolls to it. */
export async function goToCell(
  which: string | number | undefined,
  { block = "center", afterFrames = 0, part }: Scrolling = {},
): Promise<void> {
  const cell = findCell(which);
  if (!cell) return;
  cell.focus({ preventScroll: true });
  for (let frame = 0; frame < afterFrames; frame++) await new Promise(requestAnimationFrame);
  ((part && cell.querySelector(part)) || cell).scrollIntoView({ block });
}

/** Hands the keyboard to the game, unfolding the room if it must. */
export function focusRoom(): void {
  document.querySelector("apex-play-pane")?.unfold();
  document.querySelector<HTMLElement>("apex-room canvas")?.focus({ preventScroll: true });
}
