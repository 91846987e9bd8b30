import { type Constant, constants, isKey } from "../../sim/tuning/constants.ts";
import { type Contents, isLength, notes, type Target } from "./contents.ts";
import { header } from "./header.ts";
import { TYPESCRIPT_MOVER } from "./movers/typescript.ts";
import { type Syntax, spell, spellConstants, spellTable } from "./spell.ts";

export const typeScriptTarget: Target = { title: "TypeScript", fileName: "tuning.ts", write: toTypeScript };

const typescript: Syntax = {
  indent: "  ",
  list: ["[", "]"],
  record: ["{ ", " }"],
  label: (key) => `${key}: `,
  scalar: (value) => JSON.stringify(value),
};

/** A length that may be auto keeps one type in pixels too. The other entries are left with the types that games rely on. */
const inPixels: Syntax = {
  ...typescript,
  scalar: (value, key) => JSON.stringify(value) + (isKey(key) && isLength(key) ? castFor(constants[key]) : ""),
};

function toTypeScript(contents: Contents): string {
  const { tuning, derived, pixels, rules } = contents;
  const entry = (key: string, about: string, value: unknown, cast = ""): string =>
    `  /** ${about} */\n  ${key}: ${spell(typescript, key, value)}${cast},`;
  const timed = " as { tiles: number; damage: number; seconds: number; from_seconds: number }[]";
  const solved = Object.entries(derived).map(([key, value]) =>
    entry(key, notes[key]!, value, key === "fall_tiers" ? timed : ""),
  );
  return `${header("//", contents)}

export const tuning = {
${spellConstants((key, about) => entry(key, about, tuning[key], castFor(constants[key])))}
};

export const derived = {
${solved.join("\n")}
};
${pixels ? `\n/** ${notes.pixels} */\nexport const pixels = ${spellTable(inPixels, pixels)};\n` : ""}
/** ${notes.fallDamage} */
export function fallDamage(seconds: number): number {
  for (const tier of derived.fall_tiers) {
    if (seconds >= tier.from_seconds) return tier.damage;
  }
  return 0;
}
${rules ? `\n/** ${notes.rules} */\nconst rules = ${spellTable(typescript, rules)};\n\n${TYPESCRIPT_MOVER}` : ""}`;
}

/** A constant has one type whatever its value, so that a game which compiles with one export compiles with the next. */
function castFor(constant: Constant): string {
  if (constant.type === "tiers") return " as { tiles: number; damage: number }[]";
  if (constant.type === "choice") return ` as ${constant.choices.map((choice) => `"${choice}"`).join(" | ")}`;
  return constant.default === "auto" ? ' as number | "auto"' : "";
}
