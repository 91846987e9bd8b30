import { type Contents, notes, type Target } from "./contents.ts";
import { header } from "./header.ts";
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

const LUA_MOVER = `\
local abs, max, min = math.abs, math.max, math.min

local function approach(from, to, most)
  if abs(to - from) <= most + 1e-9 then return to end
  return to > from and from + most or from - most
end

local function land(self, grounded, y)
  -- The tick of a landing counts only for the part that was used.
  local used = grounded and self.last_drop > 0 and min(abs(y - self.last_y) / self.last_drop, 1) or 1
  self.fall_time = self.fall_time + self.last_fall_time * used
  self.last_y = y
  self.damage = grounded and self.fall_time > 0 and tuning.fall_damage(self.fall_time) or 0
  if grounded then self.vy, self.fall_time, self.held_ticks = 0, 0, -1 end
end

local function steer(self, across, run, grounded)
  if not grounded and across == 0 then
    self.vx = approach(self.vx * rules.drag_per_tick, 0, self.pace * rules.brake_per_tick * rules.air_brake)
    return
  end
  local cap = run and rules.run_speed or rules.walk_speed
  local speed = abs(self.vx)
  -- After release, or above the cap, speed is lost at the pace at which it was gained.
  local braking = across == 0 or speed > cap
  if not braking then self.pace = cap end
  local control = grounded and 1 or rules.air_control
  local gain = self.pace * rules.gain_per_tick * control
  local change = braking and self.pace * rules.brake_per_tick * control or gain
  if self.vx * across < 0 then
    -- A turn ends at rest, and what is left of that tick accelerates.
    local turn = self.pace * rules.turn_per_tick * (grounded and 1 or rules.air_turning)
    change = turn > speed and gain + speed * (1 - gain / turn) or turn
  end
  self.vx = approach(self.vx, across * cap, change)
end

local function jump(self, down, grounded)
  self.buffer = down and not self.jump_was_down and rules.buffer_ticks + 1 or max(self.buffer - 1, 0)
  self.coyote = grounded and rules.coyote_ticks + 1 or max(self.coyote - 1, 0)
  self.jump_was_down = down
  if self.buffer == 0 or self.coyote == 0 then return end
  self.buffer, self.coyote, self.held_ticks, self.press_ticks, self.fall_time = 0, 0, 0, 0, 0
  self.vy = -rules.launch_speed
end

-- Gravity applies on the ground too, so that the body keeps touching the floor.
local function fall(self, down)
  local before, tick = self.vy, self.held_ticks
  -- A press that has missed a tick never catches up, so pressing again renews nothing.
  if down and self.press_ticks == tick then self.press_ticks = tick + 1 end
  local held = tick >= 0 and before < rules.hang_speed and tick < max(self.press_ticks, 1) + rules.lag_ticks
  self.held_ticks = held and tick + 1 or -1

  local boosted = held and before < 0 and tick < rules.hold_ticks
  local share = before < 0 and 1 or rules.fall_gravity
  if boosted then
    share = rules.ramp_fraction + tick * rules.ramp_per_tick
  elseif held and abs(before) < rules.hang_speed then
    share = rules.hang_gravity
  end
  local vy = before + share * rules.gravity * rules.dt
  if rules.mode == "constant" and boosted and vy > 0 then vy = vy / share end
  if rules.mode == "cut" and not held then vy = max(vy, -rules.ramp_fraction * rules.launch_speed) end
  self.vy = min(vy, rules.terminal_velocity)

  -- A tick that peaks or hangs counts for as long as a plain fall takes to gain the same speed.
  local gained = before < 0 and max(self.vy, 0) / rules.gravity or share * rules.dt
  self.last_fall_time = gained / rules.fall_gravity
  self.last_drop = self.vy * rules.dt
end

local Mover = {}
Mover.__index = Mover

-- Plays one tick, and returns the velocity to move by. \`buttons\` may hold left, right, run and jump.
-- \`grounded\` is whether the last move ended on a floor, and \`y\` is where it ended.
function Mover:step(buttons, grounded, y)
  grounded = grounded and self.vy >= 0
  land(self, grounded, y)
  steer(self, (buttons.right and 1 or 0) - (buttons.left and 1 or 0), buttons.run, grounded)
  jump(self, buttons.jump, grounded)
  fall(self, buttons.jump)
  return self.vx, self.vy
end

function tuning.new_mover()
  return setmetatable({
    vx = 0, -- set it to 0 at a wall
    vy = 0, -- set it to 0 at a ceiling
    damage = 0, -- what the landing cost, if the last step was told of one
    pace = rules.walk_speed,
    jump_was_down = false, buffer = 0, coyote = 0, held_ticks = -1, press_ticks = 0,
    fall_time = 0, last_y = 0, last_drop = 0, last_fall_time = 0,
  }, Mover)
end
`;
