#include "feelsmith/audio/containers.h"

#include "feelsmith/math/words.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace feelsmith {
namespace {

std::size_t byteAt(std::string_view bytes, std::size_t at) {
    return static_cast<unsigned char>(bytes[at]);
}

std::string_view after(std::string_view bytes, std::size_t count) {
    return bytes.substr(std::min(count, bytes.size()));
}

/// MP3 files, and some FLAC files, begin with an ID3 tag.
std::string_view afterId3(std::string_view bytes) {
    constexpr std::size_t kHead = 10;
    if (!bytes.starts_with("ID3") || bytes.size() < kHead) {
        return bytes;
    }
    std::size_t size = 0;
    for (std::size_t at = 6; at < kHead; ++at) {
        size = size << 7U | byteAt(bytes, at);
    }
    return after(bytes, kHead + size);
}

struct OggPage {
    std::string_view segments; ///< Their sizes. One below 255 ends a packet.
    std::string_view data;
    bool endsFile = false; ///< It is complete, and marked as the last.
};

std::optional<OggPage> takeOggPage(std::string_view& bytes) {
    constexpr std::size_t kHead = 27;
    if (!bytes.starts_with("OggS") || bytes.size() < kHead) {
        return {};
    }
    OggPage page{bytes.substr(kHead, byteAt(bytes, kHead - 1))};
    const std::size_t first = kHead + byteAt(bytes, kHead - 1);
    std::size_t size = 0;
    for (const char length : page.segments) {
        size += static_cast<unsigned char>(length);
    }
    page.data = after(bytes, first).substr(0, size);
    page.endsFile = first + size <= bytes.size() && (byteAt(bytes, 5) & 4U) != 0;
    bytes = after(bytes, first + size);
    return page;
}

bool isCutOgg(std::string_view bytes) {
    bool ended = false;
    while (const auto page = takeOggPage(bytes)) {
        ended = page->endsFile;
    }
    return !ended;
}

/// Of the chunks, only the samples and the loop points matter.
bool isCutWav(std::string_view bytes) {
    constexpr quint32 kUnknownSize =
        0x7FFF0000; // Programs that write to a pipe put about this much, or more.
    for (bytes = after(bytes, 12); bytes.size() >= 8;) {
        const auto size = qFromLittleEndian<quint32>(&bytes[4]);
        if (size > bytes.size() - 8) {
            return size < kUnknownSize && (bytes.starts_with("data") || bytes.starts_with("smpl"));
        }
        bytes = after(bytes, std::size_t{8} + size + size % 2);
    }
    return bytes.starts_with("smpl");
}

/// Most encoders put the stream's size into its first frame. Without that, nothing tells where it should end.
bool isCutMp3(std::string_view bytes) {
    constexpr std::size_t kSlack = 1024; // Some count their ID3 tags in.
    const std::string_view frames = afterId3(bytes);
    if (frames.size() < 64 || byteAt(frames, 0) != 0xFF) {
        return false;
    }
    const std::size_t tag = std::min(frames.substr(0, 44).find("Xing"), frames.substr(0, 44).find("Info"));
    constexpr quint32 kHasFramesAndBytes = 3;
    if (tag == std::string_view::npos ||
        (qFromBigEndian<quint32>(&frames[tag + 4]) & kHasFramesAndBytes) != kHasFramesAndBytes) {
        return false;
    }
    const std::size_t size = qFromBigEndian<quint32>(&frames[tag + 12]);
    return size > bytes.size() + std::min(kSlack, size / 16);
}

/// The second packet, without the name that it begins with.
std::string oggComments(std::string_view bytes) {
    std::string packet;
    int ended = 0;
    for (auto page = takeOggPage(bytes); page && ended < 2; page = takeOggPage(bytes)) {
        for (std::size_t at = 0; at < page->segments.size() && ended < 2; ++at) {
            const std::size_t size = byteAt(page->segments, at);
            packet += page->data.substr(0, ended == 1 ? size : 0);
            page->data = after(page->data, size);
            ended += size < 255 ? 1 : 0;
        }
    }
    // FLAC has a block's four bytes there.
    return std::string(
        after(packet, packet.starts_with("OpusTags") ? 8 : (packet.starts_with("\3vorbis") ? 7 : 4)));
}

std::string_view flacComments(std::string_view bytes) {
    constexpr std::size_t kComments = 4;
    constexpr std::size_t kLast = 0x80;
    for (bytes = after(bytes, 4); bytes.size() >= 4;) {
        const std::size_t kind = byteAt(bytes, 0);
        const std::size_t size = qFromBigEndian<quint32>(bytes.data()) & 0xFFFFFFU;
        if ((kind & ~kLast) == kComments) {
            return bytes.substr(4, size);
        }
        bytes = kind >= kLast ? std::string_view() : after(bytes, 4 + size);
    }
    return {};
}

std::optional<double> secondsOf(std::string_view text, int countRate) {
    double total = 0;
    for (const std::string_view part : split(text, ":")) {
        const std::optional<double> number = parseNumber(trim(part));
        if (!number || *number < 0 || *number > 1e12) {
            return {};
        }
        total = std::min(60 * total + *number, 1e12);
    }
    return text.find_first_of(":.") == std::string_view::npos ? total / countRate : total;
}

} // namespace

bool isCutShort(std::string_view bytes) {
    if (bytes.starts_with("OggS")) {
        return isCutOgg(bytes);
    }
    return bytes.starts_with("RIFF") ? isCutWav(bytes) : isCutMp3(bytes);
}

std::vector<std::string> commentsOf(std::string_view bytes) {
    constexpr std::size_t kMostComments = 10'000;
    const std::string packet = oggComments(bytes);
    std::string_view rest = afterId3(bytes).starts_with("fLaC") ? flacComments(afterId3(bytes)) : packet;
    const auto takeCount = [&] {
        const std::size_t count = rest.size() >= 4 ? qFromLittleEndian<quint32>(rest.data()) : 0;
        rest = after(rest, 4);
        return count;
    };
    const auto takeText = [&] {
        const std::size_t size = takeCount();
        return std::exchange(rest, after(rest, size)).substr(0, size);
    };
    takeText(); // The encoder's name.
    std::vector<std::string> comments;
    for (std::size_t left = std::min(takeCount(), kMostComments); left > 0 && !rest.empty(); --left) {
        comments.emplace_back(takeText());
    }
    return comments;
}

std::optional<LoopPoints> taggedLoop(const std::vector<std::string>& comments, int countRate, int rate) {
    std::map<std::string, std::size_t> frames;
    for (const std::string_view comment : comments) {
        const std::size_t equals = comment.find('=');
        std::string name = lowercase(comment.substr(0, equals));
        std::erase_if(name, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
        if (name.starts_with("loop") && equals != std::string_view::npos) {
            if (const auto seconds = secondsOf(comment.substr(equals + 1), countRate)) {
                frames.emplace(name, std::llround(*seconds * rate));
            } else if (name == "loopstart") {
                return {};
            }
        }
    }
    if (frames.empty()) {
        return {};
    }
    const std::size_t end =
        frames["looplength"] > 0 ? frames["loopstart"] + frames["looplength"] : frames["loopend"];
    return LoopPoints{frames["loopstart"], end > 0 ? end : SIZE_MAX};
}

} // namespace feelsmith
