#pragma once

#include "feelsmith/audio/clip.h"

/// What libsndfile does not tell about a sound file.
namespace feelsmith {

/// Whether a WAV, Ogg or MP3 file ends before it says that it does. libsndfile would play what is left.
bool isCutShort(std::string_view bytes);

/// The `NAME=value` comments of an Ogg Vorbis, Opus or FLAC file.
std::vector<std::string> commentsOf(std::string_view bytes);

/// The loop that LOOPSTART gives with LOOPLENGTH or LOOPEND, which may lie outside the clip. Each is a count
/// of frames at `countRate`, or a time such as `1:02.5`; the result is in frames at `rate`.
std::optional<LoopPoints> taggedLoop(const std::vector<std::string>& comments, int countRate, int rate);

} // namespace feelsmith
