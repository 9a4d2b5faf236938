extends RefCounted
## Lays the worlds' hit-stop and slow motion over the game's own [member Engine.time_scale].

@warning_ignore_start("return_value_discarded")

# Not 0, since physics and many scripts divide by the frame's time.
const _STOPPED: float = 0.00001

static var _wishes: Dictionary[int, float] = {}
static var _own: float = 1.0
static var _written: float = 1.0
static var _written_for_stop: float = NAN


static func games_own() -> float:
	# A script that saves the scale during a hit-stop, and later puts it back, means its own.
	if Engine.time_scale != _written and Engine.time_scale != _written_for_stop:
		_own = Engine.time_scale
		_written = _own
	return _own


## The slowest of all worlds' applies.
static func wish(world: Node, scale: float) -> void:
	if scale == 1.0 and _wishes.is_empty() and Engine.time_scale == _own:
		_written = _own
		return
	if scale == 1.0:
		_wishes.erase(world.get_instance_id())
	else:
		_wishes[world.get_instance_id()] = scale
	var slowest: float = 1.0 if _wishes.is_empty() else INF
	for id: int in _wishes:
		slowest = minf(slowest, _wishes[id])
	_written = games_own() * maxf(slowest, _STOPPED)
	if slowest <= _STOPPED and _written > 0.0:
		_written_for_stop = _written
	Engine.time_scale = _written
