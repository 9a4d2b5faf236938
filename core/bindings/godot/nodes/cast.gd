extends RefCounted
## Tells the runtime about nodes as cues come to them, and when they leave the tree.

@warning_ignore_start("return_value_discarded", "inferred_declaration")

const Capture := preload("capture.gd")

var is_captured: bool = false

var _world: Node
var _runtime: Object
var _is_flat: bool


func _init(world: Node, runtime: Object, is_flat: bool) -> void:
	_world = world
	_runtime = runtime
	_is_flat = is_flat


## Adds all the nodes that a play needs. False, after an error, where cues cannot play on its own node.
func prepare(cue: String, node: Node, options: Dictionary) -> bool:
	var generations: int = _runtime.call(&"child_depth", cue)
	if node != null and not add(node, generations):
		return false
	var source: Node = options["source"] if is_instance_valid(options.get("source")) else null
	if source != null and source.is_inside_tree():
		add(source, generations)
	if node != null and options.get("point") == null and not _runtime.call(&"has_middle", node):
		_runtime.call(&"set_middle", node, _middle_of(node))
	return true


## With that many generations of its children. False, after an error, where cues cannot play on it.
func add(node: Node, generations: int = 0) -> bool:
	if not _runtime.call(&"wake", node):
		if node == null or not node.is_inside_tree():
			push_error("Feelsmith: %s is not in the tree; add it first" % node)
			return false
		if node is Node3D and _is_flat:
			push_error("Feelsmith: %s needs a FeelsmithWorld3D" % node)
			return false
		if not _runtime.call(&"add", node, is_on_hud(node), _sprite_of(node) if node is CanvasItem else null):
			return false
		if is_captured:
			var box: AABB = _box_about(node)
			_runtime.call(&"describe", node, Capture.name_of(node), box.position, box.end)
		var leave: Callable = _remove.bind(node)
		if not node.tree_exiting.is_connected(leave):
			node.tree_exiting.connect(leave, CONNECT_ONE_SHOT)
	if generations > 0:
		for child: Node in node.get_children():
			if _is_seen(child) and add(child, generations - 1):
				_runtime.call(&"adopt", child, node)
			elif _runtime.call(&"has", child):
				_runtime.call(&"adopt", child, null)
	return true


func is_on_hud(node: Node) -> bool:
	var item: CanvasItem = node as CanvasItem
	if item == null or not _is_flat or node.has_meta(&"feelsmith_hud"):
		return item != null and (not _is_flat or node.get_meta(&"feelsmith_hud"))
	var layer: CanvasLayer = item.get_canvas_layer_node()
	if layer and not layer.follow_viewport_enabled and not layer.is_ancestor_of(_world):
		return true
	var above: Node = node
	while above is Control:
		above = above.get_parent()
	return not above is Node2D


## For a bar to stand on, or a pattern to fill: a control's size, or how far its art reaches above its origin.
func size_of(node: Node) -> Vector2:
	if node is Control:
		return (node as Control).get_global_rect().size
	if node is Node3D:
		var box: AABB = (node as Node3D).global_transform * _box_of(node as Node3D)
		return Vector2(maxf(box.size.x, box.size.z), box.end.y - (node as Node3D).global_position.y)
	var rect: Rect2 = (node as Node2D).global_transform * _rect_of(node as Node2D)
	return Vector2(rect.size.x, (node as Node2D).global_position.y - rect.position.y)


# Of its art and on its own axes: where the preview starts particles.
func _middle_of(node: Node) -> Variant:
	if node is Node3D:
		return _box_of(node as Node3D).get_center()
	return _rect_of(node as Node2D).get_center() if node is Node2D and not is_on_hud(node) else Vector2.ZERO


# Of its art, from its place and along the world's axes, or the HUD's.
func _box_about(node: Node) -> AABB:
	if node is Node3D:
		return Transform3D((node as Node3D).global_basis) * _box_of(node as Node3D)
	var item: CanvasItem = node
	var control: Control = node as Control
	var rect: Rect2 = Rect2(-control.size / 2.0, control.size) if control else _rect_of(node as Node2D)
	if control and control.pivot_offset:
		rect.position = -control.pivot_offset
	var axes: Transform2D = item.get_global_transform_with_canvas() if is_on_hud(node) else item.get_global_transform()
	rect = Transform2D(axes.x, axes.y, Vector2.ZERO) * rect
	return AABB(Vector3(rect.position.x, rect.position.y, 0.0), Vector3(rect.size.x, rect.size.y, 0.0))


# This and the next are on the node's own axes.
func _box_of(node: Node3D) -> AABB:
	var box: AABB = AABB()
	if node is MeshInstance3D or node is SpriteBase3D or node.is_class("CSGShape3D"):
		box = (node as VisualInstance3D).get_aabb()
	for index: int in node.get_child_count():
		var part: Node3D = node.get_child(index) as Node3D
		var inner: AABB = part.transform * _box_of(part) if part and part.visible and not part.top_level else AABB()
		if inner.has_surface():
			box = box.merge(inner) if box.has_surface() else inner
	return box


func _rect_of(node: Node2D) -> Rect2:
	var part: Node2D = _sprite_of(node)
	var rect: Rect2 = Rect2()
	if part is Sprite2D and (part as Sprite2D).texture:
		rect = (part as Sprite2D).get_rect()
	elif part is AnimatedSprite2D and (part as AnimatedSprite2D).sprite_frames:
		var animated: AnimatedSprite2D = part
		var texture: Texture2D = animated.sprite_frames.get_frame_texture(animated.animation, 0)
		rect = Rect2(animated.offset, texture.get_size() if texture else Vector2.ZERO)
		rect.position -= rect.size / 2.0 if animated.centered else Vector2.ZERO
	return part.get_relative_transform_to_parent(node) * rect if part else rect


func _remove(node: Node) -> void:
	if is_instance_valid(_runtime):
		_runtime.call(&"remove", node)


# A shape, a ray or a sound takes no turn among children.
func _is_seen(node: Node) -> bool:
	if not (node is CanvasItem or node is Node3D) or not node.get(&"visible"):
		return false
	for unseen: String in ["Collision", "Cast", "Marker", "Camera", "Audio", "Navigation"]:
		if unseen in node.get_class():
			return node.get_children().any(_is_seen)
	return true


func _sprite_of(node: Node) -> Node2D:
	if node is Sprite2D or node is AnimatedSprite2D:
		return node
	for index: int in node.get_child_count() if node is Node2D else 0:
		var sprite: Node2D = _sprite_of(node.get_child(index))
		if sprite:
			return sprite
	return null
