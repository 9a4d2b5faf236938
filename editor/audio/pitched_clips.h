#pragma once

#include "feelsmith/audio/clip.h"

#include <map>
#include <memory>
#include <mutex>

namespace feelsmith {

/// Keeps short clips as they sound at a pitch, for work that mixes nearly the same scene many times over.
/// Any thread may ask.
class PitchedClips {
public:
    /// At the mixer's rate. Null for a long clip, and for any new one once there is no more room.
    std::shared_ptr<const Clip> at(const std::shared_ptr<const Clip>& clip, float pitch);

private:
    std::mutex m_mutex;
    std::map<std::pair<std::shared_ptr<const Clip>, float>, std::shared_ptr<const Clip>> m_clips;
    std::size_t m_bytes = 0;
};

} // namespace feelsmith
