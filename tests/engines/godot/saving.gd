extends "trial_2d.gd"
## Whether a capture is kept, and where it goes: from Godot's editor, or in a release build.

@warning_ignore_start("return_value_discarded")


func try_only_a_debug_build_captures_unasked() -> void:
	check("the outcome", world.save_capture("user://unasked.feelcap"), OK if OS.is_debug_build() else ERR_UNCONFIGURED)
	check("the file", FileAccess.file_exists("user://unasked.feelcap"), OS.is_debug_build())
	print("debug build: ", OS.is_debug_build())


func try_a_bare_name_goes_beside_the_baked_file_or_to_the_user() -> void:
	var folder: String = BAKED.get_base_dir() if OS.has_feature("editor") else "user://"
	world.captures_in_release = true
	world.baked_path = BAKED
	world.play("flash", hero)
	await frames(2)
	check("the outcomes", [world.save_capture("boss"), world.save_capture()], [OK, OK])
	check("the named file", FileAccess.file_exists(folder.path_join("boss.feelcap")))
	check("the dated file", " capture-2" in " " + " ".join(DirAccess.get_files_at(folder)))
	check("a missing folder", world.save_capture("user://no/such/folder.feelcap"), ERR_FILE_CANT_WRITE)


func try_no_seconds_keep_none() -> void:
	world.captures_in_release = true
	world.capture_seconds = 0.0
	world.baked_path = BAKED
	check("the outcome", world.save_capture(), ERR_UNCONFIGURED)
