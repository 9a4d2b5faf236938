class_name FeelsmithWorld2D
extends FeelsmithWorld
## Plays the cues of a Feelsmith preset on any [Node2D] or [Control]. It needs no [Camera2D].

## The length of one of the preset's units. It is read when the world enters the tree.
@export_range(1.0, 256.0, 1.0, "or_greater", "suffix:px") var unit: float = 32.0

var _seen_from: Transform2D = Transform2D.IDENTITY # From the screen to the world.
var _is_camera_moved: bool = false


func _unit() -> float:
	return unit


func _look(into: Object) -> void:
	var pixels: Vector2 = get_viewport().get_visible_rect().size
	_seen_from = _stage.canvas.get_canvas_transform().affine_inverse()
	var height: float = pixels.y * _seen_from.y.length()
	into.call(&"look", _seen_from * (pixels / 2.0), _seen_from.x, -_seen_from.y, height, 0.0, pixels)


func _move_camera(frame: Dictionary) -> void:
	var moves: bool = frame.get(&"camera_moves", false)
	if not (moves or _is_camera_moved):
		return
	_is_camera_moved = moves
	var layer: CanvasLayer = _stage.canvas.get_canvas_layer_node()
	var shown: Transform2D = layer.transform if layer else get_viewport().canvas_transform
	if moves:
		var pixels: Vector2 = get_viewport().get_visible_rect().size
		var right: Vector3 = frame.right
		var up: Vector3 = frame.up
		var focus: Vector3 = frame.focus
		var zoom: float = frame.height / (pixels.y * _seen_from.y.length())
		var moved: Transform2D = Transform2D(
			Vector2(right.x, right.y) * _seen_from.x.length() * zoom,
			Vector2(-up.x, -up.y) * _seen_from.y.length() * zoom,
			Vector2(focus.x, focus.y)
		).translated_local(-pixels / 2.0)
		shown = moved.affine_inverse() * _seen_from * shown
	var canvas: RID = layer.get_canvas() if layer else get_viewport().find_world_2d().canvas
	RenderingServer.viewport_set_canvas_transform(get_viewport().get_viewport_rid(), canvas, shown)
