#include "feelsmith/formats/fonts/atlas_maker.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/character_sets.h"
#include "feelsmith/formats/fonts/fixes.h"
#include "feelsmith/formats/fonts/glyph_painter.h"
#include "feelsmith/formats/fonts/shelf_packer.h"
#include "feelsmith/formats/picture.h"

#include <QFileInfo>

#include <algorithm>
#include <set>

namespace feelsmith {
namespace {

/// Packs onto the smallest page that holds everything, or onto several of the largest.
void pack(std::vector<DrawnGlyph> all, Atlas& atlas) {
    std::ranges::stable_sort(all, std::greater(), [](const DrawnGlyph& each) { return each.ink.height(); });
    Font& font = atlas.descriptor.font;
    for (QSize size(64, 64); atlas.pages.empty();
         (size.width() > size.height() ? size.rheight() : size.rwidth()) *= 2) {
        const bool last = size.height() >= ShelfPacker::kLargestPage;
        ShelfPacker packer(size);
        if (!std::ranges::all_of(all, [&](const DrawnGlyph& each) { return packer.fits(each.ink.size()); })) {
            continue;
        }
        for (DrawnGlyph& each : all) {
            if (!each.ink.isNull() && (last || packer.pages().size() < 2)) {
                packer.place(each.ink, each.glyph);
            }
        }
        if (last || packer.pages().size() == 1) {
            for (const QImage& image : packer.pages()) {
                font.pages.push_back("page " + std::to_string(atlas.pages.size()));
                atlas.pages.push_back({.image = image});
            }
            font.pageWidth = size.width();
            font.pageHeight = size.height();
        }
    }
    std::ranges::transform(all, std::back_inserter(font.glyphs), &DrawnGlyph::glyph);
    font.sort();
}

} // namespace

Atlas makeAtlas(const AtlasRecipe& recipe, const Progress& progress) {
    const GlyphPainter painter(recipe);
    const QRawFont& face = painter.face();
    Atlas atlas;
    Descriptor& made = atlas.descriptor;
    made = {.format = "New atlas",
            .face = face.familyName().toStdString(),
            .size = static_cast<float>(recipe.size)};
    made.font.base = std::ceil(face.ascent() + recipe.outline);
    made.font.lineHeight = made.font.base + std::ceil(face.descent() + recipe.outline);

    const std::set<char32_t> wanted = withJoinedForms(recipe.characters);
    requireFontSize(wanted.size(), 0);
    std::vector<DrawnGlyph> all;
    std::set<char32_t> codes;
    for (const char32_t code : wanted) {
        progress.part(0, 0.5).tell(all.size(), wanted.size());
        if (std::optional<DrawnGlyph> drawn =
                code >= ' ' ? painter.draw(code, made.font.base) : std::nullopt) {
            all.push_back(std::move(*drawn));
            codes.insert(code);
        } else if (code >= ' ' && recipe.characters.contains(QString::fromUcs4(&code, 1))) {
            made.remarks.push_back("the typeface has no " + glyphName(code));
        }
    }
    if (std::ranges::all_of(all, &QImage::isNull, &DrawnGlyph::ink)) {
        refuseFile(recipe.typeface, "draws none of these characters");
    }

    made.font.kernings = painter.kerning(codes, codes, progress.part(0.5, 1));
    pack(std::move(all), atlas);
    if (recipe.evenDigits) {
        evenOutDigits(made.font.glyphs);
    }
    remember(atlas, recipe);
    return atlas;
}

Atlas makeGridFont(const QString& picture, QSize cell, const QString& characters) {
    const QFileInfo file(picture);
    const QImage image =
        loadPicture(picture); // Inside the braces, GCC 12 would free the path twice on a throw.
    Atlas atlas{.pages = {{file.absoluteFilePath(), image}}, .sources = {file.absoluteFilePath()}};
    const QSize page = image.size();
    if (cell.isEmpty() || cell.width() > page.width() || cell.height() > page.height()) {
        refuseFile(picture, "a cell must be from 1 × 1 to " + std::to_string(page.width()) + " × " +
                                std::to_string(page.height()) + " pixels");
    }
    const auto width = static_cast<float>(cell.width());
    const auto height = static_cast<float>(cell.height());
    Descriptor& made = atlas.descriptor;
    made = {.font = {height, height, page.width(), page.height(), {file.fileName().toStdString()}},
            .format = "Picture grid",
            .face = file.completeBaseName().toStdString(),
            .size = height};
    Vec2 pen;
    for (const char32_t code : QString(characters).remove('\r').toUcs4()) {
        if (code == '\n' || pen.x + width > page.width()) {
            pen = {0, pen.y + height};
        }
        if (code == '\n') {
            continue;
        }
        if (pen.y + height > page.height()) {
            made.remarks.push_back("the picture has no cell left for " + glyphName(code) +
                                   " and what follows");
            break;
        }
        made.font.glyphs.push_back({code, pen.x, pen.y, width, height, 0, 0, width});
        pen.x += width;
    }
    // Sheets are padded with spaces for their empty cells; of a repeated character the first cell counts.
    made.font.sort();
    dropOverridden(made.font);
    return atlas;
}

} // namespace feelsmith
