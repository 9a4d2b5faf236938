#include "feelsmith/formats/fonts/specimen.h"

#include "feelsmith/formats/picture.h"
#include "feelsmith/schema/problem.h"

#include <QPainter>

namespace feelsmith {
namespace {

QRectF quadOf(const PlacedGlyph& placed) {
    return {placed.corner.x, placed.corner.y, placed.glyph->width, placed.glyph->height};
}

} // namespace

SetText setText(const Font& font, std::string_view text, float gap) {
    SetText set{std::vector<PlacedGlyph>(text.size())};
    const Layout layout = layOut(font, text, gap, set.glyphs);
    set.glyphs.resize(layout.glyphs.size());
    set.bounds = {0, 0, layout.size.x, layout.size.y};
    for (const PlacedGlyph& placed : set.glyphs) {
        set.bounds |= quadOf(placed);
    }
    return set;
}

void paintText(QPainter& painter, const Atlas& atlas, Inks& inks, const SetText& text) {
    for (const PlacedGlyph& placed : text.glyphs) {
        if (!quadOf(placed).isEmpty()) {
            painter.drawImage(quadOf(placed), inks.of(atlas, *placed.glyph), boxOf(*placed.glyph));
        }
    }
}

QImage renderSpecimen(const Atlas& atlas, std::string_view text) {
    Inks inks;
    return renderSpecimen(upright(atlas), inks, text);
}

QImage renderSpecimen(const Atlas& drawable, Inks& inks, std::string_view text) {
    const SetText set = setText(drawable.descriptor.font, text);
    if (std::max(set.bounds.width(), set.bounds.height()) > kMaxPictureSide) {
        throw Refusal("", "the specimen would be larger than the limit of 16,384 pixels a side");
    }
    const QRect area = set.bounds.toAlignedRect() | QRect(0, 0, 1, 1);
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(-area.topLeft());
    paintText(painter, drawable, inks, set);
    return image;
}

} // namespace feelsmith
