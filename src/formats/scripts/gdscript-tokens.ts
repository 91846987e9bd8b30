import { errorAt } from "../text/error-at.ts";
import type { Span } from "./syntax.ts";

export type Token = Span &
  Readonly<{
    kind: "number" | "text" | "node" | "word" | "mark" | "end";
    text: string;
    /** Of the line that it is on. */
    indent: number;
    beginsLine: boolean;
  }>;

const QUOTED = String.raw`"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
const WORD = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const TOKEN = new RegExp(
  [
    String.raw`(?<newline>(?:\r\n?|\n)[ \t]*)`,
    String.raw`(?<space>[ \t\uFEFF\u00A0]+|#[^\r\n]*|\\[ \t]*(?:\r\n?|\n))`,
    String.raw`(?<number>0x[\da-fA-F_]+|0b[01_]+|(?:\d[\d_]*(?:\.(?!\.)[\d_]*)?|\.\d[\d_]*)(?:[eE][-+]?\d+)?)`,
    `(?<text>[r&^]?(?:${QUOTED}))`,
    String.raw`(?<node>\$(?:${QUOTED}|[%/]?${WORD}(?:/%?${WORD})*))`,
    `(?<word>@?${WORD})`,
    String.raw`(?<mark>\*\*=?|<<=?|>>=?|->|\.\.\.?|&&|\|\||[-+*/%&|^<>=!:]=|[-+*/%&|^<>=!~.,:;()[\]{}])`,
  ].join("|"),
  "suy",
);

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let [from, indent, beginsLine] = [0, 0, true];
  while (from < text.length) {
    TOKEN.lastIndex = from;
    const match = TOKEN.exec(text);
    if (!match) throw errorAt(text, from, `unexpected ${text[from]}`);
    const [written] = match;
    const kind = Object.keys(match.groups!).find((name) => match.groups![name] !== undefined);
    if (kind === "newline") [indent, beginsLine] = [written.replace(/[\r\n]/g, "").length, true];
    else if (kind !== "space") {
      tokens.push({ kind: kind as Token["kind"], text: written, from, to: from + written.length, indent, beginsLine });
      beginsLine = false;
    }
    from += written.length;
  }
  tokens.push({ kind: "end", text: "the end of the file", from, to: from, indent: -1, beginsLine: true });
  return tokens;
}
