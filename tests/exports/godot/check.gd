# Prints what Godot makes of an export, for export_engines_test.cpp to compare with the core.
extends SceneTree


func _init() -> void:
	var tuning: Reference = load("res://feelsmith_tuning.gd").new()
	print("opened=", tuning.open("res://shooter.baked.json"))
	print("duration=", tuning.number("bounces.squash.duration"))
	print("scale_y=", tuning.vector("bounces.squash.scale").y)
	print("alpha=", tuning.colour("custom.tint.value").a)
	print("switch=", tuning.switch("custom.on.value"))
	print("names=", tuning.names("custom").size())

	var folder: Directory = Directory.new()
	var _opened: int = folder.open("res://shooter_curves")
	var _listing: int = folder.list_dir_begin(true)
	var file_name: String = folder.get_next()
	while file_name != "":
		var curve: Curve = load("res://shooter_curves/" + file_name)
		var start: float = curve.get_meta("feelsmith_start") if curve.has_meta("feelsmith_start") else 0.0
		var end: float = curve.get_meta("feelsmith_end") if curve.has_meta("feelsmith_end") else 1.0
		for index in range(41):
			var part: float = index / 40.0 + 0.0003
			var time: float = lerp(start, end, part)
			print("curve\t%s\t%.9f\t%.9f\t%.9f" % [curve.resource_name, time, tuning.sample(curve.resource_name, time), curve.interpolate(part)])
		file_name = folder.get_next()

	var edited: String = tuning._read("res://edited.json")
	for text in [edited.left(2000), edited]:
		var file: File = File.new()
		var _status: int = file.open("res://shooter.baked.json", File.WRITE)
		file.store_string(text)
		file.close()
		print("reload=", tuning.reload_if_changed(), " ", tuning.number("bounces.squash.duration"))
	quit()
