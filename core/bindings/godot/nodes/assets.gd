extends RefCounted
## The baked file, and the pictures and sounds beside it.

@warning_ignore_start("return_value_discarded")

var baked_path: String = ""
## Why there is no baked file; empty if there is.
var refusal: String = ""
## The game runs from its project's folder, where files may change and need not have been imported.
var is_editable: bool = OS.has_feature("editor")
## Of animations and named channels, and the same as properties.
var names: Array[StringName] = []
var properties: Array[NodePath] = []
var screen_shader: String = ""
var textures: Array[Texture2D] = []

var _clips: Array[AudioStream] = []
var _clip_facts: Array = []
var _loops: Dictionary[AudioStream, AudioStream] = {}
var _loaded: Dictionary[String, Resource] = {}
var _times: Dictionary[String, int] = {}


func _init(path: String) -> void:
	baked_path = path
	if path.begins_with("uid://") and ResourceUID.has_id(ResourceUID.text_to_id(path)):
		baked_path = ResourceUID.get_id_path(ResourceUID.text_to_id(path))
	if path.is_empty():
		var script: Script = get_script()
		baked_path = script.resource_path.get_base_dir().get_base_dir()
		var found: Array = Array(DirAccess.get_files_at(baked_path)).filter(
			func(file: String) -> bool: return file.ends_with(".baked.json")
		)
		if found.size() != 1:
			refusal = "the folder has %d baked files; choose one as the world's baked_path" % found.size()
			return
		baked_path = baked_path.path_join(str(found[0]))
	if not FileAccess.file_exists(baked_path):
		refusal = "there is no such file" + ("" if is_editable else "; add its folder to the export's filters")


func have_changed() -> bool:
	for path: String in _times:
		if _time_of(path) != _times[path]:
			return true
	return false


## Loads what the runtime's tuning numbers, and forgets the rest.
func take(runtime: Object) -> void:
	var contents: Dictionary = runtime.call(&"contents")
	names.clear()
	properties.clear()
	for each: String in contents.names:
		names.append(StringName(each))
		properties.append(NodePath(each).get_as_property_path())
	screen_shader = contents.screen_shader
	var earlier: Dictionary[String, Resource] = _loaded
	_loaded = {}
	for path: String in earlier:
		if _time_of(path) != _times[path]:
			earlier[path] = null
	_times.clear()
	_loops.clear()
	textures.clear()
	for texture: Dictionary in contents.textures:
		var file: String = texture.file
		var width: int = texture.width
		var height: int = texture.height
		var pixels: PackedByteArray = texture.pixels
		if file.is_empty():
			textures.append(_texture_of(Image.create_from_data(width, height, false, Image.FORMAT_RGBA8, pixels)))
		else:
			textures.append(_load(file, earlier, _read_texture))
	_clips.clear()
	_clip_facts = contents.clips
	for facts: Dictionary in _clip_facts:
		var file: String = facts.file
		_clips.append(_load(file, earlier, _read_clip))


## Null where its file is missing.
func clip(number: int, loops: bool) -> AudioStream:
	var once: AudioStream = _clips[number]
	if once == null or not loops:
		return once
	if not _loops.has(once):
		var looping: AudioStream = once.duplicate()
		var facts: Dictionary = _clip_facts[number]
		var start: float = facts.loop_start
		var end: float = facts.loop_end
		var wave: AudioStreamWAV = looping as AudioStreamWAV
		if wave:
			wave.loop_mode = AudioStreamWAV.LOOP_FORWARD
			wave.loop_begin = roundi(start * wave.mix_rate)
			wave.loop_end = roundi((end if end > 0.0 else wave.get_length()) * wave.mix_rate)
		else:
			# The export has made a WAV of any whose loop ends early.
			looping.set(&"loop", true)
			looping.set(&"loop_offset", start)
		_loops[once] = looping
	return _loops[once]


func _load(file: String, earlier: Dictionary[String, Resource], read: Callable) -> Resource:
	var path: String = baked_path.get_base_dir().path_join(file)
	_times[path] = _time_of(path)
	_loaded[path] = earlier.get(path)
	if _loaded[path] == null and (FileAccess.file_exists(path) or ResourceLoader.exists(path)):
		_loaded[path] = read.call(path)
	if _loaded[path] == null:
		push_error("Feelsmith: %s is missing or cannot be read" % path)
	return _loaded[path]


func _time_of(path: String) -> int:
	return FileAccess.get_modified_time(path) if is_editable and FileAccess.file_exists(path) else 0


# An exported game has only what Godot made of a file.
func _read_texture(path: String) -> Texture2D:
	if FileAccess.file_exists(path):
		return _texture_of(Image.load_from_file(ProjectSettings.globalize_path(path)))
	var imported: Texture2D = load(path)
	return _texture_of(imported.get_image())


func _read_clip(path: String) -> AudioStream:
	var clip_once: AudioStream = null
	if not FileAccess.file_exists(path):
		clip_once = load(path).duplicate()
	elif path.ends_with(".wav"):
		clip_once = AudioStreamWAV.load_from_file(path)
	else:
		clip_once = AudioStreamOggVorbis.load_from_file(path)
	if clip_once:
		clip_once.set(&"loop_mode" if clip_once is AudioStreamWAV else &"loop", 0)
	return clip_once


# Premultiplied, so that clear pixels lend no colour to their neighbours. With no display there is no image.
func _texture_of(image: Image) -> Texture2D:
	if image == null:
		return PlaceholderTexture2D.new()
	image.decompress()
	image.convert(Image.FORMAT_RGBA8)
	image.premultiply_alpha()
	image.generate_mipmaps()
	return ImageTexture.create_from_image(image)
