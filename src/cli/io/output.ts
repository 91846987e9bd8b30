// What a command gives back: its results, its warnings and its exit code.
// Results go to standard output and all else to standard error, so that a pipe carries only results.

export function warn(message: string): void {
  console.error(`warning: ${message}`);
}

export function printError({ message }: Error): void {
  console.error(`apexbook: ${message}`);
}

/** Rows of text in aligned columns. The first column is set left and the others, being numbers, right. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows)
    for (const [index, text] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, text.length);
  const pad = (text: string, index: number): string =>
    index === 0 ? text.padEnd(widths[0]!) : text.padStart(widths[index]!);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** Prints a result as JSON or for people, headed by the tuning that it is true of if that needs saying. */
export function printResult(result: object | string, tuning: string | undefined): void {
  if (typeof result === "object") console.log(JSON.stringify({ tuning, ...result }));
  else console.log(tuning === undefined ? result : `Tuning: ${tuning}\n\n${result}`);
}

const QUIET_MS = 500;
/** A terminal's line is rewritten, and a log gets a line each time. */
const PROGRESS_MS = { terminal: 100, log: 2000 };

/** Once the work has gone on for a while, shows what it says that it is doing. */
export async function withProgress<Value>(work: (tell: (doing: string) => void) => Promise<Value>): Promise<Value> {
  const { stderr } = process;
  let [next, shown] = [performance.now() + QUIET_MS, ""];
  const rewrite = (text: string): unknown => stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}`);
  try {
    return await work((doing) => {
      if (doing === shown || performance.now() < next) return;
      stderr.isTTY ? rewrite(`${doing}…`) : console.error(`${doing}…`);
      [next, shown] = [performance.now() + PROGRESS_MS[stderr.isTTY ? "terminal" : "log"], doing];
    });
  } finally {
    if (stderr.isTTY && shown) rewrite("");
  }
}

export const CHECK_FAILED = 1;
export const BAD_INPUT = 2;

/** Thrown by a command that has already said what is wrong. */
export class Exit {
  readonly code: number;

  constructor(code: number) {
    this.code = code;
  }
}
