extends Node
## Draws nodes once more, as they stood a moment ago: each afterimage is a still copy of the parts that draw.

@warning_ignore_start("return_value_discarded", "inferred_declaration")

const Looks := preload("looks.gd")

const _DRAWING: PackedStringArray = [
	"Sprite2D", "AnimatedSprite2D", "Polygon2D", "Line2D", "MeshInstance2D", "ColorRect", "TextureRect",
	"NinePatchRect", "Panel", "Label", "BaseButton", "MeshInstance3D", "SpriteBase3D", "Label3D", "CSGPrimitive3D",
]

class Ghost:
	var node: Node
	var stood: Variant # The source, when the copy was made: its basis in 3D, and its transform in 2D.
	var number: int # In the frame.
	var is_current: bool

var _ghosts: Dictionary[int, Ghost] = {}
var _ended: Array[int] = []


func show_frame(frame: Dictionary, world: FeelsmithWorld, looks: Looks) -> void:
	var number: int = -1
	for look: Dictionary in frame.afterimages:
		number += 1
		var source: Node = look.node
		var key: int = look.key
		if source == null:
			continue
		if not _ghosts.has(key):
			_ghosts[key] = _copy(source, world)
		var ghost: Ghost = _ghosts[key]
		ghost.number = number
		ghost.is_current = true
		if ghost.node is Node2D:
			ghost.node.set(&"modulate", look.tint)
		else:
			var basis: Basis = ghost.stood
			var turn: Quaternion = look.turn
			var size: Vector3 = look.scale
			var place: Vector3 = look.position
			ghost.node.set(&"transform", Transform3D(basis * Basis(turn) * Basis.from_scale(size), place))
		looks.dress(ghost.node, look)
	for key: int in _ghosts:
		if not _ghosts[key].is_current:
			_ended.append(key)
		_ghosts[key].is_current = false
	for key: int in _ended:
		_ghosts[key].node.free()
		_ghosts.erase(key)
	_ended.clear()


## In 2D a copy hangs behind its source, to lie just under it whatever the order of the scene. This takes the
## source's own movement out again.
func follow(runtime: Object) -> void:
	for key: int in _ghosts:
		var ghost: Ghost = _ghosts[key]
		var under: Variant = runtime.call(&"afterimage_under", ghost.number, ghost.stood) if ghost.node is Node2D else null
		if under != null:
			ghost.node.set(&"transform", under)


func _copy(source: Node, world: FeelsmithWorld) -> Ghost:
	var ghost: Ghost = Ghost.new()
	var item: CanvasItem = source as CanvasItem
	if item:
		var root: Node2D = Node2D.new()
		root.show_behind_parent = true
		add_child(root)
		RenderingServer.canvas_item_set_parent(root.get_canvas_item(), item.get_canvas_item())
		ghost.node = root
		var offset: Vector3 = world.pose_of(item).get("offset", Vector3.ZERO)
		ghost.stood = item.get_global_transform().translated(Vector2(offset.x, offset.y))
		_copy_parts(source, root, Transform2D.IDENTITY)
	else:
		ghost.node = Node3D.new()
		add_child(ghost.node)
		ghost.stood = (source as Node3D).global_basis
		_copy_parts(source, ghost.node, Transform3D.IDENTITY)
	return ghost


func _copy_parts(part: Node, root: Node, place: Variant) -> void:
	if Array(_DRAWING).any(part.is_class):
		var copy: Node = part.duplicate(0)
		for child: Node in copy.get_children():
			child.free()
		copy.process_mode = Node.PROCESS_MODE_DISABLED
		var still: Dictionary = {
			"autoplay": "", "use_collision": false, "cast_shadow": 0, "mouse_filter": Control.MOUSE_FILTER_IGNORE,
			"focus_mode": Control.FOCUS_NONE,
		}
		for property: String in still:
			copy.set(property, still[property])
		var holder: Node = ClassDB.instantiate(root.get_class())
		if copy is Control:
			(copy as Control).set_anchors_preset(Control.PRESET_TOP_LEFT)
			(copy as Control).size = (part as Control).size
			(copy as Control).position = Vector2.ZERO
			(copy as Control).rotation = 0.0
			(copy as Control).scale = Vector2.ONE
		else:
			copy.set(&"transform", holder.get(&"transform"))
		holder.set(&"transform", place)
		var skeleton: Node = part.get_node_or_null((part as MeshInstance3D).skeleton) if part is MeshInstance3D else null
		if skeleton:
			copy.set(&"skeleton", skeleton.get_path())
		holder.add_child(copy)
		root.add_child(holder)
	for child: Node in part.get_children():
		if child.is_class("CanvasItem" if part is CanvasItem else "Node3D") and child.get(&"visible") and not child.get(&"top_level"):
			_copy_parts(child, root, place * child.call(&"get_transform"))
