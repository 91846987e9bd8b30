import { isAbsolute, relative, sep } from "node:path";
import { InputError } from "../../sim/common/input-error.ts";
import { realPath } from "./files.ts";

/** Refuses a path that leads out of `root`, by ".." or through a link. The file need not exist yet. */
export function refuseOutside(
  path: string,
  root: string,
  advice = "to allow that, name a wider folder with --root",
): void {
  const within = relative(realPath(root), realPath(path));
  if (within.split(sep)[0] === ".." || isAbsolute(within)) {
    throw new InputError(`that path leads outside ${root}; ${advice}`);
  }
}
