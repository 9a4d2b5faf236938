extends Node
## With no display, times whole frames less an empty game's: from the call that starts each effect to what the
## renderer is handed. With one, compares the two sides' pictures. The arguments choose races.

@warning_ignore_start("return_value_discarded", "inferred_declaration")

const Labels := preload("labels.gd")
const Particles := preload("particles.gd")
const Racer := preload("racer.gd")
const Squash := preload("squash.gd")

const FRAMES: int = 60 # In a round; every period divides it.

class Outcome:
	var best: PackedInt64Array = [] # Microseconds, for each frame of a round.
	var picture: Image
	var answers: PackedFloat32Array

	func _init() -> void:
		best.resize(FRAMES)
		best.fill(1_000_000_000)

	func mean() -> float:
		var sum: float = 0.0
		for time: int in best:
			sum += time
		return sum / FRAMES

var _is_timed: bool = DisplayServer.get_name() == "headless"
var _empty: Outcome = Outcome.new()


func run(only: PackedStringArray) -> void:
	get_window().content_scale_size = Racer.PICTURE
	RenderingServer.set_default_clear_color(Color.BLACK)
	RenderingServer.render_loop_enabled = false
	await _time(Racer.new(), _empty)
	if only.is_empty() or "labels" in only:
		for size: int in [500, 2000]:
			await _race("labels_godot", "%d numbers" % size, 8.0, Labels.Ours.new.bind(size), Labels.Peer.new.bind(size))
	if only.is_empty() or "squash" in only:
		await _race("squash_godot", "2000 nodes", 3.0, Squash.Ours.new.bind(2000), Squash.Peer.new.bind(2000))
	if only.is_empty() or "particles" in only:
		for is_varied: bool in [false, true]:
			await _race(
				"particles_godot", "20000 varied" if is_varied else "20000 alike", 2.0,
				Particles.Ours.new.bind(200, is_varied), Particles.Peer.new.bind(200, is_varied)
			)
	if _is_timed and (only.is_empty() or "flash" in only):
		var flashes: Outcome = Outcome.new()
		await _time(Squash.Ours.new(200, "flash"), flashes)
		print("figure\tflash_godot\t%.2f\tus a node" % ((flashes.mean() - _empty.mean()) / 200.0))
	if _is_timed and (only.is_empty() or "idle" in only):
		await _idle("idle_godot", false)
		await _idle("idle_godot_capturing", true)


func _race(race: String, variant: String, target: float, make_ours: Callable, make_peer: Callable) -> void:
	var ours: Outcome = Outcome.new()
	var peer: Outcome = Outcome.new()
	for _turn: int in 3 if _is_timed else 1:
		var racer: Racer = make_ours.call()
		await _time(racer, ours)
		racer = make_peer.call()
		await _time(racer, peer)
	for index: int in ours.answers.size():
		if absf(ours.answers[index] - peer.answers[index]) > 0.002:
			print("FAILED %s: answer %d is %f, not %f" % [race, index, ours.answers[index], peer.answers[index]])
			break
	if _is_timed:
		var times: Array[float] = [ours.mean() - _empty.mean(), peer.mean() - _empty.mean()]
		print("race\t%s\t%s\t%.1f\t%.1f\tus a frame\t%s" % [race, variant, times[0], times[1], target])
		return
	var gap: float = _gap_between(ours.picture, peer.picture)
	print("%s%s, %s: the pictures differ by %.3f" % ["" if gap < 0.15 else "FAILED ", race, variant, gap])


# A cue has played on each of them once.
func _idle(figure: String, captures: bool) -> void:
	var racer: Racer = Racer.new()
	racer.add_world(10000)
	racer.world.captures_in_release = captures
	var crowd: Array[Node2D] = racer.add_crowd(10000, 8)
	add_child(racer)
	for node: Node2D in crowd:
		if racer.world.play("squash", node) == 0:
			print("FAILED to play")
	var outcome: Outcome = Outcome.new()
	await _time(racer, outcome)
	print("figure\t%s\t%.1f\tus a frame" % [figure, outcome.mean() - _empty.mean()])


# The first round fills the pools, and is not timed.
func _time(racer: Racer, outcome: Outcome) -> void:
	if racer.get_parent() == null:
		add_child(racer)
	seed(1)
	await get_tree().process_frame
	# A tween takes a step in the frame that makes it, where a cue shows its start.
	var frames: int = (6 if _is_timed else 2) * FRAMES + (1 if racer.world else 0)
	for frame: int in frames:
		var began: int = Time.get_ticks_usec()
		racer.begin(frame % racer.period)
		await get_tree().process_frame
		RenderingServer.frame_pre_draw.emit()
		if frame >= FRAMES:
			outcome.best[frame % FRAMES] = mini(outcome.best[frame % FRAMES], Time.get_ticks_usec() - began)
	outcome.answers = racer.answers()
	if not _is_timed:
		RenderingServer.force_draw(false)
		outcome.picture = get_viewport().get_texture().get_image()
	racer.free()


# As a share of all their light, in cells of 64 pixels, since particles fly at random. NAN if both are black.
func _gap_between(first: Image, second: Image) -> float:
	for picture: Image in [first, second]:
		picture.convert(Image.FORMAT_RGBF)
		for _halving: int in 6:
			picture.shrink_x2()
	var ours: PackedFloat32Array = first.get_data().to_float32_array()
	var peer: PackedFloat32Array = second.get_data().to_float32_array()
	var gap: float = 0.0
	var light: float = 0.0
	for index: int in ours.size():
		gap += absf(ours[index] - peer[index])
		light += peer[index]
	return gap / light
