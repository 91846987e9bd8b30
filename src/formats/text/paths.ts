// Paths with forward slashes, for the page as well as the command.

/** With its closing slash, or empty. */
export const folderOf = (path: string): string => path.replace(/[^/]*$/, "");

/** The folder of a file, and each one above that, to the top. */
export const foldersAbove = (path: string): string[] => [
  ...Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1)).reverse(),
  "",
];

/** Where `path` leads from `folder`, with no needless `.` or `..`. */
export function joined(folder: string, path: string): string {
  const parts: string[] = [];
  for (const part of (folder + path).replaceAll("\\", "/").split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && (part !== "" || parts.length === 0)) parts.push(part);
  }
  return parts.join("/");
}

/** What the paths in a folder begin with: nothing for the present one. */
export const folderPrefix = (folder: string): string => joined("", folder).replace(/[^/]$/, "$&/");

/** The text of a file, or undefined if there is none. Throws if it is there and cannot be read. */
export type ReadFile = (path: string) => string | undefined;

/** A game's folder. `paths` lists its files from its top, less those that are ignored. */
export type Folder = Readonly<{ read: ReadFile; paths(): readonly string[] }>;
