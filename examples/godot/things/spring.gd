extends Area2D

@export var launch_speed := 450.0


func _on_body_entered(body: Node2D) -> void:
	if body is Player:
		body.velocity.y = -launch_speed
