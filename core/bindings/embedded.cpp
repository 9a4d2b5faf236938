#include "feelsmith/bindings/embedded.h"

#include "feelsmith/preset/assets.h"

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
        throw Refusal(std::string(name),
                      "the exported header is damaged, or newer than this version of Feelsmith");
    }

    const EmbeddedValue& peek() const {
        if (m_values.empty()) {
            refuse("");
        }
        return m_values.front();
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
                refuse(name);
            }
            if (field.kind == Kind::Record) {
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

std::shared_ptr<const Tuning> bakeEmbedded(std::span<const EmbeddedValue> values,
                                           std::span<const EmbeddedTable> tables,
                                           std::span<const EmbeddedFont> fonts,
                                           std::span<const EmbeddedClip> clips) {
    Assets assets;
    for (const EmbeddedFont& font : fonts) {
        assets.fonts.emplace(
            font.file, std::make_shared<const Font>(Font{font.lineHeight,
                                                         font.base,
                                                         font.pageWidth,
                                                         font.pageHeight,
                                                         {font.pages.begin(), font.pages.end()},
                                                         {font.glyphs.begin(), font.glyphs.end()},
                                                         {font.kernings.begin(), font.kernings.end()}}));
    }
    for (const EmbeddedClip& clip : clips) {
        assets.clipSeconds.emplace(clip.file, clip.seconds);
    }
    return bake(Preset(std::get<Group>(Reader(values, tables).read(presetSchema()))), assets);
}

} // namespace feelsmith
