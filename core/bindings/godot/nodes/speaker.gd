extends Node
## Plays a frame's sounds and music.

@warning_ignore_start("return_value_discarded", "inferred_declaration")

const Assets := preload("assets.gd")
const Buses := preload("buses.gd")

const _MUSIC_VOICE: int = 0

var _assets: Assets
var _voices: Dictionary[int, Node] = {}
# Only a 2D player pans. These stand in a room of their own, whose listener never moves.
var _room: SubViewport = SubViewport.new()


func _init(assets: Assets) -> void:
	_assets = assets
	_room.size = Vector2i(2, 2)
	_room.disable_3d = true
	_room.audio_listener_enable_2d = true
	_room.render_target_update_mode = SubViewport.UPDATE_DISABLED
	add_child(_room)


func hear(frame: Dictionary, usual_bus: StringName) -> void:
	if frame.buses_changed:
		var levels: Array = frame.buses
		Buses.wish(self, levels, usual_bus)
	for event: Dictionary in frame.events:
		var voice: int = event.voice
		match event.kind:
			&"start":
				_end(voice)
				_start(event, usual_bus)
			&"change":
				_mix(event)
			&"stop":
				_end(voice)


func clear() -> void:
	for voice: int in _voices.keys():
		_end(voice)
	Buses.wish(self, [], &"")


func _start(event: Dictionary, usual_bus: StringName) -> void:
	var number: int = event.clip
	var loops: bool = event.loops
	var voice: int = event.voice
	var bus: String = event.bus
	var clip: AudioStream = _assets.clip(number, loops)
	if clip == null:
		return
	# A 2D player waits for the next physics tick, so it is used only where the sound may be off centre.
	var may_pan: bool = event.pan != 0.0 or (loops and voice != _MUSIC_VOICE)
	var player: Node = ClassDB.instantiate(&"AudioStreamPlayer2D" if may_pan else &"AudioStreamPlayer")
	player.set(&"stream", clip)
	player.set(&"pitch_scale", event.pitch)
	player.set(&"bus", String(usual_bus) if bus.is_empty() else Buses.name_in_project(bus))
	player.connect(&"finished", _end.bind(voice))
	_voices[voice] = player
	_room.add_child(player)
	_mix(event)
	player.call(&"play")


func _mix(event: Dictionary) -> void:
	var voice: int = event.voice
	var volume: float = event.amount
	var pan: float = event.pan
	var panned: AudioStreamPlayer2D = _voices[voice] as AudioStreamPlayer2D if _voices.has(voice) else null
	if panned:
		# Godot shares one volume between the sides, and the preview turns only the far side down.
		var left: float = minf(1.0 - pan, 1.0)
		var right: float = minf(1.0 + pan, 1.0)
		var strength: float = ProjectSettings.get_setting_with_override(&"audio/general/2d_panning_strength")
		panned.attenuation = 0.0
		panned.panning_strength = 1.0 / strength if strength > 0.0 else 0.0
		panned.position = Vector2(1.0 + 2.0 * (right - left) / (left + right), 1.0)
		volume *= left + right
	if _voices.has(voice):
		_voices[voice].set(&"volume_db", linear_to_db(volume))


func _end(voice: int) -> void:
	if _voices.has(voice):
		_voices[voice].call(&"stop")
		_voices[voice].queue_free()
		_voices.erase(voice)
