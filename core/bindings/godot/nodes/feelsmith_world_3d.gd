class_name FeelsmithWorld3D
extends FeelsmithWorld
## Plays the cues of a Feelsmith preset on any [Node3D], and on the [Control]s of the HUD.

## The length of one of the preset's units. It is read when the world enters the tree, as is the front.
@export_range(0.01, 10.0, 0.01, "or_greater", "suffix:m") var unit: float = 1.0
## Which of a node's own axes it faces along. Imported characters mostly face +Z.
@export var front: Vector3 = Vector3.FORWARD
## What the camera looks at, such as the player. Sounds and shakes that have a range fade with their distance
## from the middle of the picture, at its depth.
@export var subject: Node3D = null
## That depth, when there is no subject.
@export_range(0.1, 100.0, 0.1, "or_greater", "suffix:m") var focus_distance: float = 10.0

var _eye: Transform3D = Transform3D.IDENTITY
var _depth: float = 0.0
var _height: float = 0.0
var _moved_camera: Camera3D = null


func _is_flat() -> bool:
	return false


func _unit() -> float:
	return unit


func _front() -> Vector3:
	return front


func _look(into: Object) -> void:
	var camera: Camera3D = get_viewport().get_camera_3d()
	var pixels: Vector2 = get_viewport().get_visible_rect().size
	var is_parallel: bool = camera == null or camera.projection == Camera3D.PROJECTION_ORTHOGONAL
	_eye = camera.get_camera_transform() if camera else Transform3D.IDENTITY
	_depth = focus_distance
	if is_instance_valid(subject) and subject.is_inside_tree():
		_depth = maxf((_eye.origin - subject.global_position).dot(_eye.basis.z), 0.1 * unit)
	_height = _depth
	if camera and is_parallel:
		_height = camera.size * (pixels.y / pixels.x if camera.keep_aspect == Camera3D.KEEP_WIDTH else 1.0)
	elif camera:
		_height = 2.0 * _depth / camera.get_camera_projection().y.y
	var focus: Vector3 = _eye.origin - _eye.basis.z * _depth
	into.call(&"look", focus, _eye.basis.x, _eye.basis.y, _height, 0.0 if is_parallel else _depth, pixels)


func _move_camera(frame: Dictionary) -> void:
	if is_instance_valid(_moved_camera) and _moved_camera.is_inside_tree():
		_show(_moved_camera, Transform3D.IDENTITY, 1.0)
	_moved_camera = get_viewport().get_camera_3d() if frame.get(&"camera_moves", false) else null
	if _moved_camera:
		var right: Vector3 = frame.right
		var up: Vector3 = frame.up
		var focus: Vector3 = frame.focus
		var height: float = frame.height
		var moved: Transform3D = Transform3D(right, up, right.cross(up), focus + right.cross(up) * _depth)
		_show(_moved_camera, _eye.affine_inverse() * moved, height / _height)


func _show(camera: Camera3D, change: Transform3D, widening: float) -> void:
	var rid: RID = camera.get_camera_rid()
	RenderingServer.camera_set_transform(rid, camera.get_camera_transform() * change)
	match camera.projection:
		Camera3D.PROJECTION_PERSPECTIVE:
			var degrees: float = rad_to_deg(2.0 * atan(tan(deg_to_rad(camera.fov) / 2.0) * widening))
			RenderingServer.camera_set_perspective(rid, degrees, camera.near, camera.far)
		Camera3D.PROJECTION_ORTHOGONAL:
			RenderingServer.camera_set_orthogonal(rid, camera.size * widening, camera.near, camera.far)
		Camera3D.PROJECTION_FRUSTUM:
			RenderingServer.camera_set_frustum(rid, camera.size * widening, camera.frustum_offset, camera.near, camera.far)
