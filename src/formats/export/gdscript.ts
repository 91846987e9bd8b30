import { type Contents, notes, type Target } from "./contents.ts";
import { header } from "./header.ts";
import { MOVER_STATE, MOVER_STEPS } from "./movers/gdscript.ts";
import { type Syntax, spell, spellConstants, spellTable, withPoint } from "./spell.ts";

export const gdScriptTarget: Target = {
  title: "GDScript",
  fileName: "tuning.gd",
  engine: { name: "Godot", tickRate: 60 },
  write: toGdScript,
};

// Godot 3 and 4 must both accept this, so it names no base class and uses no annotation.

const gdscript: Syntax = {
  indent: "\t",
  list: ["[", "]"],
  record: ["{ ", " }"],
  label: (key) => `"${key}": `,
  scalar: withPoint,
};

function toGdScript(contents: Contents): string {
  const { tuning, derived, pixels, rules } = contents;
  const [state, steps] = rules
    ? [`\n# ${notes.rules}\nconst _RULES = ${spellTable(gdscript, rules)}\n${MOVER_STATE}`, MOVER_STEPS]
    : ["", ""];
  return `${header("#", contents)}

${spellConstants((key, about) => `## ${about}\nconst ${key.toUpperCase()} = ${spell(gdscript, key, tuning[key], 0)}`)}

const DERIVED = ${spellTable(gdscript, derived, (key) => `# ${notes[key]}`)}
${pixels ? `\n## ${notes.pixels}\nconst PIXELS = ${spellTable(gdscript, pixels)}\n` : ""}${state}

## ${notes.fallDamage}
static func fall_damage(seconds: float) -> int:
	for tier in DERIVED.fall_tiers:
		if seconds >= tier.from_seconds:
			return tier.damage
	return 0
${steps}`;
}
