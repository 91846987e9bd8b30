import { existsSync, readFileSync } from "node:fs";
import { InputError, unknownWord } from "../sim/common/input-error.ts";
import { BAD_INPUT, Exit, printError } from "./io/output.ts";

type Command = (args: string[]) => void | Promise<void>;

// Loaded on demand, so that a command pays only for the libraries that it uses.
const commands = new Map<string, () => Promise<Command>>([
  ["init", async () => (await import("./init.ts")).initCommand],
  ["apply", async () => (await import("./apply.ts")).applyCommand],
  ["solve", async () => (await import("./solve.ts")).solveCommand],
  ["run", async () => (await import("./run.ts")).runCommand],
  ["export", async () => (await import("./export.ts")).exportCommand],
  ["check", async () => (await import("./check.ts")).checkCommand],
  ["reach", async () => (await import("./reach.ts")).reachCommand],
  ["baseline", async () => (await import("./baseline.ts")).baselineCommand],
  ["fit", async () => (await import("./fit.ts")).fitCommand],
  ["room", async () => (await import("./room.ts")).roomCommand],
]);

/** Does what the arguments ask, and returns the exit code. */
export async function apexbook(args: string[]): Promise<number> {
  try {
    await dispatch(args);
    return 0;
  } catch (error) {
    if (error instanceof Exit) return error.code;
    if (!(error instanceof InputError)) throw error;
    printError(error);
    return BAD_INPUT;
  }
}

async function dispatch(args: string[]): Promise<void> {
  const [first = "", ...rest] = args;
  if (first === "help" || args.includes("--help") || args.includes("-h")) {
    return console.log((await import("./help.ts")).HELP);
  }
  if (args.includes("--version")) return console.log(version());

  const load = commands.get(first);
  if (load) return (await load())(rest);
  // Serving creates a missing notebook, which a slip such as "slove" should not do.
  if (/^[a-z]+$/i.test(first) && !existsSync(first)) {
    const mistake = unknownWord("command", first, [...commands.keys()]);
    throw new InputError(`${mistake} To start a notebook of that name, run apexbook ${first}.md`);
  }
  const { serve } = await import("./serve.ts");
  await serve(args);
}

function version(): string {
  return JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version;
}
