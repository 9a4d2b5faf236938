extends Node
## Draws a frame's batches, each as one mesh.

@warning_ignore_start("return_value_discarded")

# A batch's place, and the bits of its manner.
enum Place { SCENE, BEHIND, OVER, BEHIND_HUD, HUD }
enum Manner { NEAREST = 1, REPEATS = 2, ADDITIVE = 4 }

const _SHADER_2D: String = """
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;
uniform float cover; // 0 adds to what is behind.
varying vec4 tint;
void vertex() {
	tint = COLOR;
}
void fragment() {
	vec4 texel = texture(TEXTURE, UV, -0.6);
	COLOR = vec4(texel.rgb * tint.rgb, texel.a * cover) * tint.a;
}
"""
const _SHADER_3D: String = """
shader_type spatial;
render_mode unshaded, skip_vertex_transform, cull_disabled, depth_draw_never, fog_disabled, %s;
uniform sampler2D picture : %s, %s;
void vertex() {
	VERTEX = (MODELVIEW_MATRIX * vec4(VERTEX, 1.0)).xyz + vec3(UV2, 0.0);
}
void fragment() {
	vec4 texel = texture(picture, UV, -0.6);
	vec3 colour = texel.rgb / max(texel.a, 0.0001) * COLOR.rgb;
	vec3 light = mix(pow((colour + 0.055) / 1.055, vec3(2.4)), colour / 12.92, step(colour, vec3(0.04045)));
	ALBEDO = OUTPUT_IS_SRGB ? colour : light;
	ALPHA = texel.a * COLOR.a;
}
"""
const _EVERYWHERE: AABB = AABB(Vector3.ONE * -1e7, Vector3.ONE * 2e7)
const _OVER_THE_SCENE: int = 1000 # A z-index.

class Sheet:
	var node: Node
	var mesh: ArrayMesh = ArrayMesh.new()
	var material: ShaderMaterial = ShaderMaterial.new()
	var room: int = 0
	var bytes: int = 0 # Of the positions that are in use.
	var texture: Texture2D
	var manner: int

class Pile:
	var holder: Node
	var sheets: Array[Sheet] = []
	var used: int = 0
	var shown: int = 0

static var _shaders: Dictionary[String, Shader] = {}

var _piles: Array[Pile] = [] # By place.
var _is_empty: bool = true


func _init(is_flat: bool, hud_layer: int) -> void:
	_add_pile(Node.new())
	_add_pile(_at_z(-1))
	if is_flat:
		_add_pile(_at_z(_OVER_THE_SCENE))
	else:
		_add_pile(_at_layer(-1))
	_add_pile(_at_layer(0))
	_add_pile(_at_layer(hud_layer))


func show_frame(frame: Dictionary, textures: Array[Texture2D]) -> void:
	var batches: Array = frame.batches
	if _is_empty and batches.is_empty():
		return
	_is_empty = batches.is_empty()
	for batch: Dictionary in batches:
		var texture: Texture2D = textures[batch.texture]
		var manner: int = batch.manner
		if texture:
			var sheet: Sheet = _next_sheet(_piles[batch.place])
			_fill(sheet, batch)
			if sheet.texture != texture or sheet.manner != manner:
				_paint(sheet, texture, manner)
	for pile: Pile in _piles:
		if pile.used != pile.shown:
			for index: int in pile.sheets.size():
				pile.sheets[index].node.set(&"visible", index < pile.used)
		pile.shown = pile.used
		pile.used = 0


func _at_z(z_index: int) -> Node2D:
	var holder: Node2D = Node2D.new()
	holder.z_index = z_index
	return holder


func _at_layer(layer: int) -> CanvasLayer:
	var holder: CanvasLayer = CanvasLayer.new()
	holder.layer = layer
	return holder


func _add_pile(holder: Node) -> void:
	_piles.append(Pile.new())
	_piles[-1].holder = holder
	add_child(holder)


func _next_sheet(pile: Pile) -> Sheet:
	if pile.used == pile.sheets.size():
		var sheet: Sheet = Sheet.new()
		sheet.mesh.custom_aabb = _EVERYWHERE
		if pile == _piles[Place.SCENE]:
			sheet.node = MeshInstance3D.new()
			sheet.node.set(&"material_override", sheet.material)
			sheet.node.set(&"cast_shadow", GeometryInstance3D.SHADOW_CASTING_SETTING_OFF)
			sheet.material.render_priority = mini(1 + pile.used, Material.RENDER_PRIORITY_MAX)
		else:
			sheet.node = MeshInstance2D.new()
			sheet.node.set(&"material", sheet.material)
		sheet.node.set(&"mesh", sheet.mesh)
		pile.holder.add_child(sheet.node)
		pile.sheets.append(sheet)
	pile.used += 1
	return pile.sheets[pile.used - 1]


# A mesh keeps its size, and the quads that it has no use for are collapsed.
func _fill(sheet: Sheet, batch: Dictionary) -> void:
	var quads: int = batch.quads
	if quads > sheet.room:
		_grow(sheet, nearest_po2(maxi(quads, 64)))
	var positions: PackedByteArray = batch.positions
	var attributes: PackedByteArray = batch.attributes
	var bytes: int = positions.size()
	positions.resize(maxi(bytes, sheet.bytes))
	# The mesh's own calls would also have its node drawn anew.
	RenderingServer.mesh_surface_update_vertex_region(sheet.mesh.get_rid(), 0, 0, positions)
	RenderingServer.mesh_surface_update_attribute_region(sheet.mesh.get_rid(), 0, 0, attributes)
	sheet.bytes = bytes


func _grow(sheet: Sheet, room: int) -> void:
	var corners: PackedInt32Array = PackedInt32Array()
	for first: int in range(0, 4 * room, 4):
		corners.append_array([first, first + 1, first + 2, first, first + 2, first + 3])
	var colours: PackedColorArray = PackedColorArray()
	var places: PackedVector2Array = PackedVector2Array()
	colours.resize(4 * room)
	places.resize(4 * room)
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = places
	arrays[Mesh.ARRAY_COLOR] = colours
	arrays[Mesh.ARRAY_TEX_UV] = places
	arrays[Mesh.ARRAY_INDEX] = corners
	if sheet.node is MeshInstance3D:
		var positions: PackedVector3Array = PackedVector3Array()
		positions.resize(4 * room)
		arrays[Mesh.ARRAY_VERTEX] = positions
		arrays[Mesh.ARRAY_TEX_UV2] = places
	sheet.mesh.clear_surfaces()
	sheet.mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], {}, Mesh.ARRAY_FLAG_USE_DYNAMIC_UPDATE)
	sheet.room = room


func _paint(sheet: Sheet, texture: Texture2D, manner: int) -> void:
	sheet.texture = texture
	sheet.manner = manner
	var is_nearest: bool = manner & Manner.NEAREST
	var repeats: bool = manner & Manner.REPEATS
	var is_additive: bool = manner & Manner.ADDITIVE
	var code: String = _SHADER_2D
	var flat: MeshInstance2D = sheet.node as MeshInstance2D
	if flat == null:
		code = _SHADER_3D % [
			"blend_add" if is_additive else "blend_mix",
			"filter_nearest" if is_nearest else "filter_linear_mipmap",
			"repeat_enable" if repeats else "repeat_disable",
		]
	if not _shaders.has(code):
		_shaders[code] = Shader.new()
		_shaders[code].code = code
	if sheet.material.shader != _shaders[code]:
		sheet.material.shader = _shaders[code]
	if flat == null:
		sheet.material.set_shader_parameter(&"picture", texture)
		return
	sheet.material.set_shader_parameter(&"cover", 0.0 if is_additive else 1.0)
	flat.texture = texture
	flat.texture_repeat = CanvasItem.TEXTURE_REPEAT_ENABLED if repeats else CanvasItem.TEXTURE_REPEAT_DISABLED
	flat.texture_filter = (
		CanvasItem.TEXTURE_FILTER_NEAREST if is_nearest else CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	)
