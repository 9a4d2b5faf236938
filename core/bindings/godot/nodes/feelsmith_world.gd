class_name FeelsmithWorld
extends Node
## Plays the cues of a Feelsmith preset on any node.
##
## Add a [FeelsmithWorld2D] or a [FeelsmithWorld3D], and call [method play]. A node needs no set-up; its
## metadata may have [code]feelsmith_size[/code], which scales the lengths of what plays on it, and
## [code]feelsmith_hud[/code], which says whether it belongs to the HUD.

@warning_ignore_start("return_value_discarded", "inferred_declaration")

## A cue reached one of the preset's signals. [param node] is null if it has gone.
signal signalled(signal_name: String, node: Node, amount: float)
## A pickup reached its target, with its part of the amount.
signal arrived(pickup: String, target: Node, amount: float)
## Knockback or a move wants a node to go this way. See [member moves_nodes].
signal pushed(node: Node, way: Variant)
## It is time to reset the game and close its panels.
signal transition_ended
## A live edit has been taken.
signal reloaded

const Assets := preload("assets.gd")
const Capture := preload("capture.gd")
const Cast := preload("cast.gd")
const Pushes := preload("pushes.gd")
const Stage := preload("stage.gd")
const TimeScale := preload("time_scale.gd")

const _SECONDS_BETWEEN_LOOKS_AT_FILE: float = 0.25
const _NO_OPTIONS: Dictionary = {}

static var _has_warned: bool = false

## The exported [code]NAME.baked.json[/code]. It may stay empty if the folder has only one.
@export_file("*.baked.json") var baked_path: String = "":
	set(value):
		baked_path = value
		_reopen()
## Knockback moves nodes, and sends bodies through their collision. Turn it off to act on [signal pushed].
@export var moves_nodes: bool = true
## Hit-stop and slow motion multiply [member Engine.time_scale].
@export var slows_engine: bool = true
## Follows the editor's live export. A game that has been exported never does.
@export var live: bool = true

@export_group("Player")
@export_range(0.0, 1.0) var shake: float = 1.0:
	set(value):
		shake = _configured("shake", value)
@export_range(0.0, 1.0) var flashes: float = 1.0:
	set(value):
		flashes = _configured("flashes", value)
@export_range(0.0, 1.0) var distortion: float = 1.0:
	set(value):
		distortion = _configured("distortion", value)
@export var sounds_muted: bool = false:
	set(value):
		sounds_muted = _configured("sounds_muted", value)
@export var music_muted: bool = false:
	set(value):
		music_muted = _configured("music_muted", value)
## The gamepad that vibrates, or -1 for none.
@export_range(-1, 15) var gamepad: int = 0

@export_group("World")
## Where sounds go, unless the project has a bus with the name of theirs.
@export var audio_bus: StringName = &"Master"
## The canvas layer of effects on the HUD. The screen pass lies on the next.
@export var hud_layer: int = 100
## Nodes that cues may be playing on at once. It is read when the world enters the tree, as is the seed.
@export_range(1, 100000) var capacity: int = 4096
@export var random_seed: int = 1

@export_group("Capture")
## How much of the latest play [method save_capture] has; 0 keeps none. It is read when the world enters the
## tree, as are the next two.
@export_range(0.0, 3600.0, 1.0, "suffix:s") var capture_seconds: float = 600.0
## The memory for that, in a power of two. Where it is too little, the capture is shorter.
@export_range(1, 128, 1, "suffix:MB") var capture_megabytes: int = 32
## Debug builds keep a capture; release builds only with this.
@export var captures_in_release: bool = false

## Transitions are refused before their [code]min_stage[/code].
var stage: int = 0x7FFFFFFF:
	set(value):
		stage = _configured("stage", value)

var _runtime: Object = null # Null without the library or a baked file; every call then does nothing.
var _cast: Cast = null
var _stage: Stage = null
var _assets: Assets = null
var _bindings: Array[Dictionary] = []
var _lasting_bindings: int = 0 # When those of freed objects were last dropped.
var _until_look_at_file: float = 0.0
var _refusal: String = ""


## Plays a cue, and returns a handle to it, or 0. The options are [code]amount[/code] (what text shows),
## [code]words[/code] (in its place), [code]source[/code] (the node that caused it), [code]strength[/code],
## [code]share[/code] (damage over full health), [code]direction[/code], [code]point[/code],
## [code]held[/code] (presses stay down until it is stopped) and [code]weapon[/code] (any number).
func play(cue: String, node: Node = null, options: Dictionary = _NO_OPTIONS) -> int:
	@warning_ignore("unsafe_method_access") # One look-up of the method, where `call` makes two.
	var handle: Variant = _runtime.play(cue, node, options) if _runtime else false
	if handle is int:
		return handle
	return _prepare_and_play(cue, node, options) if handle is bool else 0


## Ends a play: its loops and motions let go, and what it has started runs out unless [param at_once].
func stop(handle: int, at_once: bool = false) -> void:
	if _runtime:
		_runtime.call(&"stop", handle, at_once)


## Multiplies a play's strength and its speed; a speed of 0 holds it still.
func adjust(handle: int, strength: float, speed: float = 1.0) -> void:
	if _runtime:
		_runtime.call(&"adjust", handle, strength, speed)


func is_playing(handle: int) -> bool:
	return _runtime != null and _runtime.call(&"is_playing", handle)


## Ends all motions and loops on a node, as when it is taken from a pool. Leaving the tree does that too.
func rest(node: Node) -> void:
	if _runtime and _runtime.call(&"has", node):
		_runtime.call(&"rest", node)


## Sets a value that cues follow.
func set_value(value_name: String, value: float) -> void:
	if _is_open():
		_runtime.call(&"set_value", value_name, value)


## Shows a bar, a pattern or a counter on a node, such as [code]"bars.health"[/code]; an empty path hides it.
## The reading has [code]ratio[/code], [code]amount[/code], [code]caption[/code] and the node's [code]size[/code].
func show_gauge(path: String, node: Node, reading: Dictionary = _NO_OPTIONS) -> void:
	if _is_open() and _cast.add(node):
		var size: Variant = reading["size"] if reading.has("size") else _cast.size_of(node)
		_runtime.call(
			&"show", node, path, reading.get("ratio", 1.0), size, reading.get("amount", 0.0),
			reading.get("caption", "")
		)


## Pickups fly to the target that was enabled last.
func set_pickup_target(node: Node, enabled: bool = true) -> void:
	if _is_open() and _cast.add(node):
		_runtime.call(&"collect", node, enabled)


## Adds a named channel to a property, such as a light's [code]"energy"[/code]: from all plays, or only from
## those [param on] one node. With no binding, a channel adds to the property of its own name on its node.
func bind(channel: String, object: Object, property: NodePath, on: Node = null) -> void:
	if not typeof(object.get_indexed(property)) in [TYPE_INT, TYPE_FLOAT]:
		push_error("Feelsmith: %s has no number called \"%s\"" % [object, property])
		return
	var binding: Dictionary = {
		"name": StringName(channel), "object": object.get_instance_id(), "property": property.get_as_property_path(),
		"on": on.get_instance_id() if on else 0,
	}
	if not binding in _bindings:
		_bindings.append(binding)
	if _bindings.size() > 2 * _lasting_bindings:
		_bindings = _bindings.filter(_is_lasting)
		_lasting_bindings = _bindings.size()


## What lies over a node now, or an empty dictionary at rest: [code]offset[/code], [code]scale[/code],
## [code]turn[/code], [code]tint[/code], [code]flash[/code], [code]visible[/code] and [code]time_scale[/code].
func pose_of(node: Node) -> Dictionary:
	var pose: Variant = _runtime.call(&"pose_of", node) if _runtime else null
	return pose if pose != null else {}


## Writes the latest play and a screenshot as a [code].feelcap[/code] file, which Feelsmith replays. With no
## path or a bare name, it goes beside the baked file if the game runs from Godot's editor, and otherwise into
## [code]user://[/code].
func save_capture(path: String = "") -> Error:
	if not _is_open():
		return ERR_UNAVAILABLE
	if not _cast.is_captured:
		push_error("Feelsmith: no capture is being kept; see the world's capture_seconds and captures_in_release")
		return ERR_UNCONFIGURED
	var file: String = Capture.file_for(path, _assets.baked_path.get_base_dir() if _assets.is_editable else "user://")
	if not _runtime.call(&"save_capture", file, Capture.screenshot_of(get_viewport())):
		return ERR_FILE_CANT_WRITE
	print("Feelsmith saved ", file)
	return OK


## Of the last tick's whole frame. It is the same in the editor, and on every platform.
func tick_hash() -> int:
	return _runtime.call(&"tick_hash") if _runtime else 0


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_open()
		NOTIFICATION_EXIT_TREE, NOTIFICATION_PREDELETE:
			_close()
		NOTIFICATION_PROCESS:
			_advance()


func _is_open() -> bool:
	if not is_inside_tree():
		push_error("Feelsmith: add the world to the tree first")
	return _runtime != null


# For nodes that the runtime has yet to hear of, and cues that reach children.
func _prepare_and_play(cue: String, node: Node, options: Dictionary) -> int:
	if not (_is_open() and _cast.prepare(cue, node, options)):
		return 0
	var handle: Variant = _runtime.call(&"play", cue, node, options, true)
	return handle if handle is int else 0


func _is_lasting(binding: Dictionary) -> bool:
	var object: int = binding.object
	var on: int = binding.on
	return is_instance_id_valid(object) and (on == 0 or is_instance_id_valid(on))


func _configured(setting: String, value: Variant) -> Variant:
	if _runtime:
		_runtime.call(&"configure", setting, value)
	return value


func _reopen() -> void:
	if is_inside_tree():
		_close()
		_open()


func _open() -> void:
	if not ClassDB.class_exists(&"FeelsmithRuntime"):
		if not _has_warned:
			push_warning("Feelsmith: there is no library for this platform, so the game runs without effects")
		_has_warned = true
		return
	_assets = Assets.new(baked_path)
	var refusal: String = _assets.refusal
	if refusal.is_empty():
		_runtime = ClassDB.instantiate(&"FeelsmithRuntime")
		refusal = _runtime.call(
			&"open", FileAccess.get_file_as_bytes(_assets.baked_path), _is_flat(), _unit(), _front(), random_seed,
			capacity, ProjectSettings.globalize_path(_assets.baked_path)
		)
	if not refusal.is_empty():
		push_error("Feelsmith: %s: %s" % [_assets.baked_path, refusal])
		_close()
		return
	for setting: String in ["shake", "flashes", "distortion", "sounds_muted", "music_muted", "stage"]:
		_configured(setting, get(setting))
	_assets.take(_runtime)
	_cast = Cast.new(self, _runtime, _is_flat())
	if capture_seconds != 0.0 and (OS.is_debug_build() or captures_in_release):
		_cast.is_captured = _runtime.call(&"keep_capture", capture_seconds, capture_megabytes) != null
	_stage = Stage.new(self, _assets, _is_flat())
	add_child(_stage, false, Node.INTERNAL_MODE_BACK)
	_look(_runtime)
	# After all the game's own nodes, and through its pause.
	process_priority = Stage.LAST
	process_mode = Node.PROCESS_MODE_ALWAYS
	set_process(true)
	RenderingServer.frame_pre_draw.connect(_before_draw)


func _close() -> void:
	if _stage:
		RenderingServer.frame_pre_draw.disconnect(_before_draw)
		_move_camera({})
		TimeScale.wish(self, 1.0)
		_stage.clear()
		_stage.queue_free()
	if _runtime:
		_runtime.call(&"close")
		_runtime.free()
	_runtime = null
	_stage = null
	_cast = null


func _advance() -> void:
	if not _stage:
		return
	var seconds: float = _stage.take_seconds()
	_until_look_at_file -= seconds
	var is_edited: bool = live and _assets.is_editable and _until_look_at_file <= 0.0 and _follow_file()
	_look(_runtime)
	var paused: bool = get_tree().paused or not get_parent().can_process()
	# Null while nothing plays. An edit always brings a frame.
	var given: Variant = _runtime.call(&"advance", seconds, paused, TimeScale.games_own())
	if given == null:
		TimeScale.wish(self, 1.0)
		return
	var frame: Dictionary = given
	var asked: float = frame.time_scale
	TimeScale.wish(self, asked if slows_engine else 1.0)
	_stage.show_frame(frame, _bindings)
	# Last, since the game may answer by freeing anything.
	if is_edited:
		reloaded.emit()
	for push: Dictionary in frame.pushes:
		if is_instance_valid(push.node):
			var node: Node = push.node
			var way: Vector3 = push.way
			var taken: Variant = Pushes.way_for(node, way, _cast != null and _cast.is_on_hud(node))
			if moves_nodes:
				Pushes.apply(node, taken)
			pushed.emit(node, taken)
	for event: Dictionary in frame.events:
		var node: Node = event.node if is_instance_valid(event.node) else null
		match event.kind:
			&"signal":
				signalled.emit(event.name, node, event.amount)
			&"arrival":
				arrived.emit(event.name, node, event.amount)
			&"transition_ended":
				transition_ended.emit()


func _follow_file() -> bool:
	_until_look_at_file = _SECONDS_BETWEEN_LOOKS_AT_FILE
	var outcome: Variant = _runtime.call(&"follow")
	var refusal: String = outcome if outcome is String else ""
	if refusal != _refusal and not refusal.is_empty():
		push_warning("Feelsmith: %s: %s" % [_assets.baked_path, refusal])
	_refusal = refusal
	var is_taken: bool = refusal.is_empty() and outcome
	if is_taken or _assets.have_changed():
		_assets.take(_runtime)
	return is_taken


func _before_draw() -> void:
	_runtime.call(&"pose")
	_move_camera(_stage.frame)
	_stage.before_draw(_runtime)


# The rest is what the two worlds do differently.


func _is_flat() -> bool:
	return true


func _unit() -> float:
	return 1.0


func _front() -> Vector3:
	return Vector3.RIGHT


func _look(_into: Object) -> void:
	push_error("Feelsmith: use a FeelsmithWorld2D or a FeelsmithWorld3D")
	set_process(false)


# In the server alone, so that the game's camera keeps its own values. An empty frame puts it back.
func _move_camera(_frame: Dictionary) -> void:
	pass
