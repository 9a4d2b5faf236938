#include "feelsmith/formats/fonts/atlas_maker.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/fixes.h"
#include "feelsmith/formats/fonts/shelf_packer.h"
#include "feelsmith/formats/picture.h"

#include <QFileInfo>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>
#include <QTextLayout>

#include <algorithm>
#include <set>

namespace feelsmith {
namespace {

constexpr int kLargestPage = 2048;
constexpr std::size_t kMostKerned = 128; // Pairs are measured one by one, so only the lowest codes get them.

struct Drawn {
    Glyph glyph;
    QImage ink;
};

QString shown(const AtlasRecipe& recipe, char32_t code) {
    return QStringView(QChar::fromUcs4(recipe.capitals ? QChar::toUpper(code) : code)).toString();
}

QImage paintGlyph(const AtlasRecipe& recipe, QPainterPath shape, QRect area, double capHeight) {
    shape.setFillRule(Qt::WindingFill);
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    const auto layer = [&](const auto& paint) {
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing, recipe.smooth);
        painter.translate(-area.topLeft());
        paint(painter);
    };
    // Opaque first and tinted after, so that a see-through colour stays even where strokes overlap.
    const auto silhouette = [&](const QColor& colour) {
        layer([&](QPainter& painter) {
            painter.fillPath(shape, Qt::black);
            if (recipe.outline > 0) {
                const QPen pen(Qt::black, 2 * recipe.outline, Qt::SolidLine, Qt::FlatCap,
                               recipe.smooth ? Qt::RoundJoin : Qt::MiterJoin);
                painter.fillPath(QPainterPathStroker(pen).createStroke(shape), Qt::black);
            }
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(area, colour);
        });
        return image.copy();
    };
    const QImage shadow = recipe.shadow.isNull() ? QImage() : silhouette(recipe.shadowColour);
    const QImage outline = recipe.outline > 0 ? silhouette(recipe.outlineColour) : QImage();
    layer([&](QPainter& painter) {
        painter.drawImage(area.topLeft() + recipe.shadow, shadow);
        painter.drawImage(area.topLeft(), outline);
        QLinearGradient fill(0, -capHeight, 0, 0);
        fill.setStops({{0, recipe.top}, {1, recipe.bottom}});
        painter.fillPath(shape, fill);
    });
    return image.convertToFormat(QImage::Format_ARGB32);
}

Drawn drawGlyph(const AtlasRecipe& recipe, const QRawFont& face, char32_t code, float base) {
    const QList<quint32> index = face.glyphIndexesForString(shown(recipe, code));
    const QPainterPath shape = face.pathForGlyph(index.front());
    Drawn drawn{{.code = code}};
    drawn.glyph.xAdvance = std::round(face.advancesForGlyphIndexes(index).front().x() + recipe.outline);
    if (shape.isEmpty()) {
        return drawn;
    }
    const int reach = static_cast<int>(3 * recipe.outline) + 2; // A mitre is longer than the outline is wide.
    QRect area = shape.boundingRect().toAlignedRect().adjusted(-reach, -reach, reach, reach);
    area |= area.translated(recipe.shadow);
    const QImage image = paintGlyph(recipe, shape, area, face.capHeight());
    if (QRect ink = inkBounds(image, image.rect()); !ink.isEmpty()) {
        ink.adjust(-1, -1, 1, 1); // A clear rim lets filtering fade the edge instead of cutting it.
        drawn.ink = image.copy(ink);
        drawn.glyph.xOffset = area.x() + ink.x() + std::round(recipe.outline / 2);
        drawn.glyph.yOffset = area.y() + ink.y() + base;
    }
    return drawn;
}

/// Shapes each pair, since most typefaces keep their kerning where only a shaper finds it.
std::vector<Kerning> measureKerning(const AtlasRecipe& recipe, const QRawFont& face,
                                    std::span<const Drawn> all) {
    const auto width = [&](const QString& text) {
        QTextLayout layout(text);
        layout.setRawFont(face);
        QTextOption option;
        option.setUseDesignMetrics(true);
        option.setFlags(QTextOption::IncludeTrailingSpaces);
        layout.setTextOption(option);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        const QList<QGlyphRun> runs = layout.glyphRuns();
        const bool plain =
            runs.size() == 1 && runs.front().glyphIndexes() == face.glyphIndexesForString(text);
        return plain ? line.naturalTextWidth() : qQNaN(); // A ligature says nothing about the pair.
    };
    std::map<char32_t, double> alone;
    for (const Drawn& each : all.first(std::min(all.size(), kMostKerned))) {
        if (!recipe.evenDigits || !isDigit(each.glyph.code)) {
            alone[each.glyph.code] = width(shown(recipe, each.glyph.code));
        }
    }
    std::vector<Kerning> pairs;
    for (const auto& [first, firstWidth] : alone) {
        for (const auto& [second, secondWidth] : alone) {
            const double amount =
                std::round(width(shown(recipe, first) + shown(recipe, second)) - firstWidth - secondWidth);
            if (std::abs(amount) >= 1) {
                pairs.push_back({first, second, static_cast<float>(amount)});
            }
        }
    }
    return pairs;
}

/// Packs onto the smallest page that holds everything, or onto several of the largest.
void pack(std::vector<Drawn> all, Atlas& atlas) {
    std::ranges::stable_sort(all, std::greater(), [](const Drawn& each) { return each.ink.height(); });
    Font& font = atlas.descriptor.font;
    for (QSize size(64, 64); atlas.pages.empty();
         (size.width() > size.height() ? size.rheight() : size.rwidth()) *= 2) {
        const bool last = size.height() >= kLargestPage;
        ShelfPacker packer(size);
        if (!std::ranges::all_of(all, [&](const Drawn& each) { return packer.fits(each.ink.size()); })) {
            continue;
        }
        for (Drawn& each : all) {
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
    std::ranges::transform(all, std::back_inserter(font.glyphs), &Drawn::glyph);
    font.sort();
}

} // namespace

Atlas makeAtlas(const AtlasRecipe& recipe, const Progress& progress) {
    if (recipe.size < 4 || recipe.size > 512 || recipe.outline < 0 || recipe.outline > 64 ||
        std::abs(recipe.shadow.x()) > 64 || std::abs(recipe.shadow.y()) > 64) {
        throw Refusal("", "the size must be 4 to 512 pixels, and the outline and shadow at most 64");
    }
    const QRawFont face(QByteArray::fromStdString(readFile(recipe.typeface)), recipe.size,
                        QFont::PreferNoHinting);
    if (!face.isValid()) {
        refuseFile(recipe.typeface, "is not a TTF, OTF or WOFF typeface");
    }
    Atlas atlas;
    Descriptor& made = atlas.descriptor;
    made = {.format = "New atlas",
            .face = face.familyName().toStdString(),
            .size = static_cast<float>(recipe.size)};
    made.font.base = std::ceil(face.ascent() + recipe.outline);
    made.font.lineHeight = made.font.base + std::ceil(face.descent() + recipe.outline);

    const std::u32string typed = recipe.characters.toStdU32String();
    std::vector<Drawn> all;
    for (const char32_t code : std::set(typed.begin(), typed.end())) {
        progress.tell(all.size(), typed.size());
        if (code >= ' ' && face.supportsCharacter(shown(recipe, code).toUcs4().front())) {
            all.push_back(drawGlyph(recipe, face, code, made.font.base));
        } else if (code >= ' ') {
            made.remarks.push_back("the typeface has no " + glyphName(code));
        }
    }
    if (std::ranges::all_of(all, &QImage::isNull, &Drawn::ink)) {
        refuseFile(recipe.typeface, "draws none of these characters");
    }

    made.font.kernings = measureKerning(recipe, face, all);
    pack(std::move(all), atlas);
    if (recipe.evenDigits) {
        evenOutDigits(made.font.glyphs);
    }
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
