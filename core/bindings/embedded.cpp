#include "feelsmith/bindings/embedded.h"

#include "feelsmith/effects/effects_tuning.h"
#include "feelsmith/schema/validate.h"

namespace feelsmith {
namespace {

class Reader {
public:
    Reader(std::span<const EmbeddedValue> values, std::span<const EmbeddedTable> tables)
        : m_values(values), m_tables(tables) {}

    Value read(const Field& field) {
        const EmbeddedValue& node = peek();
        m_values = m_values.subspan(1);
        const auto count = static_cast<std::size_t>(node.type == EmbeddedValue::Number ? 0 : node.number);
        switch (node.type) {
        case EmbeddedValue::Switch:
            return node.number != 0;
        case EmbeddedValue::Number:
            return node.number;
        case EmbeddedValue::Text:
            return std::string(node.text);
        case EmbeddedValue::Samples:
            return readTable(count);
        case EmbeddedValue::Vector: {
            Numbers numbers(count);
            for (double& number : numbers) {
                number = std::get<double>(read(field));
            }
            return numbers;
        }
        case EmbeddedValue::Parts:
            break;
        }
        return readGroup(field, count);
    }

private:
    [[noreturn]] static void refuse(std::string_view name) {
        throw Refusal(std::string(name), "the exported header is damaged; export it again");
    }

    const EmbeddedValue& peek() const {
        if (m_values.empty()) {
            refuse("");
        }
        return m_values.front();
    }

    /// Passes over a value that the schema lacks.
    void skip() {
        const EmbeddedValue& node = peek();
        m_values = m_values.subspan(1);
        const bool hasParts = node.type == EmbeddedValue::Parts || node.type == EmbeddedValue::Vector;
        for (auto count = static_cast<std::size_t>(hasParts ? node.number : 0); count > 0; --count) {
            skip();
        }
    }

    BakedCurve readTable(std::size_t index) const {
        if (index >= m_tables.size()) {
            refuse("");
        }
        const EmbeddedTable& table = m_tables[index];
        return {{table.start, table.end, table.samples, {table.steps.begin(), table.steps.end()}},
                table.maxError};
    }

    Group readGroup(const Field& field, std::size_t count) {
        const std::span<const Member> defaults = std::get<Group>(field.initial).members();
        std::vector<Member> members(defaults.begin(), defaults.end());
        for (; count > 0; --count) {
            const std::string_view name = peek().name;
            const Field* part = field.child(name);
            if (part == nullptr) {
                skip();
            } else if (field.kind == Kind::Record) {
                members[part - field.fields.data()].value = read(*part);
            } else {
                members.push_back({std::string(name), read(*part)});
            }
        }
        return Group(std::move(members));
    }

    std::span<const EmbeddedValue> m_values;
    std::span<const EmbeddedTable> m_tables;
};

} // namespace

BakedValues readEmbedded(const Field& schema, const EmbeddedPreset& preset) {
    requireRuntime(preset.runtime);
    Assets assets;
    for (const EmbeddedFont& font : preset.fonts) {
        assets.fonts.emplace(
            font.file, std::make_shared<const Font>(Font{font.lineHeight,
                                                         font.base,
                                                         font.pageWidth,
                                                         font.pageHeight,
                                                         {font.pages.begin(), font.pages.end()},
                                                         {font.glyphs.begin(), font.glyphs.end()},
                                                         {font.kernings.begin(), font.kernings.end()}}));
    }
    for (const EmbeddedClip& clip : preset.clips) {
        assets.clipSeconds.emplace(clip.file, clip.seconds);
        if (clip.loopEnd > 0) {
            assets.loopStarts.emplace(clip.file, clip.loopStart);
            assets.loopEnds.emplace(clip.file, clip.loopEnd);
        }
    }
    for (const EmbeddedPicture& picture : preset.pictures) {
        assets.pictureSizes.emplace(picture.file, picture.size);
    }
    for (const EmbeddedStrip& strip : preset.strips) {
        assets.strips.push_back({std::string(strip.entry),
                                 std::string(strip.page),
                                 strip.size,
                                 {strip.frames.begin(), strip.frames.end()},
                                 strip.isGrid});
    }
    const auto values = std::get<Group>(Reader(preset.values, preset.tables).read(schema));
    ProblemList problems;
    validate(schema, values, values, problems);
    problems.refuseIfAny();
    return {values, std::move(assets)};
}

std::shared_ptr<const EffectsTuning> embeddedEffects(const EmbeddedPreset& preset) {
    const BakedValues baked = readEmbedded(effectsSchema(), preset);
    return bound<EffectsTuning>(effectsSchema(), baked.values, baked.assets);
}

} // namespace feelsmith
