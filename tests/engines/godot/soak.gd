extends Node
## Plays for so many minutes. Enemies come and go, the scene changes each minute between 2D and 3D, and the baked
## file is edited three times a minute. Some scenes bring a world; the others use one that lasts throughout.

@warning_ignore_start("return_value_discarded")

const BAKED: String = "res://feel/soak.baked.json"
const FRAMES_IN_A_MINUTE: int = 3600
const CUES: PackedStringArray = ["hit", "hit", "hit", "hit", "dash", "burn", "die", "slam"]
const MEASURES: PackedStringArray = ["process MB", "Godot's heap MB", "objects", "resources", "nodes", "orphans"]
## How far each may rise from the second quarter to the last. The process settles only after half an hour.
const SLACK: PackedFloat64Array = [8.0, 0.5, 30.0, 10.0, 10.0, 0.0]

var _lasting: FeelsmithWorld = FeelsmithWorld3D.new()
var _versions: Array[PackedByteArray] = [FileAccess.get_file_as_bytes("res://edited.json"), FileAccess.get_file_as_bytes(BAKED)]
var _counts: Dictionary[String, int] = {"enemies": 0, "plays": 0, "edits": 0, "reloads": 0, "signals": 0, "arrivals": 0}
var _texture: PlaceholderTexture2D = PlaceholderTexture2D.new()
var _shader: Shader = Shader.new()


func run(arguments: PackedStringArray) -> void:
	seed(1)
	RenderingServer.render_loop_enabled = false
	_shader.code = "shader_type canvas_item; uniform float k; void fragment() { COLOR.r = k; }"
	_lasting.capture_megabytes = 1 # So that it is full in the first quarter.
	_lasting.capacity = 256
	_lasting.reloaded.connect(_count.bind("reloads"))
	_listen_to(_lasting)
	add_child(_lasting)
	var minutes: int = arguments[0].to_int()
	var samples: Array[PackedFloat64Array] = []
	for minute: int in minutes:
		await _play_scene(minute % 2 == 0, minute % 4 == 3)
		samples.append(await _sample())
	print(_counts)
	if _counts.values().has(0) or _counts["reloads"] != _counts["edits"]:
		print("FAILED: something did not happen")
	for measure: int in MEASURES.size():
		var quarters: Array[float] = []
		for quarter: int in 4:
			var values: Array[float] = []
			for sample: PackedFloat64Array in samples.slice(roundi(quarter * minutes / 4.0), roundi((quarter + 1) * minutes / 4.0)):
				values.append(sample[measure])
			values.sort()
			quarters.append(snappedf(values[values.size() >> 1], 0.01))
		print("%s, the median of each quarter: %s" % [MEASURES[measure], quarters])
		if quarters[3] > quarters[1] + SLACK[measure]:
			print("FAILED: it grows")
	_lasting.free()


func _play_scene(is_flat: bool, uses_lasting: bool) -> void:
	var scene: Node = ClassDB.instantiate(&"Node2D" if is_flat else &"Node3D")
	var purse: Label = Label.new()
	var camera: Node = ClassDB.instantiate(&"Camera2D" if is_flat else &"Camera3D")
	scene.add_child(camera)
	scene.add_child(purse)
	var world: FeelsmithWorld = _lasting
	if not uses_lasting:
		var kind: GDScript = [FeelsmithWorld3D, FeelsmithWorld2D][int(is_flat)]
		world = kind.new()
		_listen_to(world)
		scene.add_child(world)
	get_tree().root.add_child(scene)
	world.set_pickup_target(purse)
	var enemies: Array[Node] = []
	for frame: int in FRAMES_IN_A_MINUTE:
		if frame % 10 == 0:
			enemies.append(_enemy(is_flat))
			scene.add_child(enemies[-1])
			world.show_gauge("bars.health", enemies[-1], {"ratio": randf()})
			world.bind("glow", enemies[-1], "process_priority", enemies[-1])
			_count("enemies")
		if enemies.size() > 20:
			var leaving: Node = enemies.pop_at(randi() % enemies.size())
			leaving.set_block_signals(randf() < 0.2)
			leaving.call(&"free" if randf() < 0.5 else &"queue_free")
		if frame % 6 == 0:
			var target: Node = enemies.pick_random()
			world.play(CUES[randi() % CUES.size()], target, {"amount": randi() % 1000, "source": enemies.pick_random()})
			_count("plays")
		if frame % 120 == 0:
			_lasting.play("hit", purse, {"amount": frame})
		if frame % 1200 == 600:
			FileAccess.open(BAKED, FileAccess.WRITE).store_buffer(_versions[_counts["edits"] % 2])
			_count("edits")
		var walker: Node = enemies[frame % enemies.size()]
		walker.set(&"position", walker.get(&"position") * 0.9)
		await get_tree().process_frame
		# Software rendering is slow, so most frames go only as far as the server.
		if frame % 600 == 300:
			RenderingServer.force_draw(false)
		else:
			RenderingServer.frame_pre_draw.emit()
	scene.queue_free()


# Each has materials of its own.
func _enemy(is_flat: bool) -> Node:
	var enemy: Node = ClassDB.instantiate(&"Node2D" if is_flat else &"Node3D")
	if is_flat:
		var material: ShaderMaterial = ShaderMaterial.new()
		material.shader = _shader
		var sprite: AnimatedSprite2D = AnimatedSprite2D.new()
		sprite.sprite_frames = SpriteFrames.new()
		sprite.sprite_frames.add_frame(&"default", _texture)
		sprite.sprite_frames.add_animation(&"attack")
		sprite.sprite_frames.add_frame(&"attack", _texture)
		sprite.material = material if randf() < 0.5 else null
		enemy.add_child(sprite)
		enemy.set(&"position", Vector2(randf_range(-300.0, 300.0), randf_range(-150.0, 150.0)))
	else:
		var model: MeshInstance3D = MeshInstance3D.new()
		model.mesh = BoxMesh.new()
		model.material_override = StandardMaterial3D.new() if randf() < 0.5 else null
		enemy.add_child(model)
		enemy.set(&"position", Vector3(randf_range(-8.0, 8.0), randf_range(-4.0, 4.0), -20.0))
	return enemy


func _listen_to(world: FeelsmithWorld) -> void:
	world.signalled.connect(_count.bind("signals").unbind(3))
	world.arrived.connect(_count.bind("arrivals").unbind(3))


func _count(what: String) -> void:
	_counts[what] += 1


# Between scenes. Sounds play in real time, so they are waited for.
func _sample() -> PackedFloat64Array:
	await get_tree().process_frame
	while not _lasting.find_children("*", "AudioStreamPlayer", true, false).is_empty():
		OS.delay_msec(5)
		await get_tree().process_frame
	RenderingServer.force_draw(false)
	var status: FileAccess = FileAccess.open("/proc/self/status", FileAccess.READ)
	var line: String = ""
	while not line.begins_with("VmRSS:") and not status.eof_reached():
		line = status.get_line()
	return [
		line.to_int() / 1024.0, OS.get_static_memory_usage() / 1048576.0,
		Performance.get_monitor(Performance.OBJECT_COUNT), Performance.get_monitor(Performance.OBJECT_RESOURCE_COUNT),
		Performance.get_monitor(Performance.OBJECT_NODE_COUNT), Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT),
	]
