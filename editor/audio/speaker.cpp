#include "feelsmith/audio/speaker.h"

#include <al.h>
#include <alc.h>
#include <alext.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>

namespace feelsmith {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kBlockFrames = 240;
constexpr std::chrono::microseconds kBlockTime(1'000'000 * kBlockFrames / kMixRate);
constexpr std::chrono::seconds kRetryTime(2);
constexpr int kBlocksQueued = 8; // 40 ms, since sound cards take their data about 20 ms at a time.

using Block = std::array<float, kBlockFrames * kMixChannels>;

/// The sound card, as a queue of blocks.
class Card {
public:
    Card() : m_device(alcOpenDevice(nullptr)) {
        constexpr std::array<ALCint, 5> kWishes{ALC_FREQUENCY, kMixRate, ALC_REFRESH, 100, 0};
        m_context = m_device != nullptr ? alcCreateContext(m_device, kWishes.data()) : nullptr;
        if (isOpen()) {
            alcMakeContextCurrent(m_context);
            alGenSources(1, &m_source);
            m_free.resize(kBlocksQueued);
            alGenBuffers(kBlocksQueued, m_free.data());
        }
    }
    Card(const Card&) = delete;
    Card& operator=(const Card&) = delete;
    ~Card() {
        if (isOpen()) {
            alSourceStop(m_source);
            reclaim();
            alDeleteSources(1, &m_source);
            alDeleteBuffers(static_cast<ALsizei>(m_free.size()), m_free.data());
            alcMakeContextCurrent(nullptr);
            alcDestroyContext(m_context);
        }
        if (m_device != nullptr) {
            alcCloseDevice(m_device);
        }
    }

    bool isOpen() const { return m_context != nullptr; }

    /// False once the device has been unplugged.
    bool isConnected() const {
        ALCint connected = isOpen() ? 1 : 0;
        if (isOpen() && alcIsExtensionPresent(m_device, "ALC_EXT_disconnect") != 0) {
            alcGetIntegerv(m_device, ALC_CONNECTED, 1, &connected);
        }
        return connected != 0;
    }

    /// Starts the queue once it is full.
    bool hasRoom() {
        reclaim();
        if (m_free.empty() && property(AL_SOURCE_STATE) != AL_PLAYING) {
            alSourcePlay(m_source);
        }
        return !m_free.empty();
    }

    void queue(const Block& block, float gain) {
        std::array<ALshort, std::tuple_size_v<Block>> samples{};
        std::ranges::transform(block, samples.begin(), [&](float sample) {
            return static_cast<ALshort>(std::clamp(sample * gain, -1.0F, 1.0F) * 32767);
        });
        alBufferData(m_free.back(), AL_FORMAT_STEREO16, samples.data(), sizeof samples, kMixRate);
        alSourceQueueBuffers(m_source, 1, &m_free.back());
        m_free.pop_back();
    }

private:
    ALint property(ALenum name) const {
        ALint value = 0;
        alGetSourcei(m_source, name, &value);
        return value;
    }

    void reclaim() {
        const bool ranDry = property(AL_SOURCE_STATE) == AL_STOPPED;
        for (int played = property(AL_BUFFERS_PROCESSED); played > 0; --played) {
            alSourceUnqueueBuffers(m_source, 1, &m_free.emplace_back());
        }
        if (ranDry) { // A stopped source would count each new block as played.
            alSourceRewind(m_source);
        }
    }

    ALCdevice* m_device;
    ALCcontext* m_context = nullptr;
    ALuint m_source = 0;
    std::vector<ALuint> m_free;
};

} // namespace

Speaker::Speaker() : m_thread(&Speaker::run, this) {}

Speaker::~Speaker() {
    change([this](Mixer&) { m_stopping = true; });
    m_thread.join();
}

void Speaker::change(const std::function<void(Mixer&)>& edit) {
    const std::scoped_lock lock(m_mutex);
    edit(m_mixer);
    m_wake.notify_one();
}

Loudness Speaker::takeLoudness() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_loudness, {});
}

void Speaker::run() {
    std::optional<Card> card; // Opening can take a second, which is why it happens here.
    Clock::time_point nextTry = Clock::now();
    Clock::time_point due = Clock::now();
    int silentBlocks = kBlocksQueued;
    for (Block block{};;) {
        // Opening the default device anew also finds the one that took an unplugged one's place.
        if (!(card && card->isConnected()) && nextTry <= Clock::now()) {
            card.emplace();
            nextTry = Clock::now() + kRetryTime;
            due = Clock::now();
        }
        const bool connected = card->isConnected();
        m_lacksDevice = !connected;
        const bool hasRoom = connected ? card->hasRoom() : due <= Clock::now();
        std::unique_lock lock(m_mutex);
        if (m_stopping) {
            return;
        }
        if (!hasRoom) {
            m_wake.wait_for(lock, kBlockTime / 2);
        } else if (m_mixer.isSilent() && silentBlocks >= kBlocksQueued) { // The queue has had all there was.
            m_wake.wait(lock);
            due = Clock::now();
        } else {
            silentBlocks = m_mixer.isSilent() ? silentBlocks + 1 : 0;
            m_mixer.render(block);
            m_loudness.measure(block);
            lock.unlock();
            due = (connected ? Clock::now() : due) + kBlockTime;
            if (connected) {
                card->queue(block, m_muted ? 0 : 1);
            }
        }
    }
}

} // namespace feelsmith
