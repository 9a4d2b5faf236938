#include "feelsmith/formats/fonts/fixes.h"

#include "feelsmith/formats/fonts/recipe.h"
#include "feelsmith/schema/problem.h"

#include <QPainter>

#include <algorithm>

namespace feelsmith {
namespace {

/// Whether ink of this opacity runs out of a side of the box, to where no other box is.
bool spills(const QRect& box, QPoint outwards, const QImage& ink, const QImage& boxed, int alpha) {
    const QPoint along(std::abs(outwards.y()), std::abs(outwards.x()));
    bool found = false;
    for (QPoint at(outwards.x() > 0 ? box.right() : box.left(), outwards.y() > 0 ? box.bottom() : box.top());
         box.contains(at) && ink.valid(at + outwards); at += along) {
        if (qAlpha(ink.pixel(at)) >= alpha && qAlpha(ink.pixel(at + outwards)) >= alpha) {
            if (qAlpha(boxed.pixel(at + outwards)) != 0) {
                return false;
            }
            found = true;
        }
    }
    return found;
}

QRect grown(QRect box, const QImage& ink, const QImage& boxed, int mostPixels) {
    // Only plain ink starts a side growing; its faint fringe then comes along.
    std::array<int, 4> least{kInkAlpha, kInkAlpha, kInkAlpha, kInkAlpha};
    const std::array<QPoint, 4> sides{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    QRect before;
    for (int step = 0; step < mostPixels && std::exchange(before, box) != box; ++step) {
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if (spills(box, sides[side], ink, boxed, least[side])) {
                box |= box.translated(sides[side]);
                least[side] = 1;
            }
        }
    }
    return box;
}

} // namespace

void growToInk(Atlas& atlas, Inks& inks) {
    Descriptor& descriptor = atlas.descriptor;
    std::map<std::pair<int, int>, std::vector<Glyph*>> sheets;
    for (Glyph& glyph : descriptor.font.glyphs) {
        sheets[{glyph.page, descriptor.packed ? glyph.channel : kAllChannels}].push_back(&glyph);
    }
    for (const auto& [place, glyphs] : sheets) {
        const QImage& ink = inks.page(atlas, place.first, place.second);
        if (ink.isNull()) {
            continue;
        }
        QImage boxed(ink.size(), QImage::Format_Alpha8);
        boxed.fill(0);
        QPainter painter(&boxed);
        for (const Glyph* glyph : glyphs) {
            painter.fillRect(boxOf(*glyph).toAlignedRect() & ink.rect(), Qt::black);
        }
        painter.end();
        for (Glyph* glyph : glyphs) {
            const QRect box = drawnBoxOf(descriptor, *glyph).toAlignedRect() & ink.rect();
            const QRect wider = grown(box, ink, boxed, static_cast<int>(descriptor.font.lineHeight));
            if (wider != box && !descriptor.twists.contains(glyph->code)) {
                glyph->xOffset += wider.x() - std::exchange(glyph->x, wider.x());
                glyph->yOffset += wider.y() - std::exchange(glyph->y, wider.y());
                glyph->width = wider.width();
                glyph->height = wider.height();
            }
        }
    }
}

void trimToInk(const Atlas& atlas, Inks& inks, Glyph& glyph) {
    const QImage& page = inks.of(atlas, glyph);
    // A field needs its margin, and a twisted glyph's offsets do not follow its box.
    if (page.isNull() || !atlas.descriptor.distanceField.empty() ||
        atlas.descriptor.twists.contains(glyph.code)) {
        return;
    }
    const QRectF ink = QRectF(inkBounds(page, boxOf(glyph).toAlignedRect())) & boxOf(glyph);
    if (!ink.isEmpty()) {
        glyph.xOffset += ink.x() - std::exchange(glyph.x, ink.x());
        glyph.yOffset += ink.y() - std::exchange(glyph.y, ink.y());
    }
    glyph.width = ink.width();
    glyph.height = ink.height();
}

void evenOutDigits(std::vector<Glyph>& glyphs) {
    float widest = 0;
    for (const Glyph& glyph : glyphs) {
        widest = std::max(widest, isDigit(glyph.code) ? glyph.xAdvance : 0);
    }
    for (Glyph& glyph : glyphs) {
        if (isDigit(glyph.code)) {
            glyph.xOffset += std::floor((widest - std::exchange(glyph.xAdvance, widest)) / 2);
        }
    }
}

void dropUnusedKerning(Font& font) {
    std::erase_if(font.kernings, [&](const Kerning& pair) {
        return font.find(pair.first) == nullptr || font.find(pair.second) == nullptr;
    });
    std::vector<Glyph> glyphs = font.glyphs;
    dropOverridden(font);
    font.glyphs = std::move(glyphs);
}

void recode(Descriptor& descriptor, std::size_t glyph, char32_t code) {
    Font& font = descriptor.font;
    const char32_t old = font.glyphs[glyph].code;
    if (code != old && font.find(code) != nullptr) {
        throw Refusal("", "the font already has " + glyphName(code));
    }
    const bool counts = font.find(old) == &font.glyphs[glyph];
    font.glyphs[glyph].code = code;
    if (counts) {
        for (Kerning& pair : font.kernings) {
            pair.first = pair.first == old ? code : pair.first;
            pair.second = pair.second == old ? code : pair.second;
        }
        recodeIcon(descriptor, old, code);
        if (auto twist = descriptor.twists.extract(old)) {
            descriptor.twists[code] = twist.mapped();
        }
    }
    font.sort();
}

} // namespace feelsmith
