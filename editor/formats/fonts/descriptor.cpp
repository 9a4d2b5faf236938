#include "feelsmith/formats/fonts/descriptor.h"

#include "feelsmith/schema/problem.h"

#include <QString>

#include <algorithm>

namespace feelsmith {

void requireFontSize(std::size_t glyphs, std::size_t pairs) {
    if (glyphs > 200'000 || pairs > 2'000'000) {
        throw Refusal("", "has more than the limit of 200,000 glyphs or 2,000,000 kerning pairs");
    }
}

void sortRecords(Font& font) {
    std::ranges::reverse(font.glyphs);
    std::ranges::reverse(font.kernings);
    font.sort();
    font.glyphs.erase(std::unique(font.glyphs.begin(), font.glyphs.end()), font.glyphs.end());
    font.kernings.erase(std::unique(font.kernings.begin(), font.kernings.end()), font.kernings.end());
}

void dropOverridden(Font& font) {
    const auto glyphs = std::ranges::unique(font.glyphs, {}, &Glyph::code);
    font.glyphs.erase(glyphs.begin(), glyphs.end());
    const auto pairs = std::ranges::unique(
        font.kernings, {}, [](const Kerning& pair) { return std::pair(pair.first, pair.second); });
    font.kernings.erase(pairs.begin(), pairs.end());
}

std::string characterOf(char32_t code) {
    const bool valid = code <= kLastCode && !QChar::isSurrogate(code);
    return valid ? QStringView(QChar::fromUcs4(code)).toUtf8().toStdString() : "";
}

std::string glyphName(char32_t code) {
    if (code == kFallbackCode) {
        return "the fallback glyph";
    }
    const std::string number = QString::asprintf("U+%04X", static_cast<unsigned>(code)).toStdString();
    if (code == ' ') {
        return "space (" + number + ")";
    }
    const bool printable = code <= kLastCode && QChar::isPrint(code);
    return printable ? '"' + characterOf(code) + "\" (" + number + ")" : number;
}

} // namespace feelsmith
