import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../../sim/common/input-error.ts";
import { readText } from "../io/files.ts";
import { routes } from "./routes.ts";
import { ServedFile } from "./served-file.ts";

/** The same one each time if it is free, because a browser keeps unsaved edits by address. */
const USUAL_PORT = 4747;
const PORTS_TRIED = 50;

const inPackage = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export type ServerOptions = Readonly<{
  path?: string;
  port?: number;
  root?: string;
  pageFolder?: string;
  /** Told of each trouble with the notebook or its exports, once, when it appears. */
  warn(message: string): void;
}>;

export async function startServer(options: ServerOptions): Promise<{ address: string; close(): void }> {
  const { path, port, root, pageFolder = inPackage("dist/page"), warn } = options;
  const file = path === undefined ? undefined : new ServedFile(path, resolve(root ?? dirname(path)));
  let known: readonly string[] = [];
  file?.on("change", ({ broken, warnings = [] }) => {
    const troubles = broken ? [broken] : [...file.fenceWarnings, ...warnings];
    for (const trouble of troubles) if (!known.includes(trouble)) warn(trouble);
    known = troubles;
  });

  const server = createServer(routes(pageFolder, file));
  const close = (): void => {
    file?.close();
    server.close().closeAllConnections();
  };
  try {
    // The port comes first, so that a command that cannot start writes nothing.
    await listen(server, port ?? USUAL_PORT, port ?? USUAL_PORT + PORTS_TRIED);
    file?.open(readText(inPackage("notebooks/first-jump.md")));
  } catch (error) {
    close();
    throw error;
  }
  const bound = server.address() as AddressInfo;
  return { address: `http://${bound.address}:${bound.port}/`, close };
}

async function listen(server: Server, port: number, lastPort: number): Promise<void> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    if (port < lastPort) return listen(server, port + 1, lastPort);
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new InputError(`port ${port} is ${isTaken ? "in use" : "not allowed"}: choose another with --port`);
  }
}
