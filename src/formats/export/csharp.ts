import { constants, isKey, keys } from "../../sim/tuning/constants.ts";
import { type Contents, notes, type Target } from "./contents.ts";
import { header } from "./header.ts";
import { CSHARP_MOVER } from "./movers/csharp.ts";
import { isCount, type Syntax, spell, spellConstants, type Values, withPoint } from "./spell.ts";

export const cSharpTarget: Target = {
  title: "C#",
  fileName: "Tuning.cs",
  engine: { name: "Unity", tickRate: 50 },
  write: toCSharp,
};

const csharp: Syntax = {
  indent: "    ",
  list: ["{", "}"],
  record: ["(", ")"],
  label: () => "",
  scalar: (value, key) => (value === "auto" ? "null" : withPoint(value, key)),
};

/** A class may not share a name with one of its members, nor hide what the mover uses. */
const TAKEN = [...keys, "derived", "pixels", "fall_damage", "rules", "buttons", "contacts", "mover", "system", "math"];
const TIMED = "int Damage, double Seconds, double FromSeconds";

function toCSharp(contents: Contents): string {
  const { tuning, derived, pixels, rules, options } = contents;
  const members = [
    spellConstants((key, about) => summary(about) + field(key, tuning[key], "double Tiles, int Damage")),
    staticClass("public", "Derived", fields(derived, `double Tiles, ${TIMED}`, notes)),
    pixels && summary(notes.pixels!) + staticClass("public", "Pixels", fields(pixels, `double Pixels, ${TIMED}`)),
    summary(notes.fallDamage!) + FALL_DAMAGE,
    rules && summary(notes.rules!) + staticClass("private", "Rules", fields(rules)),
    rules && CSHARP_MOVER,
  ];
  const body = staticClass("public", className(options.fileName), members.filter(Boolean).join("\n\n"));
  return `${header("//", contents)}\n\n${rules ? "using System;\n\n" : ""}${body}\n`;
}

const FALL_DAMAGE = `\
public static int FallDamage(double seconds)
{
    foreach (var tier in Derived.FallTiers)
    {
        if (seconds >= tier.FromSeconds) return tier.Damage;
    }
    return 0;
}`;

/** The nearest valid name to the file's. No keyword begins with a capital. */
function className(fileName = ""): string {
  const name = pascalCase(fileName.replace(/\.[^.]*$/, ""));
  if (!/^\p{Letter}/u.test(name)) return `Tuning${name}`;
  return TAKEN.map(pascalCase).includes(name) ? `${name}Tuning` : name;
}

function pascalCase(text: string): string {
  // An identifier's letters must each fit one UTF-16 unit.
  const words =
    text
      .normalize()
      .replace(/[\ud800-\udfff]/g, " ")
      .match(/[\p{Letter}\d]+/gu) ?? [];
  return words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join("");
}

function staticClass(access: string, name: string, body: string): string {
  return `${access} static class ${name}\n{\n${body.replace(/^(?=.)/gm, csharp.indent)}\n}`;
}

function fields(values: Values, tier?: string, about?: typeof notes): string {
  return Object.entries(values)
    .map(([key, value]) => (about ? summary(about[key]!) : "") + field(key, value, tier))
    .join("\n");
}

/** A constant has one type whatever its value, so that a game which compiles with one export compiles with the next. */
function field(key: string, value: unknown, tier?: string): string {
  return `public ${typeOf(key, value, tier)} ${pascalCase(key)} = ${spell(csharp, key, value, 0)};`;
}

function typeOf(key: string, value: unknown, tier?: string): string {
  if (key === "fall_tiers") return `static readonly (${tier})[]`;
  if (Array.isArray(value)) return "static readonly double[]";
  if (isKey(key) && constants[key].default === "auto") return "static readonly double?";
  if (typeof value === "number") return isCount(key) ? "const int" : "const double";
  // Not const, or the compiler would warn of unreachable code wherever a game tests one.
  return typeof value === "boolean" ? "static readonly bool" : "static readonly string";
}

const summary = (text: string): string => `/// <summary>${text}</summary>\n`;
