// Fails if any folders of src import each other in a ring. Types, lazy imports and workers count too.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** For each folder, the folders that it imports, each with one import that does so. */
function folderImports(root) {
  const folders = new Map();
  for (const name of readdirSync(root, { recursive: true }).filter((name) => name.endsWith(".ts"))) {
    const file = join(root, name);
    const imports = folders.get(dirname(file)) ?? new Map();
    folders.set(dirname(file), imports);
    for (const [, path] of readFileSync(file, "utf8").matchAll(
      /(?:from |import |import\(\s*|URL\()"(\.\.?\/[^"]+)"/g,
    )) {
      imports.set(dirname(join(dirname(file), path)), `${file} imports ${path}`);
    }
    imports.delete(dirname(file));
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

for (const ring of ringsIn(folderImports(process.argv[2] ?? "src"))) {
  console.error(`Folders import each other:\n  ${ring.join("\n  ")}`);
  process.exitCode = 1;
}
