import { errorAt } from "../text/error-at.ts";
import { assignment, type Branch, binary, chainOf, guarded, Nesting, unary } from "./build.ts";
import { type Token, tokensOf } from "./gdscript-tokens.ts";
import type { Entry, Expression, Parameter, Routine, Script, Span, Statement } from "./syntax.ts";

// Written out, since the one sound GDScript grammar that is published is native code, which a page cannot load.

/** From the loosest to the tightest. `not` and the minus sign bind at the two empty rows. */
// biome-ignore format: a table
const LEVELS = [
  ["or", "||"], ["and", "&&"], [], ["in", "not"], ["<", "<=", ">", ">=", "==", "!="],
  ["|"], ["^"], ["&"], ["<<", ">>"], ["+", "-"], ["*", "/", "%"], [], ["**"],
];
const [NOT_LEVEL, SIGN_LEVEL] = [2, 11];
const levelOf = new Map(LEVELS.flatMap((marks, level) => marks.map((mark) => [mark, level] as const)));
const MODIFIERS = ["static", "export", "onready", "remote", "master", "puppet", "remotesync"];

export function parseGdscript(text: string): Script {
  return new Parser(text).script();
}

class Parser {
  readonly #text: string;
  readonly #tokens: readonly Token[];
  readonly #nesting: Nesting;
  #at = 0;
  /** Inside brackets, the end of a line ends nothing. */
  #isBracketed = false;
  #isExported = false;
  #heading: { name?: string; base?: string } = {};
  readonly #enums = new Map<string, number>();

  constructor(text: string) {
    this.#text = text;
    this.#tokens = tokensOf(text);
    this.#nesting = new Nesting(text);
  }

  script(): Script {
    const body = this.#lines(-1);
    if (this.#next.kind !== "end") this.#fail("a statement");
    return this.#nesting.checked({ body, ...this.#heading, enums: this.#enums });
  }

  get #next(): Token {
    return this.#tokens[this.#at]!;
  }

  /** The next token's text, unless the statement has ended before it. */
  get #following(): string {
    return this.#next.beginsLine && !this.#isBracketed ? "" : this.#next.text;
  }

  #take(): Token {
    if (this.#next.kind === "end") this.#fail("more");
    return this.#tokens[this.#at++]!;
  }

  #accept(...texts: readonly string[]): boolean {
    return texts.includes(this.#following) && this.#take() !== undefined;
  }

  #expect(text: string): void {
    if (!this.#accept(text)) this.#fail(text);
  }

  #word(): string {
    return this.#next.kind === "word" ? this.#take().text : this.#fail("a name");
  }

  #fail(wanted: string): never {
    const hasEnded = this.#following === "" && this.#next.kind !== "end" && wanted !== "a statement";
    const { from } = hasEnded ? this.#tokens[this.#at - 1]! : this.#next;
    throw errorAt(this.#text, from, `expected ${wanted} before ${hasEnded ? "the end of the line" : this.#next.text}`);
  }

  #since({ from }: Span): Span {
    return { from, to: this.#tokens[this.#at - 1]!.to };
  }

  #nested<Value>(isBracketed: boolean, read: () => Value): Value {
    const was = this.#isBracketed;
    this.#isBracketed = isBracketed;
    const value = this.#nesting.within(this.#next, read);
    this.#isBracketed = was;
    return value;
  }

  /** Items up to and with the `closing` bracket. */
  #list<Item>(closing: string, item: () => Item): Item[] {
    return this.#nested(true, () => {
      const items: Item[] = [];
      while (!this.#accept(closing)) {
        items.push(item());
        if (this.#following !== closing) this.#expect(",");
      }
      return items;
    });
  }

  // Statements

  /** The rest of this line, and the lines that are indented further. A lambda's end with the brackets around it. */
  #lines(indent: number): Statement[] {
    const body: Statement[] = [];
    while (!(this.#next.beginsLine && this.#next.indent <= indent) && !/^[,)\]}]$/.test(this.#next.text)) {
      body.push(...this.#statement());
    }
    return body;
  }

  #block({ indent }: Token): Statement[] {
    this.#expect(":");
    return this.#nested(false, () => this.#lines(indent));
  }

  #statement(): readonly Statement[] {
    const first = this.#take();
    const { text } = first;
    const isModifier = MODIFIERS.includes(text) && /^[a-z(]/.test(this.#following);
    if (text.startsWith("@") || isModifier) {
      this.#isExported ||= /^@?export(?!_(sub)?group|_category)/.test(text);
      if (this.#following === "(") this.#skipBrackets();
      return [];
    }
    const isExported = this.#isExported;
    this.#isExported = false;
    const made = (statement: object): Statement[] => [{ ...statement, ...this.#since(first) } as Statement];
    switch (text) {
      case "var":
      case "const":
        return this.#declaration(first, isExported);
      case "func":
        return made({ kind: "function", name: this.#word(), ...this.#routine(first) });
      case "class": {
        const name = this.#word();
        const base = this.#accept("extends") ? this.#type() : undefined;
        const heading = { ...this.#heading };
        const body = this.#block(first);
        this.#heading = heading;
        return made({ kind: "class", name, base, body });
      }
      case "class_name":
        this.#heading.name = this.#word();
        if (this.#accept(",")) this.#take();
        return [];
      case "extends":
        this.#heading.base = this.#type();
        return [];
      case "signal":
        this.#word();
        if (this.#following === "(") this.#skipBrackets();
        return [];
      case "enum":
        this.#enum();
        return [];
      case "if":
        return [this.#if(first)];
      case "match":
        if (/^[.=]/.test(this.#following)) break;
        return this.#match(first);
      case "for": {
        const name = this.#word();
        if (this.#accept(":")) this.#type();
        this.#expect("in");
        return made({ kind: "loop", name, over: this.#expression(), body: this.#block(first) });
      }
      case "while":
        return made({ kind: "loop", over: this.#expression(), body: this.#block(first) });
      case "return":
        return made({ kind: "return", value: /^[;,)\]}]?$/.test(this.#following) ? undefined : this.#expression() });
      case ";":
      case "pass":
      case "break":
      case "continue":
        return [];
    }
    this.#at--;
    if (first.kind === "mark" && !/^[([{%.!~+-]$/.test(text)) this.#fail("a statement");
    const target = this.#expression();
    const mark = this.#following;
    if (!/^(\*\*|<<|>>|[-+*/%&|^])?=$/.test(mark)) {
      if (!/^[;,)\]}]?$/.test(this.#following)) this.#fail("the end of the line");
      return made({ kind: "do", value: target });
    }
    this.#take();
    return [assignment(target, mark, this.#expression(), this.#since(first))];
  }

  #declaration(first: Token, isExported: boolean): Statement[] {
    const name = this.#word();
    const isTyped = this.#following === ":" && !/^(=|set|get)$/.test(this.#tokens[this.#at + 1]!.text);
    const given = isTyped && this.#accept(":") ? this.#type() : undefined;
    const isSpaced = this.#following === ":" && this.#tokens[this.#at + 1]!.text === "=";
    const isInferred = isSpaced || this.#following === ":=";
    if (isSpaced) this.#take();
    const start = this.#at + 1;
    const value = this.#accept("=", ":=") ? this.#expression() : undefined;
    const digits = isInferred && this.#tokens.slice(start, this.#at).map(({ text }) => text);
    const type = digits && /^-?\d[\d_]*$/.test(digits.join("")) ? "int" : given;
    const declaration: Statement = { kind: "declare", name, value, type, isExported, ...this.#since(first) };
    if (!this.#accept(":", "setget")) return [declaration];
    let setter: Routine | undefined;
    while (this.#following || this.#next.indent > first.indent) {
      const token = this.#take();
      if (token.text !== "set" || setter || this.#tokens[this.#at - 2]!.text === ".") continue;
      if (this.#following === "(") setter = this.#routine(token);
      else if (this.#accept("=")) setter = handingTo(this.#atom());
    }
    return [{ ...declaration, setter }];
  }

  #enum(): void {
    const prefix = this.#next.kind === "word" ? `${this.#word()}.` : "";
    this.#take();
    let count = 0;
    this.#list("}", () => {
      const name = prefix + this.#word();
      const given = this.#accept("=") ? this.#expression() : undefined;
      if (given) count = given.kind === "number" ? given.value : Number.NaN;
      if (!Number.isNaN(count)) this.#enums.set(name, count++);
    });
  }

  #if(first: Token): Statement {
    const [test, yes] = [this.#expression(), this.#block(first)];
    const { text, indent } = this.#next;
    let no: Statement[] = [];
    if (indent === first.indent && text === "elif") no = this.#nested(false, () => [this.#if(this.#take())]);
    else if (indent === first.indent && text === "else") no = this.#block(this.#take());
    return { kind: "if", test, yes, no, ...this.#since(first) };
  }

  #match(first: Token): readonly Statement[] {
    const left = this.#expression();
    this.#expect(":");
    const cases: Branch[] = [];
    while (this.#next.indent > first.indent && !/^[,)\]}]$/.test(this.#next.text)) {
      const start = this.#next;
      const tests: Expression[] = [];
      do {
        const right = this.#expression();
        tests.push({ kind: "binary", operator: "==", left, right, ...this.#since(start) });
      } while (this.#accept(","));
      const guard = this.#accept("when") ? this.#expression() : undefined;
      cases.push({
        tests: guarded(start.text === "_" ? [] : tests, guard),
        body: this.#block(start),
        ...this.#since(start),
      });
    }
    return chainOf(cases);
  }

  #routine(first: Token): Routine {
    this.#expect("(");
    const parameters = this.#list(")", (): Parameter => {
      this.#accept("...", "var");
      const name = this.#word();
      if (this.#accept(":") && this.#following !== "=") this.#type();
      return { name, value: this.#accept("=", ":=") ? this.#expression() : undefined };
    });
    if (this.#accept("->")) this.#type();
    // An abstract function has no body.
    return { parameters, body: this.#following === "" ? [] : this.#block(first) };
  }

  #type(): string {
    let type = this.#next.kind === "text" ? unquoted(this.#take().text) : this.#word();
    while (this.#accept(".")) type += `.${this.#word()}`;
    if (this.#following === "[") this.#skipBrackets();
    return type;
  }

  #skipBrackets(): void {
    let depth = 0;
    do {
      const { text } = this.#take();
      depth += Number(/^[([{]$/.test(text)) - Number(/^[)\]}]$/.test(text));
    } while (depth > 0);
  }

  // Expressions

  #expression(): Expression {
    return this.#nested(this.#isBracketed, () => {
      const first = this.#next;
      const yes = this.#operation(0);
      if (!this.#accept("if")) return yes;
      const test = this.#operation(0);
      this.#expect("else");
      return { kind: "choice", test, yes, no: this.#expression(), ...this.#since(first) };
    });
  }

  #operation(least: number): Expression {
    const first = this.#next;
    let left = this.#signed();
    for (;;) {
      const mark = this.#following;
      if (this.#accept("as")) this.#type();
      else if (this.#accept("is")) {
        const isNot = this.#accept("not");
        const start = this.#next;
        const type: Expression = { kind: "name", name: this.#type(), ...this.#since(start) };
        left = { kind: "other", word: "is", parts: [left, type], ...this.#since(first) };
        if (isNot) left = { kind: "unary", operator: "not", of: left, ...this.#since(first) };
      } else {
        const level = levelOf.get(mark);
        if (level === undefined || level < least) return left;
        this.#take();
        if (mark === "not") this.#expect("in");
        const right = this.#operation(level + 1);
        left = binary(mark, left, right, this.#since(first));
      }
    }
  }

  #signed(): Expression {
    const first = this.#next;
    const { text } = first;
    if (!["not", "!", "-", "+", "~", "await"].includes(text)) return this.#chain();
    this.#take();
    const isNot = text === "not" || text === "!";
    const of = this.#nested(this.#isBracketed, () => this.#operation(isNot ? NOT_LEVEL : SIGN_LEVEL));
    return unary(text, of, this.#since(first));
  }

  #chain(): Expression {
    const first = this.#next;
    let of = this.#atom();
    for (;;) {
      if (this.#accept(".")) of = { kind: "member", of, name: this.#word(), ...this.#since(first) };
      else if (this.#accept("(")) of = { kind: "call", callee: of, entries: this.#entries(")"), ...this.#since(first) };
      else if (this.#accept("[")) of = { kind: "index", of, index: this.#enclosed("]"), ...this.#since(first) };
      else return of;
    }
  }

  #atom(): Expression {
    const first = this.#next;
    const { kind, text, from, to } = first;
    if (kind === "end" || (kind === "mark" && !"([{%..".includes(text))) this.#fail("a value");
    this.#take();
    if (kind === "number") return { kind, value: Number(text.replaceAll("_", "")), from, to };
    if (kind === "text") return { kind, value: unquoted(text), from, to };
    if (kind === "node") return { kind: "name", name: `$${unquoted(text.slice(1))}`, from, to };
    if (text === "true" || text === "false") return { kind: "boolean", value: text === "true", from, to };
    if (text === "(") return this.#enclosed(")");
    if (text === "[" || text === "{") {
      return { kind: "table", entries: this.#entries(text === "[" ? "]" : "}"), ...this.#since(first) };
    }
    if (text === "%") return { kind: "name", name: `$%${unquoted(this.#take().text)}`, ...this.#since(first) };
    if (text === "func") {
      if (this.#next.kind === "word") this.#take();
      return { kind: "lambda", ...this.#routine(first), ...this.#since(first) };
    }
    // A pattern may bind a variable, and Godot 3 calls its base's method with a bare dot.
    const name = text === "var" || text === "." ? this.#word() : text;
    return { kind: "name", name, ...this.#since(first) };
  }

  #enclosed(closing: string): Expression {
    return this.#nested(true, () => {
      const value = this.#expression();
      this.#expect(closing);
      return value;
    });
  }

  #entries(closing: string): Entry[] {
    return this.#list(closing, (): Entry => {
      const key = this.#expression();
      if (closing !== "}" || !this.#accept(":", "=")) return { value: key };
      const name = key.kind === "text" ? key.value : key.kind === "name" ? key.name : undefined;
      return { name, value: this.#expression() };
    });
  }
}

/** `set = callee`, written out. */
function handingTo(callee: Expression): Routine {
  const span = { from: callee.from, to: callee.to };
  const call: Expression = {
    kind: "call",
    callee,
    entries: [{ value: { kind: "name", name: "value", ...span } }],
    ...span,
  };
  return { parameters: [{ name: "value" }], body: [{ kind: "do", value: call, ...span }] };
}

const unquoted = (text: string): string => text.replace(/^[r&^]?("""|'''|"|')(.*)\1$/s, "$2");
