// The mover is in two parts, because a script's variables go above its functions.
// An instance of the script is the mover, since an inner class cannot call the script's fall_damage.
// Speeds and times stay out of min and max, which Godot 3 rounds to 32 bits.

export const MOVER_STATE = `
## Move by these after each step. Set vx to 0 at a wall, and vy to 0 at a ceiling.
## They are not a Vector2, whose 32 bits could tip a jump's peak into the next tick.
var vx := 0.0
var vy := 0.0
## What the landing cost, if the last step was told of one.
var damage := 0
## 1 for right and -1 for left.
var facing := 1
var sliding := false
var dashing := false

var _pace: float = _RULES.walk_speed
var _jump_was_down := false
var _dash_was_down := false
var _was_standing := false
# Ticks left of each timer, which has run out at 0 or below.
var _buffer := 0
var _coyote := 0
var _wall_coyote := 0
var _wall_lock := 0
var _dash_ticks := 0
var _cooldown := 0

var _held_ticks := -1
var _press_ticks := 0
var _cut_speed: float = _RULES.ramp_fraction * _RULES.launch_speed
var _air_jumps_used := 0
var _dashes_used := 0
var _dash_x := 0.0
var _dash_y := 0.0
var _wall_side := 1
var _kicked_off := false

var _fall_time := 0.0
var _last_y := 0.0
var _last_drop := 0.0
var _last_fall_time := 0.0
`;

export const MOVER_STEPS = `

## Plays one tick, and returns the velocity to move by.
## \`buttons\` may hold left, right, run, jump and dash, and up and down to aim a dash.
## \`grounded\` is whether the last move ended on a floor, and \`y\` is where it ended.
## \`contacts\` may hold gap_left and gap_right: how far that side of the body is from a wall, or 0 at one.
func step(buttons: Dictionary, grounded: bool, y: float, contacts: Dictionary = {}) -> Vector2:
	var standing: bool = grounded and vy >= 0.0
	var across := _axis(buttons, "left", "right")
	_land(standing, y)
	_count_down(standing)
	_listen(across, buttons.get("jump", false))
	if dashing and _dash_ticks <= 0:
		_end_dash()
	# A dash is given back by a floor that it lands on, but not by the one that it sets out along.
	if standing and not (dashing and _was_standing):
		_recover()
	_was_standing = standing
	_try_dash(buttons, across)
	if dashing:
		vx = _dash_x * _RULES.dash_speed
		vy = _dash_y * _RULES.dash_speed
		return Vector2(vx, vy)

	if _wall_lock <= 0:
		_steer(across, buttons.get("run", false), standing)
	# The first of the three jumps that applies spends the press.
	if _buffer > 0 and _coyote > 0:
		_take_off(_RULES.launch_speed)
	var airborne: bool = not standing or vy < 0.0
	if _RULES.wall_jump and airborne:
		_try_wall_jump(contacts)
	_try_air_jump()
	_fall(buttons.get("jump", false))
	if _RULES.wall_slide and airborne:
		_try_slide(across, contacts)
	return Vector2(vx, vy)


## Throws the body this much higher, as a spring does. Call it after the move that first touches one.
func bounce(apex: float = _RULES.spring_apex) -> void:
	var tick_of_gravity: float = _RULES.gravity * _RULES.dt
	var ticks: float = max(ceil(sqrt(0.25 + 2.0 * apex / (tick_of_gravity * _RULES.dt)) - 0.5), 1.0)
	if dashing:
		_end_dash()
	_fling(-(apex / (ticks * _RULES.dt) + tick_of_gravity * (ticks + 1.0) / 2.0))
	_forget_jump()
	_refill()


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


func _count_down(grounded: bool) -> void:
	_coyote = _RULES.coyote_ticks + 1 if grounded else _coyote - 1
	_buffer -= 1
	_wall_coyote -= 1
	_wall_lock -= 1
	_dash_ticks -= 1
	_cooldown -= 1


func _listen(across: int, jump: bool) -> void:
	if jump and not _jump_was_down:
		_buffer = _RULES.buffer_ticks + 1
	_jump_was_down = jump
	if across != 0 and _dash_ticks <= 0 and _wall_lock <= 0:
		facing = across
	sliding = false


func _recover() -> void:
	_refill()
	_wall_coyote = 0
	_wall_lock = 0


func _refill() -> void:
	_air_jumps_used = 0
	_dashes_used = 0


func _try_dash(buttons: Dictionary, across: int) -> void:
	var pressed: bool = buttons.get("dash", false) and not _dash_was_down
	_dash_was_down = buttons.get("dash", false)
	if not pressed or dashing or _cooldown > 0 or _dashes_used >= _RULES.dash_count:
		return
	if across != 0:
		facing = across
	var vertical: int = _axis(buttons, "up", "down") if _RULES.dash_aim == "eight_way" else 0
	var share: float = sqrt(0.5) if across != 0 and vertical != 0 else 1.0
	_dash_x = (facing if vertical == 0 else across) * share
	_dash_y = vertical * share
	dashing = true
	_dashes_used += 1
	_dash_ticks = _RULES.dash_ticks
	_cooldown = _RULES.cooldown_ticks
	if vertical < 0:
		_coyote = 0
	_wall_coyote = 0
	_wall_lock = 0
	_fling(0.0)


# The body goes on at the exit speed, on each axis that is not blocked.
func _end_dash() -> void:
	dashing = false
	_dash_ticks = 0
	_kick(0.0 if vx == 0.0 else _dash_x * _RULES.exit_speed)
	vy = 0.0 if vy == 0.0 else _dash_y * _RULES.exit_speed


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


func _try_wall_jump(contacts: Dictionary) -> void:
	# Between two walls as near, it is the one that the body faces.
	var side: int = facing if _gap_to(contacts, facing) <= _gap_to(contacts, -facing) else -facing
	var near: bool = _gap_to(contacts, side) < _RULES.wall_jump_reach + 1e-9
	if _buffer <= 0 or (not near and _wall_coyote <= 0):
		# A wall that the body is leaving by a jump gives no coyote time, which would be a second jump.
		_kicked_off = _kicked_off and near and side == _wall_side and vx * side < 0.0
		if near and not _kicked_off:
			_wall_side = side
			_wall_coyote = _RULES.wall_coyote_ticks + 1
		return
	if near:
		_wall_side = side
	_kicked_off = true
	facing = -_wall_side
	_take_off(_RULES.wall_jump_speed)
	_kick(facing * _RULES.wall_jump_kick)
	_wall_lock = _RULES.wall_lock_ticks
	if _RULES.wall_refills:
		_refill()


func _try_air_jump() -> void:
	if _buffer > 0 and _air_jumps_used < _RULES.air_jumps:
		_air_jumps_used += 1
		_take_off(_RULES.air_jump_speed)
		vx = _approach(0.0, vx * _RULES.air_jump_boost, _RULES.boost_limit)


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
	if _RULES.mode == "cut" and not held and vy < -_cut_speed:
		vy = -_cut_speed
	if vy > _RULES.terminal_velocity:
		vy = _RULES.terminal_velocity

	# A tick that peaks or hangs counts for as long as a plain fall takes to gain the same speed.
	var gained: float = vy / _RULES.gravity if before < 0.0 else share * _RULES.dt
	_last_fall_time = gained / _RULES.fall_gravity if vy > 0.0 else 0.0
	_last_drop = vy * _RULES.dt


# A slide begins on the tick whose move reaches the wall.
func _try_slide(across: int, contacts: Dictionary) -> void:
	sliding = across != 0 and vy >= 0.0 and _gap_to(contacts, across) < across * vx * _RULES.dt + 1e-9
	if sliding:
		_fling(vy if vy < _RULES.wall_slide_speed else _RULES.wall_slide_speed)
		if _RULES.wall_refills:
			_refill()


# Spends the press on a jump that holding can lengthen.
func _take_off(speed: float) -> void:
	_forget_jump()
	_held_ticks = 0
	_press_ticks = 0
	_fall_time = 0.0
	_cut_speed = _RULES.ramp_fraction * speed
	vy = -speed


func _forget_jump() -> void:
	_buffer = 0
	_coyote = 0
	_wall_coyote = 0


# Sets a vertical speed that the jump button has no say in, and ends the fall.
func _fling(speed: float) -> void:
	vy = speed
	_held_ticks = -1
	_cut_speed = INF
	_fall_time = 0.0
	_last_fall_time = 0.0


# Sets a sideways speed, to be lost as a walk of at least that speed would be.
func _kick(speed: float) -> void:
	vx = speed
	_pace = abs(speed) if abs(speed) > _RULES.walk_speed else _RULES.walk_speed


static func _axis(buttons: Dictionary, negative: String, positive: String) -> int:
	return int(buttons.get(positive, false)) - int(buttons.get(negative, false))


static func _gap_to(contacts: Dictionary, side: int) -> float:
	var gap = contacts.get("gap_left" if side < 0 else "gap_right")
	return INF if gap == null else gap


static func _approach(from: float, to: float, most: float) -> float:
	if abs(to - from) <= most + 1e-9:
		return to
	return from + most if to > from else from - most
`;
