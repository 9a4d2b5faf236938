#include "feelsmith/formats/fonts/fixes.h"

#include "feelsmith/schema/problem.h"

#include <algorithm>

namespace feelsmith {

void trimToInk(const Atlas& atlas, Inks& inks, Glyph& glyph) {
    const QImage& page = inks.of(atlas, glyph);
    // A field needs its margin, and a twisted glyph's offsets do not follow its box.
    if (page.isNull() || !atlas.descriptor.distanceField.empty() ||
        atlas.descriptor.twists.contains(glyph.code)) {
        return;
    }
    const QRectF ink = QRectF(inkBounds(page, boxOf(glyph).toAlignedRect())) & boxOf(glyph);
    if (!ink.isEmpty()) {
        glyph.xOffset += ink.x() - std::exchange(glyph.x, ink.x());
        glyph.yOffset += ink.y() - std::exchange(glyph.y, ink.y());
    }
    glyph.width = ink.width();
    glyph.height = ink.height();
}

void evenOutDigits(std::vector<Glyph>& glyphs) {
    float widest = 0;
    for (const Glyph& glyph : glyphs) {
        widest = std::max(widest, isDigit(glyph.code) ? glyph.xAdvance : 0);
    }
    for (Glyph& glyph : glyphs) {
        if (isDigit(glyph.code)) {
            glyph.xOffset += std::floor((widest - std::exchange(glyph.xAdvance, widest)) / 2);
        }
    }
}

void dropUnusedKerning(Font& font) {
    std::erase_if(font.kernings, [&](const Kerning& pair) {
        return font.find(pair.first) == nullptr || font.find(pair.second) == nullptr;
    });
    std::vector<Glyph> glyphs = font.glyphs;
    dropOverridden(font);
    font.glyphs = std::move(glyphs);
}

void recode(Descriptor& descriptor, std::size_t glyph, char32_t code) {
    Font& font = descriptor.font;
    const char32_t old = font.glyphs[glyph].code;
    if (code != old && font.find(code) != nullptr) {
        throw Refusal("", "the font already has " + glyphName(code));
    }
    const bool counts = font.find(old) == &font.glyphs[glyph];
    font.glyphs[glyph].code = code;
    if (counts) {
        for (Kerning& pair : font.kernings) {
            pair.first = pair.first == old ? code : pair.first;
            pair.second = pair.second == old ? code : pair.second;
        }
        if (auto twist = descriptor.twists.extract(old)) {
            descriptor.twists[code] = twist.mapped();
        }
    }
    font.sort();
}

} // namespace feelsmith
