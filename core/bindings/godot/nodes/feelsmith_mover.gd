class_name FeelsmithMover
extends RefCounted
## Makes a [CharacterBody2D] or a [CharacterBody3D] run and jump as the preset's hero does.
##
## In [code]_physics_process[/code], call [method steer] and then the body's own [code]move_and_slide[/code].
## The body follows the editor's path at any physics rate, and the hero's cues play on it.

@warning_ignore_start("return_value_discarded")

## The body did something, whether or not the preset has a cue for that.
signal did(feat: Feat)

enum Feat { JUMP, AIR_JUMP, APEX, LAND, TURN, STRIDE }

const _NUDGE_TRIES: int = 8

## Where the camera should look, with the dead zone, the look-ahead and the smoothing: a [Vector2] for a 2D
## body, and else a [Vector3].
var focus: Variant

var _world: FeelsmithWorld
var _body: Node


func _init(world: FeelsmithWorld, body: Node) -> void:
	_world = world
	if body is CharacterBody2D or body is CharacterBody3D:
		_body = body
		focus = body.get(&"global_position" if body.is_inside_tree() else &"position")
	else:
		push_error("Feelsmith: a mover needs a CharacterBody2D or a CharacterBody3D, not %s" % body)


## Sets the body's [code]velocity[/code] for this step. [param run] goes from -1 to 1 along X, or in 3D is a
## [Vector3] along the ground whose length of 1 is full speed. [param jump] is whether the button is down.
## To launch the body, set its velocity first.
func steer(run: Variant, jump: bool, delta: float) -> void:
	if not (is_instance_valid(_body) and is_instance_valid(_world) and _world._is_open()):
		return
	var along: Variant = run
	if run is float or run is int:
		along = Vector3.RIGHT * run
	var given: Variant = _world._runtime.call(
		&"move", _body, along, jump, _body.get(&"global_position"), _body.get(&"velocity"),
		_body.call(&"is_on_floor"), delta
	)
	if given == null:
		return
	var step: Dictionary = given
	var velocity: Vector3 = step.velocity
	var subject: Vector3 = step.focus
	var nudge: float = step.nudge
	_body.set(&"velocity", _own(velocity))
	focus = _own(subject)
	if nudge > 0.0:
		_slip_round_corner(velocity * delta, nudge)
	var feats: Array = step.feats
	# A copy, since the game may answer by steering another body.
	for feat: Dictionary in feats if feats.is_empty() else feats.duplicate(true):
		var cue: String = feat.cue
		if not cue.is_empty() and _body.is_inside_tree():
			_world.play(cue, _body, {"strength": feat.strength, "direction": feat.direction, "point": _feet()})
		did.emit(feat.kind)


## Starts afresh, as after a teleport.
func reset() -> void:
	if is_instance_valid(_world) and _world._runtime:
		_world._runtime.call(&"forget_mover", _body)


func _own(vector: Vector3) -> Variant:
	if _body is Node2D:
		return Vector2(vector.x, vector.y)
	return vector


func _is_blocked(from: Vector3, way: Vector3) -> bool:
	var place: Variant = _body.get(&"global_transform")
	place.origin += _own(from)
	return _body.call(&"test_move", place, _own(way))


func _slip_round_corner(way: Vector3, reach: float) -> void:
	var rise: Vector3 = Vector3(0.0, way.y, 0.0)
	if not _is_blocked(Vector3.ZERO, rise):
		return
	var sides: Array[Vector3] = [Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK]
	for part: int in range(1, _NUDGE_TRIES + 1):
		for side: Vector3 in sides.slice(0, 2 if _body is Node2D else 4):
			var slip: Vector3 = side * reach * float(part) / float(_NUDGE_TRIES)
			if slip.dot(way) >= 0.0 and not _is_blocked(Vector3.ZERO, slip) and not _is_blocked(slip, rise):
				_body.set(&"global_position", _body.get(&"global_position") + _own(slip))
				return


# Under the middle of its first collision shape, where dust starts.
func _feet() -> Variant:
	for child: Node in _body.get_children():
		var flat: CollisionShape2D = child as CollisionShape2D
		var solid: CollisionShape3D = child as CollisionShape3D
		if flat and flat.shape:
			var rect: Rect2 = flat.global_transform * flat.shape.get_rect()
			return Vector2(rect.get_center().x, rect.end.y)
		if solid and solid.shape:
			var box: AABB = solid.global_transform * solid.shape.get_debug_mesh().get_aabb()
			return Vector3(box.get_center().x, box.position.y, box.get_center().z)
	return _body.get(&"global_position")
