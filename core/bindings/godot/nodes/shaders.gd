extends RefCounted
## Makes shaders that do what one of the game's does, and then a little more.

@warning_ignore_start("return_value_discarded")

const _BLEND_MODES: PackedStringArray = ["blend_mix", "blend_add", "blend_sub", "blend_mul", "blend_premul_alpha"]
const _LIGHT_MODES: PackedStringArray = ["", ", unshaded", ", light_only"]

static var _made: Dictionary[Array, Shader] = {}
static var _comments: RegEx = RegEx.create_from_string("(?s)//[^\\n]*|/\\*.*?\\*/")
static var _fragment: RegEx = RegEx.create_from_string("void\\s+fragment\\s*\\(\\s*\\)\\s*(\\{(?:[^{}]++|(?1))*\\})")


## [param last] ends the fragment function, and may read [code]feelsmith_colour[/code]. Null where that function
## may lie in an included file.
static func ending_with(code: String, last: String) -> Shader:
	var key: Array = [code, last]
	if not _made.has(key):
		var bare: String = _comments.sub(code, "", true)
		if _fragment.search(bare) == null and not "#include" in bare:
			bare += "\nvoid fragment() {}"
		var found: RegExMatch = _fragment.search(bare)
		_made[key] = Shader.new() if found else null
		if found:
			_made[key].code = "%suniform vec4 feelsmith_colour : source_color;\nvoid fragment() {\n%s\n%s\n}%s" % [
				bare.left(found.get_start()), found.get_string(1), last, bare.substr(found.get_end())
			]
	return _made[key]


## Of any shader material; else of a canvas item's, which may be none.
static func code_of(material: Material) -> String:
	if material is ShaderMaterial and (material as ShaderMaterial).shader:
		return (material as ShaderMaterial).shader.code
	var plain: CanvasItemMaterial = material as CanvasItemMaterial
	var modes: String = _BLEND_MODES[plain.blend_mode] + _LIGHT_MODES[plain.light_mode] if plain else "blend_mix"
	return "shader_type canvas_item;\nrender_mode %s;\n" % modes


## None but for a shader material.
static func parameters_of(material: Material) -> Array[StringName]:
	var parameters: Array[StringName] = []
	if material is ShaderMaterial and (material as ShaderMaterial).shader:
		for uniform: Dictionary in (material as ShaderMaterial).shader.get_shader_uniform_list():
			parameters.append(StringName(str(uniform.name)))
	return parameters
