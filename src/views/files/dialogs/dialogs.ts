// Loaded together, when the first is needed.
import "../../common/dialogs.css";

export { showConflict } from "./conflict.ts";
export { showNotebookList } from "./notebook-list.ts";
export { showShare } from "./share.ts";
