extends CanvasLayer
## Runs the runtime's screen shader over the finished picture, while that would change anything.

@warning_ignore_start("return_value_discarded")

const _SHADER: String = """
shader_type canvas_item;
render_mode unshaded, blend_disabled;
uniform sampler2D picture : hint_screen_texture, repeat_disable, filter_linear;
uniform vec4 uniforms[76];
uniform bool is_linear; // The picture holds light, as with HDR 2D.
vec3 seen(vec2 uv) {
	vec3 light = textureLod(picture, uv, 0.0).rgb;
	return is_linear ? mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, light * 12.92, step(light, vec3(0.0031308))) : light;
}
#define FS_UNIFORM(i) uniforms[i]
#define FS_SAMPLE(uv) seen(uv)
%s
void fragment() {
	vec3 colour = fs_screen(SCREEN_UV);
	vec3 light = mix(pow((colour + 0.055) / 1.055, vec3(2.4)), colour / 12.92, step(colour, vec3(0.04045)));
	COLOR = vec4(is_linear ? light : colour, textureLod(picture, SCREEN_UV, 0.0).a);
}
"""

static var _shader: Shader = null

var _material: ShaderMaterial = ShaderMaterial.new()


func _init(body: String, above: int) -> void:
	if _shader == null:
		_shader = Shader.new()
		_shader.code = _SHADER % body
	_material.shader = _shader
	layer = above
	visible = false
	# Without it, the picture would be one that a shader of the game's has copied earlier.
	var copy: BackBufferCopy = BackBufferCopy.new()
	copy.copy_mode = BackBufferCopy.COPY_MODE_VIEWPORT
	add_child(copy)
	var cover: ColorRect = ColorRect.new()
	cover.material = _material
	cover.mouse_filter = Control.MOUSE_FILTER_IGNORE
	cover.set_anchors_preset(Control.PRESET_FULL_RECT)
	add_child(cover)


func show_frame(frame: Dictionary) -> void:
	visible = frame.has_screen_pass
	if visible:
		_material.set_shader_parameter(&"uniforms", frame.uniforms)
		_material.set_shader_parameter(&"is_linear", get_viewport().use_hdr_2d)
