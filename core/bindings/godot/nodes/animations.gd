extends RefCounted
## Holds a node's animated sprites and animation players at the moment that a pose asks for, and then hands them
## back to the game.

@warning_ignore_start("return_value_discarded", "inferred_declaration")

const Overlay := preload("overlay.gd")

enum Found { NOTHING, OTHERS, ANIMATION }

class Held:
	var animation: StringName
	var was_playing: bool
	var is_current: bool

var _overlay: Overlay
var _held: Dictionary[int, Held] = {}
var _ended: Array[int] = []
var _missing: Dictionary[StringName, bool] = {}


func _init(overlay: Overlay) -> void:
	_overlay = overlay


## An empty name leaves the choice to the game.
func play(node: Node, animation: StringName, look: Dictionary) -> void:
	var speed: float = look.time_scale
	var seconds: float = look.animation_time
	if _play_within(node, animation, speed, seconds) == Found.OTHERS and animation and not _missing.has(animation):
		_missing[animation] = true
		push_warning("Feelsmith: %s has no animation called \"%s\"" % [node.name, animation])


## Lets go of all that was not played since the last call.
func finish() -> void:
	for id: int in _held:
		if not _held[id].is_current:
			_ended.append(id)
		_held[id].is_current = false
	for id: int in _ended:
		var held: Held = _held[id]
		var part: Node = instance_from_id(id)
		if part and not part.call(&"is_playing") and held.animation:
			if held.was_playing:
				part.call(&"play", held.animation)
			else:
				_show(part, held.animation, 0.0)
		_held.erase(id)
	_ended.clear()


func _play_within(part: Node, animation: StringName, speed: float, seconds: float) -> Found:
	var found: Found = Found.NOTHING
	if part is AnimationPlayer or part is AnimatedSprite2D or part is AnimatedSprite3D:
		found = Found.OTHERS
		if speed != 1.0:
			_overlay.multiply(part, ^":speed_scale", speed)
		var library: Object = part if part is AnimationPlayer else part.get(&"sprite_frames")
		if animation and library and library.call(&"has_animation", animation):
			found = Found.ANIMATION
			_hold(part)
			_show(part, animation, seconds)
	for index: int in part.get_child_count(true):
		found = maxi(found, _play_within(part.get_child(index, true), animation, speed, seconds)) as Found
	return found


# What the game plays meanwhile is what comes back.
func _hold(part: Node) -> void:
	var is_playing: bool = part.call(&"is_playing")
	if is_playing or not _held.has(part.get_instance_id()):
		var held: Held = _held.get_or_add(part.get_instance_id(), Held.new())
		held.animation = part.get(&"assigned_animation" if part is AnimationPlayer else &"animation")
		held.was_playing = is_playing
		part.call(&"pause")
	_held[part.get_instance_id()].is_current = true


func _show(part: Node, animation: StringName, seconds: float) -> void:
	var player: AnimationPlayer = part as AnimationPlayer
	if player:
		var clip: Animation = player.get_animation(animation)
		var loops: bool = clip.loop_mode != Animation.LOOP_NONE
		player.assigned_animation = animation
		player.seek(fmod(seconds, clip.length) if loops else minf(seconds, clip.length), true, true)
		return
	var frames: SpriteFrames = part.get(&"sprite_frames")
	var count: int = frames.get_frame_count(animation)
	var whole: float = 0.0
	for each: int in count:
		whole += frames.get_frame_duration(animation, each)
	var left: float = seconds * frames.get_animation_speed(animation)
	left = fmod(left, whole) if frames.get_animation_loop(animation) else left
	var frame: int = 0
	while frame < count - 1 and left >= frames.get_frame_duration(animation, frame):
		left -= frames.get_frame_duration(animation, frame)
		frame += 1
	part.set(&"animation", animation)
	part.set(&"frame", frame)
