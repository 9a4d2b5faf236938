#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace feelsmith {

/// The part of a clip that repeats, in frames; `end` is one past the last. What comes before plays once.
struct LoopPoints {
    std::size_t start = 0;
    std::size_t end = 0;

    bool operator==(const LoopPoints&) const = default;
};

/// Decoded sound.
struct Clip {
    int rate = 48'000; ///< Frames a second.
    int channels = 1;
    std::vector<float> samples;     ///< Interleaved; full scale is ±1.
    std::optional<LoopPoints> loop; ///< Within the clip. With none, all of it repeats.

    std::size_t frames() const { return samples.size() / channels; }
    double seconds() const { return static_cast<double>(frames()) / rate; }
};

/// What is known of a clip without decoding it. Times are seconds.
struct ClipFacts {
    double seconds = 0;
    double loopStart = 0;
    double loopEnd = 0; ///< 0 where it has no loop points.
};

/// Reads WAV, Ogg, Opus, FLAC or MP3, and mixes surround sound down to stereo. Throws a Refusal.
Clip readClip(std::string_view bytes);
/// The same checks, without decoding.
ClipFacts readClipFacts(std::string_view bytes);
/// The same for a file, whatever it is called. A Refusal names it.
Clip loadClip(const QString& path);
ClipFacts loadClipFacts(const QString& path);

/// Every engine plays Ogg Vorbis and 16-bit WAV, in mono or stereo. This reads only the file's start.
bool isPlainVorbis(const QString& path);
/// The file's own bytes, if it is one already.
std::string asPlainWav(const QString& path);

enum class ClipFormat { Wav16, Ogg, Flac };

/// The bytes of a sound file. Samples beyond full scale are cut off, as a sound card would. Only a WAV file
/// gets the loop points.
std::string encodeClip(const Clip& clip, ClipFormat format);

} // namespace feelsmith
