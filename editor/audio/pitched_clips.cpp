#include "feelsmith/audio/pitched_clips.h"

#include "feelsmith/audio/mixer.h"

namespace feelsmith {

std::shared_ptr<const Clip> PitchedClips::at(const std::shared_ptr<const Clip>& clip, float pitch) {
    constexpr double kLongestSeconds = 3;
    constexpr std::size_t kMostBytes = std::size_t{64} << 20U;
    const double seconds = clip->seconds() / pitch;
    std::unique_lock lock(m_mutex);
    if (const auto known = m_clips.find({clip, pitch}); known != m_clips.end()) {
        return known->second;
    }
    if (seconds > kLongestSeconds || m_bytes > kMostBytes) {
        return nullptr;
    }
    lock.unlock();
    constexpr std::size_t kSpareFrames = 16; // The resampler rounds the length.
    Clip made{kMixRate, clip->channels};
    made.samples.resize((static_cast<std::size_t>(seconds * kMixRate) + kSpareFrames) * made.channels);
    made.samples.resize(ClipStream(clip, kMixRate, pitch, false, 0).read(made.samples) * made.channels);
    lock.lock();
    m_bytes += made.samples.size() * sizeof(float);
    return m_clips.try_emplace({clip, pitch}, std::make_shared<const Clip>(std::move(made))).first->second;
}

} // namespace feelsmith
