#include "feelsmith/formats/fonts/font_merge.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace feelsmith {
namespace {

/// The side that changed it; nothing if both did, in different ways.
template <class T>
std::optional<T> joined(const T& base, const T& ours, const T& theirs) {
    return ours == base ? theirs : theirs == base || theirs == ours ? std::optional(ours) : std::nullopt;
}

template <class Record>
using Sides = std::array<std::vector<Record>, 3>;

std::optional<std::vector<Kerning>> joined(const Sides<Kerning>& pairs) {
    return joined(pairs[0], pairs[1], pairs[2]);
}

std::optional<std::vector<Glyph>> joined(Sides<Glyph> glyphs) {
    if (std::ranges::all_of(glyphs, [](const auto& records) { return records.size() == 1; })) {
        const auto advance = joined(glyphs[0][0].xAdvance, glyphs[1][0].xAdvance, glyphs[2][0].xAdvance);
        for (std::vector<Glyph>& records : glyphs) {
            records[0].xAdvance = advance.value_or(records[0].xAdvance);
        }
    }
    return joined(glyphs[0], glyphs[1], glyphs[2]);
}

/// A font may have several records for one key, so a key's records are taken together.
template <class Record, class Key, class Name>
std::vector<Record> joinRecords(const std::array<const Font*, 3>& fonts, std::vector<Record> Font::* records,
                                Key keyOf, Name nameOf, QStringList& conflicts) {
    std::map<std::invoke_result_t<Key, const Record&>, Sides<Record>> byKey;
    for (std::size_t side = 0; side < fonts.size(); ++side) {
        for (const Record& record : fonts[side]->*records) {
            byKey[keyOf(record)][side].push_back(record);
        }
    }
    std::vector<Record> all;
    for (const auto& [key, sides] : byKey) {
        const auto result = joined(sides);
        if (!result) {
            conflicts << QString::fromStdString(nameOf(key));
        }
        std::ranges::copy(result.value_or(sides[1]), std::back_inserter(all));
    }
    return all;
}

} // namespace

MergedFont mergeFonts(const Descriptor& base, const Atlas& ours, const Atlas& theirs, bool theirsWins) {
    // The font window edits nothing but what is joined below, so the rest is theirs.
    MergedFont merged{theirs};
    Font& font = merged.atlas.descriptor.font;
    const Font& our = ours.descriptor.font;
    const auto join = [&](const char* name, auto& value, const auto& old, const auto& own) {
        const auto result = joined(old, own, value);
        value = result.value_or(theirsWins ? value : own);
        if (!result) {
            merged.conflicts << name;
        }
    };
    join("the line height", font.lineHeight, base.font.lineHeight, our.lineHeight);
    join("the base", font.base, base.font.base, our.base);
    join("the pages", font.pages, base.font.pages, our.pages);
    join("the turned glyphs", merged.atlas.descriptor.twists, base.twists, ours.descriptor.twists);
    join("how it was made", merged.atlas.descriptor.recipe, base.recipe, ours.descriptor.recipe);
    const auto unsaved = [](const Atlas& atlas) {
        return std::ranges::count(atlas.pages, QString(), &Page::file);
    };
    if (font.pages != theirs.descriptor.font.pages || unsaved(ours) > unsaved(theirs)) {
        // Pictures come with all that says how to read them.
        const Descriptor& own = ours.descriptor;
        Descriptor& it = merged.atlas.descriptor;
        std::tie(font.pages, font.pageWidth, font.pageHeight, it.packed, it.distanceField, it.plainInk,
                 it.rim) = std::tie(our.pages, our.pageWidth, our.pageHeight, own.packed, own.distanceField,
                                    own.plainInk, own.rim);
        merged.atlas.pages = ours.pages;
        merged.atlas.sources = ours.sources;
    }
    const Font& their = theirs.descriptor.font;
    const std::array fonts{&base.font, theirsWins ? &their : &our, theirsWins ? &our : &their};
    font.glyphs = joinRecords(
        fonts, &Font::glyphs, [](const Glyph& glyph) { return glyph.code; }, glyphName, merged.conflicts);
    font.kernings = joinRecords(
        fonts, &Font::kernings, [](const Kerning& pair) { return std::pair(pair.first, pair.second); },
        [](auto pair) { return "the pair " + characterOf(pair.first) + characterOf(pair.second); },
        merged.conflicts);
    return merged;
}

} // namespace feelsmith
