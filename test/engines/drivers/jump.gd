extends "res://boxes.gd"

# Stands each player*.gd on a floor, presses jump for one tick and then for many, and prints how high each rose.

const PRESSES = [1, 1000]
const SETTLE = 20
const TURN = 150

var players = []
var rests = []
var peaks = []
var tick = 0


func _initialize():
	InputMap.add_action("run")
	InputMap.add_action("dash")
	add_box(StaticBody2D.new(), Vector2(0, 16), Vector2(10000, 16))
	while File.new().file_exists("res://player%d.gd" % players.size()):
		var player = load("res://player%d.gd" % players.size()).new()
		add_box(player, Vector2(100 * players.size(), -7), Vector2(5, 6))
		players.append(player)
		rests.append(0.0)
		peaks.append(0.0)
	connect("physics_frame", self, "before_tick")


func before_tick():
	var since = tick % TURN - SETTLE
	if since == 0:
		Input.action_press("ui_accept")
	elif since == PRESSES[tick / TURN]:
		Input.action_release("ui_accept")
	for index in players.size():
		if since == 0:
			rests[index] = players[index].position.y
			peaks[index] = 0.0
		peaks[index] = max(peaks[index], rests[index] - players[index].position.y)
	tick += 1
	if tick % TURN == 0:
		print("= ", PoolStringArray(peaks).join(" "))
	if tick == TURN * PRESSES.size():
		quit()
