import { parserFor } from "../../../src/formats/scripts/languages.ts";

export const parse = async (extension, text) => (await parserFor(`player.${extension}`))(text);

const list = (entries) =>
  entries.map(({ name, value }) => [name, value && shown(value)].filter(Boolean).join(": ")).join(", ");
const block = (body) => `{${body.map(shown).join("; ")}}`;

/** A node on one line, in one notation for all languages, with every operation in brackets. */
function shown(node) {
  const { kind, name, value } = node;
  switch (kind) {
    case "number":
    case "boolean":
      return String(value);
    case "text":
      return `'${value}'`;
    case "name":
      return name;
    case "member":
      return `${shown(node.of)}.${name}`;
    case "index":
      return `${shown(node.of)}[${shown(node.index)}]`;
    case "call":
      return `${shown(node.callee)}(${list(node.entries)})`;
    case "unary":
      return `(${node.operator} ${shown(node.of)})`;
    case "binary":
      return `(${shown(node.left)} ${node.operator} ${shown(node.right)})`;
    case "choice":
      return `(${shown(node.test)} ? ${shown(node.yes)} : ${shown(node.no)})`;
    case "table":
      return `[${list(node.entries)}]`;
    case "other":
      return `<${[node.word ?? [], node.parts.map(shown)].flat().join(" ")}>`;
    case "lambda":
      return `fn(${list(node.parameters)}) ${block(node.body)}`;
    case "function":
      return `fn ${node.owner ? `${node.owner}:` : ""}${name}(${list(node.parameters)}) ${block(node.body)}`;
    case "declare":
      return `${node.isExported ? "export " : ""}let ${name}${node.type ? `: ${node.type}` : ""}${value ? ` = ${shown(value)}` : ""}`;
    case "assign":
      return `${shown(node.target)} ${node.operator ?? ""}= ${shown(value)}`;
    case "do":
      return shown(value);
    case "if":
      return `if ${shown(node.test)} ${block(node.yes)}${node.no.length > 0 ? ` else ${block(node.no)}` : ""}`;
    case "loop":
      return `loop ${node.over ? shown(node.over) : "ever"} ${block(node.body)}`;
    case "return":
      return value ? `return ${shown(value)}` : "return";
    case "class":
      return `class ${name}${node.base ? `(${node.base})` : ""} ${block(node.body)}`;
    case "import":
      return `import ${name} = ${node.module}${node.imported ? `#${node.imported}` : ""}`;
  }
}

export const read = async (extension, text) => (await parse(extension, text)).body.map(shown).join("; ");
