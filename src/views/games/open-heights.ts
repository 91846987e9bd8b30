import { namesHeights } from "../../formats/heights/read-heights.ts";
import type { PageStore } from "../page/page-store.ts";
import { showFit } from "./fit-dialog.ts";

/** The column names are near the top. */
const HEAD_BYTES = 4096;

/** Fits the file if it names the columns of a jump, or if the fit is on show. Says whether it did. */
export async function openHeights(store: PageStore, file: File): Promise<boolean> {
  const isWanted =
    document.querySelector("apex-fit dialog[open]") || namesHeights(await file.slice(0, HEAD_BYTES).text());
  if (isWanted) await showFit(store).read(file);
  return Boolean(isWanted);
}
