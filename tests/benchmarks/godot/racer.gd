extends Node2D
## One side of a race: so many things, each of which begins again at every period. By itself it does nothing.

const PICTURE: Vector2 = Vector2(1600, 900)
const UNIT: float = 32.0 # Pixels.

var count: int = 0
var period: int = 60 # Frames.
var world: FeelsmithWorld2D


## Begins every thing from this one on, a period apart.
func begin(_first: int) -> void:
	pass


## Numbers that the other side must have too.
func answers() -> PackedFloat32Array:
	return []


## With its settings as they come, so it keeps a capture.
func add_world(capacity: int = 4096) -> void:
	world = FeelsmithWorld2D.new()
	world.capacity = capacity
	add_child(world)


## Sprites, evenly over the picture.
func add_crowd(size: int, side: int = 0) -> Array[Node2D]:
	var texture: GradientTexture2D = null
	if side > 0:
		texture = GradientTexture2D.new()
		texture.gradient = Gradient.new()
		texture.gradient.colors = [Color.GREEN, Color.GREEN]
		texture.width = side
		texture.height = side
	var crowd: Array[Node2D] = []
	var columns: int = ceili(sqrt(size * 2.0))
	for index: int in size:
		var sprite: Sprite2D = Sprite2D.new()
		sprite.texture = texture
		sprite.position = (Vector2(index % columns, floorf(float(index) / columns)) * 1500.0 / columns).round() + Vector2(80, 100)
		add_child(sprite)
		crowd.append(sprite)
	return crowd
