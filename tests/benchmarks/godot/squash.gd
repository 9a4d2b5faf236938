extends RefCounted
## Sprites that squash and come back, three times a second.

@warning_ignore_start("return_value_discarded")

class Ours:
	extends "racer.gd"

	var _cue: String
	var _crowd: Array[Node2D]

	func _init(size: int, cue: String = "squash") -> void:
		count = size
		period = 20
		_cue = cue
		_crowd = add_crowd(size, 16)
		add_world()

	func begin(first: int) -> void:
		for index: int in range(first, count, period):
			world.play(_cue, _crowd[index])

	func answers() -> PackedFloat32Array:
		var scales: PackedFloat32Array = []
		for node: Node2D in _crowd:
			var size: Vector3 = world.pose_of(node).get("scale", Vector3.ONE)
			scales.append_array([size.x, size.y])
		return scales

class Peer:
	extends "racer.gd"

	var _crowd: Array[Node2D]

	func _init(size: int) -> void:
		count = size
		period = 20
		_crowd = add_crowd(size, 16)

	# The last has ended, so there is none to kill.
	func begin(first: int) -> void:
		for index: int in range(first, count, period):
			var tween: Tween = create_tween()
			tween.tween_property(_crowd[index], ^"scale", Vector2(1.4, 0.6), 0.165)
			tween.tween_property(_crowd[index], ^"scale", Vector2.ONE, 0.165)

	func answers() -> PackedFloat32Array:
		var scales: PackedFloat32Array = []
		for node: Node2D in _crowd:
			scales.append_array([node.scale.x, node.scale.y])
		return scales
