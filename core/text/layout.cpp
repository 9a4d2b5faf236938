#include "feelsmith/text/layout.h"

#include <algorithm>
#include <bit>

namespace feelsmith {

char32_t takeCodePoint(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto ones = static_cast<unsigned>(std::countl_one(lead));
    const std::size_t size = std::clamp<std::size_t>(ones, 1, text.size());
    char32_t code = lead & (0x7FU >> ones);
    for (const char byte : text.substr(1, size - 1)) {
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    text.remove_prefix(size);
    return code;
}

Layout layOut(const Font& font, std::string_view text, float gap, std::span<PlacedGlyph> room) {
    Vec2 pen;
    float width = 0;
    std::size_t count = 0;
    const Glyph* previous = nullptr;
    while (!text.empty()) {
        const char32_t code = takeCodePoint(text);
        if (code == '\n') {
            pen = {0, pen.y + font.lineHeight};
            previous = nullptr;
            continue;
        }
        const Glyph* glyph = font.find(code);
        glyph = glyph != nullptr ? glyph : font.find(kFallbackCode);
        if (glyph == nullptr) {
            continue;
        }
        if (previous != nullptr) {
            pen.x += font.kerning(previous->code, glyph->code) + gap;
        }
        if (count < room.size()) {
            room[count++] = {glyph, {pen.x + glyph->xOffset, pen.y + glyph->yOffset}};
        }
        pen.x += glyph->xAdvance;
        width = std::max(width, pen.x);
        previous = glyph;
    }
    return {room.first(count), {width, pen.y + font.lineHeight}};
}

KeptLayout::KeptLayout(const Font& font, std::string_view text, float gap) {
    std::array<PlacedGlyph, kRoom + 1> room;
    if (const Layout whole = layOut(font, text, gap, room); whole.glyphs.size() <= kRoom) {
        m_count = whole.glyphs.size();
        m_size = whole.size;
        std::copy_n(room.begin(), kRoom, m_glyphs.begin());
    }
}

} // namespace feelsmith
