extends "trial.gd"
## Bodies that a FeelsmithMover steers, and that Godot's own physics moves. The test has written the apexes
## that the editor measures.

@warning_ignore_start("return_value_discarded")

const PLAIN: String = "res://plain/hero.baked.json"
const SHAPED: String = "res://shaped/hero.baked.json"

var body: Node
var mover: FeelsmithMover
var feats: Array[int] = []

var _is_flat: bool
var _apexes: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://apexes.json"))


## A hero of 1 by 1.8 units, standing at the origin.
func open_level(baked: String, is_flat: bool = true, rate: int = 60) -> void:
	if is_instance_valid(scene):
		scene.free()
	Engine.physics_ticks_per_second = rate
	_is_flat = is_flat
	scene = Node.new()
	if is_flat:
		world = FeelsmithWorld2D.new()
		body = CharacterBody2D.new()
	else:
		world = FeelsmithWorld3D.new()
		body = CharacterBody3D.new()
	world.baked_path = baked
	add_box(body, Vector2(0.0, 0.9), Vector2(1.0, 1.8))
	add_block(Vector2(0.0, -2.0), Vector2(100.0, 4.0))
	scene.add_child(world)
	scene.add_child(body)
	add_child(scene)
	mover = FeelsmithMover.new(world, body)
	feats.clear()
	mover.did.connect(func(feat: int) -> void: feats.append(feat))
	await play_for(0.2)


func add_box(to: Node, middle: Vector2, size: Vector2) -> void:
	if _is_flat:
		var flat: CollisionShape2D = CollisionShape2D.new()
		flat.shape = RectangleShape2D.new()
		flat.shape.set(&"size", size * 32.0)
		flat.position = middle * Vector2(32.0, -32.0)
		to.add_child(flat)
	else:
		var solid: CollisionShape3D = CollisionShape3D.new()
		solid.shape = BoxShape3D.new()
		solid.shape.set(&"size", Vector3(size.x, size.y, size.x))
		solid.position = Vector3(middle.x, middle.y, 0.0)
		to.add_child(solid)


func add_block(middle: Vector2, size: Vector2) -> void:
	var block: Node = ClassDB.instantiate(&"StaticBody2D" if _is_flat else &"StaticBody3D")
	add_box(block, middle, size)
	scene.add_child(block)


## In the preset's units, with Y up.
func place() -> Vector2:
	var position: Variant = body.get(&"position")
	var x: float = position.x
	var y: float = position.y
	return Vector2(x, -y) / 32.0 if _is_flat else Vector2(x, y)


## Returns how far it rose.
func play_for(seconds: float, run_along: Variant = 0.0, jump: bool = false) -> float:
	var start: float = place().y
	var highest: float = start
	for _step: int in maxi(roundi(seconds * float(Engine.physics_ticks_per_second)), 1):
		await get_tree().physics_frame
		mover.steer(run_along, jump, get_physics_process_delta_time())
		body.call(&"move_and_slide")
		highest = maxf(highest, place().y)
	return highest - start


## The editor's tapped jump is let go before its first tick, so this one's button is down for no time.
func tap() -> float:
	mover.steer(0.0, true, 0.0)
	return await play_for(2.0)


func check_apex(what: String, got: float, hero: String, held: bool) -> void:
	var wanted: float = _apexes[hero][1 if held else 0]
	print("apex of %s, %s %s: %.4f against %.4f" % [what, hero, "held" if held else "tapped", got, wanted])
	check(what, got, wanted, wanted / 100.0)


func try_it_reaches_the_editors_apex_at_any_rate() -> void:
	for is_flat: bool in [true, false]:
		for hero: String in _apexes:
			for rate: int in [60, 30, 50, 144]:
				var what: String = "%s at %d Hz" % ["2D" if is_flat else "3D", rate]
				await open_level("res://%s/hero.baked.json" % hero, is_flat, rate)
				check_apex(what, await tap(), hero, false)
				check_apex(what, await play_for(2.0, 0.0, true), hero, true)
				var one: Array[int] = [FeelsmithMover.Feat.JUMP, FeelsmithMover.Feat.APEX, FeelsmithMover.Feat.LAND]
				check("the feats in " + what, feats, one + one)


func try_the_jump_cue_plays_on_the_body() -> void:
	await open_level(PLAIN)
	check("at rest", world.pose_of(body), {})
	await play_for(0.1, 0.0, true)
	var scale: Vector3 = world.pose_of(body).get("scale", Vector3.ONE)
	check("stretched", scale.y > 1.02)


func try_it_runs_any_way_and_the_camera_leads() -> void:
	await open_level(SHAPED, false)
	await play_for(2.0, Vector3(3.0, 0.0, -4.0))
	check("the velocity", body.get(&"velocity"), Vector3(4.8, 0.0, -6.4), 0.01)
	var lead: Vector3 = mover.focus - body.get(&"position")
	check("the camera leads", lead.dot(Vector3(0.6, 0.0, -0.8)) > 1.0)
	check("strides", feats.count(FeelsmithMover.Feat.STRIDE), 7)


func try_a_head_slips_round_a_corner() -> void:
	for is_flat: bool in [true, false]:
		for baked: String in [PLAIN, SHAPED]:
			await open_level(baked, is_flat)
			add_block(Vector2(2.25, 3.5), Vector2(4.0, 1.0))
			var rise: float = await play_for(1.0, 0.0, true)
			check("passing with " + baked, rise > 4.0, baked == SHAPED)


func try_a_live_edit_changes_the_next_jump() -> void:
	await open_level(PLAIN)
	var original: PackedByteArray = FileAccess.get_file_as_bytes(PLAIN)
	FileAccess.open(PLAIN, FileAccess.WRITE).store_buffer(FileAccess.get_file_as_bytes(SHAPED))
	await world.reloaded
	check_apex("a live edit", await play_for(2.0, 0.0, true), "shaped", true)
	FileAccess.open(PLAIN, FileAccess.WRITE).store_buffer(original)


func try_the_manuals_body_jumps_at_a_key() -> void:
	await open_level(PLAIN)
	scene.remove_child(body)
	body.set_script(load("res://manual_body.gd"))
	body.set(&"feel", world)
	body.request_ready()
	scene.add_child(body)
	Input.action_press("ui_accept")
	var start: float = place().y
	var highest: float = start
	for _step: int in 90:
		await get_tree().physics_frame
		highest = maxf(highest, place().y)
	Input.action_release("ui_accept")
	check_apex("the manual's body", highest - start, "plain", true)
