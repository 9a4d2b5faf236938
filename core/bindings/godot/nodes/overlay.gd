extends RefCounted
## Lays values over the game's own properties, frame by frame. What the game writes meanwhile becomes the value
## underneath, and is what comes back.

@warning_ignore_start("return_value_discarded")

class Laid:
	var id: int
	var property: NodePath
	var own: Variant
	var shown: Variant
	var is_current: bool

var _all: Array[Laid] = []
var _by_object: Dictionary[int, Dictionary] = {}


## The value to build on, for the [method lay] that must follow. A path that starts with a colon makes no garbage.
func under(object: Object, property: NodePath) -> Variant:
	var id: int = object.get_instance_id()
	if not _by_object.has(id):
		_by_object[id] = {}
	var laid: Laid = _by_object[id].get(property)
	if laid == null:
		laid = Laid.new()
		laid.id = id
		laid.property = property
		_by_object[id][property] = laid
		_all.append(laid)
	var now: Variant = object.get_indexed(property)
	if not is_same(now, laid.shown):
		laid.own = now
	return now if laid.is_current else laid.own


func lay(object: Object, property: NodePath, value: Variant) -> void:
	var laid: Laid = _by_object[object.get_instance_id()][property]
	object.set_indexed(property, value)
	laid.shown = object.get_indexed(property)
	laid.is_current = true


func add(object: Object, property: NodePath, value: float) -> void:
	lay(object, property, under(object, property) + value)


func multiply(object: Object, property: NodePath, value: Variant) -> void:
	lay(object, property, under(object, property) * value)


## Puts back all that was not laid since the last call.
func finish() -> void:
	for index: int in range(_all.size() - 1, -1, -1):
		var laid: Laid = _all[index]
		if not laid.is_current:
			var object: Object = instance_from_id(laid.id)
			if object and is_same(object.get_indexed(laid.property), laid.shown):
				object.set_indexed(laid.property, laid.own)
			_by_object[laid.id].erase(laid.property)
			if _by_object[laid.id].is_empty():
				_by_object.erase(laid.id)
			_all[index] = _all[-1]
			_all.pop_back()
		laid.is_current = false
