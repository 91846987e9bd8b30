/** The files that can be opened or updated. Listed here, so that telling one by its name loads no parser. */
export const tuningExtensions = ["ts", "js", "json", "lua"] as const;
export type TuningExtension = (typeof tuningExtensions)[number];

/** In lower case and without the dot; empty if there is none. */
export function extensionOf(fileName: string): string {
  return /\.([^./\\]+)$/.exec(fileName)?.[1]?.toLowerCase() ?? "";
}

export const fileNameOf = (path: string): string => path.replace(/^.*[/\\]/, "");
export const stemOf = (path: string): string => fileNameOf(path).replace(/\.[^.]*$/, "");
