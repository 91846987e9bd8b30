import { statSync } from "node:fs";
import open from "open";
import { isTuningFile } from "../formats/export/export.ts";
import { InputError } from "../sim/common/input-error.ts";
import { parseFlags } from "./flags.ts";
import { FileError, inFile } from "./io/files.ts";
import { warn } from "./io/output.ts";
import { startServer } from "./server/server.ts";

/** Resolves once the workbench is being served, which then goes on until the process is stopped. */
export async function serve(args: string[]): Promise<void> {
  const { file, flags } = parseFlags(args, {
    port: { type: "string" },
    "no-open": { type: "boolean" },
    root: { type: "string" },
  });
  const { port, root } = flags;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    throw new InputError(`--port must be a whole number from 0 to 65535, not "${port}"`);
  }
  if (root !== undefined && !inFile(root, () => statSync(root).isDirectory())) {
    throw new FileError(root, "--root must be a folder");
  }
  if (file !== undefined && isTuningFile(file)) {
    throw new FileError(file, "only notebooks are served: run apexbook game.md, then drop this file on the page");
  }

  const { address } = await startServer({ path: file, port: port === undefined ? port : Number(port), root, warn });
  console.log(`${file ?? "Apexbook"} is open at ${address}`);
  if (!flags["no-open"])
    await open(address).catch(() => warn("no browser could be started: open the address yourself"));
}
