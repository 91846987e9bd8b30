import { type Contents, notes, type Target } from "./contents.ts";
import { header } from "./header.ts";
import { LUA_MOVER } from "./movers/lua.ts";
import { type Syntax, spell, spellConstants, spellTable } from "./spell.ts";

export const luaTarget: Target = { title: "Lua", fileName: "tuning.lua", canBeGlobal: true, write: toLua };

const lua: Syntax = {
  indent: "  ",
  list: ["{", "}"],
  record: ["{ ", " }"],
  label: (key) => `${key} = `,
  scalar: (value) => (value === "auto" ? "nil" : JSON.stringify(value)),
};

function toLua(contents: Contents): string {
  const { tuning, derived, pixels, rules, options } = contents;
  return `${header("--", contents)}

-- A constant that is nil is auto.
local tuning = {
${spellConstants((key, about) => `  -- ${about}\n  ${key} = ${spell(lua, key, tuning[key])},`)}
}

tuning.derived = ${spellTable(lua, derived, (key) => `-- ${notes[key]}`)}
${pixels ? `\n-- ${notes.pixels}\ntuning.pixels = ${spellTable(lua, pixels)}\n` : ""}
-- ${notes.fallDamage}
function tuning.fall_damage(seconds)
  for _, tier in ipairs(tuning.derived.fall_tiers) do
    if seconds >= tier.from_seconds then return tier.damage end
  end
  return 0
end
${rules ? `\n-- ${notes.rules}\nlocal rules = ${spellTable(lua, rules)}\n\n${LUA_MOVER}` : ""}
${options.global ? "T = tuning" : "return tuning"}
`;
}
