extends RefCounted
## Numbers of three digits that rise from a crowd, shrink and fade for a second.

@warning_ignore_start("return_value_discarded")

const ENEMIES: int = 199

class Ours:
	extends "racer.gd"

	var _crowd: Array[Node2D] = add_crowd(ENEMIES)

	func _init(size: int) -> void:
		count = size
		add_world()

	func begin(first: int) -> void:
		for index: int in range(first, count, period):
			world.play("number", _crowd[index % ENEMIES], {"amount": 100 + randi() % 900})

# Each label hangs from a Node2D, which is quicker to move than a Control.
class Peer:
	extends "racer.gd"

	const LIFETIME: float = 0.99
	const BOX: Vector2 = Vector2(256, 128)

	var _crowd: Array[Node2D] = add_crowd(ENEMIES)
	var _holders: Array[Node2D] = []
	var _labels: Array[Label] = []
	var _scale: Vector2

	func _init(size: int) -> void:
		count = size
		var font: FontFile = load("res://damage.fnt")
		var settings: LabelSettings = LabelSettings.new()
		settings.font = font
		settings.font_size = font.fixed_size
		_scale = Vector2.ONE * 0.5 * UNIT / font.get_height(font.fixed_size)
		for _index: int in size:
			var label: Label = Label.new()
			label.label_settings = settings
			label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
			label.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
			label.size = BOX
			label.position = -BOX / 2.0
			_labels.append(label)
			_holders.append(Node2D.new())
			_holders[-1].add_child(label)
			add_child(_holders[-1])

	func begin(first: int) -> void:
		for index: int in range(first, count, period):
			var holder: Node2D = _holders[index]
			_labels[index].text = str(100 + randi() % 900)
			holder.position = _crowd[index % ENEMIES].position
			holder.scale = _scale * 1.5
			holder.modulate = Color.WHITE
			var tween: Tween = create_tween().set_parallel()
			var top: Vector2 = holder.position + Vector2.UP * 2.0 * UNIT
			tween.tween_property(holder, ^"position", top, LIFETIME).set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
			tween.tween_property(holder, ^"scale", _scale, LIFETIME)
			tween.tween_property(holder, ^"modulate", Color.TRANSPARENT, LIFETIME).set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_IN)
