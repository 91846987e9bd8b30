// What every language is parsed into: as much of a script as it takes to follow its numbers. Nothing is ever run.

/** Positions in the text that was parsed, in UTF-16 units. */
export type Span = Readonly<{ from: number; to: number }>;

export type Arithmetic = "+" | "-" | "*" | "/" | "%" | "**";
export type Operator = Arithmetic | "<" | "<=" | ">" | ">=" | "==" | "!=" | "and" | "or";

/** An argument of a call, or an item of a table, list or dictionary. A parameter is one too, and its value its default. */
export type Entry = Readonly<{ name?: string; value: Expression }>;
export type Parameter = Readonly<{ name: string; value?: Expression }>;
export type Routine = Readonly<{ parameters: readonly Parameter[]; body: readonly Statement[] }>;

/** Brackets and casts leave no trace, but the span of what holds them covers them. */
export type Expression = Span &
  Readonly<
    /** Its span is the literal as written, with any suffix and no sign. */
    | { kind: "number"; value: number }
    | { kind: "boolean"; value: boolean }
    | { kind: "text"; value: string }
    /** `this` is "self", and every language's nothing is "null". A Godot node is "$Path/To/It", or "$%Unique". */
    | { kind: "name"; name: string }
    /** Its span ends with its name. Lua's `a:b()` is a call of the member, with no `self` among its arguments. */
    | { kind: "member"; of: Expression; name: string }
    | { kind: "index"; of: Expression; index: Expression }
    /** `new Thing()` is a call of `Thing`. */
    | { kind: "call"; callee: Expression; entries: readonly Entry[] }
    | { kind: "unary"; operator: "-" | "not"; of: Expression }
    /** `??` is "or". */
    | { kind: "binary"; operator: Operator; left: Expression; right: Expression }
    | { kind: "choice"; test: Expression; yes: Expression; no: Expression }
    | { kind: "table"; entries: readonly Entry[] }
    | ({ kind: "lambda" } & Routine)
    /** Anything else, with the expressions inside it. Godot's `body is Player` is one, with the `word` "is". */
    | { kind: "other"; word?: string; parts: readonly Expression[] }
  >;

/** A `match` or `switch` is a chain of `if`s that compare. Blocks that always run, such as `try`, are spread out. */
export type Statement = Span &
  Readonly<
    /** A variable, constant or field. `isExported` is whether an editor can override it: `@export`, `[SerializeField]`. */
    | { kind: "declare"; name: string; value?: Expression; type?: string; isExported?: boolean; setter?: Routine }
    /** `operator` is that of `+=` and the like. `x++` adds a 1 whose span is empty. */
    | { kind: "assign"; target: Expression; operator?: Arithmetic; value: Expression }
    | { kind: "do"; value: Expression }
    | { kind: "if"; test: Expression; yes: readonly Statement[]; no: readonly Statement[] }
    | { kind: "loop"; name?: string; over?: Expression; body: readonly Statement[] }
    | { kind: "return"; value?: Expression }
    /** A method's parameters leave out `self`. `owner` is the `Player` of Lua's `function Player:update()`. */
    | ({ kind: "function"; name: string; owner?: string } & Routine)
    | { kind: "class"; name: string; base?: string; body: readonly Statement[] }
    /** `name` stands for the module as a whole, or for the one thing in it that is `imported`. "*" takes all of its names. */
    | { kind: "import"; name: string; module: string; imported?: string }
  >;

export type ExpressionOf<Kind extends Expression["kind"]> = Extract<Expression, { kind: Kind }>;
export type StatementOf<Kind extends Statement["kind"]> = Extract<Statement, { kind: Kind }>;

/** `name` and `base` are GDScript's `class_name` and `extends`, since its file is a class. */
export type Script = Readonly<{
  body: readonly Statement[];
  name?: string;
  base?: string;
  /** The members of its enums, as `Kind.SPIKE`, or bare where the enum has no name. */
  enums?: ReadonlyMap<string, number>;
}>;

/** Throws an `InputError` with the line of a mistake. */
export type Parse = (text: string) => Script;

/** Code that nests deeper than this is refused. */
export const MAX_NESTING = 200;
