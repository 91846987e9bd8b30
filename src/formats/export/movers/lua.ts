export const LUA_MOVER = `\
local abs, max, min = math.abs, math.max, math.min

local function approach(from, to, most)
  if abs(to - from) <= most + 1e-9 then return to end
  return to > from and from + most or from - most
end

local function axis(negative, positive)
  return (positive and 1 or 0) - (negative and 1 or 0)
end

local function gap_to(contacts, side)
  return contacts and contacts[side < 0 and "gap_left" or "gap_right"] or math.huge
end

-- Spends the press on a jump that holding can lengthen.
local function take_off(self, speed)
  self.buffer, self.coyote, self.wall_coyote = 0, 0, 0
  self.held_ticks, self.press_ticks, self.fall_time = 0, 0, 0
  self.vy, self.cut_speed = -speed, rules.ramp_fraction * speed
end

-- Sets a vertical speed that the jump button has no say in, and ends the fall.
local function fling(self, vy)
  self.vy, self.held_ticks, self.cut_speed = vy, -1, math.huge
  self.fall_time, self.last_fall_time = 0, 0
end

-- Sets a sideways speed, to be lost as a walk of at least that speed would be.
local function kick(self, vx)
  self.vx, self.pace = vx, max(abs(vx), rules.walk_speed)
end

local function refill(self)
  self.air_jumps_used, self.dashes_used = 0, 0
end

local function land(self, grounded, y)
  -- The tick of a landing counts only for the part that was used.
  local used = grounded and self.last_drop > 0 and min(abs(y - self.last_y) / self.last_drop, 1) or 1
  self.fall_time = self.fall_time + self.last_fall_time * used
  self.last_y = y
  self.damage = grounded and self.fall_time > 0 and tuning.fall_damage(self.fall_time) or 0
  if grounded then self.vy, self.fall_time, self.held_ticks = 0, 0, -1 end
end

local timers = { "buffer", "coyote", "wall_coyote", "wall_lock", "dash_ticks", "cooldown" }

local function count_down(self, grounded)
  for _, timer in ipairs(timers) do self[timer] = max(self[timer] - 1, 0) end
  if grounded then self.coyote = rules.coyote_ticks + 1 end
end

local function listen(self, across, jump)
  if jump and not self.jump_was_down then self.buffer = rules.buffer_ticks + 1 end
  self.jump_was_down = jump
  if across ~= 0 and self.dash_ticks == 0 and self.wall_lock == 0 then self.facing = across end
  self.sliding = false
end

local function recover(self)
  refill(self)
  self.wall_coyote, self.wall_lock = 0, 0
end

local function try_dash(self, buttons, across)
  local pressed = buttons.dash and not self.dash_was_down
  self.dash_was_down = buttons.dash
  if not pressed or self.dashing or self.cooldown > 0 or self.dashes_used >= rules.dash_count then return end
  if across ~= 0 then self.facing = across end
  local vertical = rules.dash_aim == "eight_way" and axis(buttons.up, buttons.down) or 0
  local share = across ~= 0 and vertical ~= 0 and math.sqrt(0.5) or 1
  self.dash_x, self.dash_y = (vertical == 0 and self.facing or across) * share, vertical * share
  self.dashing, self.dashes_used = true, self.dashes_used + 1
  self.dash_ticks, self.cooldown = rules.dash_ticks, rules.cooldown_ticks
  if vertical < 0 then self.coyote = 0 end
  self.wall_coyote, self.wall_lock = 0, 0
  fling(self, 0)
end

-- The body goes on at the exit speed, on each axis that is not blocked.
local function end_dash(self)
  self.dashing, self.dash_ticks = false, 0
  kick(self, self.vx == 0 and 0 or self.dash_x * rules.exit_speed)
  self.vy = self.vy == 0 and 0 or self.dash_y * rules.exit_speed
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

local function try_wall_jump(self, contacts)
  -- Between two walls as near, it is the one that the body faces.
  local side = gap_to(contacts, self.facing) <= gap_to(contacts, -self.facing) and self.facing or -self.facing
  local near = gap_to(contacts, side) < rules.wall_jump_reach + 1e-9
  if self.buffer == 0 or (not near and self.wall_coyote == 0) then
    -- A wall that the body is leaving by a jump gives no coyote time, which would be a second jump.
    self.kicked_off = self.kicked_off and near and side == self.wall_side and self.vx * side < 0
    if near and not self.kicked_off then self.wall_side, self.wall_coyote = side, rules.wall_coyote_ticks + 1 end
    return
  end
  if near then self.wall_side = side end
  self.kicked_off, self.facing = true, -self.wall_side
  take_off(self, rules.wall_jump_speed)
  kick(self, self.facing * rules.wall_jump_kick)
  self.wall_lock = rules.wall_lock_ticks
  if rules.wall_refills then refill(self) end
end

local function try_air_jump(self)
  if self.buffer == 0 or self.air_jumps_used >= rules.air_jumps then return end
  self.air_jumps_used = self.air_jumps_used + 1
  take_off(self, rules.air_jump_speed)
  self.vx = approach(0, self.vx * rules.air_jump_boost, rules.boost_limit)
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
  if rules.mode == "cut" and not held then vy = max(vy, -self.cut_speed) end
  self.vy = min(vy, rules.terminal_velocity)

  -- A tick that peaks or hangs counts for as long as a plain fall takes to gain the same speed.
  local gained = before < 0 and max(self.vy, 0) / rules.gravity or share * rules.dt
  self.last_fall_time = gained / rules.fall_gravity
  self.last_drop = self.vy * rules.dt
end

-- A slide begins on the tick whose move reaches the wall.
local function try_slide(self, across, contacts)
  self.sliding = across ~= 0 and self.vy >= 0 and gap_to(contacts, across) < across * self.vx * rules.dt + 1e-9
  if not self.sliding then return end
  fling(self, min(self.vy, rules.wall_slide_speed))
  if rules.wall_refills then refill(self) end
end

local Mover = {}
Mover.__index = Mover

-- Plays one tick, and returns the velocity to move by.
-- \`buttons\` may hold left, right, run, jump and dash, and up and down to aim a dash.
-- \`grounded\` is whether the last move ended on a floor, and \`y\` is where it ended.
-- \`contacts\`, if given, may hold gap_left and gap_right: how far that side of the body is from a wall, or 0 at one.
function Mover:step(buttons, grounded, y, contacts)
  grounded = grounded and self.vy >= 0
  local across = axis(buttons.left, buttons.right)
  land(self, grounded, y)
  count_down(self, grounded)
  listen(self, across, buttons.jump)
  if self.dashing and self.dash_ticks == 0 then end_dash(self) end
  -- A dash is given back by a floor that it lands on, but not by the one that it sets out along.
  if grounded and not (self.dashing and self.was_grounded) then recover(self) end
  self.was_grounded = grounded
  try_dash(self, buttons, across)
  if self.dashing then
    self.vx, self.vy = self.dash_x * rules.dash_speed, self.dash_y * rules.dash_speed
    return self.vx, self.vy
  end

  if self.wall_lock == 0 then steer(self, across, buttons.run, grounded) end
  -- The first of the three jumps that applies spends the press.
  if self.buffer > 0 and self.coyote > 0 then take_off(self, rules.launch_speed) end
  local airborne = not grounded or self.vy < 0
  if rules.wall_jump and airborne then try_wall_jump(self, contacts) end
  try_air_jump(self)
  fall(self, buttons.jump)
  if rules.wall_slide and airborne then try_slide(self, across, contacts) end
  return self.vx, self.vy
end

-- Throws the body \`apex\` higher, as a spring does. Call it after the move that first touches one.
function Mover:bounce(apex)
  apex = apex or rules.spring_apex
  local gravity, dt = rules.gravity, rules.dt
  local ticks = max(math.ceil(math.sqrt(0.25 + 2 * apex / (gravity * dt * dt)) - 0.5), 1)
  if self.dashing then end_dash(self) end
  fling(self, -(apex / (ticks * dt) + gravity * dt * (ticks + 1) / 2))
  self.buffer, self.coyote, self.wall_coyote = 0, 0, 0
  refill(self)
end

function tuning.new_mover()
  return setmetatable({
    vx = 0, -- set it to 0 at a wall
    vy = 0, -- set it to 0 at a ceiling
    damage = 0, -- what the landing cost, if the last step was told of one
    facing = 1, -- 1 for right and -1 for left
    sliding = false, dashing = false,
    pace = rules.walk_speed, jump_was_down = false, dash_was_down = false, was_grounded = false,
    buffer = 0, coyote = 0, wall_coyote = 0, wall_lock = 0, dash_ticks = 0, cooldown = 0,
    held_ticks = -1, press_ticks = 0, cut_speed = rules.ramp_fraction * rules.launch_speed,
    air_jumps_used = 0, dashes_used = 0, dash_x = 0, dash_y = 0, wall_side = 1, kicked_off = false,
    fall_time = 0, last_y = 0, last_drop = 0, last_fall_time = 0,
  }, Mover)
end
`;
