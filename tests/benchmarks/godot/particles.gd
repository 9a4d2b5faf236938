extends RefCounted
## Bursts of 100 discs that fall, shrink and change colour for a second. Varied ones differ in size and lifetime.

@warning_ignore_start("return_value_discarded")

class Ours:
	extends "racer.gd"

	var _cue: String
	var _crowd: Array[Node2D]

	func _init(bursts: int, is_varied: bool) -> void:
		count = bursts
		_cue = "varied" if is_varied else "even"
		_crowd = add_crowd(bursts)
		add_world()

	func begin(first: int) -> void:
		for index: int in range(first, count, period):
			world.play(_cue, _crowd[index])

class Peer:
	extends "racer.gd"

	const DISC: int = 16 # Pixels.

	var _emitters: Array[CPUParticles2D] = []

	func _init(bursts: int, is_varied: bool) -> void:
		count = bursts
		var disc: Image = Image.create_empty(DISC, DISC, false, Image.FORMAT_RGBA8)
		for y: int in DISC:
			for x: int in DISC:
				var inside: float = DISC / 2.0 - Vector2(x + 0.5, y + 0.5).distance_to(Vector2.ONE * DISC / 2.0)
				disc.set_pixel(x, y, Color(Color.WHITE, clampf(inside + 0.5, 0.0, 1.0)))
		var model: CPUParticles2D = CPUParticles2D.new()
		model.texture = ImageTexture.create_from_image(disc)
		model.emitting = false
		model.one_shot = true
		model.explosiveness = 1.0
		model.amount = 100
		model.lifetime = 0.99
		model.lifetime_randomness = 0.2 if is_varied else 0.0
		model.spread = 180.0
		model.initial_velocity_max = 2.0 * UNIT
		model.initial_velocity_min = 0.5 * UNIT
		model.gravity = Vector2.DOWN * 2.0 * UNIT
		model.scale_amount_min = 0.2 * UNIT / DISC * (0.5 if is_varied else 1.0)
		model.scale_amount_max = 0.2 * UNIT / DISC
		model.scale_amount_curve = Curve.new()
		model.scale_amount_curve.add_point(Vector2(0.0, 1.0))
		model.scale_amount_curve.add_point(Vector2(1.0, 0.3))
		model.color_ramp = Gradient.new()
		model.color_ramp.offsets = [0.0, 0.3, 1.0]
		model.color_ramp.colors = [Color.WHITE, Color("#ffb02e"), Color("#ff200000")]
		model.local_coords = true # They stand still, and this saves a transform for each particle.
		for node: Node2D in add_crowd(bursts):
			_emitters.append(model.duplicate())
			node.add_child(_emitters[-1])
		model.free()

	func begin(first: int) -> void:
		for index: int in range(first, count, period):
			_emitters[index].restart()
