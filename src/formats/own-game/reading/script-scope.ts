import { madeOnce } from "../../../sim/common/sets.ts";
import type { Expression, ExpressionOf } from "../../scripts/syntax.ts";
import { lastNameOf, pathOf } from "../../scripts/walk.ts";
import { type Formula, isFunction, namesIn, type Operation } from "../model/formula.ts";
import { MAX_FORMULA_DEPTH, sourcesOf } from "../model/numbers.ts";
import { type Definition, type Definitions, definitionsIn, EXPORTED } from "./definitions.ts";
import { asFormula, asHolder, type Holder, isHolder, type Ledger, type Value, valueAt } from "./ledger.ts";
import { enterLiterals, literalOf } from "./literals.ts";
import type { Scripts, Source } from "./scripts.ts";
import { isInteger, isIntegerType } from "./whole-numbers.ts";

/** What an engine adds to a script: the values that an editor gave it, and names such as a node's path. */
export type Host = Readonly<{
  /** `called` is the name that the number is to go by. */
  override(name: string, called: string): Value | undefined;
  /** For a name that the script does not define. */
  global(name: string): Value | undefined;
  /** For a call with one text, such as `preload("stats.tres")`. */
  fetch(callee: string, text: string, name: string): Value | undefined;
}>;

/** `hostFor` gives a script that nothing holds the engine's globals. */
export type Reader = Readonly<{
  scripts: Scripts;
  ledger: Ledger;
  hostFor(file: string): Host | undefined;
  modules: Map<Source, ScriptScope>;
  /** The names that are being looked up, one inside another. */
  pending: string[];
}>;

/** Stands for what a variable held before the set-up changed it. */
const START: Expression = { kind: "other", parts: [], from: 0, to: 0 };

const CASTS = /^(float|double|Number|parseFloat|tonumber)$/;

/** The operation that a function such as `Mathf.Sqrt` or `absf` does. */
export function operationOf(call: Expression): Operation | undefined {
  const name = (lastNameOf(call) ?? "").toLowerCase().replace(/^f(?=abs)|(?<=abs|max|min)[fi]$/, "");
  return isFunction(name) ? name : undefined;
}

export const isCast = (call: ExpressionOf<"call">): boolean =>
  call.entries.length === 1 && CASTS.test(lastNameOf(call) ?? "");

/** The names of one script, each followed to the numbers that feed it. `prefix` is how the player's script would begin them. */
export class ScriptScope implements Holder {
  readonly source: Source;
  readonly #reader: Reader;
  readonly prefix: string;
  readonly #host: Host | undefined;
  readonly #definitions: Definitions;
  readonly #values = new Map<string, Value | undefined>();
  #base: ScriptScope | null | undefined;

  constructor(reader: Reader, source: Source, prefix: string, host = reader.hostFor(source.file)) {
    [this.#reader, this.source, this.prefix, this.#host] = [reader, source, prefix, host];
    this.#definitions = definitionsIn(source.script);
  }

  /** The scope of the script that this one extends. */
  get base(): ScriptScope | undefined {
    if (this.#base === undefined) {
      const { script, file } = this.source;
      const name = script.base ?? script.body.find((each) => each.kind === "class")?.base;
      const isPath = name?.endsWith(".gd");
      const module = isPath ? this.#host?.fetch("load", name!, "") : undefined;
      const source = module instanceof ScriptScope ? module.source : name && this.#reader.scripts.defining(name, file);
      this.#base = source ? new ScriptScope(this.#reader, source, this.prefix, this.#host) : null;
    }
    return this.#base ?? undefined;
  }

  names(): string[] {
    return [...this.#definitions.byName.keys()];
  }

  member(name: string): Value | undefined {
    return this.#within(name, () => this.#defined(name) ?? this.base?.member(name) ?? this.#imported(name));
  }

  /** What the script means by a path. Its own object may go by any name there, such as `entity` or `Player`. */
  at(path: readonly string[]): Value | undefined {
    const [first, ...rest] = path;
    if (first === undefined) return this;
    const start = this.member(first) ?? this.#within(`global ${first}`, () => this.#global(first));
    const value = valueAt(start, rest);
    if (value !== undefined || rest.length === 0) return value;
    const end = `.${rest.join(".")}`;
    const [only, rival] = this.names().filter(
      (name) => name.endsWith(end) && !name.slice(0, -end.length).includes("."),
    );
    return only && !rival && !isHolder(start) ? valueAt(this, only.split(".")) : undefined;
  }

  /** Each name is looked up once. One that leads back to itself has no value. */
  #within(key: string, find: () => Value | undefined): Value | undefined {
    const { pending } = this.#reader;
    if (!this.#values.has(key) && pending.length < MAX_FORMULA_DEPTH) {
      this.#values.set(key, undefined);
      pending.push(key);
      try {
        this.#values.set(key, find());
      } finally {
        pending.pop();
      }
    }
    return this.#values.get(key);
  }

  #defined(key: string): Value | undefined {
    const value = this.#assigned(key);
    if (!this.#definitions.holders.has(key) || (value !== undefined && !isHolder(value))) return value;
    return {
      member: (name) => {
        const own = (): Value | undefined => this.#within(`${key}.${name}`, () => this.#defined(`${key}.${name}`));
        const isSetUp = this.#definitions.byName.get(`${key}.${name}`)?.some(({ when }) => when === "set-up");
        return isSetUp ? (own() ?? value?.member(name)) : (value?.member(name) ?? own());
      },
      names: () => this.names().flatMap((name) => (name.startsWith(`${key}.`) ? name.slice(key.length + 1) : [])),
    };
  }

  /** The value that it has once the game has started: the set-up's, or else the editor's, or else the script's own. */
  #assigned(key: string): Value | undefined {
    const all = this.#definitions.byName.get(key) ?? [];
    const given = all.filter(({ value, operator }) => value && !operator);
    const setUp = all.filter(({ value, when }) => value && when === "set-up");
    const changes = setUp.slice(setUp.findLastIndex(({ operator }) => !operator) + 1);
    const name = this.prefix + key;
    const first = changes.length > 0 ? `${name}#0` : name;
    const from = (definitions: readonly Definition[]): Value | undefined => {
      const value = definitions.at(-1)?.value;
      return value && this.#numberOf(value, first);
    };
    const texts = new Set(given.map(({ value }) => this.source.text.slice(value!.from, value!.to)));
    const start =
      from(given.filter(({ when }) => when === "set-up")) ??
      (all.length > 0 ? this.#host?.override(key, first) : undefined) ??
      from(given.filter(({ when }) => when === "load")) ??
      (texts.size === 1 ? from(given) : from(given.filter(({ isDefault }) => isDefault)));
    if (typeof start !== "string") return start;

    const { ledger } = this.#reader;
    const type = all.find((each) => each.type)?.type;
    // Only a number that is the whole of the value need be whole itself.
    const [source, other] = sourcesOf(start, ledger.numbers);
    if (isIntegerType(type) && !other) ledger.keepWhole(source!);
    const isUntyped = type === undefined || type === "var";
    if (isIntegerType(type) || (isUntyped && given.length > 0 && given.every(({ value }) => this.#isInteger(value!))))
      ledger.integers.add(start);
    if (changes.length === 0) return start;
    const changed = changes.reduce<Expression>(
      (left, { operator, value }) => ({ ...value!, kind: "binary", operator: operator!, left, right: value! }),
      START,
    );
    return this.#numberOf(changed, name, start) ?? start;
  }

  #isInteger(expression: Expression): boolean {
    return isInteger(expression, this.source, (name) => {
      const path = pathOf(name);
      const value = path && this.at(path);
      return typeof value === "string" && this.#reader.ledger.integers.has(value);
    });
  }

  #imported(name: string): Value | undefined {
    for (const { name: local, module, imported } of this.#definitions.imports) {
      if (local !== name && local !== "*" && imported !== "*") continue;
      const { scripts } = this.#reader;
      const source = scripts.imported(module, this.source.file);
      const wanted = local === name ? imported : name;
      const isWhole = wanted === undefined || wanted === "*";
      const scope = source && this.#module(source, isWhole || wanted === EXPORTED ? `${name}.` : "");
      const value = isWhole ? (asHolder(scope?.member(EXPORTED)) ?? scope) : scope?.member(wanted);
      if (value !== undefined) return value;
    }
    return undefined;
  }

  #global(name: string): Value | undefined {
    const fromHost = this.#host?.global(name);
    if (fromHost !== undefined || this.#definitions.byName.has(name)) return fromHost;
    const source = this.#reader.scripts.defining(name, this.source.file);
    if (!source) return undefined;
    return source.script.name === name ? this.#module(source, `${name}.`) : this.#module(source, "").member(name);
  }

  #module(source: Source, prefix: string): ScriptScope {
    return madeOnce(this.#reader.modules, source, () => new ScriptScope(this.#reader, source, prefix));
  }

  /** What the definition of `name` comes to. Any number in it is entered in the ledger. */
  #numberOf(definition: Expression, wanted: string, start?: Formula): Value | undefined {
    const { ledger } = this.#reader;
    // A module's export goes by the name under which it is imported.
    const name = wanted.replace(`.${EXPORTED}.`, ".");
    const whole = literalOf(definition);
    if (whole) return enterLiterals(ledger, name, this.source, [whole]);

    let count = 0;
    const operation = (operation: Operation, parts: readonly Expression[]): Formula | undefined => {
      const formulas = parts.map((part) => asFormula(read(part)));
      return formulas.every((each) => each !== undefined) ? [operation, ...formulas] : undefined;
    };
    const called = (call: ExpressionOf<"call">): Value | undefined => {
      const parts = call.entries.map(({ value }) => value);
      const [callee, math] = [lastNameOf(call) ?? "", operationOf(call)];
      if (math) return operation(math, parts);
      if (isCast(call)) return read(parts[0]!);
      if (parts[0]?.kind === "text") return this.#host?.fetch(callee, parts[0].value, name);
      // An object that is made with no arguments has the numbers of its class.
      const made = call.callee.kind === "member" && callee === "new" ? call.callee.of : call.callee;
      return parts.length === 0 ? asHolder(read(made)) : undefined;
    };
    const read = (expression: Expression): Value | undefined => {
      if (expression === START) return start;
      const literal = literalOf(expression);
      if (literal) return enterLiterals(ledger, `${name}#${++count}`, this.source, [literal]);
      const path = pathOf(expression);
      if (path) return this.at(path);
      if (expression.kind === "member") return asHolder(read(expression.of))?.member(expression.name);
      if (expression.kind === "call") return called(expression);
      if (expression.kind === "unary")
        return expression.operator === "-" ? operation("negative", [expression.of]) : undefined;
      if (expression.kind !== "binary") return undefined;
      const { operator, left, right } = expression;
      // `options.speed or SPEED` has a number only where its first part has none.
      if (operator === "or") return read(left) ?? read(right);
      if (operator === "**") return operation("pow", [left, right]);
      const formula = "+-*/".includes(operator) ? operation(operator as Operation, [left, right]) : undefined;
      if (formula === undefined || operator !== "/" || !this.#isInteger(expression)) return formula;
      for (const each of sourcesOf(formula, ledger.numbers)) ledger.keepWhole(each);
      return ["trunc", formula];
    };
    const value = read(definition);
    if (value === undefined || isHolder(value)) return value;
    return namesIn(value).length > 0 ? ledger.named(name, value) : undefined;
  }
}
