#include "feelsmith/exports/spelling.h"
#include "feelsmith/exports/targets.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preset/baked_file.h"

namespace feelsmith {
namespace {

/// Octal escapes keep the bytes the same whatever character set the compiler assumes.
std::string literal(std::string_view text) {
    std::string result = "\"";
    for (const char byte : text) {
        const bool plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?';
        result += plain ? std::string(1, byte) : QString::asprintf("\\%03o", byte & 0xFF).toStdString();
    }
    return result + "\"sv";
}

std::string real(double number) {
    const std::string text = numberText(number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string floats(std::span<const float> numbers) {
    std::string list;
    for (const float number : numbers) {
        list += (list.empty() ? "" : ", ") + floatText(number) + "F";
    }
    return list;
}

class Writer {
public:
    /// Declares an array of the rows, and returns what names it as a span.
    std::string array(const std::string& type, const std::string& rows) {
        if (rows.empty()) {
            return "{}";
        }
        std::string name = "k" + std::to_string(m_arrays++);
        declarations += "    static constexpr " + type + " " + name + "[] = {\n" + rows + "    };\n";
        return name;
    }

    static std::string row(const std::string& content) { return "        {" + content + "},\n"; }

    void add(const std::string& name, const Value& value) {
        const auto node = [&](const char* type, const std::string& rest) {
            values += row(literal(name) + ", V::" + type + ", " + rest);
        };
        if (const auto* group = std::get_if<Group>(&value)) {
            node("Parts", std::to_string(group->members().size()) + ", {}");
            for (const Member& member : group->members()) {
                add(member.name, member.value);
            }
        } else if (const auto* numbers = std::get_if<Numbers>(&value)) {
            node("Vector", std::to_string(numbers->size()) + ", {}");
            for (const double number : *numbers) {
                add("", number);
            }
        } else if (const auto* curve = std::get_if<BakedCurve>(&value)) {
            node("Samples", std::to_string(tableIndex(*curve)) + ", {}");
        } else if (const auto* text = std::get_if<std::string>(&value)) {
            node("Text", "0, " + literal(*text));
        } else if (const auto* on = std::get_if<bool>(&value)) {
            node("Switch", *on ? "1, {}" : "0, {}");
        } else {
            node("Number", real(std::get<double>(value)) + ", {}");
        }
    }

    std::string fontRow(const std::string& file, const Font& font) {
        std::string pages;
        std::string glyphs;
        std::string kernings;
        for (const std::string& page : font.pages) {
            pages += row(literal(page));
        }
        for (const Glyph& glyph : font.glyphs) {
            glyphs += row(std::to_string(glyph.code) + "U, " +
                          floats(std::array{glyph.x, glyph.y, glyph.width, glyph.height, glyph.xOffset,
                                            glyph.yOffset, glyph.xAdvance}) +
                          ", " + std::to_string(glyph.page) + ", " + std::to_string(glyph.channel));
        }
        for (const Kerning& pair : font.kernings) {
            kernings += row(std::to_string(pair.first) + "U, " + std::to_string(pair.second) + "U, " +
                            floats({&pair.amount, 1}));
        }
        std::string content = literal(file) + ", " + floats(std::array{font.lineHeight, font.base}) + ", " +
                              std::to_string(font.pageWidth) + ", " + std::to_string(font.pageHeight);
        content += ", " + array("std::string_view", pages);
        content += ", " + array("Glyph", glyphs);
        return row(content + ", " + array("Kerning", kernings));
    }

    std::string stripRow(const Strip& strip) {
        const auto pair = [](Vec2 both) { return "{" + floats(std::array{both.x, both.y}) + "}"; };
        const auto box = [&](Rect rect) { return "{" + pair(rect.min) + ", " + pair(rect.max) + "}"; };
        std::string frames;
        for (const PictureFrame& frame : strip.frames) {
            frames += row(box(frame.uv) + ", " + box(frame.place) + ", " + floats({&frame.end, 1}));
        }
        return row(literal(strip.entry) + ", " + literal(strip.page) + ", " + pair(strip.size) + ", " +
                   array("PictureFrame", frames) + (strip.isGrid ? ", true" : ", false"));
    }

    std::string declarations;
    std::string values;
    std::string tables;

private:
    /// Most curves are a few easings over and over, so equal tables are written once.
    std::size_t tableIndex(const BakedCurve& curve) {
        const Table& table = curve.table();
        const std::string content = real(table.start) + ", " + real(table.end) + ", " +
                                    floatText(curve.maxError()) + ", {" + floats(table.samples) + "}, ";
        std::string steps;
        for (const Step& step : table.steps) {
            steps += row(real(step.time) + ", " + floats(std::array{step.before, step.after}));
        }
        const auto [place, isNew] = m_tableIndices.try_emplace(content + steps, m_tableIndices.size());
        if (isNew) {
            tables += row(content + array("Step", steps));
        }
        return place->second;
    }

    std::map<std::string, std::size_t> m_tableIndices;
    int m_arrays = 0;
};

} // namespace

std::string cppHeader(const Bundle& bundle, const QString& name) {
    Writer writer;
    writer.add("", bundle.preset.get().root());
    std::string fonts;
    std::string clips;
    for (const auto& [file, font] : bundle.assets.fonts) {
        fonts += writer.fontRow(file, *font);
    }
    for (const auto& [file, seconds] : bundle.assets.clipSeconds) {
        std::string row = literal(file) + ", " + real(seconds);
        if (bundle.assets.loopEnds.contains(file)) {
            row +=
                ", " + real(bundle.assets.loopStarts.at(file)) + ", " + real(bundle.assets.loopEnds.at(file));
        }
        clips += Writer::row(row);
    }
    std::string arguments = writer.array("V", writer.values);
    arguments += ", " + writer.array("EmbeddedTable", writer.tables);
    arguments += ", " + writer.array("EmbeddedFont", fonts);
    arguments += ", " + writer.array("EmbeddedClip", clips);
    arguments += ", " + std::to_string(runtimeNeeded(bundle.preset.get(), bundle.assets));
    std::string pictures;
    for (const auto& [file, size] : bundle.assets.pictureSizes) {
        pictures += Writer::row(literal(file) + ", {" + floats(std::array{size.x, size.y}) + "}");
    }
    arguments += ", " + writer.array("EmbeddedPicture", pictures);
    std::string strips;
    for (const Strip& strip : bundle.assets.strips) {
        strips += writer.stripRow(strip);
    }
    arguments += strips.empty() ? "" : ", " + writer.array("EmbeddedStrip", strips);
    const std::string identifier = identifierOf(name.toStdString());
    return "// Exported by Feelsmith. Change the preset and export again; edits here are lost.\n"
           "#pragma once\n\n"
           "#include <feelsmith/bindings/embedded.h>\n"
           "#include <feelsmith/preset/tuning.h>\n\n"
           "namespace feelsmith {\n\n"
           "/// The preset as constants: no file is read and no JSON is parsed.\n"
           "inline EmbeddedPreset embedded" +
           identifier +
           "() {\n"
           "    using namespace std::string_view_literals;\n"
           "    using V = EmbeddedValue;\n" +
           writer.declarations + "    return {" + arguments +
           "};\n}\n\n"
           "/// Its effects alone, for a game that links only Feelsmith::runtime.\n"
           "inline std::shared_ptr<const EffectsTuning> make" +
           identifier + "Effects() {\n    return embeddedEffects(embedded" + identifier +
           "());\n}\n\n"
           "/// All of it, for one that links Feelsmith::core.\n"
           "inline std::shared_ptr<const Tuning> make" +
           identifier + "Tuning() {\n    return embeddedTuning(embedded" + identifier +
           "());\n}\n\n} // namespace feelsmith\n";
}

} // namespace feelsmith
