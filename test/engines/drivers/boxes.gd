extends SceneTree

# What the drivers that use Godot's own collision build their worlds with.


func add_box(body, at, extents):
	var collision = CollisionShape2D.new()
	collision.shape = RectangleShape2D.new()
	collision.shape.extents = extents
	body.add_child(collision)
	body.position = at
	root.add_child(body)
