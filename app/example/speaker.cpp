#include "speaker.h"

#include <SDL.h>

#include <numbers>

namespace example {

using namespace feelsmith;

namespace {

constexpr int kRate = 48'000;

} // namespace

Speaker::Speaker() {
    SDL_AudioSpec wanted{
        .freq = kRate, .format = AUDIO_F32SYS, .channels = 2, .samples = 512, .userdata = this};
    wanted.callback = [](void* speaker, Uint8* bytes, int size) {
        static_cast<Speaker*>(speaker)->mixInto({reinterpret_cast<float*>(bytes), size / sizeof(float)});
    };
    m_device =
        SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    if (m_device == 0) {
        SDL_Log("There is no sound: %s", SDL_GetError());
    }
    SDL_PauseAudioDevice(m_device, 0);
}

Speaker::~Speaker() {
    SDL_CloseAudioDevice(m_device);
}

void Speaker::load(const EffectsTuning& tuning, const std::filesystem::path& folder) {
    m_clips.clear();
    for (int number = 0; number < std::ssize(tuning.directory.clips); ++number) {
        const ClipAsset& asset = *clipNumbered(tuning, number);
        Clip clip = loadClip(inFolder(folder, asset.file));
        const auto frameAt = [&](double seconds) {
            return std::min<std::size_t>(std::llround(seconds * clip.rate), clip.samples.size() / 2);
        };
        const bool hasPoints = frameAt(asset.loopStart) < frameAt(asset.loopEnd);
        clip.loopStart = hasPoints ? frameAt(asset.loopStart) : 0;
        clip.loopEnd = hasPoints ? frameAt(asset.loopEnd) : clip.samples.size() / 2;
        m_clips.push_back(std::make_shared<const Clip>(std::move(clip)));
    }
}

void Speaker::hear(const Frame& frame) {
    const std::scoped_lock lock(m_mutex);
    m_buses = frame.buses;
    for (const Event& event : frame.events) {
        using enum EventKind;
        if (event.dropped() || m_device == 0) {
            continue;
        }
        // Music is voice 0.
        const auto voice =
            std::ranges::find(m_voices, event.voice, [](const Voice& each) { return each.sound.voice; });
        if (voice != m_voices.end() && (event.kind == SoundChange || event.kind == MusicVolume)) {
            voice->sound.amount = event.amount;
            voice->sound.pan = event.pan;
        } else if (voice != m_voices.end() && (event.kind == SoundStop || event.kind == EventKind::Music)) {
            m_voices.erase(voice);
        }
        if (event.clip >= 0) {
            m_voices.push_back({event, m_clips[event.clip]});
        }
    }
}

void Speaker::mixInto(std::span<float> samples) {
    std::ranges::fill(samples, 0.0F);
    const std::scoped_lock lock(m_mutex);
    for (auto& [sound, clip, place, heard] : m_voices) {
        const auto found = std::ranges::find(m_buses, sound.bus, &BusLevel::bus);
        const BusLevel bus = found != m_buses.end() ? *found : BusLevel();
        const float passed =
            bus.muffle > 0 ? 1 - std::exp(-2 * std::numbers::pi_v<float> * cutoffOf(bus.muffle) / kRate) : 1;
        const float volume = static_cast<float>(sound.amount) * bus.volume;
        const std::array gains{volume * std::min(1 - sound.pan, 1.0F),
                               volume * std::min(1 + sound.pan, 1.0F)};
        const std::size_t length = sound.loops ? clip->loopEnd : clip->samples.size() / 2;
        const auto start = static_cast<double>(clip->loopStart);
        for (std::size_t i = 0; i < samples.size() && place < static_cast<double>(length); i += 2) {
            const auto whole = static_cast<std::size_t>(place);
            const std::size_t next = whole + 1 < length ? whole + 1 : clip->loopStart;
            for (std::size_t side = 0; side < 2; ++side) {
                const float sample = mix(clip->samples[2 * whole + side], clip->samples[2 * next + side],
                                         static_cast<float>(place - std::floor(place)));
                heard[side] = mix(heard[side], sample, passed);
                samples[i + side] += heard[side] * gains[side];
            }
            place += static_cast<double>(sound.pitch) * clip->rate / kRate;
            if (sound.loops && place > start) {
                place = start + std::fmod(place - start, length - clip->loopStart);
            }
        }
    }
    std::erase_if(m_voices, [](const Voice& each) {
        return 2 * each.place >= static_cast<double>(each.clip->samples.size());
    });
    for (float& sample : samples) {
        sample = std::clamp(sample, -1.0F, 1.0F);
    }
}

} // namespace example
