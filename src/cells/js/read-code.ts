import {
  type Node,
  type Options,
  type Position,
  type Program,
  parse,
  parseExpressionAt,
  tokenizer,
  tokTypes,
} from "acorn";
import { simple } from "acorn-walk";
import { analyze } from "eslint-scope";
import { InputError, type Place } from "../../sim/common/input-error.ts";

/** One use of a name that the code does not declare. `isShorthand` is for `{ name }`, where it is also a key. */
export type Use = Readonly<{
  name: string;
  from: number;
  to: number;
  place: Place;
  isShorthand: boolean;
  isWrite: boolean;
}>;

/** `body` is the code as the body of a function that returns its value, with every line where it was. */
export type Code = Readonly<{ body: string; uses: readonly Use[] }>;

/** Throws, with the place, if the text is not JavaScript that a cell can run. */
export function readCode(text: string): Code {
  try {
    const program = parseProgram(text);
    return { body: returningValue(text, program), uses: usesIn(program) };
  } catch (error) {
    throw error instanceof RangeError ? new InputError("the code is nested too deeply to read") : error;
  }
}

function usesIn(program: Program): Use[] {
  const shorthands = new Set<number>();
  const refuseModules = (node: Node): never => {
    throw new InputError("a js cell cannot import or export; it reads other cells by name", placeOf(node));
  };
  simple(program, {
    Property: ({ shorthand, start }) => shorthand && shorthands.add(start),
    ImportDeclaration: refuseModules,
    ExportNamedDeclaration: refuseModules,
    ExportDefaultDeclaration: refuseModules,
    ExportAllDeclaration: refuseModules,
  });
  // The two libraries describe the same tree with types of their own.
  const scopes = analyze(program as never, { ecmaVersion: 2025, sourceType: "module", ignoreEval: true });
  const uses = scopes.globalScope!.through.map((reference): Use => {
    const node = reference.identifier as unknown as Node;
    return {
      name: reference.identifier.name,
      from: node.start,
      to: node.end,
      place: placeOf(node),
      isShorthand: shorthands.has(node.start),
      isWrite: reference.isWrite(),
    };
  });
  return uses.sort((a, b) => a.from - b.from);
}

const options: Options = {
  ecmaVersion: "latest",
  sourceType: "module",
  allowReturnOutsideFunction: true,
  allowHashBang: false,
  locations: true,
  ranges: true,
};

type Mistake = SyntaxError & Readonly<{ pos: number; loc: Position }>;

function parseProgram(text: string): Program {
  const mistakes: Mistake[] = [];
  for (const read of [parseLiteral, () => parse(text, options)]) {
    try {
      const program = read(text);
      if (program) return program;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      mistakes.push(error as Mistake);
    }
  }
  // The reading that got further is the one that was meant.
  const { message, loc } = mistakes.reduce((furthest, mistake) => (mistake.pos >= furthest.pos ? mistake : furthest));
  throw new InputError(message.replace(/ \(\d+:\d+\)$/, ""), { line: loc.line, column: loc.column + 1 });
}

/** A cell that is just `{ … }` or `function () { … }`, which as a statement would be a block or a mistake. */
function parseLiteral(text: string): Program | undefined {
  const { type } = tokenizer(text, options).getToken();
  if (type !== tokTypes.braceL && type !== tokTypes._function) return undefined;
  const expression = parseExpressionAt(text, 0, options);
  if ([...tokenizer(text.slice(expression.end), options)].some((token) => token.type !== tokTypes.semi))
    return undefined;
  const { start, end, range } = expression;
  const statement = { type: "ExpressionStatement", expression, start, end, range } as const;
  return { type: "Program", sourceType: "module", body: [statement], start, end, range };
}

/** The value is that of the last statement: an expression's, or what a declaration declares. */
function returningValue(text: string, { body }: Program): string {
  const last = body.findLast(({ type }) => type !== "EmptyStatement");
  if (last?.type === "ExpressionStatement") return `${text.slice(0, last.start)}return ${text.slice(last.start)}`;
  const declaration = last?.type === "VariableDeclaration" ? last.declarations.at(-1) : last;
  const declared = declaration && "id" in declaration ? declaration.id : undefined;
  return declared?.type === "Identifier" ? `${text}\n;return ${declared.name}` : text;
}

function placeOf({ loc }: Node): Place {
  return { line: loc!.start.line, column: loc!.start.column + 1 };
}
