extends RefCounted
## Gives each of a preset's buses its volume and muffling: on the project's bus of that name, so that the game's
## own sounds there follow too, or else on a new one. They go again with the last world that has them.

@warning_ignore_start("return_value_discarded")

class Bus:
	var name: String
	var is_ours: bool
	var gain: AudioEffectAmplify = AudioEffectAmplify.new()
	var filter: AudioEffectLowPassFilter = AudioEffectLowPassFilter.new()

static var _wishes: Dictionary[int, Array] = {}
static var _buses: Dictionary[String, Bus] = {}


static func name_in_project(bus: String) -> String:
	for index: int in AudioServer.bus_count:
		if AudioServer.get_bus_name(index).nocasecmp_to(bus) == 0:
			return AudioServer.get_bus_name(index)
	return bus


## Of several worlds' wishes for one bus, the quietest and the most muffled apply.
static func wish(speaker: Node, levels: Array, usual_bus: StringName) -> void:
	_wishes[speaker.get_instance_id()] = levels
	if levels.is_empty():
		_wishes.erase(speaker.get_instance_id())
	var least: Dictionary[String, Vector2] = {}
	for wishes: Array in _wishes.values():
		for level: Dictionary in wishes:
			var key: String = str(level.name).to_lower()
			var volume: float = level.volume
			var cutoff: float = level.cutoff
			least[key] = Vector2(volume, cutoff).min(least[key] if least.has(key) else Vector2.INF)
			if not _buses.has(key):
				_buses[key] = _open(name_in_project(str(level.name)), usual_bus)
	for key: String in _buses.keys():
		var bus: Bus = _buses[key]
		if least.has(key):
			bus.gain.volume_db = linear_to_db(maxf(least[key].x, 0.00001))
			bus.filter.cutoff_hz = minf(least[key].y, 20000.0)
			if _slot_of(bus, bus.filter) >= 0:
				AudioServer.set_bus_effect_enabled(AudioServer.get_bus_index(bus.name), _slot_of(bus, bus.filter), is_finite(least[key].y))
		else:
			_close(bus)
			_buses.erase(key)


static func _open(bus_name: String, send: StringName) -> Bus:
	var bus: Bus = Bus.new()
	bus.name = bus_name
	bus.is_ours = AudioServer.get_bus_index(bus_name) < 0
	if bus.is_ours:
		AudioServer.add_bus()
		AudioServer.set_bus_name(AudioServer.bus_count - 1, bus_name)
		AudioServer.set_bus_send(AudioServer.bus_count - 1, send)
	AudioServer.add_bus_effect(AudioServer.get_bus_index(bus_name), bus.gain)
	AudioServer.add_bus_effect(AudioServer.get_bus_index(bus_name), bus.filter)
	return bus


static func _close(bus: Bus) -> void:
	for effect: AudioEffect in [bus.filter, bus.gain]:
		if _slot_of(bus, effect) >= 0:
			AudioServer.remove_bus_effect(AudioServer.get_bus_index(bus.name), _slot_of(bus, effect))
	if bus.is_ours and AudioServer.get_bus_index(bus.name) >= 0:
		AudioServer.remove_bus(AudioServer.get_bus_index(bus.name))


# -1 once the game has loaded another layout.
static func _slot_of(bus: Bus, effect: AudioEffect) -> int:
	var index: int = AudioServer.get_bus_index(bus.name)
	for slot: int in AudioServer.get_bus_effect_count(index) if index >= 0 else 0:
		if AudioServer.get_bus_effect(index, slot) == effect:
			return slot
	return -1
