import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "vite";

/** The release that later versions must play the same as, and about as fast. */
export const RELEASE = "2775b31";

type Library = typeof import("../src/sim/index.ts");

const project = fileURLToPath(new URL("..", import.meta.url));

export const hasRelease = spawnSync("git", ["cat-file", "-e", `${RELEASE}^{commit}`], { cwd: project }).status === 0;

/** `src/sim/index.ts` as it was at the release, built from git's history, with the exports of any `more` of its files. */
export async function releasedLibrary(...more: string[]): Promise<Library> {
  if (!hasRelease) {
    throw new Error(
      `The release is built from commit ${RELEASE}, which git cannot find here. ` +
        "Use a full clone, or run `git fetch --unshallow` in a shallow one.",
    );
  }
  return buildLibrary((folder) => {
    execFileSync("git", ["archive", "--output", join(folder, "sim.tar"), RELEASE, "src/sim"], { cwd: project });
    execFileSync("tar", ["-xf", "sim.tar"], { cwd: folder });
  }, more);
}

/** Today's `src/sim/index.ts`, compiled just as the release is, so that their speeds can be compared. */
export function currentLibrary(...more: string[]): Promise<Library> {
  return buildLibrary((folder) => cpSync(join(project, "src/sim"), join(folder, "src/sim"), { recursive: true }), more);
}

/** Each call gives a module of its own. */
async function buildLibrary(putSourceIn: (folder: string) => void, more: string[]): Promise<Library> {
  const root = mkdtempSync(join(tmpdir(), "apexbook-library-"));
  // Vitest and Playwright each rewrite what a test imports, unless it is in a folder of this name.
  const outDir = join(root, "node_modules");
  try {
    putSourceIn(root);
    appendFileSync(join(root, "src/sim/index.ts"), more.map((file) => `export * from "./${file}";\n`).join(""));
    cpSync(join(project, "tsconfig.json"), join(root, "tsconfig.json"));
    const lib = { entry: "src/sim/index.ts", formats: ["es" as const], fileName: () => "library.mjs" };
    await build({ root, configFile: false, logLevel: "warn", build: { lib, outDir, minify: false, target: "esnext" } });
    return await import(/* @vite-ignore */ pathToFileURL(join(outDir, "library.mjs")).href);
  } finally {
    rmSync(root, { recursive: true });
  }
}
