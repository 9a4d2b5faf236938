#include "feelsmith/formats/fonts/bmfont_patch.h"

#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/formats/fonts/bmfont_records.h"
#include "feelsmith/formats/plain_text.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/problem.h"

#include <QStringEncoder>

#include <algorithm>
#include <deque>

namespace feelsmith {
namespace {

/// Kinds of record, in the order that they are written.
constexpr std::array<std::string_view, 9> kTags{
    "info", "common", "page", "chars", "char", "kernings", "kerning", "distancefield", "feelsmithrecipe"};

struct Line {
    std::string text;
    std::string end;
    std::string tag;
    std::string meaning;                    ///< As our writer spells it; empty if it means nothing to us.
    std::optional<std::string_view> wanted; ///< What it is to mean.
};

std::optional<std::string_view> valueIn(const BmLine& line, std::string_view key) {
    const auto found = std::ranges::find_if(
        line.attributes, [&](const auto& attribute) { return lowercase(attribute.first) == lowercase(key); });
    return found == line.attributes.end() ? std::nullopt : std::optional(found->second);
}

/// The tag and some values of a line of our writer's.
std::string keyOf(std::string_view meaning, std::initializer_list<const char*> keys) {
    const BmLine line = splitBmLine(meaning);
    std::string key = lowercase(line.tag);
    for (const char* name : keys) {
        key.append(" ").append(valueIn(line, name).value_or(""));
    }
    return key;
}

std::string identityOf(std::string_view meaning) {
    return keyOf(meaning, {"id", "first", "second"});
}

/// A glyph that has been given another character is still the same box, and its pairs keep their amounts.
std::string likenessOf(std::string_view meaning) {
    return meaning.starts_with("page") ? std::string(meaning)
                                       : keyOf(meaning, {"x", "y", "width", "height", "page", "amount"});
}

std::vector<Line> linesOf(std::string_view text) {
    const std::string written = writeBmFont(readBmFont(text));
    std::map<std::string, std::string_view> headers;
    for (const std::string_view line : split(written, "\n")) {
        if (!line.starts_with("char ") && !line.starts_with("kerning ")) {
            headers.emplace(identityOf(line), line);
        }
    }
    std::vector<Line> lines;
    BmBuilder builder("");
    Font& font = builder.made().font;
    while (!text.empty()) {
        const std::size_t size = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view end = text.substr(size, text.substr(size).starts_with("\r\n") ? 2 : 1);
        Line& line = lines.emplace_back(Line{std::string(text.substr(0, size)), std::string(end)});
        text.remove_prefix(size + end.size());
        const BmLine parts = splitBmLine(line.text);
        line.tag = lowercase(parts.tag) == "sdf" ? "distancefield" : lowercase(parts.tag);
        const std::string page(
            line.tag != "page" ? "" : valueIn(parts, "id").value_or(std::to_string(font.pages.size())));
        builder.add(parts.record({}));
        if (!font.glyphs.empty() || !font.kernings.empty()) {
            line.meaning =
                font.glyphs.empty() ? bmLineOf(font.kernings.back()) : bmLineOf(font.glyphs.back());
            font.glyphs.clear();
            font.kernings.clear();
        } else if (auto header = headers.extract(line.tag + " " + page + "  ")) {
            line.meaning = header.mapped();
        }
    }
    return lines;
}

/// Rewrites the values that differ between what a line means and what it is to mean.
void rewrite(Line& line) {
    const BmLine before = splitBmLine(line.meaning);
    for (const auto& [key, value] : splitBmLine(*line.wanted).attributes) {
        if (valueIn(before, key) == value) {
            continue;
        }
        const bool isText = key == "file" || key == "face";
        const std::string spelled = isText ? '"' + std::string(value) + '"' : std::string(value);
        const std::optional<std::string_view> old = valueIn(splitBmLine(line.text), key);
        if (!old) {
            line.text.insert(line.text.find_last_not_of(kBlanks) + 1, " " + std::string(key) + "=" + spelled);
            continue;
        }
        const auto at = static_cast<std::size_t>(old->data() - line.text.data());
        line.text.replace(at, old->size(), at > 0 && line.text[at - 1] == '"' ? std::string(value) : spelled);
    }
}

/// Gives each line that has none yet the wanted line of the same key, and takes that off the list.
void pairUp(std::vector<Line>& lines, std::vector<std::string_view>& wanted,
            std::string (*keyFor)(std::string_view)) {
    std::map<std::string, std::deque<Line*>> open;
    for (Line& line : lines) {
        if (!line.meaning.empty() && !line.wanted) {
            open[keyFor(line.meaning)].push_back(&line);
        }
    }
    std::erase_if(wanted, [&](std::string_view meaning) {
        const auto found = open.find(keyFor(meaning));
        if (found == open.end() || found->second.empty()) {
            return false;
        }
        found->second.front()->wanted = meaning;
        found->second.pop_front();
        return true;
    });
}

std::size_t rankOf(const std::string& tag) {
    return std::ranges::find(kTags, tag) - kTags.begin();
}

std::string patched(std::string_view text, std::string_view written) {
    std::vector<Line> lines = linesOf(text);
    std::vector<std::string_view> wanted = split(trim(written), "\n");
    // A header that the file never had is added only if it has something new to say.
    const std::string before = writeBmFont(readBmFont(text));
    std::vector<std::string_view> unchanged = split(before, "\n");
    std::ranges::sort(unchanged);
    std::vector<std::string_view> kept = wanted;
    std::ranges::sort(kept);
    pairUp(lines, wanted, [](std::string_view meaning) { return std::string(meaning); });
    for (Line& line : lines) { // Exact repeats count once.
        if (!line.wanted && std::ranges::binary_search(kept, std::string_view(line.meaning))) {
            line.meaning.clear();
        }
    }
    pairUp(lines, wanted, identityOf);
    pairUp(lines, wanted, likenessOf);
    std::erase_if(wanted, [&](std::string_view line) { return std::ranges::binary_search(unchanged, line); });

    // A new line follows the last of its kind, or else the last that is written before its kind.
    std::multimap<std::size_t, std::string_view> added;
    std::array<std::size_t, kTags.size() + 1> after{};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        std::fill(after.begin() + static_cast<std::ptrdiff_t>(rankOf(lines[index].tag)), after.end(),
                  index + 1);
    }
    for (const std::string_view line : wanted) {
        added.emplace(after[rankOf(lowercase(splitBmLine(line).tag))], line);
    }
    const std::string end = lines.front().end.empty() ? "\n" : lines.front().end;
    std::string result;
    for (std::size_t index = 0; index <= lines.size(); ++index) {
        for (auto [line, last] = added.equal_range(index); line != last; ++line) {
            result += result.empty() || result.ends_with('\n') || result.ends_with('\r') ? "" : end;
            result.append(line->second).append(end);
        }
        if (index == lines.size() || (!lines[index].meaning.empty() && !lines[index].wanted)) {
            continue;
        }
        Line& line = lines[index];
        if (line.wanted && *line.wanted != line.meaning) {
            line.tag == kTags.back() ? void(line.text = *line.wanted) : rewrite(line);
        }
        result.append(line.text).append(line.end);
    }
    return result;
}

} // namespace

std::optional<std::string> patchBmFont(std::string_view original, const Descriptor& descriptor) {
    try {
        if (readBmFont(original).format != "BMFont text") {
            return {};
        }
        // Bytes with no mark are left as they are, whatever code page they are in.
        const auto marked = QStringConverter::encodingForData(original);
        std::string text = marked ? QString(QStringDecoder(*marked)(QByteArrayView(original))).toStdString()
                                  : std::string(original);
        const std::string written = writeBmFont(descriptor);
        const Font font = readBmFont(written).font;
        // What a file leaves out is worked out from its glyphs, and so may need stating once those change.
        for (int pass = 0; pass < 2; ++pass) {
            text = patched(text, written);
            if (readBmFont(text).font == font) {
                return !marked ? text
                               : QByteArray(QStringEncoder(*marked, QStringEncoder::Flag::WriteBom)(
                                                QString::fromStdString(text)))
                                     .toStdString();
            }
        }
    } catch (const Refusal&) {
        return {};
    }
    return {};
}

} // namespace feelsmith
