#pragma once

#include "feelsmith/formats/fonts/atlas.h"
#include "feelsmith/formats/fonts/shelf_packer.h"
#include "support/scratch.h"

#include <QPainter>

/// Glyphs of 30 × 30 pixels, about a thousand to each page of 1,024 × 1,024.
inline QString writeLargeFont(const Scratch& folder, int glyphs) {
    using namespace feelsmith;
    Atlas atlas{.descriptor = {.font = {32, 28, 1024, 1024}}};
    ShelfPacker packer({1024, 1024});
    QImage ink(30, 30, QImage::Format_ARGB32);
    for (int index = 0; index < glyphs; ++index) {
        ink.fill(Qt::transparent);
        QPainter painter(&ink);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 2));
        painter.drawEllipse(2, 2, 5 + index % 21, 5 + index % 19);
        painter.drawLine(2 + index % 23, 2, 27, 2 + index % 25);
        painter.end();
        packer.place(ink, atlas.descriptor.font.glyphs.emplace_back(
                              Glyph{.code = static_cast<char32_t>(0x4E00 + index), .xAdvance = 30}));
    }
    for (const QImage& page : packer.pages()) {
        atlas.pages.push_back({.image = page});
    }
    atlas.descriptor.font.pages.resize(atlas.pages.size());
    planAtlasSave(atlas, folder / "large.fnt", false).commit();
    return folder / "large.fnt";
}
