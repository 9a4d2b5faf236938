#pragma once

#include "feelsmith/effects/commands.h"

#include <bit>

namespace feelsmith::capture {

/// Writes numbers and text to anything that has `put`.
template <class Sink>
struct Pen {
    void number(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7U) {
            sink.put(static_cast<std::uint8_t>(value | 0x80U));
        }
        sink.put(static_cast<std::uint8_t>(value));
    }
    void bytes(std::uint64_t value, int count) {
        for (; count > 0; --count, value >>= 8U) {
            sink.put(static_cast<std::uint8_t>(value));
        }
    }
    void text(std::string_view letters) {
        number(letters.size());
        for (const char letter : letters) {
            sink.put(static_cast<std::uint8_t>(letter));
        }
    }
    void write(bool value) { number(value ? 1 : 0); }
    void write(float value) { bytes(std::bit_cast<std::uint32_t>(value), 4); }
    void write(double value) { bytes(std::bit_cast<std::uint64_t>(value), 8); }
    void write(EntryKey key) { bytes(static_cast<std::uint64_t>(key), 8); }
    void write(const Words& words) { text(words.view()); }
    void write(Vec3 vector) {
        for (const float part : {vector.x, vector.y, vector.z}) {
            write(part);
        }
    }
    void write(PlayHandle play) {
        number(static_cast<std::uint32_t>(play.index));
        number(play.generation);
    }

    Sink& sink;
};

/// A sink that grows, for the sections that are written only when a capture is saved.
struct Sheaf {
    void put(std::uint8_t byte) { content += static_cast<char>(byte); }

    std::string content;
};

} // namespace feelsmith::capture
