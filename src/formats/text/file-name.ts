/** In lower case and without the dot; empty if there is none. */
export function extensionOf(fileName: string): string {
  return /\.([^./\\]+)$/.exec(fileName)?.[1]?.toLowerCase() ?? "";
}

export const fileNameOf = (path: string): string => path.replace(/^.*[/\\]/, "");
export const stemOf = (path: string): string => fileNameOf(path).replace(/\.[^.]*$/, "");
