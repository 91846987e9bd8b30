import type { CompletionSource } from "@codemirror/autocomplete";
import type { Graph } from "../../cells/graph/graph.ts";
import { vocabularyOf } from "../../cells/graph/vocabulary.ts";
import { builtInNames } from "../../cells/js/built-ins.ts";
import type { CellKind } from "../../cells/notebook/file.ts";

const WORD = /^\w*$/;

/** Keys at the start of a line or of an entry in a rule, and after a key the words that it takes. */
export function completeYaml(kind: CellKind, graph: Graph): CompletionSource {
  return ({ state, pos, explicit }) => {
    const line = state.doc.lineAt(pos);
    const [, lead = "", typed = ""] = /^(.*?)(\w*)$/.exec(line.text.slice(0, pos - line.from))!;
    if (lead.includes("#") || (typed === "" && !explicit && !/(: |\[|\{ )$/.test(lead))) return null;
    const vocabulary = vocabularyOf(kind, graph);
    const key = /(\w+):[^:]*$/.exec(lead)?.[1];
    const isRule = kind === "check";
    const isAtKey = isRule ? /(^[\s-]+|[{,]\s*)$/.test(lead) : lead === "";
    const isWritten = (label: string): boolean =>
      label !== typed && new RegExp(`${isRule ? "\\b" : "^"}${label}:`, "m").test(isRule ? line.text : `${state.doc}`);
    const hasColon = /^\w*:/.test(line.text.slice(lead.length));
    const options = isAtKey
      ? vocabulary
          .filter(({ key }) => !isWritten(key))
          .map(({ key, about }) => ({ label: key, detail: about, apply: hasColon ? key : `${key}: ` }))
      : (vocabulary.find((entry) => entry.key === key)?.words ?? []).map((label) => ({ label }));
    // A word that is already whole needs no list, and Enter should then start a new line.
    if (!isAtKey && options.some(({ label }) => label === typed)) return null;
    return { from: pos - typed.length, options };
  };
}

export function completeNames(graph: Graph): CompletionSource {
  return (context) => {
    const word = context.matchBefore(/[\w.]*/)!;
    if (word.text.includes(".") || (word.text === "" && !context.explicit)) return null;
    const cells = graph.readableNames().map((label) => ({ label, detail: graph.cell(label)!.kind }));
    return { from: word.from, options: [...cells, ...builtInNames.map((label) => ({ label }))], validFor: WORD };
  };
}
