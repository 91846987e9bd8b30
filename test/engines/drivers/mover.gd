extends SceneTree


func _init():
	var file = File.new()
	var index = 0
	while file.open("res://case%d.txt" % index, File.READ) == OK:
		play(load("res://case%d.gd" % index), Array(file.get_as_text().split("\n", false)))
		index += 1
	quit()


func play(script, lines):
	var names = lines.pop_front().split(" ")
	var mover
	var rows = PoolStringArray()
	for line in lines:
		var words = line.split(" ")
		var tick = {}
		for column in names.size():
			# float() would round to 32 bits.
			tick[names[column]] = null if words[column] == "-" else parse_json(words[column])
		if tick.fresh:
			mover = script.new()
		var buttons = {}
		for button in ["left", "right", "run", "jump"] + (["dash", "up", "down"] if tick.hasContacts else []):
			buttons[button] = tick[button] == 1
		if tick.hasContacts:
			mover.step(buttons, tick.grounded == 1, tick.y, {"gap_left": tick.gapLeft, "gap_right": tick.gapRight})
		else:
			mover.step(buttons, tick.grounded == 1, tick.y)
		var said = [mover.vx, mover.vy, mover.damage, mover.facing, int(mover.sliding), int(mover.dashing)]
		rows.append("= %.12f %.12f %d %d %d %d" % said)
		if tick.wall:
			mover.vx = 0.0
		if tick.ceiling:
			mover.vy = 0.0
		if tick.apex:
			mover.bounce(tick.apex)
		elif tick.spring:
			mover.bounce()
	print(rows.join("\n"))
