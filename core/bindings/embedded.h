#pragma once

#include "feelsmith/curve/table.h"
#include "feelsmith/effects/baked.h"
#include "feelsmith/text/font.h"

#include <string_view>

/// A preset as constant data, which is what the C++ export writes. Headers that users have exported name
/// these types, so members may be added at the end but never changed.
namespace feelsmith {

struct Tuning;

/// One node of the tree of values. A group or a vector is followed by its parts.
struct EmbeddedValue {
    enum Type { Parts, Vector, Switch, Number, Text, Samples };

    std::string_view name;
    Type type = Parts;
    double number = 0; ///< The value, the count of parts, or the index of a table.
    std::string_view text;
};

struct EmbeddedTable {
    double start = 0;
    double end = 1;
    double maxError = 0;
    std::array<float, kTableSize> samples{};
    std::span<const Step> steps;
};

struct EmbeddedFont {
    std::string_view file;
    float lineHeight = 0;
    float base = 0;
    int pageWidth = 0;
    int pageHeight = 0;
    std::span<const std::string_view> pages;
    std::span<const Glyph> glyphs;
    std::span<const Kerning> kernings;
};

struct EmbeddedClip {
    std::string_view file;
    double seconds = 0;
    double loopStart = 0;
    double loopEnd = 0;
};

struct EmbeddedPicture {
    std::string_view file;
    Vec2 size;
};

struct EmbeddedStrip {
    std::string_view entry;
    std::string_view page;
    Vec2 size;
    std::span<const PictureFrame> frames;
    bool isGrid = false;
};

struct EmbeddedPreset {
    std::span<const EmbeddedValue> values;
    std::span<const EmbeddedTable> tables;
    std::span<const EmbeddedFont> fonts;
    std::span<const EmbeddedClip> clips;
    int runtime = kFirstDrawingRuntime; ///< The oldest that plays it rightly.
    std::span<const EmbeddedPicture> pictures;
    std::span<const EmbeddedStrip> strips =
        {}; // NOLINT(readability-redundant-member-init): older headers omit it.
};

// Parameters that were added after the export take their defaults. These throw a Refusal for data that is
// wrong.
BakedValues readEmbedded(const Field& schema, const EmbeddedPreset& preset);
/// Needs only the runtime.
std::shared_ptr<const EffectsTuning> embeddedEffects(const EmbeddedPreset& preset);
/// With combat and scenes, so it needs the whole core.
std::shared_ptr<const Tuning> embeddedTuning(const EmbeddedPreset& preset);
/// The same, as headers that 0.2.0 exported call it.
inline std::shared_ptr<const Tuning> bakeEmbedded(std::span<const EmbeddedValue> values,
                                                  std::span<const EmbeddedTable> tables,
                                                  std::span<const EmbeddedFont> fonts,
                                                  std::span<const EmbeddedClip> clips) {
    return embeddedTuning({values, tables, fonts, clips});
}

} // namespace feelsmith
