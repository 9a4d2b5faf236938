#pragma once

#include "feelsmith/audio/clip.h"

#include <memory>
#include <span>

namespace feelsmith {

constexpr int kMixRate = 48'000;
constexpr int kMixChannels = 2;

/// Decibels below or above full scale; silence is −120.
double decibels(double gain);
double gainOf(double decibels);

/// How loud some sound was.
struct Loudness {
    float peak = 0;
    std::size_t clippedSamples = 0; ///< Moments at which either side was beyond full scale.

    void measure(std::span<const float> stereo);
};

/// Adds up clips, with no limiter to hide a mix that is too loud. The speakers and the offline render both
/// play what it makes, so what is measured is what is heard.
class Mixer {
public:
    void play(std::shared_ptr<const Clip> clip, float volume, float pitch);
    /// Loops a track, or none. The track that is playing keeps its place, also at volume 0.
    /// Returns whether the track is another one.
    bool setMusic(std::shared_ptr<const Clip> clip, float volume);
    /// Moves the music to where it is this long after its start.
    void seekMusic(double seconds);
    /// Ends every play of a clip.
    void stop(const Clip* clip) {
        std::erase_if(m_voices, [clip](const Voice& voice) { return voice.clip.get() == clip; });
    }
    bool isSilent() const { return m_voices.empty() && !m_music.clip; }

    /// Overwrites `stereo` with the next frames.
    void render(std::span<float> stereo);

private:
    struct Voice {
        std::shared_ptr<const Clip> clip;
        float volume = 1;
        double step = 1;  ///< Frames of the clip for each frame of the mix.
        double place = 0; ///< In frames of the clip.
    };

    static void add(Voice& voice, bool loops, std::span<float> stereo);

    std::vector<Voice> m_voices;
    Voice m_music;
};

} // namespace feelsmith
