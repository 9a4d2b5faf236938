extends "trial_2d.gd"
## What a player hears, from Godot's own mix. The clip is 0.2 s of a 4 kHz tone at 0.8 of full scale.

@warning_ignore_start("return_value_discarded")

var _capture: AudioEffectCapture = AudioEffectCapture.new()


func _ready() -> void:
	_capture.buffer_length = 2.0
	AudioServer.add_bus_effect(0, _capture)


## The peaks of the left and right side over the next 0.4 s of the mix, after what is under way has been mixed.
func peaks(skipped: float = 0.0) -> Vector2:
	_capture.clear_buffer()
	var first: int = int(skipped * AudioServer.get_mix_rate())
	while _capture.get_frames_available() < first + 0.4 * AudioServer.get_mix_rate():
		await frames(1)
	var most: Vector2 = Vector2.ZERO
	for sample: Vector2 in _capture.get_buffer(_capture.get_frames_available()).slice(first):
		most = most.max(sample.abs())
	return most


func try_volume_and_pan() -> void:
	world.play("tone", hero)
	check("in the middle", await peaks(), Vector2(0.4, 0.4), 0.02)
	hero.position.x = get_viewport().get_visible_rect().size.x * 0.75
	world.play("panned", hero)
	check("half way to the right", await peaks(), Vector2(0.2, 0.4), 0.02)
	world.sounds_muted = true
	world.play("tone", hero)
	check("muted", await peaks(0.2), Vector2.ZERO)


func try_a_loop_goes_on_through_its_bus_until_it_is_stopped() -> void:
	var loop: int = world.play("hum", hero)
	check("past the clip's end", await peaks(0.5), Vector2(0.2, 0.2), 0.02)
	world.stop(loop)
	await frames(12)
	check("stopped", await peaks(0.3), Vector2.ZERO)


## In kilohertz, over 0.6 s of the mix, from 0.7 s on.
func frequency() -> float:
	_capture.clear_buffer()
	var rate: float = AudioServer.get_mix_rate()
	while _capture.get_frames_available() < 1.3 * rate:
		await frames(1)
	var heard: PackedVector2Array = _capture.get_buffer(int(1.3 * rate))
	var rises: int = 0
	for i: int in range(int(0.7 * rate), heard.size()):
		rises += int(heard[i - 1].x <= 0.1 and heard[i].x > 0.1)
	return rises / 600.0


## Each clip is a fifth of a second each of 400, 1,000 and 2,000 Hz.
func try_a_loop_keeps_between_its_points() -> void:
	var middle: int = world.play("middle", hero)
	check("a loop that ends early", await frequency(), 1.0, 0.02)
	world.stop(middle, true)
	var last: int = world.play("last", hero)
	check("one that runs to the end", await frequency(), 2.0, 0.04)
	world.stop(last, true)
	check("stopped", await peaks(0.3), Vector2.ZERO)


func try_the_games_own_bus_is_muffled_and_left_as_it_was() -> void:
	AudioServer.add_bus()
	AudioServer.set_bus_name(1, "Music")
	var own: AudioStreamPlayer = AudioStreamPlayer.new()
	var clip: AudioStreamWAV = AudioStreamWAV.load_from_file("res://any/where/life_assets/sounds/Tone.wav")
	clip.loop_mode = AudioStreamWAV.LOOP_FORWARD
	clip.loop_end = roundi(clip.get_length() * clip.mix_rate)
	own.stream = clip
	own.bus = &"Music"
	scene.add_child(own)
	own.play()
	check("clear", await peaks(), Vector2(0.8, 0.8), 0.04)
	var muffle: int = world.play("muffle")
	world.adjust(muffle, 1.0, 0.0)
	await frames(2)
	check("muffled", await peaks(0.3), Vector2.ZERO, 0.1)
	own.stop()
	world.stop(muffle, true)
	world.play("theme")
	check("the preset's music", (await peaks(0.3)).x > 0.01)
	scene.free()
	check("the buses", [AudioServer.bus_count, AudioServer.get_bus_effect_count(1)], [2, 0])
	AudioServer.remove_bus(1)
	check("once the scene has gone", await peaks(0.2), Vector2.ZERO)
