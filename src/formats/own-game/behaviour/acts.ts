import type { Entry, Expression, ExpressionOf, Routine, Span, Statement } from "../../scripts/syntax.ts";
import { everythingIn, lastNameOf, partsOf, pathOf } from "../../scripts/walk.ts";
import { definitionsIn } from "../reading/definitions.ts";
import type { ScriptScope } from "../reading/script-scope.ts";
import { answered, binary, choice, isDelta, member, named, not, UNKNOWN, vector } from "./expressions.ts";
import { type Callee, Routines, routinesIn } from "./routines.ts";

// What a player's scripts do, as a flat list: their functions are opened where they are called, and their local variables
// are replaced by what they hold.

/** An assignment of `value` to `path`, or with `entries` a call of it. It happens only where all of its `guards` hold. */
export type Act = Readonly<{
  path: readonly string[];
  value?: Expression;
  entries?: readonly Entry[];
  guards: readonly Expression[];
  /** The function that is called from outside, in the course of which it happens, and that function's script. */
  entry: string;
  entryScope: ScriptScope;
  /** The function that it is written in, and where. */
  routine: string;
  span: Span;
  scope: ScriptScope;
}>;

const MAX_CALL_DEPTH = 6;
const MAX_STEPS = 50_000;
/** A local variable that has been built up more often than this is not followed. */
const MAX_HEIGHT = 60;

type Locals = Map<string, Expression>;
/** `calls` are the names of the functions that are open, and `scope` is the script of the last. */
type Frame = Readonly<{
  locals: Locals;
  guards: readonly Expression[];
  calls: readonly string[];
  scope: ScriptScope;
  entryScope: ScriptScope;
}>;
/** `leaves` is when a block returns, and `value` what it then gives. */
type Exit = Readonly<{ leaves: Expression | boolean; value?: Expression }>;

/** Whether two acts happen in the course of one call from outside. */
export const isInSameRun = (a: Act, b: Act): boolean => a.entry === b.entry && a.entryScope === b.entryScope;

/** The first scope is the player's. `isKept` says which local variables are to stay, since they are the body's velocity. */
export function actsOf(
  scopes: readonly ScriptScope[],
  isKept: (name: string) => boolean,
  isEntry: (callee: Callee) => boolean,
): Act[] {
  const routines = new Routines(scopes[0]!);
  const acts: Act[] = [];
  const heights = new WeakMap<Expression, number>();
  const opened = new Set<Routine>();
  let steps = 0;

  const run = (routine: Routine, given: readonly Entry[], frame: Frame): Exit => {
    opened.add(routine);
    for (const [index, { name, value }] of routine.parameters.entries()) {
      const argument = given.find((entry) => entry.name === name) ?? given[index];
      const bound = argument?.value ?? (frame.calls.length > 1 ? value : undefined);
      // An object keeps the name that this function knows it by.
      const isObject = definitionsIn(frame.scope.source.script).holders.has(name);
      frame.locals.set(name, !bound || isDelta(name) || isObject ? named(name) : bound);
    }
    return block(routine.body, frame);
  };

  const record = (frame: Frame, span: Span, act: Pick<Act, "path" | "value" | "entries">): void => {
    acts.push({
      ...act,
      guards: frame.guards,
      entry: frame.calls[0] ?? "",
      entryScope: frame.entryScope,
      routine: frame.calls.at(-1) ?? "",
      span,
      scope: frame.scope,
    });
  };

  /** The path of a target, or of what is called. `into` stands for an object that is made on the spot. */
  const pathIn = (expression: Expression, frame: Frame, into: readonly string[]): string[] => {
    if (expression.kind === "call")
      return into.length > 0 ? [...into] : pathIn(expression.callee, frame, into).slice(0, -1);
    if (expression.kind === "member") return [...pathIn(expression.of, frame, into), expression.name];
    if (expression.kind === "index" && expression.index.kind === "number") {
      return [...pathIn(expression.of, frame, into), "xy"[expression.index.value] ?? ""];
    }
    const local = expression.kind === "name" ? frame.locals.get(expression.name) : undefined;
    return (local && pathOf(local)) ?? pathOf(expression) ?? [""];
  };

  const called = (call: ExpressionOf<"call">, frame: Frame, into: readonly string[]): Expression => {
    const callee =
      call.callee.kind === "member" ? { ...call.callee, of: filled(call.callee.of, frame, into) } : call.callee;
    // A handler runs on the event that its call names.
    const event = { ...call, entries: call.entries.filter(({ value }) => value.kind === "text") };
    const entries = call.entries.map(({ name, value }) => ({
      name,
      value: filled(value, value.kind === "lambda" ? { ...frame, guards: [...frame.guards, event] } : frame),
    }));
    const own = routines.calledBy(call.callee, frame.scope);
    const isOpen = own?.scope.source === frame.scope.source && frame.calls.includes(own.name);
    if (own === undefined || isOpen || frame.calls.length > MAX_CALL_DEPTH) {
      record(frame, call, { path: pathIn(call.callee, frame, into), entries });
      return { ...call, callee, entries };
    }
    const inner = { ...frame, locals: new Map(), calls: [...frame.calls, own.name], scope: own.scope };
    return answered(call, run(own.routine, entries, inner).value ?? UNKNOWN);
  };

  /** The expression with its local variables filled in. The calls in it are recorded. */
  const filled = (expression: Expression, frame: Frame, into: readonly string[] = []): Expression => {
    const fill = (part: Expression): Expression => filled(part, frame);
    switch (expression.kind) {
      case "name":
        return frame.locals.get(expression.name) ?? expression;
      case "member":
      case "unary":
        return { ...expression, of: fill(expression.of) };
      case "binary":
        return { ...expression, left: fill(expression.left), right: fill(expression.right) };
      case "choice":
        return { ...expression, test: fill(expression.test), yes: fill(expression.yes), no: fill(expression.no) };
      case "other":
        return { ...expression, parts: expression.parts.map(fill) };
      case "call":
        return called(expression, frame, into);
      case "table":
        for (const { name, value } of expression.entries) {
          const inner = value.kind === "lambda" && name ? { ...frame, calls: [name] } : frame;
          const part = filled(value, inner, name ? [...into, name] : []);
          if (name && value.kind !== "lambda") record(frame, value, { path: [...into, name], value: part });
        }
        return expression;
      case "lambda": {
        const calls = into.length > 0 ? into.slice(-1) : frame.calls;
        run(expression, [], { ...frame, locals: new Map(frame.locals), calls });
        return expression;
      }
      default:
        return expression;
    }
  };

  const heightOf = (expression: Expression): number => {
    if (!heights.has(expression)) {
      const parts =
        expression.kind === "lambda" || expression.kind === "table" ? [] : (partsOf(expression) as Expression[]);
      heights.set(expression, 1 + Math.max(0, ...parts.map(heightOf)));
    }
    return heights.get(expression)!;
  };
  const bounded = (value: Expression): Expression => (heightOf(value) > MAX_HEIGHT ? UNKNOWN : value);

  const assign = (statement: Statement, target: Expression, written: Expression | undefined, frame: Frame): void => {
    const name = target.kind === "name" ? target.name : undefined;
    const { scope } = frame;
    const isNew =
      statement.kind === "declare" || (scope.source.file.endsWith(".py") && scope.member(name ?? "") === undefined);
    // What is declared outside any named function belongs to the script as a whole.
    const isLocal = name !== undefined && !isKept(name) && frame.calls.length > 0 && (isNew || frame.locals.has(name));
    const path = name === undefined ? pathIn(target, frame, []) : [name];
    if (written?.kind === "lambda" && statement.kind === "declare") return;
    let value = written ? filled(written, frame, path) : UNKNOWN;
    if (statement.kind === "assign" && statement.operator)
      value = binary(filled(target, frame), statement.operator, value);
    if (isLocal) frame.locals.set(name, pathOf(value) ? value : answered(named(name), bounded(value)));
    else if (!assignAxis(target, value, frame)) record(frame, statement, { path, value });
  };

  /** `input.x = …` changes half of a local vector. False if the target is anything else. */
  const assignAxis = (target: Expression, value: Expression, { locals }: Frame): boolean => {
    const [name = "", axis = "", more] = pathOf(target) ?? [];
    const old = locals.get(name);
    if (!old || more !== undefined || !/^[xy]$/i.test(axis)) return false;
    // Another name for a field writes through to it.
    if (pathOf(old) && !/^(zero|null)$/i.test(lastNameOf(old) ?? "")) return false;
    const whole = /x/i.test(axis) ? vector(value, member(old, "y")) : vector(member(old, "x"), value);
    locals.set(name, answered(named(name), bounded(whole)));
    return true;
  };

  const block = (body: readonly Statement[], outer: Frame): Exit => {
    let frame = outer;
    const exits: { leaves: Expression; value?: Expression }[] = [];
    const ending = (last: Exit): Exit =>
      exits.reduceRight<Exit>(
        (rest, { leaves, value }) => ({
          leaves: rest.leaves === true || (rest.leaves === false ? leaves : bounded(binary(leaves, "or", rest.leaves))),
          value: value && rest.value ? bounded(choice(leaves, value, rest.value)) : (value ?? rest.value),
        }),
        last,
      );
    for (const statement of body) {
      if (++steps > MAX_STEPS) break;
      if (statement.kind === "return")
        return ending({ leaves: true, value: statement.value && filled(statement.value, frame) });
      if (statement.kind === "declare") assign(statement, named(statement.name), statement.value, frame);
      if (statement.kind === "assign") assign(statement, statement.target, statement.value, frame);
      if (statement.kind === "do") filled(statement.value, frame);
      if (statement.kind === "loop" || statement.kind === "class") block(statement.body, frame);
      if (statement.kind !== "if") continue;
      const { leaves, value } = branch(filled(statement.test, frame), statement.yes, statement.no, frame);
      if (leaves === true) return ending({ leaves, value });
      if (leaves === false) continue;
      exits.push({ leaves, value });
      frame = { ...frame, guards: [...frame.guards, not(leaves)] };
    }
    return ending({ leaves: false });
  };

  const branch = (test: Expression, yes: readonly Statement[], no: readonly Statement[], frame: Frame): Exit => {
    const [ifSo, ifNot] = [test, not(test)].map((guard) => ({
      ...frame,
      locals: new Map(frame.locals),
      guards: [...frame.guards, guard],
    }));
    const [first, second] = [block(yes, ifSo!), block(no, ifNot!)];
    for (const name of new Set([...ifSo!.locals.keys(), ...ifNot!.locals.keys()])) {
      const [so, otherwise] = [ifSo!.locals.get(name), ifNot!.locals.get(name)];
      frame.locals.set(name, so && otherwise ? bounded(choice(test, so, otherwise)) : (so ?? otherwise)!);
    }
    const when = (guard: Expression, { leaves }: Exit): Expression[] => {
      if (leaves === false) return [];
      return [leaves === true ? guard : bounded(binary(guard, "and", leaves))];
    };
    const [one, other] = [...when(test, first), ...when(not(test), second)];
    return {
      leaves: (first.leaves === true && second.leaves === true) || (other ? binary(one!, "or", other) : (one ?? false)),
      value: first.value && second.value ? choice(test, first.value, second.value) : (first.value ?? second.value),
    };
  };

  const frameIn = (scope: ScriptScope, ...calls: string[]): Frame => ({
    locals: new Map(),
    guards: [],
    calls,
    scope,
    entryScope: scope,
  });
  const start = ({ name, routine, scope }: Callee): unknown => run(routine, [], frameIn(scope, name));
  const calledIn = (scope: ScriptScope): Routine[] =>
    everythingIn(scope.source.script.body).flatMap(
      (node) => (node.kind === "call" && routines.calledBy(node.callee, scope)?.routine) || [],
    );
  const everCalled = new Set(scopes.flatMap(calledIn));
  const entriesIn = (scope: ScriptScope): Callee[] => routinesIn(scope).filter(isEntry);
  for (const scope of scopes) {
    for (const entry of entriesIn(scope)) if (!everCalled.has(entry.routine)) start(entry);
    block(scope.source.script.body, frameIn(scope));
  }
  // A game's loop calls itself. And a plain `jump` says when it runs, though the script that calls it may not.
  const calledByPlayer = new Set(calledIn(scopes[0]!));
  for (const entry of scopes.flatMap(entriesIn)) {
    const isJump = entry.name === "jump" && everCalled.has(entry.routine) && !calledByPlayer.has(entry.routine);
    if (isJump || (!opened.has(entry.routine) && !entry.name.startsWith("_"))) start(entry);
  }
  return acts;
}
