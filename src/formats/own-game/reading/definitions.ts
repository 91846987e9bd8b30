import { madeOnce } from "../../../sim/common/sets.ts";
import type { Expression, Operator, Script, Statement, StatementOf } from "../../scripts/syntax.ts";
import { lastNameOf, partsOf, pathOf, type Syntax } from "../../scripts/walk.ts";

/** One place where a name is given a value. */
export type Definition = Readonly<{
  value?: Expression;
  type?: string;
  /** Of a change that the set-up makes to the value, as in `jump *= TILE`. */
  operator?: Operator;
  /** Undefined for an assignment that may or may not be reached. */
  when?: "load" | "set-up";
  /** Whether it is the default of one of the set-up's parameters. */
  isDefault?: boolean;
}>;

/** By dotted name, less `self`: the `y` of `self.limit = { y = 8 }` is "limit.y". */
export type Definitions = Readonly<{
  byName: ReadonlyMap<string, readonly Definition[]>;
  /** The names that have others under them. */
  holders: ReadonlySet<string>;
  imports: readonly StatementOf<"import">[];
}>;

/** What a module returns or exports as a whole. */
export const EXPORTED = "default";

const SET_UP = /^_*(init(iali[sz]e)?|constructor|new|ready|enter_?tree|load|create|setup|start|awake)_*$/i;

/** The two numbers of `Vector2(3, 4)` and its like. */
export function vectorOf(expression: Expression): readonly [x: Expression, y: Expression] | undefined {
  if (expression.kind !== "call" || expression.entries.length < 2) return undefined;
  const [x, y] = expression.entries;
  return /^(vec(tor)?[23]?[if]?|point)$/i.test(lastNameOf(expression) ?? "") ? [x!.value, y!.value] : undefined;
}

const known = new WeakMap<Script, Definitions>();

export function definitionsIn(script: Script): Definitions {
  return madeOnce(known, script, () => collect(script));
}

type Context = Readonly<{ when: Definition["when"]; owner?: string; className?: string }>;

function collect(script: Script): Definitions {
  const byName = new Map<string, Definition[]>();
  const holders = new Set<string>();
  const imports: StatementOf<"import">[] = [];

  const define = (path: readonly string[], definition: Definition): void => {
    const name = path.join(".");
    madeOnce(byName, name, () => []).push(definition);
    for (let length = 1; length < path.length; length++) holders.add(path.slice(0, length).join("."));
    const { value, when } = definition;
    const vector = value && vectorOf(value)?.map((value, axis) => ({ name: "xy"[axis], value }));
    for (const entry of value?.kind === "table" ? value.entries : (vector ?? [])) {
      if (entry.name !== undefined) define([...path, entry.name], { value: entry.value, when });
    }
  };
  const note = (statement: Statement, { when, className, owner }: Context): void => {
    if (statement.kind === "import") imports.push(statement);
    if (statement.kind === "return" && when === "load") define([EXPORTED], { value: statement.value, when });
    if (statement.kind !== "declare" && statement.kind !== "assign") return;
    const isDeclared = statement.kind === "declare";
    const path = isDeclared ? [statement.name] : pathOf(statement.target);
    if (!path?.length || (!isDeclared && statement.operator && when !== "set-up")) return;
    // A variable of the set-up's own says nothing of a field with its name.
    const definition = { ...statement, when: isDeclared && when === "set-up" ? undefined : when };
    const isExport = path[0] === "module" && path[1] === "exports";
    define(isExport ? [EXPORTED, ...path.slice(2)] : path, definition);
    if (className && when === "load") define([className, ...path], definition);
    if (path[0] === owner && path.length > 1) define(path.slice(1), definition);
  };
  const visit = (node: Syntax, context: Context): void => {
    note(node as Statement, context);
    let inner = context;
    if (node.kind === "class") inner = { ...context, className: node.name };
    else if (node.kind === "function") {
      const isSetUp = SET_UP.test(node.name) || node.name === context.className;
      inner = { when: isSetUp ? "set-up" : undefined, owner: node.owner };
      if (isSetUp) for (const { name, value } of node.parameters) if (value) define([name], { value, isDefault: true });
    } else if (["if", "loop", "lambda"].includes(node.kind)) inner = { ...context, when: undefined };
    for (const part of partsOf(node)) visit(part, inner);
  };
  for (const statement of script.body) visit(statement, { when: "load" });
  return { byName, holders, imports };
}
