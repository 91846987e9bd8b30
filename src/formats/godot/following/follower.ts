import type { Expression, ExpressionOf, Routine, Statement } from "../../scripts/syntax.ts";
import { everythingIn, lastNameOf, pathOf } from "../../scripts/walk.ts";
import type { ScriptClass } from "../classes.ts";
import { computed, computedOn, constants } from "./maths.ts";
import type { Play } from "./play.ts";
import { wholeOf } from "./tracks.ts";
import { asVector, type Holder, isHolder, isList, isNode, itemOf, operate, truthOf, type Value } from "./values.ts";

/** Follows one function of a script, with the values that are known. Where a test is not known, it goes both ways. */
export class Follower {
  readonly #play: Play;
  readonly #self: Holder;
  readonly #script: ScriptClass | undefined;
  readonly #locals: Map<string, Value>;
  /** The function's own, for `super()`. */
  readonly #name: string;
  readonly #results: Value[] = [];
  #isSkipping = false;

  constructor(play: Play, self: Holder, script: ScriptClass | undefined, name = "", locals = new Map<string, Value>()) {
    this.#play = play;
    this.#self = self;
    this.#script = script;
    this.#name = name;
    this.#locals = locals;
  }

  run({ parameters, body }: Routine, values: readonly Value[]): Value {
    for (const [at, { name, value }] of parameters.entries()) {
      this.#locals.set(name, at < values.length ? values[at] : value && this.value(value));
    }
    this.#play.doubting(0, () => this.#block(body));
    return new Set(this.#results).size === 1 ? this.#results[0] : undefined;
  }

  /** Whether it goes on past the end. */
  #block(body: readonly Statement[]): boolean {
    return body.every((statement) => this.#play.takeStep() && this.#statement(statement));
  }

  #statement(statement: Statement): boolean {
    switch (statement.kind) {
      case "declare":
        this.#locals.set(statement.name, statement.value ? this.value(statement.value) : undefined);
        return true;
      case "assign": {
        const { target, operator } = statement;
        const given = this.value(statement.value);
        const value = operator ? operate(operator, this.value(target), given) : given;
        this.#assign(target, value, { operator, given });
        return true;
      }
      case "do":
        this.value(statement.value);
        return true;
      case "return":
        this.#results.push(statement.value && this.value(statement.value));
        return false;
      case "if":
        return this.#if(statement.test, statement.yes, statement.no);
      case "loop":
        return this.#loop(statement.name, statement.over && this.value(statement.over), statement.body);
      default:
        return true;
    }
  }

  #if(test: Expression, yes: readonly Statement[], no: readonly Statement[]): boolean {
    const truth = truthOf(this.value(test));
    // The syntax keeps no `continue`, and that is what an `if` with nothing in it had.
    if (truth && yes.length + no.length === 0 && this.#locals.has("for")) this.#isSkipping = true;
    if (truth !== undefined) return !this.#isSkipping && this.#block(truth ? yes : no);
    const goOn = [yes, no].map((body) => this.#play.doubting(1, () => this.#block(body)));
    if (goOn[0] !== goOn[1]) this.#play.doubt++;
    return goOn.includes(true);
  }

  #loop(name: string | undefined, over: Value, body: readonly Statement[]): boolean {
    const items = typeof over === "number" ? computed("range", [over]) : over;
    const once = (item: Value): boolean => {
      // "for" is no name that a variable can have, and says that this is inside a loop.
      this.#locals.set(name ?? "for", item).set("for", true);
      const goesOn = this.#block(body) || this.#isSkipping;
      this.#isSkipping = false;
      this.#locals.delete("for");
      return goesOn;
    };
    if (name !== undefined && isList(items)) return items.every(once);
    this.#play.doubting(1, () => once(undefined));
    return true;
  }

  #assign(target: Expression, value: Value, how: Parameters<Play["write"]>[3]): void {
    const play = this.#play;
    if (target.kind === "name") {
      if (!this.#locals.has(target.name)) play.write(this.#self, target.name, value, how);
      else this.#locals.set(target.name, value);
    } else if (target.kind === "member") {
      const { of, name } = target;
      if (name !== "x" && name !== "y") {
        const holder = this.value(of);
        play.write(isHolder(holder) ? holder : undefined, name, value, how);
        return;
      }
      const whole = wholeOf(this.value(of), name, value);
      this.#assign(of, whole, { ...how, axis: name });
    }
  }

  value(expression: Expression): Value {
    const play = this.#play;
    switch (expression.kind) {
      case "name":
        return this.#named(expression.name);
      case "member":
        return this.#member(expression);
      case "index": {
        const [of, index] = [this.value(expression.of), this.value(expression.index)];
        if (typeof index !== "number") return typeof index === "string" ? itemOf(of, index) : undefined;
        return isList(of) ? of.at(index) : asVector(of)?.[index === 0 ? "x" : "y"];
      }
      case "call":
        return this.#call(expression);
      case "unary": {
        const of = this.value(expression.of);
        return expression.operator === "-" ? operate("*", of, -1) : operate("==", truthOf(of), false);
      }
      case "binary": {
        const { operator } = expression;
        const left = this.value(expression.left);
        if (operator !== "and" && operator !== "or") return operate(operator, left, this.value(expression.right));
        const settling = operator === "or";
        if (truthOf(left) === settling) return settling;
        const right = truthOf(this.value(expression.right));
        return right === settling || left !== undefined ? right : undefined;
      }
      case "choice": {
        const truth = truthOf(this.value(expression.test));
        return truth === undefined ? undefined : this.value(truth ? expression.yes : expression.no);
      }
      case "table": {
        const { entries } = expression;
        const values = entries.map(({ value }) => this.value(value));
        // What begins empty is filled later, which is not followed.
        if (entries[0]?.name === undefined) return values.length > 0 ? values : undefined;
        return new Map(entries.map(({ name = "" }, at) => [name, values[at]]));
      }
      case "lambda":
        return (values) =>
          play.enter(this.#self, expression, () =>
            new Follower(play, this.#self, this.#script, this.#name, new Map(this.#locals)).run(expression, values),
          );
      case "other": {
        const [first, second] = expression.parts;
        const value = first && this.value(first);
        if (expression.word === "is") return play.isOfClass(value, lastNameOf(second!)!);
        if (expression.word === "in") return computedOn(this.value(second!), "contains", [value]);
        if (expression.word !== "await") return undefined;
        play.wait(lastNameOf(first!));
        return value;
      }
      default:
        return expression.value;
    }
  }

  #named(name: string): Value {
    const [play, self] = [this.#play, this.#self];
    if (this.#locals.has(name)) return this.#locals.get(name);
    if (name === "self") return self;
    if (name.startsWith("$")) return isNode(self) ? play.nodeAt(self, name.slice(1)) : undefined;
    if (constants.has(name)) return constants.get(name);
    const isGlobal = /^[A-Z]/.test(name) && !this.#script?.variables.has(name);
    return isGlobal ? (this.#script?.enums.get(name) ?? play.global(name)) : play.read(self, name);
  }

  #member(expression: ExpressionOf<"member">): Value {
    const { name } = expression;
    const path = pathOf(expression)?.join(".") ?? "";
    const constant = constants.get(path) ?? this.#script?.enums.get(path);
    if (constant !== undefined) return constant;
    const of = this.value(expression.of);
    if (isHolder(of)) return this.#play.read(of, name);
    return name === "x" || name === "y" ? asVector(of)?.[name] : itemOf(of, name);
  }

  #call(call: ExpressionOf<"call">): Value {
    const [play, self, { callee }] = [this.#play, this.#self, call];
    const name = lastNameOf(callee) ?? "";
    const values = call.entries.map(({ value }) => this.value(value));
    const of = callee.kind === "member" ? callee.of : undefined;
    if (name === "super" || (of?.kind === "name" && of.name === "super")) {
      return play.run(self, this.#script?.base, of ? name : this.#name, values);
    }
    // The names among the arguments say more than their values do, as in `ended.emit(Ending.WON)`.
    const words = everythingIn(call.entries.map(({ value }) => value).filter(({ kind }) => kind !== "lambda")).flatMap(
      (part) => (part.kind === "text" ? part.value : part.kind === "member" || part.kind === "name" ? part.name : []),
    );
    const isSignal = name === "emit" || (name === "connect" && typeof values[0] !== "string");
    if (isSignal && (of?.kind === "name" || of?.kind === "member")) {
      const owner = of.kind === "member" ? this.value(of.of) : self;
      return play.call(owner, name === "emit" ? "emit_signal" : name, [of.name, ...values], words);
    }
    if (name === "new" && of?.kind === "name") return play.make(of.name);
    const target = of && this.value(of);
    // `tree.quit.call_deferred()` calls one of the engine's methods, where `tree.call_deferred("quit")` names it.
    const isNaming = typeof values[0] === "string" && /^\w+$/.test(values[0]);
    if (of && target === undefined && /^call(_deferred)?$/.test(name) && !isNaming) {
      return play.call(of.kind === "member" ? this.value(of.of) : self, lastNameOf(of) ?? "", values, words);
    }
    if (of) return play.call(target, name, values, words);
    if (/^(pre)?load$/.test(name)) return play.load(values[0], this.#script?.path ?? "");
    return (
      (this.#script?.functions.has(name) ? undefined : computed(name, values)) ?? play.call(self, name, values, words)
    );
  }
}
