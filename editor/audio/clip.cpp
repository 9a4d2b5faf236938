#include "feelsmith/audio/clip.h"

#include "feelsmith/files/files.h"

#include <QBuffer>

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace feelsmith {
namespace {

constexpr sf_count_t kMaxSamples = kMaxFileBytes / 2; // As many as the largest 16-bit WAV holds.
constexpr sf_count_t kFramesAtOnce = 4096;

using SoundFile = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

QBuffer& bufferOf(void* data) {
    return *static_cast<QBuffer*>(data);
}

/// libsndfile works on memory here, because its file names are not Unicode on every system.
SoundFile openSound(QBuffer& buffer, int mode, SF_INFO& info) {
    SF_VIRTUAL_IO access{.get_filelen = [](void* data) -> sf_count_t { return bufferOf(data).size(); },
                         .seek = [](sf_count_t offset, int from, void* data) -> sf_count_t {
                             QBuffer& bytes = bufferOf(data);
                             offset += from == SEEK_CUR ? bytes.pos() : from == SEEK_END ? bytes.size() : 0;
                             bytes.seek(std::clamp<qint64>(offset, 0, bytes.size()));
                             return bytes.pos();
                         },
                         .read = [](void* to, sf_count_t count, void* data) -> sf_count_t {
                             return bufferOf(data).read(static_cast<char*>(to), count);
                         },
                         .write = [](const void* from, sf_count_t count, void* data) -> sf_count_t {
                             return bufferOf(data).write(static_cast<const char*>(from), count);
                         },
                         .tell = [](void* data) -> sf_count_t { return bufferOf(data).pos(); }};
    buffer.open(mode == SFM_READ ? QIODevice::ReadOnly : QIODevice::ReadWrite);
    return {sf_open_virtual(&access, mode, &info, &buffer), &sf_close};
}

template <class Use>
auto withSound(const QString& path, Use use) {
    const std::string bytes = readFile(path);
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    SF_INFO info{};
    const SoundFile file = openSound(buffer, SFM_READ, info);
    if (!file || info.frames == SF_COUNT_MAX) {
        refuseFile(path, "is not a whole WAV, Ogg or FLAC file");
    }
    if (info.frames <= 0) {
        refuseFile(path, "holds no sound");
    }
    if (info.frames > kMaxSamples / info.channels) {
        refuseFile(path, "is longer than the limit of " + std::to_string(kMaxSamples) + " samples");
    }
    return use(file.get(), info);
}

} // namespace

Clip loadClip(const QString& path) {
    return withSound(path, [](SNDFILE* file, const SF_INFO& info) {
        Clip clip{info.samplerate, info.channels, std::vector<float>(info.frames * info.channels)};
        sf_readf_float(file, clip.samples.data(), info.frames);
        std::ranges::replace_if(clip.samples, [](float sample) { return !std::isfinite(sample); }, 0.0F);
        return clip;
    });
}

double loadClipSeconds(const QString& path) {
    return withSound(path, [](SNDFILE*, const SF_INFO& info) {
        return static_cast<double>(info.frames) / info.samplerate;
    });
}

std::string encodeClip(const Clip& clip, ClipFormat format) {
    SF_INFO info{.samplerate = clip.rate, .channels = clip.channels};
    info.format = format == ClipFormat::Ogg    ? SF_FORMAT_OGG | SF_FORMAT_VORBIS
                  : format == ClipFormat::Flac ? SF_FORMAT_FLAC | SF_FORMAT_PCM_16
                                               : SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    QBuffer buffer;
    SoundFile file = openSound(buffer, SFM_WRITE, info);
    if (!file) {
        throw Refusal("", sf_strerror(nullptr));
    }
    sf_command(file.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
    const auto frames = static_cast<sf_count_t>(clip.frames());
    for (sf_count_t done = 0; done < frames; done += kFramesAtOnce) { // Vorbis puts each part on the stack.
        sf_writef_float(file.get(), &clip.samples[done * clip.channels],
                        std::min(kFramesAtOnce, frames - done));
    }
    file.reset();
    return buffer.data().toStdString();
}

} // namespace feelsmith
