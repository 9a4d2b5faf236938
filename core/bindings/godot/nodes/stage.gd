extends Node
## Shows and plays a world's frames. It knows no effect by name.

@warning_ignore_start("return_value_discarded", "inferred_declaration")

const Afterimages := preload("afterimages.gd")
const Animations := preload("animations.gd")
const Assets := preload("assets.gd")
const Looks := preload("looks.gd")
const Overlay := preload("overlay.gd")
const Quads := preload("quads.gd")
const ScreenPass := preload("screen_pass.gd")
const Speaker := preload("speaker.gd")

## A process priority.
const LAST: int = 1_000_000
const _TIMER_SECONDS: float = 1000.0

## Lies in the world's canvas.
var canvas: Node2D = Node2D.new()
var frame: Dictionary = {}

var _world: FeelsmithWorld
var _assets: Assets
# Counts the engine's frames in real seconds, which no delta does while the time scale is 0.
var _timer: Timer = Timer.new()
var _overlay: Overlay = Overlay.new()
var _animations: Animations = Animations.new(_overlay)
var _looks: Looks = Looks.new(_overlay)
var _afterimages: Afterimages = Afterimages.new()
var _quads: Quads
var _screen_pass: ScreenPass
var _speaker: Speaker
var _vibrating: int = -1
var _has_moved: bool = false
var _is_handheld: bool = OS.has_feature("mobile")


func _init(world: FeelsmithWorld, assets: Assets, is_flat: bool) -> void:
	_world = world
	_assets = assets
	_quads = Quads.new(is_flat, world.hud_layer)
	_screen_pass = ScreenPass.new(assets.screen_shader, world.hud_layer + 1)
	_speaker = Speaker.new(assets)
	_timer.ignore_time_scale = true
	_timer.wait_time = _TIMER_SECONDS
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	for child: Node in [canvas, _timer, _afterimages, _quads, _screen_pass, _speaker]:
		add_child(child)


func _ready() -> void:
	_timer.start()


func take_seconds() -> float:
	var seconds: float = _TIMER_SECONDS - _timer.time_left
	_timer.start()
	return seconds


## Each frame is the same dictionary, written anew.
func show_frame(next: Dictionary, bindings: Array[Dictionary]) -> void:
	frame = next
	if frame.moves or _has_moved:
		# In low-processor mode, Godot draws only after a change. Unlike `queue_redraw`, this makes no garbage.
		RenderingServer.canvas_item_clear(canvas.get_canvas_item())
	_has_moved = frame.moves
	for look: Dictionary in frame.looks:
		var node: Node = look.node
		var animation: int = look.animation
		_looks.dress(node, look)
		if animation >= 0 or look.time_scale != 1.0:
			_animations.play(node, _assets.names[animation] if animation >= 0 else &"", look)
	_afterimages.show_frame(frame, _world, _looks)
	for named: Dictionary in frame.values:
		_add_value(named, bindings)
	_finish()
	_quads.show_frame(frame, _assets.textures)
	_screen_pass.show_frame(frame)
	_speaker.hear(frame, _world.audio_bus)
	var motors: Vector2 = frame.motors
	_vibrate(motors)


func before_draw(runtime: Object) -> void:
	_afterimages.follow(runtime)


## Leaves the game as if no cue had played.
func clear() -> void:
	_finish()
	_vibrate(Vector2.ZERO)
	_speaker.clear()


func _finish() -> void:
	_looks.finish()
	_animations.finish()
	_overlay.finish()


func _add_value(named: Dictionary, bindings: Array[Dictionary]) -> void:
	var node: Node = named.node
	var number: int = named.name
	var value: float = named.value
	var is_bound: bool = false
	for binding: Dictionary in bindings:
		var id: int = binding.object
		var bound: NodePath = binding.property
		if binding.name == _assets.names[number] and (binding.on == 0 or (node and binding.on == node.get_instance_id())):
			if is_instance_id_valid(id):
				_overlay.add(instance_from_id(id), bound, value)
				is_bound = true
	var own: Variant = node.get_indexed(_assets.properties[number]) if node and not is_bound else null
	if own is float or own is int:
		_overlay.add(node, _assets.properties[number], value)


# Each pulse is short, so that a game that hangs or quits leaves no motor running.
func _vibrate(motors: Vector2) -> void:
	var gamepad: int = _world.gamepad if motors != Vector2.ZERO else -1
	if _vibrating >= 0 and _vibrating != gamepad:
		Input.stop_joy_vibration(_vibrating)
	_vibrating = gamepad
	if gamepad >= 0:
		Input.start_joy_vibration(gamepad, motors.y, motors.x, 0.1)
		if _is_handheld:
			Input.vibrate_handheld(30, maxf(motors.x, motors.y))
