#pragma once

#include "feelsmith/audio/clip.h"

#include <memory>
#include <span>

struct soxr;

namespace feelsmith {

/// One play of a clip at another rate or pitch. What would lie above half the new rate is filtered out.
class ClipStream {
public:
    /// It begins `from` seconds into the play. The clip must have frames.
    ClipStream(std::shared_ptr<const Clip> clip, int rate, double pitch, bool loops, double from);
    // The resampler points back at it.
    ClipStream(const ClipStream&) = delete;
    ClipStream& operator=(const ClipStream&) = delete;

    /// Writes the next frames, with the clip's channels, and returns how many. They are fewer only at the
    /// end.
    std::size_t read(std::span<float> samples);
    bool hasEnded() const { return m_ended; }

private:
    /// The clip's own next samples, as far as they run on without a jump.
    std::span<const float> take(std::size_t mostFrames);

    std::shared_ptr<const Clip> m_clip;
    LoopPoints m_loop; ///< Of a play that does not loop, an empty one at the end.
    std::size_t m_frame = 0;
    bool m_ended = false;
    std::unique_ptr<soxr, void (*)(soxr*)> m_resampler; ///< Null where the clip plays as it is.
};

} // namespace feelsmith
