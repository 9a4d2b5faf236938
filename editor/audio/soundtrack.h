#pragma once

#include "feelsmith/audio/mixer.h"
#include "feelsmith/work/progress.h"

#include <functional>
#include <string_view>

namespace feelsmith {

struct EffectsTuning;
struct Event;
struct Take;

/// From a path as the preset gives it to its clip, or null.
using ClipSource = std::function<std::shared_ptr<const Clip>(std::string_view file)>;

/// Does what an event of a sound, of music or of a bus asks; others, and those that were dropped, do nothing.
void playEvent(Mixer& mixer, const Event& event, const EffectsTuning& tuning, const ClipSource& clips);

/// Sets the music, the loops and the buses as they stand after a tick of the take, for playback that starts
/// or jumps there. With `keepPlace`, what is playing already goes on from where it is.
void cueLoops(Mixer& mixer, const Take& take, int tick, bool keepPlace, const ClipSource& clips);
/// For playback that stops.
void endLoops(Mixer& mixer);

/// Mixes the whole take, and adds the measures `audio_peak_db` and `clipped_samples` to it. The mix itself
/// goes into `mix` if there is one; that is refused for a take too long for a WAV file to be read
/// again.
void measureSound(Take& take, const ClipSource& clips, const Progress& progress = {}, Clip* mix = nullptr,
                  PitchedClips* pitched = nullptr);

} // namespace feelsmith
