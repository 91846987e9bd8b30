import luaparse, { type Chunk, type Node, type StringLiteral } from "luaparse";
import { errorAt } from "./error-at.ts";

/** Each allows something that the others refuse: `//`, `1ULL`, a variable named `goto`. */
const VERSIONS = ["5.3", "LuaJIT", "5.1"] as const;

export function parseChunk(text: string): Chunk {
  // The parser stops at Lua 5.3. Blanking what 5.4 added keeps every position.
  const older = text.replace(/^\uFEFF|<\s*(?:const|close)\s*>/g, (newer) => " ".repeat(newer.length));
  let furthest = { at: -1, reason: "" };
  let reached = 0;
  const options = {
    ranges: true,
    comments: false,
    // LuaJIT allows names in any alphabet. The types know only this option's default.
    extendedIdentifiers: true as false,
    onCreateNode(node: Node): void {
      reached = spanOf(node).to;
    },
  };
  for (const luaVersion of VERSIONS) {
    try {
      return luaparse.parse(older, { ...options, luaVersion });
    } catch (error) {
      // The parser calls itself with no limit. Firefox has its own name for running out of stack.
      if (/^(Range|Internal)Error$/.test((error as Error).name))
        throw errorAt(text, reached, "the code nests too deep");
      if (!(error instanceof SyntaxError && "index" in error)) throw error;
      const at = Math.min(error.index as number, text.trimEnd().length);
      if (at > furthest.at) furthest = { at, reason: error.message.replace(/^\[\d+:\d+\] /, "") };
    }
  }
  throw errorAt(text, furthest.at, `syntax error: ${furthest.reason}`);
}

export function spanOf(node: Node): Readonly<{ from: number; to: number }> {
  // The parser's types leave out what its `ranges` option adds.
  const [from, to] = (node as Node & { range: [number, number] }).range;
  return { from, to };
}

export const unquoted = ({ raw }: StringLiteral): string => raw.replace(/^(?:["']|\[=*\[)|(?:["']|\]=*\])$/g, "");
