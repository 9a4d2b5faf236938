#pragma once

#include "feelsmith/formats/fonts/descriptor.h"

#include <optional>
#include <string_view>

namespace feelsmith {

/// One record of BMFont text, XML or JSON, which differ only in how they spell it.
struct BmRecord {
    std::string tag;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string place; ///< `line 12`
};

/// A line of BMFont text, as parts of it.
struct BmLine {
    std::string_view tag;
    std::vector<std::pair<std::string_view, std::string_view>> attributes;

    BmRecord record(std::string place) const {
        return {std::string(tag), {attributes.begin(), attributes.end()}, std::move(place)};
    }
};

BmLine splitBmLine(std::string_view line);
std::string bmLineOf(const Glyph& glyph);
std::string bmLineOf(const Kerning& pair);

/// Builds a Descriptor from records in any order and any letter case.
class BmBuilder {
public:
    explicit BmBuilder(std::string format) { m_made.format = std::move(format); }

    void add(BmRecord record);
    void remark(const std::string& place, const std::string& message);
    /// For a reader that needs no records to fill it.
    Descriptor& made() { return m_made; }
    /// Throws a Refusal if there was nothing of a font.
    Descriptor finish();

private:
    const std::string* text(std::string_view key) const;
    /// A value that is there but is no number gets a remark.
    std::optional<double> number(std::string_view key);
    void take(std::string_view key, float& into);
    void take(std::string_view key, int& into);
    std::optional<char32_t> code(std::string_view key);
    void addHeader();
    void addPage();
    void addGlyph();
    void addKerning();

    Descriptor m_made;
    BmRecord m_record;
    int m_promisedPages = 0;
    int m_promisedGlyphs = 0;
    int m_promisedKernings = 0;
};

void readBmBinary(std::string_view bytes, BmBuilder& builder);

} // namespace feelsmith
