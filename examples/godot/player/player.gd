class_name Player
extends CharacterBody2D

const SPEED = 120.0
const ACCELERATION = 900.0
const FRICTION = 1200.0
const GRAVITY = 980.0
const JUMP_VELOCITY = -300.0
const JUMP_CUT = 0.5 # the share of the speed that is kept on letting go
const COYOTE_TIME = 0.1

var coyote_left := 0.0


func _physics_process(delta: float) -> void:
	if is_on_floor():
		coyote_left = COYOTE_TIME
	else:
		coyote_left -= delta
		velocity.y += GRAVITY * delta

	if Input.is_action_just_pressed("ui_accept") and coyote_left > 0.0:
		velocity.y = JUMP_VELOCITY
		coyote_left = 0.0
	if Input.is_action_just_released("ui_accept") and velocity.y < 0.0:
		velocity.y *= JUMP_CUT

	var direction := Input.get_axis("ui_left", "ui_right")
	if direction:
		velocity.x = move_toward(velocity.x, direction * SPEED, ACCELERATION * delta)
	else:
		velocity.x = move_toward(velocity.x, 0.0, FRICTION * delta)

	move_and_slide()
