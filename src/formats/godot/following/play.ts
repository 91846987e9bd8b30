import { madeOnce } from "../../../sim/common/sets.ts";
import type { Arithmetic, Routine } from "../../scripts/syntax.ts";
import type { ScriptClass } from "../classes.ts";
import { newNode, nodesUnder, type SceneNode } from "../scene.ts";
import { engineCall } from "./engine.ts";
import { Follower } from "./follower.ts";
import { computedOn } from "./maths.ts";
import type { Track } from "./tracks.ts";
import {
  type Callable,
  type Holder,
  isHolder,
  isList,
  isNode,
  itemOf,
  NodePath,
  Resource,
  resourceAt,
  type Value,
  Vector,
  vector,
} from "./values.ts";
import { World } from "./world.ts";

type Writing = Readonly<{ operator?: Arithmetic | undefined; given?: Value; axis?: "x" | "y" }>;

/** Something that a script does. `doubt` counts the tests on the way to it that could go either way. */
export type Effect = Readonly<{ doubt: number; holder: Holder | undefined }> &
  Readonly<
    | ({ kind: "set"; key: string; value: Value } & Writing)
    /** A signal that is emitted is a call too, by the signal's name. `words` are the names in its arguments. */
    | { kind: "call"; name: string; values: readonly Value[]; words: readonly string[] }
    | { kind: "animate"; track: Track }
  >;

/** Answers for some of a node's methods that the engine has. Undefined for the others. */
export type Methods = (name: string, values: readonly Value[]) => Value;

/** Statements followed from one event, and calls within calls. What lies past these is not known. */
const [MOST_STEPS, MOST_CALLS] = [50_000, 12];
const MOST_OPENING_STEPS = 2_000_000;
/** What is awaited as a level opens, and takes no time to speak of. */
const AT_ONCE = /^(ready|process_frame|physics_frame)$/;
/** A `process_mode`. */
const DISABLED = 4;
const BLANKS = new Map<string | undefined, Value>([
  ["int", 0],
  ["float", 0],
  ["bool", false],
  ["String", ""],
  ["Vector2", vector(0, 0)],
  ["Array", undefined],
  ["Dictionary", undefined],
]);

/**
 * A scene in play, as far as that can be told from its files: what its scripts do as it opens, and what they would do
 * on a signal. Their syntax is followed and nothing is executed, so they reach nothing outside this object.
 */
export class Play extends World {
  readonly #globals = new Map<string, SceneNode>();
  readonly #groups = new Map<string, Set<SceneNode>>();
  readonly #running: Readonly<{ self: Holder; routine: Routine }>[] = [];
  #steps = 0;
  #openingSteps = 0;
  /** While something is tried that happens at an unknown time, the properties that it has written. */
  #written: Map<Holder, Set<string>> | undefined;
  readonly methods = new Map<Holder, Methods>();
  effects: Effect[] = [];
  doubt = 0;
  /** The time since the level opened. */
  seconds = 0;
  /** What overlaps the area that is being tried. */
  toucher: SceneNode | undefined;

  get isLater(): boolean {
    return this.#written !== undefined;
  }

  /** Whether the scripts had more to do as the level opened than was followed. */
  get isCutShort(): boolean {
    return this.#openingSteps > MOST_OPENING_STEPS;
  }

  /** One event, with a fresh allowance of steps. */
  event(work: () => unknown): void {
    this.#steps = 0;
    this.doubting(0, work);
  }

  /** What the work does from the state that the level opens in. Nothing of it lasts. */
  effectsOf(work: () => unknown): Effect[] {
    const outer = this.effects;
    const effects: Effect[] = [];
    this.effects = effects;
    this.trial(() => this.event(work));
    this.effects = outer;
    return effects;
  }

  /** The same at any time in the game, when scores, keys and states may be anything. */
  effectsLater(toucher: SceneNode | undefined, work: () => unknown): Effect[] {
    [this.#written, this.toucher] = [new Map(), toucher];
    const effects = this.effectsOf(work);
    [this.#written, this.toucher] = [undefined, undefined];
    return effects;
  }

  takeStep(): boolean {
    if (!this.isTrying) this.#openingSteps++;
    return ++this.#steps <= MOST_STEPS && (this.isTrying || !this.isCutShort);
  }

  doubting<Result>(more: number, work: () => Result): Result {
    const was = this.doubt;
    this.doubt += more;
    const result = work();
    this.doubt = was;
    return result;
  }

  wait(signal: string | undefined): void {
    if (!this.isLater && !AT_ONCE.test(signal ?? "")) this.doubt++;
  }

  // Names

  hasGlobal(name: string): boolean {
    return this.#globals.has(name);
  }

  /** An autoload, or a node that stands for its class. Any other name gets a blank node, so that its signals still connect. */
  global(name: string, node?: SceneNode): SceneNode {
    if (node || !this.#globals.has(name)) this.#globals.set(name, node ?? { ...newNode(""), name });
    return this.#globals.get(name)!;
  }

  override nodeAt(from: SceneNode, path: Value): SceneNode | undefined {
    const [, top, rest] = (typeof path === "string" && /^\/root\/([^/]+)\/?(.*)$/.exec(path)) || [];
    if (top === undefined) return super.nodeAt(from, path);
    return super.nodeAt(top === this.root.name ? this.root : this.global(top), rest || ".");
  }

  group(name: string): Set<SceneNode> {
    return madeOnce(this.#groups, name, () => new Set());
  }

  load(path: Value, from: string): Value {
    return typeof path === "string" ? resourceAt(this.project, this.project.pathOf(path, from)) : undefined;
  }

  make(type: string): Value {
    if (/Shape2D$/.test(type) && type !== "CollisionShape2D") return new Resource(() => undefined, { type });
    return /^(Timer|\w+2D)$/.test(type) ? { ...newNode(type), name: type } : undefined;
  }

  isOfClass(value: Value, name: string): boolean | undefined {
    if (!isHolder(value)) return value === null ? false : undefined;
    const script = this.classOf(value);
    const isBody = name === "PhysicsBody2D" && value.type.endsWith("Body2D");
    if (isBody || name === value.type || script?.names.includes(name) || /^Node(2D)?$/.test(name)) return true;
    // A constant that holds a script can stand for a class.
    const isAlias = this.#running.some(({ self }) => this.classOf(self)?.variables.has(name));
    return value.type === "" || script?.fault !== undefined || isAlias ? undefined : false;
  }

  // Properties

  read(holder: Holder, key: string): Value {
    const script = this.classOf(holder);
    if (script?.functions.has(key)) return (values) => this.call(holder, key, values);
    if (/^(queue_free|hide)$/.test(key)) return () => this.call(holder, key, []);
    const variable = script?.variables.get(key);
    if (variable && !this.has(holder, key)) {
      this.set(holder, key, undefined);
      const blank = BLANKS.has(variable.type) ? BLANKS.get(variable.type) : null;
      this.set(holder, key, variable.value ? new Follower(this, holder, script).value(variable.value) : blank);
    }
    let value = this.get(holder, key);
    if (variable && variable.type !== "NodePath" && isNode(holder)) {
      const node = (each: Value): Value => (each instanceof NodePath ? this.nodeAt(holder, each) : each);
      value = isList(value) ? value.map(node) : node(value);
    }
    if (!this.#written || this.#written.get(holder)?.has(key) || isHolder(value)) return value;
    if (!variable) return holder === this.toucher && key !== "name" ? undefined : value;
    // What begins as nothing, or as a flag, is there to be changed, if only by another script.
    const isState = !variable.isExported && !/^[A-Z]/.test(key) && (!value || value === true);
    return isState || value === null || script!.changed.has(key) ? undefined : value;
  }

  write(holder: Holder | undefined, key: string, value: Value, how: Writing = { given: value }): void {
    this.effects.push({ kind: "set", holder, key, value, doubt: this.doubt, ...how });
    if (!holder) return;
    const variable = this.classOf(holder)?.variables.get(key);
    const isSure = this.doubt === 0 || this.isLater || isHolder(value);
    // The engine's own properties stay as they were, unless what they become is known.
    if (!variable && (!isSure || value === undefined)) return;
    this.#written?.set(holder, (this.#written.get(holder) ?? new Set<string>()).add(key));
    const setter = variable?.setter;
    if (setter && !this.#isRunning(holder, setter)) this.runSetter(holder, setter, isSure ? value : undefined);
    else this.set(holder, key, isSure ? value : undefined);
  }

  runSetter(holder: Holder, setter: Routine, value: Value): void {
    this.enter(holder, setter, () => new Follower(this, holder, this.classOf(holder)).run(setter, [value]));
  }

  // Calls

  call(target: Value, name: string, values: readonly Value[], words: readonly string[] = []): Value {
    if (typeof target === "function") {
      if (name === "bind") return (first) => target([...first, ...values]);
      return name === "unbind" ? target : target(values);
    }
    if (target instanceof Map) return /^get(_custom_data)?$/.test(name) ? itemOf(target, String(values[0])) : undefined;
    if (target instanceof Vector || isList(target) || typeof target === "string") {
      // How many are left of a group changes as the game goes on.
      return this.isLater && isList(target) ? undefined : computedOn(target, name, values);
    }
    const holder = isHolder(target) ? target : undefined;
    const [first, ...rest] = values;
    if (typeof first === "string" && /^call(_deferred)?$/.test(name)) return this.call(target, first, rest, words);
    const said = name === "emit_signal" && typeof first === "string" ? first : name;
    this.effects.push({ kind: "call", holder, name: said, values, words, doubt: this.doubt });
    const script = holder && this.classOf(holder);
    if (script?.functions.has(name)) return this.run(holder!, script, name, values);
    const answer = holder && this.methods.get(holder)?.(name, values);
    return answer === undefined ? holder && engineCall(this, holder, name, values) : answer;
  }

  /** A function of this script or its bases, if there is one. */
  run(self: Holder, script: ScriptClass | undefined, name: string, values: readonly Value[]): Value {
    const found = script?.functions.get(name);
    return (
      found &&
      this.enter(self, found.routine, () => new Follower(this, self, found.of, name).run(found.routine, values))
    );
  }

  /** A function that calls itself is followed once. */
  enter(self: Holder, routine: Routine, work: () => Value): Value {
    if (this.#running.length === MOST_CALLS || this.#isRunning(self, routine)) return undefined;
    this.#running.push({ self, routine });
    const result = work();
    this.#running.pop();
    return result;
  }

  #isRunning(self: Holder, routine: Routine): boolean {
    return this.#running.some((each) => each.self === self && each.routine === routine);
  }

  // Signals

  /** Listeners are kept as a property, each with those before it, so that a trial takes them back. */
  connect(holder: Holder, signal: string, listener: Callable): void {
    this.set(holder, `signal ${signal}`, [this.get(holder, `signal ${signal}`), listener]);
  }

  listenersOf(holder: Holder, signal: string): Callable[] {
    const listeners: Callable[] = [];
    for (let link = this.get(holder, `signal ${signal}`); isList(link); link = link[0])
      listeners.push(link[1] as Callable);
    return listeners.reverse();
  }

  emit(holder: Holder, signal: string, values: readonly Value[] = []): void {
    const key = `emitting ${signal}`;
    if (this.get(holder, key) || !this.takeStep()) return;
    this.set(holder, key, true);
    for (const listener of this.listenersOf(holder, signal)) if (this.takeStep()) listener(values);
    this.set(holder, key, false);
  }

  /** The nodes under this one, with itself, that no script has freed and that are not both hidden and disabled. */
  nodesUnder(node: SceneNode): SceneNode[] {
    const freed = new Set<SceneNode | undefined>();
    return nodesUnder(node).filter((each) => {
      const isShelved = this.get(each, "process_mode") === DISABLED && this.get(each, "visible") === false;
      if (freed.has(each.parent) || this.get(each, "is freed") || isShelved) freed.add(each);
      return !freed.has(each);
    });
  }
}
