#pragma once

#include "feelsmith/audio/clip.h"

#include <QtEndian>

#include <cmath>
#include <numbers>

/// Clips with loop points, as other programs write them.
namespace looped {

/// A fifth of a second each of 400, 1,000 and 2,000 Hz, at a peak of 0.8. The middle one is its loop.
inline feelsmith::Clip threeTones(int rate = 8000) {
    feelsmith::Clip clip{.rate = rate};
    for (const int hertz : {400, 1000, 2000}) {
        for (int frame = 0; frame < rate / 5; ++frame) {
            clip.samples.push_back(
                static_cast<float>(0.8 * std::sin(2 * std::numbers::pi * hertz * frame / rate)));
        }
    }
    clip.loop = {clip.frames() / 3, 2 * clip.frames() / 3};
    return clip;
}

inline std::string littleEndian(std::size_t number) {
    std::string bytes(4, 0);
    qToLittleEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

inline std::string commentBlock(const std::vector<std::string>& comments) {
    std::string block = littleEndian(4) + "test" + littleEndian(comments.size());
    for (const std::string& comment : comments) {
        block += littleEndian(comment.size()) + comment;
    }
    return block;
}

inline std::string flacWith(const feelsmith::Clip& clip, const std::vector<std::string>& comments) {
    constexpr std::size_t kAfterStreamInfo = 42;
    std::string file = encodeClip(clip, feelsmith::ClipFormat::Flac);
    const std::string block = commentBlock(comments);
    std::string head(4, 0);
    qToBigEndian(static_cast<quint32>(0x84000000U | block.size()), head.data());
    // The encoder's own comments, the last block, make way.
    const std::size_t own = qFromBigEndian<quint32>(&file[kAfterStreamInfo]) & 0xFFFFFFU;
    return file.replace(kAfterStreamInfo, 4 + own, head + block);
}

/// The comments begin the second page, and must fit in it.
inline std::string oggWith(const feelsmith::Clip& clip, const std::vector<std::string>& comments) {
    constexpr std::size_t kHead = 27;
    std::string file = encodeClip(clip, feelsmith::ClipFormat::Ogg);
    const std::size_t first = file.find("OggS", 4);
    const std::size_t size = file.find("OggS", first + 4) - first;
    std::string page = file.substr(first, size);
    const std::string packet = "\3vorbis" + commentBlock(comments) + '\1';
    const auto segments = static_cast<unsigned char>(page[kHead - 1]);
    page.replace(kHead + segments, static_cast<unsigned char>(page[kHead]), packet);
    page.replace(kHead, 1, std::string(packet.size() / 255, '\377') + static_cast<char>(packet.size() % 255));
    page[kHead - 1] = static_cast<char>(segments + packet.size() / 255);
    page.replace(22, 4, littleEndian(0));
    quint32 check = 0;
    for (const char byte : page) {
        check ^= static_cast<quint32>(static_cast<unsigned char>(byte)) << 24U;
        for (int bit = 0; bit < 8; ++bit) {
            check = check << 1U ^ (check >> 31U) * 0x04C11DB7U;
        }
    }
    return file.replace(first, size, page.replace(22, 4, littleEndian(check)));
}

} // namespace looped
