extends Node
## Plays the fight of captured_fight.h. The arguments are `2d` or `3d`, and the folder for the results.

@warning_ignore_start("return_value_discarded")

const FRAMES: int = 150
const UNIT: float = 32.0 # Pixels.

var _is_flat: bool
var _scene: Node


func run(arguments: PackedStringArray) -> void:
	_is_flat = arguments[0] == "2d"
	for preset: String in ["fight", "changed"]:
		await get_tree().process_frame
		await _fight(preset, arguments[1].path_join(preset))


func _fight(preset: String, stem: String) -> void:
	_scene = Node.new()
	var kind: GDScript = [FeelsmithWorld3D, FeelsmithWorld2D][int(_is_flat)]
	var world: FeelsmithWorld = kind.new()
	world.baked_path = "res://any/where/%s.baked.json" % preset
	world.moves_nodes = false
	_scene.add_child(world)
	add_child(_scene)
	var camera: Node = ClassDB.instantiate("Camera2D" if _is_flat else "Camera3D")
	_scene.add_child(camera)
	var hero: Node = _spawn("Hero", _scene)
	_put(_spawn("Sword", hero), Vector2(1.0, 0.5))
	var slimes: Array[Node] = [_spawn("Slime", _scene), _spawn("Slime", _scene), _spawn("Slime", _scene)]
	_put(slimes[0], Vector2(-4.0, 1.0)) # This one stands still.
	var purse: ColorRect = ColorRect.new()
	purse.size = Vector2(60.0, 20.0)
	_scene.add_child(purse)
	world.set_pickup_target(purse)
	world.show_gauge("bars.health", hero, {"ratio": 0.7})
	var danger: int = world.play("danger", hero)
	var hashes: FileAccess = FileAccess.open(stem + ".hashes", FileAccess.WRITE)
	for frame: int in FRAMES:
		_put(camera, Vector2(frame / 100.0, 0.0), 12.0)
		for index: int in [1, 2]:
			_put(slimes[index], Vector2.from_angle(frame / 30.0 * index) * (2.0 + index))
		if frame % 20 == 5:
			world.play("hit", slimes[frame % 3], {"amount": frame, "source": hero})
		if frame == 40:
			world.set_value("danger", 0.5)
			world.play("slam", hero)
		if frame == 60:
			world.play("parry", slimes[1], {"amount": 7})
		if frame == 90:
			slimes[2].free()
			slimes[2] = _spawn("Slime", _scene)
			world.stop(danger)
		RenderingServer.render_loop_enabled = frame == FRAMES - 1
		await get_tree().process_frame
		hashes.store_line(String.num_uint64(world.tick_hash(), 16).lpad(16, "0"))
	if world.save_capture(stem + ".feelcap") != OK:
		print("FAILED to save")
	_scene.free()


func _spawn(called: String, parent: Node) -> Node:
	var node: Node = ClassDB.instantiate("Sprite2D" if _is_flat else "MeshInstance3D")
	var art: Image = Image.create_empty(40, 48, false, Image.FORMAT_RGBA8)
	art.fill(Color.GREEN)
	node.set(&"texture", ImageTexture.create_from_image(art))
	node.set(&"mesh", BoxMesh.new())
	node.name = called
	node.scene_file_path = "res://actors/%s.tscn" % called.to_lower()
	parent.add_child(node)
	return node


func _put(node: Node, place: Vector2, depth: float = 0.0) -> void:
	if _is_flat:
		node.set(&"position", Vector2(place.x, -place.y) * UNIT)
	else:
		node.set(&"position", Vector3(place.x, place.y, depth))
