#pragma once

#include "feelsmith/audio/mixer.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace feelsmith {

/// Plays a Mixer through OpenAL, from a thread of its own. With no sound card it keeps time and measures all
/// the same, silently.
class Speaker {
public:
    Speaker();
    ~Speaker();

    /// Changes the mix between two of its blocks.
    void change(const std::function<void(Mixer&)>& edit);
    /// Silences the output; the mix and its measuring go on.
    void setMuted(bool muted) { m_muted = muted; }
    /// How loud the mix was since the last call.
    Loudness takeLoudness();
    /// True while no sound card is open. It goes on trying for as long as there is something to play.
    bool lacksDevice() const { return m_lacksDevice; }

private:
    void run();

    std::mutex m_mutex;
    std::condition_variable m_wake;
    Mixer m_mixer;
    Loudness m_loudness;
    bool m_stopping = false;
    std::atomic<bool> m_muted = false;
    std::atomic<bool> m_lacksDevice = false;
    std::thread m_thread;
};

} // namespace feelsmith
