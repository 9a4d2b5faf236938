#include "feelsmith/formats/fonts/bmfont.h"

#include "feelsmith/formats/fonts/bmfont_records.h"
#include "feelsmith/formats/plain_text.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/json.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <ranges>

namespace feelsmith {
namespace {

/// The length of the `key=` that the text starts with; 0 if it starts with none.
std::size_t keyLength(std::string_view text) {
    const auto isLetter = [](char each) {
        return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
    };
    const std::size_t end = std::ranges::find_if_not(text, isLetter) - text.begin();
    return end > 0 && text.substr(end).starts_with('=') ? end + 1 : 0;
}

/// Where a value with no quotes ends. A name may have blanks in it, and so runs up to the next key; a number
/// may have the next key glued to it.
std::size_t endOfBareValue(std::string_view line, bool isName) {
    if (const std::size_t equals = line.find('=');
        isName && !line.empty() && kBlanks.find(line[0]) == std::string_view::npos) {
        const std::size_t blank = trim(line.substr(0, equals)).find_last_of(kBlanks);
        return equals == std::string_view::npos || blank == std::string_view::npos ? line.size() : blank;
    }
    const std::size_t digits = std::min(line.find_first_not_of("0123456789+-.,"), line.size());
    return digits > 0 && keyLength(line.substr(digits)) > 0 ? digits : line.find_first_of(kBlanks);
}

/// Takes a value off the front. A closing quote is one that a blank or a key follows, so `"""` is a quote.
std::string_view popValue(std::string_view& line, bool isName = false) {
    const bool quoted = line.starts_with('"');
    std::size_t end = quoted ? line.find('"', 1) : endOfBareValue(line, isName);
    while (quoted && end < line.size() - 1 && kBlanks.find(line[end + 1]) == std::string_view::npos &&
           keyLength(line.substr(end + 1)) == 0) {
        end = line.find('"', end + 1);
    }
    const std::string_view value = line.substr(0, end).substr(quoted ? 1 : 0);
    line.remove_prefix(end < line.size() ? end + (quoted ? 1 : 0) : line.size());
    return quoted ? value : trim(value);
}

/// Takes a record's tag off the front, also one that its first key is glued to.
std::string_view popTag(std::string_view& line) {
    const std::string start = lowercase(line.substr(0, keyLength(line)));
    for (const std::string_view tag : {"info", "common", "page", "chars", "char", "kernings", "kerning"}) {
        if (start.starts_with(tag)) {
            line.remove_prefix(tag.size());
            return tag;
        }
    }
    return popValue(line);
}

void readLines(std::string_view text, BmBuilder& builder) {
    int number = 0;
    std::map<std::string, std::size_t> attributeCounts;
    const std::vector<std::string_view> lines = split(text, "\n");
    for (const std::string_view line : lines) {
        BmRecord record = splitBmLine(line).record("line " + std::to_string(++number));
        // A last line may lack its end in a whole file too, but then it is as long as others of its kind.
        const std::size_t usual = std::exchange(attributeCounts[record.tag], record.attributes.size());
        if (number == std::ssize(lines) && number > 1 && !record.tag.empty() &&
            record.attributes.size() < std::max<std::size_t>(usual, 1)) {
            builder.remark(record.place, "the file ends in the middle of this line");
        }
        builder.add(std::move(record));
    }
}

void readXml(std::string_view text, BmBuilder& builder) {
    // Generators copy the character into these attributes without escaping it, and nothing needs them.
    static const QRegularExpression unescaped(R"re(\s(?:letter|char)="(?:"(?=")|[^"\n]*)"|<!--.*?-->)re");
    QXmlStreamReader xml(QString::fromUtf8(QByteArrayView(text)).remove(unescaped));
    const auto place = [&] { return "line " + std::to_string(xml.lineNumber()); };
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            BmRecord record{.tag = xml.name().toUtf8().toStdString(), .place = place()};
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                record.attributes.emplace_back(attribute.name().toUtf8(), attribute.value().toUtf8());
            }
            builder.add(std::move(record));
        }
    }
    if (xml.hasError()) {
        builder.remark(place(), "the XML is broken: " + xml.errorString().toStdString());
    }
}

/// JSON fonts follow no standard, so every object is a record of the kind that its key suggests.
void readJson(const Json& json, const std::string& key, BmBuilder& builder) {
    if (const auto* items = json.as<Json::Array>()) {
        for (const Json& item : *items) {
            const auto* file = key == "page" ? item.as<std::string>() : nullptr;
            file != nullptr ? builder.add({key, {{"file", *file}}}) : readJson(item, key, builder);
        }
    }
    const auto* members = json.as<Json::Object>();
    if (members == nullptr) {
        return;
    }
    BmRecord record{.tag = key};
    bool hasRecords = false;
    for (const auto& [written, value] : *members) {
        std::string name = lowercase(written);
        name.erase(0, name.find_first_not_of("@_-")); // Left by converters from XML.
        if (const auto* number = value.as<double>()) {
            record.attributes.emplace_back(name, numberText(*number));
        } else if (const auto* text = value.as<std::string>()) {
            name == "file" && key != "page" ? builder.add({"page", {{name, *text}}})
                                            : void(record.attributes.emplace_back(name, *text));
        } else if (const auto* on = value.as<bool>()) {
            record.attributes.emplace_back(name, *on ? "1" : "0");
        } else if (value.as<std::monostate>() == nullptr && json.find("xadvance") == nullptr) {
            static const std::map<std::string, std::string> tags{
                {"chars", "char"}, {"glyphs", "char"}, {"kernings", "kerning"}, {"pages", "page"}};
            const bool listed = key == "char" || key == "kerning" || key == "page";
            const auto tag = tags.find(name);
            readJson(value,
                     listed              ? key
                     : tag != tags.end() ? tag->second
                     : name == "font"    ? "info"
                                         : name,
                     builder);
            hasRecords = listed;
        }
    }
    if (!hasRecords && !record.attributes.empty() &&
        (members->size() > 1 || key == "page" || key == "info")) {
        builder.add(std::move(record));
    }
}

std::string codeText(char32_t code) {
    return code == kFallbackCode ? "-1" : std::to_string(code);
}

std::string attribute(const char* key, float value) {
    return std::string(" ") + key + "=" + numberText(widen(value));
}

/// The format has no escapes.
std::string quoted(std::string text) {
    std::erase_if(text, [](char letter) { return letter == '"' || letter == '\n' || letter == '\r'; });
    return '"' + text + '"';
}

/// The records in the file's order, where the one that counts is the last of its kind.
template <class Record, class Key>
std::vector<Record> inFileOrder(const std::vector<Record>& records, Key key) {
    std::vector<Record> ordered(records.rbegin(), records.rend());
    std::ranges::stable_sort(ordered, {}, key);
    return ordered;
}

} // namespace

BmLine splitBmLine(std::string_view line) {
    BmLine record;
    line = trim(line);
    record.tag = popTag(line);
    for (std::size_t equals = 0; (equals = line.find('=')) != std::string_view::npos;) {
        const bool spaced = equals > 0 && line[equals - 1] == ' '; // `x = 1`, unlike an empty `charset= `.
        std::string_view key = trim(line.substr(0, equals));
        key.remove_prefix(key.find_last_of(kBlanks) + 1);
        line.remove_prefix(equals + 1);
        const std::string_view rest = trim(line);
        if (spaced || rest.substr(0, rest.find_first_of(kBlanks)).find('=') == std::string_view::npos) {
            line = rest;
        }
        record.attributes.emplace_back(key,
                                       popValue(line, lowercase(key) == "file" || lowercase(key) == "face"));
    }
    return record;
}

std::string bmLineOf(const Glyph& glyph) {
    return "char id=" + codeText(glyph.code) + attribute("x", glyph.x) + attribute("y", glyph.y) +
           attribute("width", glyph.width) + attribute("height", glyph.height) +
           attribute("xoffset", glyph.xOffset) + attribute("yoffset", glyph.yOffset) +
           attribute("xadvance", glyph.xAdvance) + attribute("page", glyph.page) +
           attribute("chnl", glyph.channel);
}

std::string bmLineOf(const Kerning& pair) {
    return "kerning first=" + codeText(pair.first) + " second=" + codeText(pair.second) +
           attribute("amount", pair.amount);
}

Descriptor readBmFont(std::string_view bytes) {
    if (bytes.starts_with("BMF")) {
        BmBuilder builder("BMFont binary");
        readBmBinary(bytes, builder);
        return builder.finish();
    }
    const std::string text = plainText(bytes);
    const std::string_view content = trim(text);
    const bool xml = content.starts_with('<');
    const bool json = content.starts_with('{');
    BmBuilder builder(xml ? "BMFont XML" : json ? "BMFont JSON" : "BMFont text");
    if (xml) {
        readXml(content, builder);
    } else if (json) {
        readJson(parseJson(text), "info", builder);
    } else {
        readLines(text, builder);
    }
    return builder.finish();
}

std::string writeBmFont(const Descriptor& descriptor) {
    const Font& font = descriptor.font;
    const auto setting = [&](const char* key) {
        return std::string(" ") + key + "=" + descriptor.settings.at(key);
    };
    std::string text = "info face=" + quoted(descriptor.face) + attribute("size", descriptor.size) +
                       setting("bold") + setting("italic") + " charset=\"\" unicode=1" + setting("stretchH") +
                       setting("smooth") + setting("aa") + setting("padding") + setting("spacing") +
                       attribute("outline", descriptor.outline);
    text += "\ncommon" + attribute("lineHeight", font.lineHeight) + attribute("base", font.base) +
            attribute("scaleW", font.pageWidth) + attribute("scaleH", font.pageHeight) +
            attribute("pages", font.pages.size()) + attribute("packed", descriptor.packed ? 1 : 0);
    std::size_t channel = 0;
    for (const char* key : {"alphaChnl", "redChnl", "greenChnl", "blueChnl"}) {
        text += attribute(key, static_cast<int>(descriptor.channels[channel++]));
    }
    for (std::size_t page = 0; page < font.pages.size(); ++page) {
        text += "\npage" + attribute("id", page) + " file=" + quoted(font.pages[page]);
    }
    text += "\nchars count=" + std::to_string(font.glyphs.size());
    for (const Glyph& glyph : inFileOrder(font.glyphs, &Glyph::code)) {
        text += "\n" + bmLineOf(glyph);
    }
    text += "\nkernings count=" + std::to_string(font.kernings.size());
    for (const Kerning& pair :
         inFileOrder(font.kernings, [](const Kerning& each) { return std::pair(each.first, each.second); })) {
        text += "\n" + bmLineOf(pair);
    }
    if (!descriptor.distanceField.empty()) { // Last, where readers that do not know the line have finished.
        text +=
            "\ndistanceField fieldType=" + quoted(descriptor.distanceField) +
            attribute("distanceRange", descriptor.distanceRange) +
            (descriptor.distanceMiddle ? attribute("distanceRangeMiddle", *descriptor.distanceMiddle) : "");
    }
    text += descriptor.recipe.empty() ? "" : "\nfeelsmithRecipe";
    for (const auto& [key, value] : descriptor.recipe) {
        text +=
            " " + key + "=" + quoted(QByteArray::fromStdString(value).toPercentEncoding("/:").toStdString());
    }
    return text + "\n";
}

} // namespace feelsmith
