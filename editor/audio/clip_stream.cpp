#include "feelsmith/audio/clip_stream.h"

#include <soxr.h>

#include <algorithm>
#include <cmath>

namespace feelsmith {

ClipStream::ClipStream(std::shared_ptr<const Clip> clip, int rate, double pitch, bool loops, double from)
    : m_clip(std::move(clip)), m_resampler(nullptr, soxr_delete) {
    const std::size_t frames = m_clip->frames();
    m_loop = loops ? m_clip->loop.value_or(LoopPoints{0, frames}) : LoopPoints{frames, frames};
    m_frame = std::llround(std::max(from, 0.0) * pitch * m_clip->rate);
    if (m_frame >= m_loop.end) {
        m_frame = m_loop.start + (loops ? (m_frame - m_loop.start) % (m_loop.end - m_loop.start) : 0);
    }
    if (pitch * m_clip->rate == rate) {
        return;
    }
    // Each play may have its own pitch, so a resampler must be quick to make: small tables, and no threads.
    const soxr_quality_spec_t quality = soxr_quality_spec(SOXR_MQ, 0);
    soxr_runtime_spec_t runtime = soxr_runtime_spec(1);
    runtime.coef_size_kbytes = 10;
    runtime.log2_min_dft_size = 8;
    constexpr double kSlowest = 1.0 / 4096;
    m_resampler.reset(soxr_create(std::max(pitch * m_clip->rate / rate, kSlowest), 1, m_clip->channels,
                                  nullptr, nullptr, &quality, &runtime));
    if (!m_resampler) {
        throw std::bad_alloc();
    }
    const auto supply = [](void* self, soxr_in_t* data, std::size_t frames) {
        auto& stream = *static_cast<ClipStream*>(self);
        const std::span<const float> samples = stream.take(frames);
        *data = samples.data();
        return samples.size() / stream.m_clip->channels;
    };
    constexpr std::size_t kFramesAtOnce = 1024;
    soxr_set_input_fn(m_resampler.get(), supply, this, kFramesAtOnce);
}

std::span<const float> ClipStream::take(std::size_t mostFrames) {
    m_frame = m_frame == m_loop.end ? m_loop.start : m_frame;
    const std::size_t frames = std::min(mostFrames, m_loop.end - m_frame);
    const std::size_t channels = m_clip->channels;
    m_frame += frames;
    return std::span(m_clip->samples).subspan((m_frame - frames) * channels, frames * channels);
}

std::size_t ClipStream::read(std::span<float> samples) {
    const std::size_t channels = m_clip->channels;
    const std::size_t wanted = samples.size() / channels;
    std::size_t done = 0;
    if (m_resampler) {
        done = soxr_output(m_resampler.get(), samples.data(), wanted);
        m_ended = done < wanted;
        return done;
    }
    while (done < wanted && !m_ended) {
        const std::span<const float> part = take(wanted - done);
        std::ranges::copy(part, samples.subspan(done * channels).begin());
        done += part.size() / channels;
        m_ended = m_frame == m_loop.end && m_loop.start == m_loop.end;
    }
    return done;
}

} // namespace feelsmith
