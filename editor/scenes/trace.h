#pragma once

#include "feelsmith/effects/frame/frame.h"
#include "feelsmith/schema/json.h"

namespace feelsmith {

class SceneRun;

/// Calls `visit("WHO.CHANNEL", value)` for each channel of a run's frame that is off rest. A position counts
/// from where its object was created.
void forEachChannel(const SceneRun& run, const Frame& frame, const ChannelVisitor& visit);

/// The last tick as `{"tick", "channels", "texts", "quads"}`. `frame` is for its own use.
Json traceOf(const SceneRun& run, Frame& frame);

} // namespace feelsmith
