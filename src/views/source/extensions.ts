import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, insertNewlineAndIndent } from "@codemirror/commands";
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import { markdown } from "@codemirror/lang-markdown";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Graph } from "../../cells/graph/graph.ts";
import type { Block } from "../../cells/notebook/file.ts";
import { tileKinds } from "../../sim/rooms/tile-kinds.ts";
import { completeNames, completeYaml } from "./completions.ts";

// There is no history here, since the notebook's covers it. Enter with a modifier is the notebook's too.
const keys = keymap.of([
  { key: "Tab", run: acceptCompletion },
  { key: "Enter", run: insertNewlineAndIndent },
  ...closeBracketsKeymap,
  ...defaultKeymap.filter(({ key }) => !key?.endsWith("Enter")),
]);

/** A line may break between two tiles, but not between a character and its name. */
const ROOM_HINT = ["P start", ...Object.entries(tileKinds).map(([name, { character }]) => `${character} ${name}`)]
  .map((entry) => entry.replace(" ", "\u2060\u00a0"))
  .join("   ");

export function extensionsFor(kind: Block["kind"], graph: Graph): Extension {
  return [languageOf(kind, graph), keys, highlightSpecialChars(), syntaxHighlighting(classHighlighter)];
}

function languageOf(kind: Block["kind"], graph: Graph): Extension {
  const code = [lineNumbers(), closeBrackets(), bracketMatching(), indentOnInput(), EditorView.lineWrapping];
  switch (kind) {
    case "prose":
      return [markdown({ completeHTMLTags: false }), EditorView.lineWrapping];
    case "room":
      return [lineNumbers(), EditorView.editorAttributes.of({ "data-hint": ROOM_HINT })];
    case "js":
      return [
        code,
        javascript(),
        javascriptLanguage.data.of({ autocomplete: completeNames(graph) }),
        autocompletion({ icons: false }),
      ];
    default:
      return [
        code,
        yaml(),
        autocompletion({ icons: false, override: [completeYaml(kind, graph)] }),
        kind === "tuning" ? placeholder("Only what differs goes here, such as gravity: 60") : [],
      ];
  }
}
