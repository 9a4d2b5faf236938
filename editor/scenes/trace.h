#pragma once

#include "feelsmith/effects/frame/frame.h"
#include "feelsmith/schema/json.h"

namespace feelsmith {

class Playthrough;

/// Calls `visit("WHO.CHANNEL", value)` for each channel of a playthrough's frame that is off rest. A position
/// counts from where its object was created.
void forEachChannel(const Playthrough& playthrough, const Frame& frame, const ChannelVisitor& visit);

/// The last tick as `{"tick", "channels", "texts", "quads"}`. `frame` is for its own use.
Json traceOf(const Playthrough& playthrough, Frame& frame);

} // namespace feelsmith
