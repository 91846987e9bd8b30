import { madeOnce } from "../../../sim/common/sets.ts";
import { wordsOf } from "./expressions.ts";

// What the names in a condition say that it asks about. Engines and people have only so many words for each thing.

export type Button = "jump" | "up" | "left" | "right" | "across" | "dash" | "run" | "down" | "other";

export type Topic =
  | Readonly<{ is: "button"; button: Button; event: "held" | "pressed" | "released" }>
  | Readonly<{ is: "air"; going?: "up" | "down" }>
  /** `elsewhere` is a state that plain running and jumping is never in: on a ladder, say, or hurt. */
  | Readonly<{ is: "floor" | "wall" | "dash" | "elsewhere" | "key press" | "key release" }>;

const patterns = new Map<string, RegExp>();
const has = (words: string, choices: string): boolean =>
  madeOnce(patterns, choices, () => new RegExp(`\\b(${choices})\\b`)).test(words);

/** Names that say how a button is, though they have a direction's word in them. */
const HELD = /^(is_?down|is_?key_?down|keydown(-.*)?|get(key|button))$/i;
const PRESSED = /just_?(pressed|down)|^get(key|button)down$|^(key)?pressed$|waspressed|^btnp$/i;
const RELEASED = /release|just_?up|^get(key|button)up$|^keyup(-.*)?$|^is_?up$/i;

const INPUT =
  "input|inputs|key|keys|keyboard|keycode|keydown|keyup|cursor|cursors|pressed|released|held|button|btn|btnp|controls?|k|is down|just down|just up";
const ELSEWHERE =
  "ladders?|climb\\w*|swim\\w*|water|dead|dying|die|died|death|hurt|hit|damaged?|knock\\w*|stun\\w*|crouch\\w*|duck\\w*|roll\\w*|glid\\w+|fly\\w*|attack\\w*|ceiling|hang\\w*|grab\\w*|ledge|pause\\w*|respawn\\w*|reset|stomp\\w*|bounce\\w*|spring|pound\\w*|slam\\w*|editor|debug|noclip";

function buttonIn(words: string): Button {
  if (has(words, "jump|space|spacebar|accept|button a")) return "jump";
  if (has(words, "dash")) return "dash";
  if (has(words, "run|sprint|shift|lshift")) return "run";
  const [left, right] = [has(words, "left|a"), has(words, "right|d")];
  if ((left && right) || has(words, "horizontal|vector|move pair|move x|left ?x")) return "across";
  if (left || right) return left ? "left" : "right";
  if (has(words, "down|s|vertical")) return "down";
  return has(words, "up|w") ? "up" : has(words, "axis|move|movement|direction") ? "across" : "other";
}

export function topicOf(names: readonly string[]): Topic | undefined {
  const words = names.map(wordsOf).join(" ");
  if (names.some((name) => /^KEY(DOWN|UP)$/.test(name)))
    return { is: names.includes("KEYUP") ? "key release" : "key press" };
  if (has(words, "(blocked|touching|normal vector) (left|right)")) return { is: "wall" };
  const last = wordsOf(names.at(-1) ?? "");
  if (/^(stop|cancel) jump$/.test(last)) return { is: "button", button: "jump", event: "released" };
  const isBare = /^((move|moving|go|want|wants|should|do) )?(jump|left|right)( (request\w*|queued|input))?$/.test(last);
  if (isBare || has(words, INPUT)) {
    const rest = names
      .map((name) => name.replace(/^key(down|up)-/i, ""))
      .filter(
        (name) => ![HELD, PRESSED, RELEASED].some((event) => event.test(name) && !/jump|left|right|dash/i.test(name)),
      );
    const isEvent = (event: RegExp): boolean => names.some((name) => event.test(name));
    const event = isEvent(RELEASED) ? "released" : isEvent(PRESSED) ? "pressed" : "held";
    return { is: "button", button: buttonIn(rest.map(wordsOf).join(" ")), event };
  }
  if (has(words, "walls?")) return { is: "wall" };
  if (has(words, "(double|air|extra|second) jump\\w*|can dash|dash\\w* (cool\\w*|count|left|available)|dashes"))
    return undefined;
  if (has(words, "dash|dashing")) return { is: "dash" };
  if (has(words, "coyote|grace")) return { is: "floor" };
  if (has(words, "buffer\\w*")) return { is: "button", button: "jump", event: "pressed" };
  if (has(words, "floor|ground|grounded|landed|standing|can jump|(blocked|touching|collisions?) (down|below|bottom)"))
    return { is: "floor" };
  if (has(words, "air|airborne|falling|jumping|is jump|jumped")) return { is: "air" };
  return has(words, `${ELSEWHERE}|slid\\w+`) && !has(words, "can") ? { is: "elsewhere" } : undefined;
}

/** Whether a name is for the jumps that are left, as `can_double_jump` and `jump_count` are. */
export const isStockName = (name: string): boolean =>
  has(wordsOf(name), "(double|air|extra|second) jump\\w*|jumps|jump (count|amount|number)");

/** What a state's name, such as `WALL_SLIDE`, says of the body while it is in that state. */
export function topicOfState(name: string): Topic | undefined {
  const words = wordsOf(name);
  if (has(words, "walls?") && !has(words, "climb\\w*|grab\\w*|run")) return { is: "wall" };
  if (has(words, "dash|dashing")) return { is: "dash" };
  if (has(words, `${ELSEWHERE}|slid\\w+`)) return { is: "elsewhere" };
  if (has(words, "air|airborne")) return { is: "air" };
  if (has(words, "jump|jumping|fall|falling")) return { is: "air", going: has(words, "fall|falling") ? "down" : "up" };
  return has(words, "idle|run|running|walk|walking|ground|grounded|floor") ? { is: "floor" } : undefined;
}

/** When a function runs that the script itself never calls, going by its name and that of its file. */
export function topicsOfEntry(entry: string, stem: string | undefined): Topic[] {
  const [own, state] = [wordsOf(entry), wordsOf(stem ?? "")];
  if (has(own, "key ?(release\\w*|up)")) return [{ is: "key release" }];
  if (has(own, "key ?(press\\w*|down)")) return [{ is: "key press" }];
  const words = `${state} ${own}`;
  const isOngoing = has(own, "update|process|tick|physics|exit");
  const topic = topicOfState(words);
  if (has(words, "jump|jumping") && !isOngoing && !has(own, "back|off|pad") && topic?.is !== "elsewhere") {
    const event = has(own, "release\\w*|cut|cancel|stop|end") ? "released" : "pressed";
    const place: Topic[] = topic?.is === "wall" ? [topic] : has(words, "double|air") ? [{ is: "air" }] : [];
    return [{ is: "button", button: "jump", event }, ...place];
  }
  if (has(own, "left|right")) return [{ is: "button", button: has(own, "left") ? "left" : "right", event: "held" }];
  // A game's loop is often called `run`.
  return topic && (topic.is !== "floor" || topicOfState(state)) ? [topic] : [];
}

export const isDirectionName = (name: string): boolean =>
  has(wordsOf(name), "direction|dir|axis|horizontal|input|move x");
export const isSideName = (name: string): boolean =>
  has(wordsOf(name), "normal|facing|side|sign|(wall|last|dash\\w*) (dir|direction)");
