extends "trial_2d.gd"
## Frames in which nothing starts or ends. It needs no display.

@warning_ignore_start("return_value_discarded")


## The bytes that a frame of the world's takes from Godot's heap, even if it gives them back. The least of several,
## since other threads share that heap.
func garbage_of(subject: FeelsmithWorld) -> int:
	var least: int = 1 << 30
	for _frame: int in 5:
		await frames(1)
		RenderingServer.frame_pre_draw.emit()
		var ballast: PackedByteArray = [] # It makes the present the peak.
		ballast.resize(OS.get_static_memory_peak_usage() - OS.get_static_memory_usage() + 1)
		var before: int = OS.get_static_memory_peak_usage()
		subject._notification(NOTIFICATION_PROCESS) # Godot's way to it allocates, for any script.
		RenderingServer.frame_pre_draw.emit()
		least = mini(least, OS.get_static_memory_peak_usage() - before)
	return least


func check_each_cue(subject: FeelsmithWorld, node: Node) -> void:
	animate(node, "process_priority", {"attack": 3})
	subject.bind("glow", self, "process_priority")
	subject.show_gauge("bars.health", node, {"ratio": 0.5})
	for cue: String in ["wide", "turn", "flash", "tint", "fade", "hide", "burst", "inside", "pan", "zoom", "glow", "freeze", "white_out", "muffle", "slow", "attack"]:
		var play: int = subject.play(cue, node)
		await frames(2)
		check("the garbage of " + cue, await garbage_of(subject), 0)
		check(cue + " played throughout", subject.is_playing(play))
		subject.stop(play, true)


func try_an_idle_world_makes_no_garbage() -> void:
	world.play("wide", hero)
	await frames(60)
	check("its garbage", await garbage_of(world), 0)


func try_effects_in_2d_make_no_garbage() -> void:
	var material: ShaderMaterial = ShaderMaterial.new()
	material.shader = Shader.new()
	material.shader.code = "shader_type canvas_item; uniform float edge; void fragment() { COLOR.b = edge; }"
	hero.material = material
	hero.add_child(sprite_at(Vector2.ZERO))
	await check_each_cue(world, hero)


func try_effects_in_3d_make_no_garbage() -> void:
	var solid: FeelsmithWorld = FeelsmithWorld3D.new()
	solid.baked_path = BAKED
	var model: MeshInstance3D = MeshInstance3D.new()
	model.mesh = BoxMesh.new()
	model.add_child(Label3D.new())
	for node: Node in [Camera3D.new(), model, solid]:
		scene.add_child(node)
	await check_each_cue(solid, model)


func try_a_capture_follows_a_node_that_moves_again_in_a_still_crowd() -> void:
	var crowd: Array[Node2D] = []
	for index: int in 600:
		crowd.append(Node2D.new())
		scene.add_child(crowd[-1])
		world.play("done", crowd[-1])
	await frames(40)
	var sizes: Array[int] = []
	for is_moving: bool in [false, true]:
		for _frame: int in 20:
			for node: Node2D in crowd:
				node.position = Vector2(randf(), randf()) * 500.0 * float(is_moving)
			await frames(1)
		world.save_capture("user://crowd")
		sizes.append(FileAccess.get_file_as_bytes("user://crowd.feelcap").size())
	check("four bytes for each jump", sizes[1] - sizes[0] > 600 * 17 * 4)


func try_in_low_processor_mode_godot_draws_while_effects_play_and_only_then() -> void:
	for cue: String in ["wide", "burst", "pan"]:
		world.play(cue, hero)
		for is_playing: bool in [true, false]:
			await frames(3 if is_playing else 40)
			RenderingServer.force_draw(false)
			await frames(1)
			check("a change from " + cue, RenderingServer.has_changed(), is_playing)
