// Fails if any folders of src import each other in a ring. Types, lazy imports and workers count too.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

const RELATIVE_IMPORT = /(?:from |import |import\(\s*|URL\()"(\.\.?\/[^"]+)"/g;

/** For each folder, the folders that it imports, each with one import that does so. */
function folderImports(folderOf) {
  const folders = new Map();
  for (const name of readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"))) {
    const file = join("src", name);
    const imports = folders.get(folderOf(file)) ?? new Map();
    folders.set(folderOf(file), imports);
    for (const [, path] of readFileSync(file, "utf8").matchAll(RELATIVE_IMPORT)) {
      imports.set(folderOf(join(dirname(file), path)), `${file} imports ${path}`);
    }
    imports.delete(folderOf(file));
  }
  return folders;
}

/** The imports that make up each ring. */
function ringsIn(folders) {
  const rings = [];
  const cleared = new Set();
  const visit = (folder, path) => {
    const earlier = path.findIndex(({ from }) => from === folder);
    if (earlier >= 0) rings.push(path.slice(earlier).map(({ by }) => by));
    if (earlier >= 0 || cleared.has(folder)) return;
    for (const [next, by] of folders.get(folder) ?? []) visit(next, [...path, { from: folder, by }]);
    cleared.add(folder);
  };
  for (const folder of folders.keys()) visit(folder, []);
  return rings;
}

/** Such as src/views/room, for a file in it or in any folder below it. */
const topFolderOf = (file) => dirname(file).split(sep).slice(0, 3).join(sep);

for (const ring of [dirname, topFolderOf].flatMap((folderOf) => ringsIn(folderImports(folderOf)))) {
  console.error(`Folders import each other:\n  ${ring.join("\n  ")}`);
  process.exitCode = 1;
}
