#pragma once

#include "feelsmith/effects/event.h"
#include "feelsmith/effects/frame/channels.h"
#include "feelsmith/effects/frame/draw_list.h"
#include "feelsmith/effects/frame/view.h"

#include <functional>

namespace feelsmith {

struct EffectsTuning;

/// An object, to be drawn once more as it stood a moment ago.
struct Afterimage {
    PosedObject past;
    Vec3 facing;
    Ref entry;
};

/// All that leaves the runtime. Keep one and fill it again: it allocates only while it grows.
struct Frame {
    std::shared_ptr<const EffectsTuning> tuning; ///< Its directory numbers the textures, clips and names.
    View view; ///< The one that it was drawn for, with the camera's channels applied.
    Channels channels;
    std::vector<PosedObject> poses; ///< Of the objects that an effect is running on; the rest are at rest.
    std::vector<NamedValue> values; ///< Those that are left out are 0.
    std::vector<BusLevel> buses;
    DrawList quads;
    std::vector<Afterimage> afterimages; ///< Oldest first.
    std::vector<Event> events;           ///< Of the ticks that the last `advance` or `step` ran.
    std::vector<Push> pushes;
};

/// Adds everything in a frame but its events. Assets count by their entry, never by their path.
void hashPicture(const Frame& frame, const Directory& directory, Hasher& hash);
void hashEvents(std::span<const Event> events, const Directory& directory, Hasher& hash);

/// Calls `visit(name, offset from rest, or multiplier)` for each channel of a pose that is off rest, and for
/// each of those that belong to no object.
using ChannelVisitor = std::function<void(std::string_view name, float value)>;
void forEachChannel(const Pose& pose, const ChannelVisitor& visit);
void forEachChannel(const Channels& channels, const ChannelVisitor& visit);

} // namespace feelsmith
