#include "feelsmith/formats/fonts/bmfont_records.h"

#include "feelsmith/math/words.h"
#include "feelsmith/schema/problem.h"
#include "feelsmith/text/layout.h"

#include <QByteArray>

#include <algorithm>

namespace feelsmith {
namespace {

constexpr double kLargestMetric = 1e6;
constexpr std::size_t kMaxRemarks = 100;

} // namespace

void BmBuilder::add(BmRecord record) {
    m_record = std::move(record);
    for (auto& attribute : m_record.attributes) {
        attribute.first = lowercase(attribute.first);
    }
    const std::string tag = lowercase(m_record.tag);
    if (tag == "char") {
        addGlyph();
    } else if (tag == "kerning") {
        addKerning();
    } else if (tag == "page") {
        addPage();
    } else if (tag == "chars") {
        take("count", m_promisedGlyphs);
    } else if (tag == "kernings") {
        take("count", m_promisedKernings);
    } else if (tag == "info" || tag == "common" || tag == "distancefield" || tag == "sdf") {
        addHeader();
    } else if (tag == "feelsmithrecipe") {
        for (const auto& [key, value] : m_record.attributes) {
            m_made.recipe[key] =
                QByteArray::fromPercentEncoding(QByteArray::fromStdString(value)).toStdString();
        }
    }
}

void BmBuilder::remark(const std::string& place, const std::string& message) {
    if (m_made.remarks.size() < kMaxRemarks) {
        m_made.remarks.push_back(place.empty() ? message : place + ": " + message);
    } else if (m_made.remarks.size() == kMaxRemarks) {
        m_made.remarks.emplace_back("more records are broken than are listed");
    }
}

const std::string* BmBuilder::text(std::string_view key) const {
    const auto found = std::ranges::find_if(m_record.attributes,
                                            [&](const auto& attribute) { return attribute.first == key; });
    return found == m_record.attributes.end() ? nullptr : &found->second;
}

std::optional<double> BmBuilder::number(std::string_view key) {
    const std::string* written = text(key);
    if (written == nullptr) {
        return {};
    }
    std::string plain(trim(*written));
    std::ranges::replace(plain, ',', '.'); // Some generators write in their user's locale.
    const std::optional<double> value = plain == "true" ? 1 : plain == "false" ? 0 : parseNumber(plain);
    if (!value || std::abs(*value) > kLargestMetric) {
        remark(m_record.place,
               std::string(key) + " is " + quote(*written) + ", not a number up to 1,000,000");
        return {};
    }
    return value;
}

void BmBuilder::take(std::string_view key, float& into) {
    into = static_cast<float>(number(key).value_or(into));
}

void BmBuilder::take(std::string_view key, int& into) {
    into = static_cast<int>(number(key).value_or(into));
}

std::optional<char32_t> BmBuilder::code(std::string_view key) {
    if (const std::string* written = text(key); written != nullptr && !written->empty()) {
        const std::optional<double> value = parseNumber(trim(*written));
        if (value && *value >= -1 && *value <= kFallbackCode) {
            return *value < 0 ? kFallbackCode : static_cast<char32_t>(*value);
        }
        std::string_view rest = *written; // A few generators write the character itself.
        if (const char32_t character = takeCodePoint(rest); rest.empty()) {
            return character;
        }
    }
    remark(m_record.place, "a " + m_record.tag + " record needs a code point as its " + std::string(key));
    return {};
}

void BmBuilder::addHeader() {
    if (const std::string* face = text("face")) {
        m_made.face = *face;
    }
    if (const std::string* type = text("fieldtype")) {
        m_made.distanceField = lowercase(*type);
    }
    for (auto& [key, value] : m_made.settings) {
        const std::string* written = text(lowercase(key));
        if (written != nullptr && !written->empty() &&
            written->find_first_not_of("0123456789,.-") == std::string::npos) {
            value = *written;
        }
    }
    take("distancerange", m_made.distanceRange);
    if (const auto middle = number("distancerangemiddle")) {
        m_made.distanceMiddle = static_cast<float>(*middle);
    }
    take("size", m_made.size);
    take("outline", m_made.outline);
    take("lineheight", m_made.font.lineHeight);
    take("base", m_made.font.base);
    take("scalew", m_made.font.pageWidth);
    take("scaleh", m_made.font.pageHeight);
    take("pages", m_promisedPages);
    m_made.packed = number("packed").value_or(m_made.packed) != 0;
    std::size_t channel = 0;
    for (const char* key : {"alphachnl", "redchnl", "greenchnl", "bluechnl"}) {
        if (const auto use = number(key)) {
            m_made.channels[channel] = static_cast<ChannelUse>(std::clamp(static_cast<int>(*use), 0, 4));
        }
        ++channel;
    }
}

void BmBuilder::addPage() {
    std::vector<std::string>& pages = m_made.font.pages;
    auto id = static_cast<int>(pages.size());
    take("id", id);
    const std::string* file = text("file");
    if (file == nullptr || id < 0 || id >= kMaxPages) {
        remark(m_record.place, "a page needs a file, and an id from 0 to " + std::to_string(kMaxPages - 1));
        return;
    }
    pages.resize(std::max<std::size_t>(pages.size(), id + 1));
    pages[id] = *file;
}

void BmBuilder::addGlyph() {
    const std::optional<char32_t> id = code("id");
    if (!id) {
        return;
    }
    Glyph glyph{.code = *id};
    take("xoffset", glyph.xOffset);
    take("yoffset", glyph.yOffset);
    take("page", glyph.page);
    take("chnl", glyph.channel);
    for (const auto& [key, metric] :
         {std::pair("x", &glyph.x), std::pair("y", &glyph.y), std::pair("width", &glyph.width),
          std::pair("height", &glyph.height), std::pair("xadvance", &glyph.xAdvance)}) {
        take(key, *metric);
        if (text(key) == nullptr) {
            remark(m_record.place, glyphName(*id) + " has no " + key);
        }
    }
    m_made.font.glyphs.push_back(glyph);
}

void BmBuilder::addKerning() {
    const std::optional<char32_t> first = code("first");
    const std::optional<char32_t> second = code("second");
    if (first && second) {
        take("amount", m_made.font.kernings.emplace_back(Kerning{*first, *second}).amount);
        if (text("amount") == nullptr) {
            remark(m_record.place, "a kerning record has no amount");
        }
    }
}

Descriptor BmBuilder::finish() {
    Font& font = m_made.font;
    if (font.glyphs.empty() && (font.pages.empty() || font.lineHeight <= 0)) {
        throw Refusal(
            "", m_made.remarks.empty()
                    ? "is not a bitmap font; use BMFont text, XML, binary or JSON, a TextMeshPro or Unity "
                      "font, or msdf-atlas-gen's JSON"
                    : m_made.remarks.front());
    }
    const auto checkCount = [&](int promised, std::size_t found, const std::string& what) {
        if (promised > static_cast<int>(found)) {
            remark("", "the file promises " + std::to_string(promised) + " " + what + " and has " +
                           std::to_string(found));
        }
    };
    checkCount(m_promisedPages, font.pages.size(), "pages");
    checkCount(m_promisedGlyphs, font.glyphs.size(), "glyphs");
    checkCount(m_promisedKernings, font.kernings.size(), "kerning pairs");
    if (font.pages.empty()) {
        font.pages.emplace_back();
    }
    float lowest = 0;
    for (const Glyph& glyph : font.glyphs) {
        lowest = std::max(lowest, glyph.yOffset + glyph.height);
    }
    if (font.lineHeight <= 0) {
        font.lineHeight = std::max({lowest, std::abs(m_made.size), 1.0F});
        remark("", "the file gives no line height; " + numberText(font.lineHeight) + " is used");
    }
    sortRecords(font);
    if (font.base == 0) { // Digits stand on the baseline.
        const Glyph* one = font.find('1');
        font.base = one != nullptr ? one->yOffset + one->height : font.lineHeight;
    }
    return std::move(m_made);
}

} // namespace feelsmith
