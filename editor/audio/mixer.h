#pragma once

#include "feelsmith/audio/clip_stream.h"

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <span>

namespace feelsmith {

class PitchedClips;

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

/// How a clip plays, beyond its volume and pitch.
struct Voicing {
    int number = 0;        ///< By which it can be changed; 0 for none.
    float pan = 0;         ///< From −1 on the left to 1 on the right. The nearer side stays at full level.
    std::uint64_t bus = 0; ///< Any number; 0 for none.
    bool loops = false;
    double from = 0; ///< Seconds since it began.
};

/// Adds up clips, with no limiter to hide a mix that is too loud. The speakers and the offline render both
/// play what it makes, so what is measured is what is heard.
class Mixer {
public:
    Mixer() = default;
    explicit Mixer(PitchedClips* pitched) : m_pitched(pitched) {}

    void play(std::shared_ptr<const Clip> clip, float volume, float pitch, const Voicing& voicing = {});
    /// False if no such voice is playing.
    bool change(int number, float volume, float pan);
    void stop(int number);
    /// Ends every play of a clip.
    void stop(const Clip* clip);
    /// Ends the loops whose number is not kept, and lets short sounds run out with no number.
    void keepOnly(const std::function<bool(int number, const Clip* clip)>& keeps);

    /// Loops a track, or none. The track that is playing keeps its place, also at volume 0.
    /// Returns whether the track is another one.
    bool setMusic(std::shared_ptr<const Clip> clip, float volume, std::uint64_t bus = 0);
    /// Moves the music to where it is this long after its start.
    void seekMusic(double seconds);

    /// `cutoff` is that of its low-pass filter, in Hz; 0 for none.
    void setBus(std::uint64_t bus, float volume, float cutoff);
    void resetBuses();

    bool isSilent() const { return m_voices.empty() && !m_music.clip; }
    /// Overwrites `stereo` with the next frames.
    void render(std::span<float> stereo);

private:
    /// A gain for each side. It glides to what is wanted over a few milliseconds, since a jump would click.
    struct Gain {
        std::array<float, kMixChannels> now{1, 1};
        std::array<float, kMixChannels> wanted{1, 1};

        void want(float volume, float pan);
        void glide();
    };

    struct Voice {
        std::shared_ptr<const Clip> clip;
        Voicing voicing;
        Gain gain;
        std::unique_ptr<ClipStream> stream;
        bool stopped = false;
    };

    struct Group {
        Gain gain;
        float follow = 1; ///< How much of the way each of its two filters goes in a frame.
        std::array<float, 2 * kMixChannels> filtered{};
        bool fresh = true; ///< Nothing has played on it yet.
    };

    void add(Voice& voice, std::span<float> stereo);
    /// Adds the voices of a bus. False if it has none.
    bool addAll(std::uint64_t bus, std::span<float> stereo);

    PitchedClips* m_pitched = nullptr;
    std::vector<Voice> m_voices;
    Voice m_music;
    std::map<std::uint64_t, Group> m_buses;
    std::vector<float> m_busBlock;
    std::vector<float> m_voiceBlock;
};

} // namespace feelsmith
