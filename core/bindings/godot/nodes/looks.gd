extends RefCounted
## Flashes nodes, and tints and fades them in 3D, over their own materials. The copies that do it go to the
## RenderingServer alone, so the game's materials stay as they are, however many nodes share them.

@warning_ignore_start("return_value_discarded", "inferred_declaration")

const Overlay := preload("overlay.gd")
const Shaders := preload("shaders.gd")

const _FLASH_2D: String = "COLOR.rgb = mix(COLOR.rgb, feelsmith_colour.rgb, feelsmith_colour.a);"
const _TINT_3D: String = "ALBEDO *= feelsmith_colour.rgb;"
const _FADE_3D: String = _TINT_3D + " ALPHA *= feelsmith_colour.a;"
const _FLASH_3D: String = """
shader_type spatial;
render_mode unshaded, cull_%s, depth_draw_never, fog_disabled;
uniform sampler2D mask : hint_default_white, filter_nearest;
uniform int billboard;
void vertex() {
	if (billboard != 0) {
		vec3 up = billboard == 2 ? vec3(0.0, 1.0, 0.0) : INV_VIEW_MATRIX[1].xyz;
		vec3 right = normalize(cross(up, INV_VIEW_MATRIX[2].xyz));
		MODELVIEW_MATRIX = VIEW_MATRIX * mat4(vec4(right * length(MODEL_MATRIX[0].xyz), 0.0),
			vec4(up * length(MODEL_MATRIX[1].xyz), 0.0), vec4(cross(right, up), 0.0), MODEL_MATRIX[3]);
	}
}
"""
const _FLASH_3D_END: String = "ALBEDO = feelsmith_colour.rgb; ALPHA = feelsmith_colour.a * texture(mask, UV).a;"

enum Use { FLASH_2D, TINT, FADE, FLASH_FRONT, FLASH_BOTH_SIDES }

const _ENDINGS: PackedStringArray = [_FLASH_2D, _TINT_3D, _FADE_3D, _FLASH_3D_END, _FLASH_3D_END]

class Copy:
	var source: Material
	var use: Use
	var material: Material # Null where the source's shader cannot be added to.
	var parameters: Array[StringName] = [] # The source's.

# The copies of one node that draws.
class Coat:
	var id: int
	var copies: Array[Copy] = []
	var is_current: bool

var _overlay: Overlay
var _coats: Array[Coat] = []
var _coats_by_id: Dictionary[int, Coat] = {}
# By their use, copies that are made from no material, since flashes are many and short.
var _spares: Array[Array] = [[], [], [], [], []]


func _init(overlay: Overlay) -> void:
	_overlay = overlay


## A node and all that hangs from it.
func dress(node: Node, look: Dictionary) -> void:
	var flash: Color = look.flash
	if node is CanvasItem:
		if flash.a > 0.0:
			_flash_item(node as CanvasItem, flash)
		return
	var tint: Color = look.tint
	if flash.a > 0.0 or tint != Color.WHITE:
		_dress_model(node, tint, flash)


## Undresses all that was not dressed since the last call.
func finish() -> void:
	for index: int in range(_coats.size() - 1, -1, -1):
		var coat: Coat = _coats[index]
		if coat.is_current:
			coat.is_current = false
			continue
		var node: Object = instance_from_id(coat.id)
		if node is CanvasItem:
			var item: CanvasItem = node
			RenderingServer.canvas_item_set_material(item.get_canvas_item(), _rid_of(item.material))
			RenderingServer.canvas_item_set_use_parent_material(item.get_canvas_item(), item.use_parent_material)
		elif node:
			_dress_geometry(node as GeometryInstance3D, Color.WHITE, Color.TRANSPARENT)
		for copy: Copy in coat.copies:
			if copy.source == null:
				_spares[copy.use].append(copy)
		_coats_by_id.erase(coat.id)
		_coats[index] = _coats[-1]
		_coats.pop_back()


func _rid_of(material: Material) -> RID:
	return material.get_rid() if material else RID()


func _copy_for(node: Node, source: Material, use: Use) -> Copy:
	var coat: Coat = _coats_by_id.get(node.get_instance_id())
	if coat == null:
		coat = Coat.new()
		coat.id = node.get_instance_id()
		_coats_by_id[coat.id] = coat
		_coats.append(coat)
	coat.is_current = true
	for copy: Copy in coat.copies:
		if copy.source == source and copy.use == use:
			return copy
	coat.copies.append(_spares[use].pop_back() if source == null and not _spares[use].is_empty() else _copy_of(source, use))
	return coat.copies[-1]


func _copy_of(source: Material, use: Use) -> Copy:
	var copy: Copy = Copy.new()
	copy.source = source
	copy.use = use
	if (use == Use.TINT or use == Use.FADE) and not source is ShaderMaterial:
		copy.material = source.duplicate() if source is BaseMaterial3D else StandardMaterial3D.new()
		return copy
	var code: String = Shaders.code_of(source)
	if use >= Use.FLASH_FRONT:
		code = _FLASH_3D % ("back" if use == Use.FLASH_FRONT else "disabled")
	var shader: Shader = Shaders.ending_with(code, _ENDINGS[use])
	if shader:
		copy.material = ShaderMaterial.new()
		copy.material.set(&"shader", shader)
		copy.parameters = Shaders.parameters_of(source)
	return copy


# The source itself where its shader cannot be added to.
func _shaded(node: Node, source: Material, use: Use, colour: Color) -> Material:
	var copy: Copy = _copy_for(node, source, use)
	var material: ShaderMaterial = copy.material
	if material == null:
		return source
	for parameter: StringName in copy.parameters:
		material.set_shader_parameter(parameter, (source as ShaderMaterial).get_shader_parameter(parameter))
	material.set_shader_parameter(&"feelsmith_colour", colour)
	return material


func _flash_item(item: CanvasItem, flash: Color) -> void:
	# The materials of the others draw their children, which flash by themselves.
	if not item is CanvasGroup and item.clip_children == CanvasItem.CLIP_CHILDREN_DISABLED:
		var lender: CanvasItem = item
		while lender.use_parent_material and lender.get_parent() is CanvasItem:
			lender = lender.get_parent()
			RenderingServer.canvas_item_set_use_parent_material(item.get_canvas_item(), false)
		RenderingServer.canvas_item_set_material(
			item.get_canvas_item(), _shaded(item, lender.material, Use.FLASH_2D, flash).get_rid()
		)
	for index: int in item.get_child_count(true):
		var child: CanvasItem = item.get_child(index, true) as CanvasItem
		if child and not child.top_level:
			_flash_item(child, flash)


func _dress_model(node: Node, tint: Color, flash: Color) -> void:
	if node is Label3D:
		var own: Color = _overlay.under(node, ^":modulate")
		_overlay.lay(node, ^":modulate", (own * tint).lerp(Color(flash, own.a * tint.a), flash.a))
	elif node is GeometryInstance3D and not (node is GPUParticles3D or node is CPUParticles3D):
		if node is SpriteBase3D and (node as SpriteBase3D).material_override == null:
			_overlay.multiply(node, ^":modulate", tint)
		_dress_geometry(node as GeometryInstance3D, tint, flash)
	for index: int in node.get_child_count(true):
		var child: Node3D = node.get_child(index, true) as Node3D
		if child and not child.top_level:
			_dress_model(child, tint, flash)


func _dress_geometry(geometry: GeometryInstance3D, tint: Color, flash: Color) -> void:
	var override: Material = geometry.material_override
	var instance: RID = geometry.get_instance()
	var over: Material = geometry.material_overlay
	if flash.a > 0.0:
		over = _flashed(geometry, Color(flash, flash.a * tint.a))
	RenderingServer.instance_geometry_set_material_overlay(instance, _rid_of(over))
	if override:
		RenderingServer.instance_geometry_set_material_override(instance, _tinted(geometry, override, tint).get_rid())
		return
	var mesh: Mesh = _mesh_of(geometry)
	var model: MeshInstance3D = geometry as MeshInstance3D
	for surface: int in mesh.get_surface_count() if mesh else 0:
		var shown: Material = model.get_surface_override_material(surface) if model else null
		if tint != Color.WHITE:
			shown = _tinted(geometry, shown if shown else mesh.surface_get_material(surface), tint)
		RenderingServer.instance_set_surface_override_material(instance, surface, _rid_of(shown))


func _mesh_of(geometry: GeometryInstance3D) -> Mesh:
	if geometry is MeshInstance3D:
		return (geometry as MeshInstance3D).mesh
	if not geometry.is_class("CSGShape3D"):
		return null
	var made: Array = geometry.call(&"get_meshes")
	return made[1] if not made.is_empty() else null


func _tinted(geometry: GeometryInstance3D, source: Material, tint: Color) -> Material:
	if tint == Color.WHITE:
		return source
	var fades: bool = tint.a < 1.0
	if source is ShaderMaterial:
		return _shaded(geometry, source, Use.FADE if fades else Use.TINT, tint)
	var plain: BaseMaterial3D = source as BaseMaterial3D
	var copy: BaseMaterial3D = _copy_for(geometry, source, Use.FADE if fades else Use.TINT).material
	copy.albedo_color = plain.albedo_color * tint if plain else tint
	if fades and copy.transparency != BaseMaterial3D.TRANSPARENCY_ALPHA:
		copy.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		copy.depth_draw_mode = BaseMaterial3D.DEPTH_DRAW_ALWAYS # Or its far side would show through.
	return copy


func _flashed(geometry: GeometryInstance3D, flash: Color) -> Material:
	var sprite: SpriteBase3D = geometry as SpriteBase3D
	var copy: ShaderMaterial = _shaded(geometry, null, Use.FLASH_BOTH_SIDES if sprite else Use.FLASH_FRONT, flash)
	copy.set_shader_parameter(&"mask", _outline_of(geometry))
	if sprite:
		copy.set_shader_parameter(&"billboard", int(sprite.billboard))
	if copy.render_priority != 1:
		copy.render_priority = 1
	if copy.next_pass != geometry.material_overlay:
		copy.next_pass = geometry.material_overlay
	return copy


# The picture whose alpha cuts it out, if it has just one.
func _outline_of(geometry: GeometryInstance3D) -> Texture2D:
	if geometry is Sprite3D:
		return (geometry as Sprite3D).texture
	var animated: AnimatedSprite3D = geometry as AnimatedSprite3D
	if animated and animated.sprite_frames:
		return animated.sprite_frames.get_frame_texture(animated.animation, animated.frame)
	var model: MeshInstance3D = geometry as MeshInstance3D
	if model and model.mesh and model.mesh.get_surface_count() == 1:
		var plain: BaseMaterial3D = model.get_active_material(0) as BaseMaterial3D
		if plain and plain.transparency != BaseMaterial3D.TRANSPARENCY_DISABLED:
			return plain.albedo_texture
	return null
