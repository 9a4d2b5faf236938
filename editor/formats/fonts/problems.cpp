#include "feelsmith/formats/fonts/problems.h"

#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/math/words.h"
#include "feelsmith/text/layout.h"

#include <algorithm>
#include <set>

namespace feelsmith {
namespace {

using enum FontProblem::Kind;
using Problems = std::vector<FontProblem>;

std::string sizeText(QSize size) {
    return std::to_string(size.width()) + " × " + std::to_string(size.height());
}

void checkPages(const Atlas& atlas, Problems& found) {
    const Font& font = atlas.descriptor.font;
    const QSize declared(font.pageWidth, font.pageHeight);
    for (int index = 0; const Page& page : atlas.pages) {
        if (!page.fault.empty()) {
            found.push_back({MissingPage, page.fault, {}, index});
        }
        if (!page.image.isNull() && page.image.size() != declared) {
            found.push_back({File, "page " + std::to_string(index) + " is " + sizeText(page.image.size()) +
                                       " pixels, but the font says " + sizeText(declared)});
        }
        ++index;
    }
}

void checkNeeds(const Font& font, std::span<const CharacterNeed> needs, Problems& found) {
    std::set<char32_t> told;
    for (const CharacterNeed& need : needs) {
        std::vector<char32_t> lacking;
        for (std::string_view rest = need.characters; !rest.empty();) {
            if (const char32_t code = takeCodePoint(rest); font.find(code) == nullptr &&
                                                           font.find(plainLetterOf(code)) == nullptr &&
                                                           told.insert(code).second) {
                lacking.push_back(code);
            }
        }
        // A font of digits lacks the whole alphabet, which is one problem and not twenty-six.
        std::string names = lacking.size() == 1 ? glyphName(lacking.front()) : "";
        for (std::size_t index = 0; lacking.size() > 1 && index < lacking.size(); ++index) {
            names += (index > 0 ? " " : "") + (lacking[index] == ' ' ? "space" : characterOf(lacking[index]));
        }
        if (!lacking.empty()) {
            found.push_back(
                {MissingGlyph, need.who + " can show what the font lacks: " + names, lacking.front()});
        }
    }
}

void checkDigits(const Font& font, Problems& found) {
    std::vector<const Glyph*> digits;
    for (char32_t code = '0'; code <= '9'; ++code) {
        digits.push_back(font.find(code));
    }
    if (std::ranges::count(digits, nullptr) > 0) { // Then it is no font for counters.
        return;
    }
    const auto [narrow, wide] = std::ranges::minmax(digits, {}, &Glyph::xAdvance);
    if (wide->xAdvance - narrow->xAdvance > 0.01F) {
        const auto told = [](const Glyph* digit) {
            return characterOf(digit->code) + " by " + numberText(widen(digit->xAdvance));
        };
        found.push_back(
            {UnevenDigits,
             "digits advance unequally, so a counter jitters: " + told(narrow) + ", " + told(wide),
             narrow->code});
    }
}

void checkKerning(const Font& font, Problems& found) {
    std::map<char32_t, int> absent;
    const feelsmith::Kerning* previous = nullptr;
    for (const auto& pair : font.kernings) {
        for (const char32_t code : std::set{pair.first, pair.second}) {
            if (font.find(code) == nullptr) {
                ++absent[code];
            }
        }
        if (previous != nullptr && previous->first == pair.first && previous->second == pair.second) {
            found.push_back({Kerning,
                             glyphName(pair.first) + " then " + glyphName(pair.second) +
                                 " is kerned twice; the last record counts",
                             pair.first});
        }
        previous = &pair;
    }
    for (const auto& [code, count] : absent) {
        found.push_back({Kerning,
                         std::to_string(count) +
                             (count == 1 ? " kerning pair names " : " kerning pairs name ") +
                             glyphName(code) + ", which the font lacks",
                         code});
    }
}

/// The boxes of one page and channel, from the top down.
class Sheet {
public:
    void add(const Glyph& glyph) {
        m_glyphs.push_back(&glyph);
        m_tallest = std::max(m_tallest, glyph.height);
    }

    void check(const Descriptor& descriptor, const QImage& ink, Problems& found) {
        const auto corners = [](const Glyph* glyph) {
            return std::tuple(glyph->y, glyph->x, glyph->width, glyph->height);
        };
        std::ranges::stable_sort(m_glyphs, {}, corners);
        const auto shared = std::ranges::unique(m_glyphs, {}, corners); // Glyphs may share a box on purpose.
        m_glyphs.erase(shared.begin(), shared.end());
        for (const Glyph* glyph : m_glyphs) {
            const Glyph* other = neighbourIn(boxOf(*glyph), glyph);
            if (other != nullptr) {
                found.push_back(
                    {Overlap,
                     "the box of " + glyphName(glyph->code) + " overlaps that of " + glyphName(other->code),
                     glyph->code});
            }
            checkEdges(*glyph, drawnBoxOf(descriptor, *glyph), ink, found);
        }
    }

private:
    const Glyph* neighbourIn(const QRectF& area, const Glyph* self) const {
        auto other = std::ranges::upper_bound(m_glyphs, area.top() - m_tallest, {}, &Glyph::y);
        for (; other != m_glyphs.end() && (*other)->y < area.bottom(); ++other) {
            const Glyph& box = **other;
            if (&box != self && box.x < area.right() && box.x + box.width > area.left() &&
                box.y + box.height > area.top()) {
                return &box;
            }
        }
        return nullptr;
    }

    /// Ink that runs across an edge is the neighbour's if a box lies on the other side, and else cut off.
    void checkEdges(const Glyph& glyph, const QRectF& drawn, const QImage& ink, Problems& found) const {
        const QRect box = drawn.toAlignedRect() & ink.rect();
        const auto inked = [&](QPoint at) { return ink.valid(at) && qAlpha(ink.pixel(at)) >= kInkAlpha; };
        const std::array<std::tuple<const char*, QPoint, QPoint>, 4> edges{
            {{"left", box.topLeft(), {-1, 0}},
             {"right", box.topRight(), {1, 0}},
             {"top", box.topLeft(), {0, -1}},
             {"bottom", box.bottomLeft(), {0, 1}}}};
        for (auto [side, at, outwards] : edges) {
            for (const QPoint along(std::abs(outwards.y()), std::abs(outwards.x())); box.contains(at);
                 at += along) {
                if (!inked(at) || !inked(at + outwards)) {
                    continue;
                }
                const std::string edge = std::string(side) + " edge of " + glyphName(glyph.code);
                const Glyph* other = neighbourIn(QRect(at + outwards, QSize(1, 1)), &glyph);
                found.push_back(
                    other == nullptr
                        ? FontProblem{CutInk, "the " + edge + " cuts through ink", glyph.code}
                        : FontProblem{Bleed, "ink of " + glyphName(other->code) + " bleeds over the " + edge,
                                      glyph.code});
                return;
            }
        }
    }

    std::vector<const Glyph*> m_glyphs;
    float m_tallest = 0;
};

void checkBoxes(const Atlas& atlas, Inks& inks, Problems& found) {
    const Font& font = atlas.descriptor.font;
    std::map<std::pair<int, int>, Sheet> sheets;
    for (const Glyph& glyph : font.glyphs) {
        const auto report = [&](const std::string& what) {
            found.push_back({Box, glyphName(glyph.code) + what, glyph.code});
        };
        if (font.find(glyph.code) != &glyph) {
            report(" has two records; the last in the file counts");
        } else if (glyph.width < 0 || glyph.height < 0) {
            report(" has a box of negative size");
        } else if (glyph.width == 0 || glyph.height == 0) {
            continue;
        } else if (glyph.page < 0 || glyph.page >= std::ssize(atlas.pages)) {
            report(" is on page " + std::to_string(glyph.page) + ", which the font does not have");
        } else {
            const QImage& image = atlas.pages[glyph.page].image;
            const QSize size = image.isNull() ? QSize(font.pageWidth, font.pageHeight) : image.size();
            if (!size.isEmpty() && !QRectF(QPointF(), size).contains(boxOf(glyph))) {
                report(" has a box that runs off the page of " + sizeText(size));
            }
            sheets[{glyph.page, atlas.descriptor.packed ? glyph.channel : kAllChannels}].add(glyph);
        }
    }
    for (auto& [place, sheet] : sheets) {
        sheet.check(atlas.descriptor, inks.page(atlas, place.first, place.second), found);
    }
}

} // namespace

std::vector<FontProblem> fontProblems(const Atlas& atlas, Inks& inks, std::span<const CharacterNeed> needs) {
    Problems found;
    for (const std::string& remark : atlas.descriptor.remarks) {
        found.push_back({File, remark});
    }
    if (atlas.descriptor.font.glyphs.empty()) {
        found.push_back({File, "the font has no glyphs"});
    }
    checkPages(atlas, found);
    checkNeeds(atlas.descriptor.font, needs, found);
    checkBoxes(atlas, inks, found);
    checkDigits(atlas.descriptor.font, found);
    checkKerning(atlas.descriptor.font, found);
    std::ranges::stable_sort(found, {}, &FontProblem::kind);
    return found;
}

} // namespace feelsmith
