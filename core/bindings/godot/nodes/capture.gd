extends RefCounted
## What a capture needs of Godot: a place on the disk, a screenshot, and names.

const _JPEG_QUALITY: float = 0.85


## The system's own path. A bare name lies in the folder.
static func file_for(path: String, folder: String) -> String:
	var file: String = path
	if file.is_empty():
		file = "capture-" + Time.get_datetime_string_from_system().replace(":", "-").replace("T", "-")
	if file.get_extension() != "feelcap":
		file += ".feelcap"
	return ProjectSettings.globalize_path(folder.path_join(file) if file == file.get_file() else file)


## Of the last frame that was drawn; empty where there is no display.
static func screenshot_of(viewport: Viewport) -> PackedByteArray:
	var image: Image = null if DisplayServer.get_name() == "headless" else viewport.get_texture().get_image()
	if image == null or image.is_empty():
		return PackedByteArray()
	image.convert(Image.FORMAT_RGB8)
	if viewport.use_hdr_2d:
		image.linear_to_srgb()
	return image.save_jpg_to_buffer(_JPEG_QUALITY)


## Godot calls the second instance of a scene "@Node2D@2"; that one goes by its scene.
static func name_of(node: Node) -> String:
	if not node.name.begins_with("@"):
		return node.name
	return node.scene_file_path.get_file().get_basename() if node.scene_file_path else node.get_class()
