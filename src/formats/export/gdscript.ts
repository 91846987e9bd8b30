import { type Contents, notes, type Target } from "./contents.ts";
import { header } from "./header.ts";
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

// The mover is in two parts, because a script's variables go above its functions.
// An instance of the script is the mover, since an inner class cannot call the script's fall_damage.
// Speeds and times stay out of min and max, which Godot 3 rounds to 32 bits.

const MOVER_STATE = `
## Move by these after each step. Set vx to 0 at a wall, and vy to 0 at a ceiling.
## They are not a Vector2, whose 32 bits could tip a jump's peak into the next tick.
var vx := 0.0
var vy := 0.0
## What the landing cost, if the last step was told of one.
var damage := 0

var _pace: float = _RULES.walk_speed
var _jump_was_down := false
var _buffer := 0
var _coyote := 0
var _held_ticks := -1
var _press_ticks := 0
var _fall_time := 0.0
var _last_y := 0.0
var _last_drop := 0.0
var _last_fall_time := 0.0
`;

const MOVER_STEPS = `

## Plays one tick, and returns the velocity to move by. \`buttons\` may hold left, right, run and jump.
## \`grounded\` is whether the last move ended on a floor, and \`y\` is where it ended.
func step(buttons: Dictionary, grounded: bool, y: float) -> Vector2:
	var standing: bool = grounded and vy >= 0.0
	var across := int(buttons.get("right", false)) - int(buttons.get("left", false))
	_land(standing, y)
	_steer(across, buttons.get("run", false), standing)
	_jump(buttons.get("jump", false), standing)
	_fall(buttons.get("jump", false))
	return Vector2(vx, vy)


func _land(grounded: bool, y: float) -> void:
	# The tick of a landing counts only for the part that was used.
	var used := 1.0
	if grounded and abs(y - _last_y) < _last_drop:
		used = abs(y - _last_y) / _last_drop
	_fall_time += _last_fall_time * used
	_last_y = y
	damage = fall_damage(_fall_time) if grounded and _fall_time > 0.0 else 0
	if grounded:
		vy = 0.0
		_fall_time = 0.0
		_held_ticks = -1


func _steer(across: int, run: bool, grounded: bool) -> void:
	if not grounded and across == 0:
		vx = _approach(vx * _RULES.drag_per_tick, 0.0, _pace * _RULES.brake_per_tick * _RULES.air_brake)
		return
	var cap: float = _RULES.run_speed if run else _RULES.walk_speed
	var speed: float = abs(vx)
	# After release, or above the cap, speed is lost at the pace at which it was gained.
	var braking: bool = across == 0 or speed > cap
	if not braking:
		_pace = cap
	var control: float = 1.0 if grounded else _RULES.air_control
	var gain: float = _pace * _RULES.gain_per_tick * control
	var change: float = _pace * _RULES.brake_per_tick * control if braking else gain
	if vx * across < 0.0:
		# A turn ends at rest, and what is left of that tick accelerates.
		var turn: float = _pace * _RULES.turn_per_tick * (1.0 if grounded else _RULES.air_turning)
		change = gain + speed * (1.0 - gain / turn) if turn > speed else turn
	vx = _approach(vx, across * cap, change)


func _jump(down: bool, grounded: bool) -> void:
	_buffer = _RULES.buffer_ticks + 1 if down and not _jump_was_down else _buffer - 1
	_coyote = _RULES.coyote_ticks + 1 if grounded else _coyote - 1
	_jump_was_down = down
	if _buffer > 0 and _coyote > 0:
		_buffer = 0
		_coyote = 0
		_held_ticks = 0
		_press_ticks = 0
		_fall_time = 0.0
		vy = -_RULES.launch_speed


# Gravity applies on the ground too, so that the body keeps touching the floor.
func _fall(down: bool) -> void:
	var before := vy
	var tick := _held_ticks
	# A press that has missed a tick never catches up, so pressing again renews nothing.
	if down and _press_ticks == tick:
		_press_ticks += 1
	var held: bool = tick >= 0 and before < _RULES.hang_speed and tick < max(_press_ticks, 1) + _RULES.lag_ticks
	_held_ticks = tick + 1 if held else -1

	var boosted: bool = held and before < 0.0 and tick < _RULES.hold_ticks
	var share: float = 1.0 if before < 0.0 else _RULES.fall_gravity
	if boosted:
		share = _RULES.ramp_fraction + tick * _RULES.ramp_per_tick
	elif held and abs(before) < _RULES.hang_speed:
		share = _RULES.hang_gravity
	vy += share * _RULES.gravity * _RULES.dt
	if _RULES.mode == "constant" and boosted and vy > 0.0:
		vy /= share
	var cut: float = -_RULES.ramp_fraction * _RULES.launch_speed
	if _RULES.mode == "cut" and not held and vy < cut:
		vy = cut
	if vy > _RULES.terminal_velocity:
		vy = _RULES.terminal_velocity

	# A tick that peaks or hangs counts for as long as a plain fall takes to gain the same speed.
	var gained: float = vy / _RULES.gravity if before < 0.0 else share * _RULES.dt
	_last_fall_time = gained / _RULES.fall_gravity if vy > 0.0 else 0.0
	_last_drop = vy * _RULES.dt


static func _approach(from: float, to: float, most: float) -> float:
	if abs(to - from) <= most + 1e-9:
		return to
	return from + most if to > from else from - most
`;
