extends "res://boxes.gd"

# Plays ticks.json with player.gd, on a floor at y = 0 beside a wall at x = 0, and prints where each tick leaves it.

const PIXELS = preload("res://tuning.gd").PIXELS
const ACTIONS = {"left": "ui_left", "up": "ui_up", "jump": "ui_accept", "dash": "dash"}
const SETTLE = 20

var player = load("res://player.gd").new()
var ticks
var tick = -SETTLE


func _initialize():
	var file = File.new()
	file.open("res://ticks.json", File.READ)
	ticks = parse_json(file.get_as_text())
	InputMap.add_action("run")
	InputMap.add_action("dash")
	add_box(StaticBody2D.new(), Vector2(0, 16), Vector2(1000, 16))
	add_box(StaticBody2D.new(), Vector2(-16, 0), Vector2(16, 1000))
	add_box(player, Vector2(200, -7), Vector2(PIXELS.hitbox_w, PIXELS.hitbox_h) / 2)
	connect("physics_frame", self, "before_tick")


func before_tick():
	if tick > 0:
		print("= ", player.position.x, " ", -player.position.y - PIXELS.hitbox_h / 2)
	if tick >= ticks.size():
		quit()
	elif tick >= 0:
		for button in ACTIONS:
			if button in ticks[tick]:
				Input.action_press(ACTIONS[button])
			else:
				Input.action_release(ACTIONS[button])
	tick += 1
