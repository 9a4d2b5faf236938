#include "feelsmith/text/font.h"

#include <algorithm>
#include <utility>

namespace feelsmith {
namespace {

std::pair<char32_t, char32_t> pairOf(const Kerning& kerning) {
    return {kerning.first, kerning.second};
}

} // namespace

const Glyph* Font::find(char32_t code) const {
    const auto found = std::ranges::lower_bound(glyphs, code, {}, &Glyph::code);
    return found != glyphs.end() && found->code == code ? &*found : nullptr;
}

float Font::kerning(char32_t first, char32_t second) const {
    const std::pair wanted(first, second);
    const auto found = std::ranges::lower_bound(kernings, wanted, {}, pairOf);
    return found != kernings.end() && pairOf(*found) == wanted ? found->amount : 0;
}

void Font::sort() {
    std::ranges::stable_sort(glyphs, {}, &Glyph::code);
    std::ranges::stable_sort(kernings, {}, pairOf);
}

} // namespace feelsmith
