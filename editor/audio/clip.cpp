#include "feelsmith/audio/clip.h"

#include "feelsmith/audio/containers.h"
#include "feelsmith/files/files.h"

#include <QBuffer>
#include <QFile>

#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

namespace feelsmith {
namespace {

constexpr sf_count_t kMaxSamples = kMaxFileBytes / 2; // As many as the largest 16-bit WAV holds.
constexpr sf_count_t kFramesAtOnce = 4096;
constexpr const char* kNotWhole = "is not a whole WAV, Ogg, FLAC or MP3 file";
constexpr int kLowestRate = 1000;
constexpr int kHighestRate = 768'000;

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

bool isOfType(const SF_INFO& info, int type) {
    return (info.format & SF_FORMAT_TYPEMASK) == type;
}

/// A FLAC file states its length, so one that gives fewer frames is damaged. Of an MP3 file it may be a
/// guess.
void requireFrames(const SF_INFO& info, sf_count_t read) {
    if (read <= 0 || (isOfType(info, SF_FORMAT_FLAC) && read < info.frames)) {
        throw Refusal("", kNotWhole);
    }
}

template <class Use>
auto withSound(std::string_view bytes, Use use) {
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
    SF_INFO info{};
    const SoundFile file =
        isCutShort(bytes) ? SoundFile(nullptr, &sf_close) : openSound(buffer, SFM_READ, info);
    if (!file || info.frames == SF_COUNT_MAX) {
        throw Refusal("", kNotWhole);
    }
    if (info.frames <= 0) {
        throw Refusal("", "holds no sound");
    }
    if (info.frames > kMaxSamples / info.channels) {
        throw Refusal("", "is longer than the limit of " + std::to_string(kMaxSamples) + " samples");
    }
    if (info.samplerate < kLowestRate || info.samplerate > kHighestRate) {
        throw Refusal("", "has a rate outside the limits of " + std::to_string(kLowestRate) + " to " +
                              std::to_string(kHighestRate) + " Hz");
    }
    return use(file.get(), info);
}

/// The first loop of a WAV or AIFF file, or the one in a file's tags. One that reaches past the last frame
/// ends there, and one round the whole clip is none.
std::optional<LoopPoints> loopOf(std::string_view bytes, SNDFILE* file, const SF_INFO& info,
                                 std::size_t frames) {
    constexpr int kOpusRate = 48'000; // It counts in this, whatever rate it is decoded at.
    const bool isOpus = (info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_OPUS;
    auto loop = taggedLoop(commentsOf(bytes), isOpus ? kOpusRate : info.samplerate, info.samplerate);
    if (SF_INSTRUMENT instrument{};
        sf_command(file, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) == SF_TRUE &&
        instrument.loop_count > 0) {
        loop = {instrument.loops[0].start, instrument.loops[0].end};
    }
    if (loop) {
        loop->end = std::min(loop->end, frames);
    }
    // Some programs write a loop from 0 to 0 to say that there is none.
    return loop && loop->start + 1 < loop->end && *loop != LoopPoints{0, frames} ? loop : std::nullopt;
}

sf_count_t countFrames(SNDFILE* file, const SF_INFO& info) {
    std::vector<float> block(kFramesAtOnce * info.channels);
    if (!isOfType(info, SF_FORMAT_MPEG)) {
        const bool hasEnd = !isOfType(info, SF_FORMAT_FLAC) ||
                            (sf_seek(file, -1, SEEK_END) >= 0 && sf_readf_float(file, block.data(), 1) == 1);
        return hasEnd ? info.frames : 0;
    }
    sf_count_t frames = 0;
    for (sf_count_t read = 1; read > 0; frames += read) {
        read = sf_readf_float(file, block.data(), kFramesAtOnce);
    }
    return frames;
}

/// Surround sound as stereo: a centre or a rear speaker at −3 dB, and no subwoofer. Each string has a letter
/// for each channel, in the order of WAV and FLAC or of Ogg: Left, Right, Centre, left or right behind, or −
/// for none.
void mixDown(Clip& clip, bool isOgg) {
    constexpr std::array<std::string_view, 6> kWavOrders{"LRC",    "LRlr",    "LRClr",
                                                         "LRC-lr", "LRC-Clr", "LRC-lrlr"};
    constexpr std::array<std::string_view, 6> kOggOrders{"LCR",    "LRlr",    "LCRlr",
                                                         "LCRlr-", "LCRlrC-", "LCRlrlr-"};
    constexpr float kHalfPower = 0.7071F;
    const std::string_view speakers = (isOgg ? kOggOrders : kWavOrders)[std::min(clip.channels, 8) - 3];
    std::vector<float> stereo(2 * clip.frames());
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        for (std::size_t channel = 0; const char speaker : speakers) {
            const float sample = clip.samples[frame * clip.channels + channel++];
            stereo[2 * frame] += sample * (speaker == 'L'                     ? 1
                                           : speaker == 'l' || speaker == 'C' ? kHalfPower
                                                                              : 0);
            stereo[2 * frame + 1] += sample * (speaker == 'R'                     ? 1
                                               : speaker == 'r' || speaker == 'C' ? kHalfPower
                                                                                  : 0);
        }
    }
    clip = {clip.rate, 2, std::move(stereo)};
}

} // namespace

Clip readClip(std::string_view bytes) {
    return withSound(bytes, [&](SNDFILE* file, const SF_INFO& info) {
        Clip clip{info.samplerate, info.channels, std::vector<float>(info.frames * info.channels)};
        const sf_count_t frames = sf_readf_float(file, clip.samples.data(), info.frames);
        requireFrames(info, frames);
        if (isOfType(info, SF_FORMAT_MPEG)) {
            clip.samples.resize(frames * info.channels);
        }
        std::ranges::replace_if(clip.samples, [](float sample) { return !std::isfinite(sample); }, 0.0F);
        if (clip.channels > 2) {
            mixDown(clip, isOfType(info, SF_FORMAT_OGG));
        }
        clip.loop = loopOf(bytes, file, info, clip.frames());
        return clip;
    });
}

ClipFacts readClipFacts(std::string_view bytes) {
    return withSound(bytes, [&](SNDFILE* file, const SF_INFO& info) {
        const sf_count_t frames = countFrames(file, info);
        requireFrames(info, frames);
        const LoopPoints loop = loopOf(bytes, file, info, frames).value_or(LoopPoints());
        const auto seconds = [&](auto count) { return static_cast<double>(count) / info.samplerate; };
        return ClipFacts{seconds(frames), seconds(loop.start), seconds(loop.end)};
    });
}

Clip loadClip(const QString& path) {
    const std::string bytes = readFile(path);
    return inFile(path, [&] { return readClip(bytes); });
}

ClipFacts loadClipFacts(const QString& path) {
    const std::string bytes = readFile(path);
    return inFile(path, [&] { return readClipFacts(bytes); });
}

bool isPlainVorbis(const QString& path) {
    constexpr int kNameAt = 29;
    constexpr int kChannelsAt = 39;
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(kChannelsAt + 1) : QByteArray();
    return head.startsWith("OggS") && head.mid(kNameAt, 6) == "vorbis" && head.back() <= 2;
}

std::string asPlainWav(const QString& path) {
    const std::string bytes = readFile(path);
    const auto isPlain = [](SNDFILE* /*file*/, const SF_INFO& info) {
        return info.channels <= 2 && info.format == (SF_FORMAT_WAV | SF_FORMAT_PCM_16);
    };
    return inFile(path, [&] {
        return withSound(bytes, isPlain) ? bytes : encodeClip(readClip(bytes), ClipFormat::Wav16);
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
    if (clip.loop && format == ClipFormat::Wav16) {
        constexpr char kMiddleC = 60;
        SF_INSTRUMENT instrument{.basenote = kMiddleC, .loop_count = 1};
        instrument.loops[0] = {SF_LOOP_FORWARD, static_cast<std::uint32_t>(clip.loop->start),
                               static_cast<std::uint32_t>(clip.loop->end), 0};
        sf_command(file.get(), SFC_SET_INSTRUMENT, &instrument, sizeof instrument);
    }
    const auto frames = static_cast<sf_count_t>(clip.frames());
    for (sf_count_t done = 0; done < frames; done += kFramesAtOnce) { // Vorbis puts each part on the stack.
        sf_writef_float(file.get(), &clip.samples[done * clip.channels],
                        std::min(kFramesAtOnce, frames - done));
    }
    file.reset();
    return buffer.data().toStdString();
}

} // namespace feelsmith
