import fc from "fast-check";
import { synchronousGraph } from "../../src/cells/graph/synchronous.ts";
import { isCell, parseNotebook, printNotebook } from "../../src/cells/notebook/file.ts";

export const cell = (heading, text = "") => `\`\`\`${heading}\n${text}${text && "\n"}\`\`\`\n`;
export const notebookOf = (...parts) => parseNotebook(parts.join("\n"));
export const idOf = (notebook, name) => notebook.blocks.find((block) => isCell(block) && block.name === name).id;
export const namesIn = (notebook) => notebook.blocks.filter(isCell).map(({ name }) => name);
export const after = (notebook, edit) => printNotebook(edit(notebook));

export function resultOf(notebook, name) {
  const graph = synchronousGraph(notebook);
  return graph.result(graph.cell(name));
}

const prose = fc.constantFrom(
  "# Été",
  "Words.  ",
  "- a list\n- of things",
  "> quoted",
  "```sh\nls\n```",
  "***",
  "    code",
);
const cellText = fc.constantFrom(
  ["tuning", ""],
  ["tuning", "gravity: 60 # heavy\n\n# a note"],
  ["plot", "kind: jump_arcs"],
  ["room", "P.\n##"],
  ["js", "`a`"],
);

/** Notebooks as people save them: any line ending, a byte-order mark, odd gaps, no final newline. */
export const anyNotebookText = fc
  .record({
    mark: fc.constantFrom("", "\uFEFF"),
    head: fc.constantFrom("", "---\napexbook: 1\n---\n"),
    parts: fc.array(fc.tuple(fc.oneof(prose, cellText), fc.constantFrom("\n", "\n\n", "\n \n\n")), { minLength: 1 }),
    isCutShort: fc.boolean(),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
  })
  .map(({ mark, head, parts, isCutShort, newline }) => {
    const body = parts
      .map(([part, gap], at) => (typeof part === "string" ? part : cell(`${part[0]} c${at}`, part[1]).trimEnd()) + gap)
      .join("");
    return mark + (head + (isCutShort ? body.trimEnd() : body)).replaceAll("\n", newline);
  });
