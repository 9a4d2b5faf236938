#include "feelsmith/formats/fonts/glyph_painter.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/character_sets.h"
#include "feelsmith/formats/fonts/ink.h"
#include "feelsmith/formats/picture.h"

#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace feelsmith {
namespace {

constexpr std::size_t kMostKerned = 128; // Pairs are measured one by one, so only the lowest codes get them.

QRawFont loadTypeface(const QString& file, int size) {
    QRawFont face(QByteArray::fromStdString(readFile(file)), size, QFont::PreferNoHinting);
    if (!face.isValid()) {
        refuseFile(file, "is not a TTF, OTF or WOFF typeface");
    }
    return face;
}

struct Shaped {
    QList<QGlyphRun> runs;
    double width = 0;
};

Shaped shape(const QRawFont& face, const QString& text) {
    QTextLayout layout(text);
    layout.setRawFont(face);
    QTextOption option;
    option.setUseDesignMetrics(true);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    layout.setTextOption(option);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return {layout.glyphRuns(), line.naturalTextWidth()};
}

bool joinsOnLeft(char32_t code) {
    return QChar::decompositionTag(code) == QChar::Initial || QChar::decompositionTag(code) == QChar::Medial;
}

bool joinsOnRight(char32_t code) {
    return QChar::decompositionTag(code) == QChar::Final || QChar::decompositionTag(code) == QChar::Medial;
}

/// Spreads opacity by up to `reach` pixels. Three running means each way come close to a Gaussian.
void soften(QImage& mask, int reach) {
    std::vector<int> sums;
    for (int way = 0; way < 2; ++way) {
        for (int y = 0; y < mask.height(); ++y) {
            const std::span row(reinterpret_cast<QRgb*>(mask.scanLine(y)), mask.width());
            for (const int radius : {reach / 3, (reach + 1) / 3, (reach + 2) / 3}) {
                sums.assign(row.size() + 1, 0);
                std::transform_inclusive_scan(row.begin(), row.end(), sums.begin() + 1, std::plus(),
                                              [](QRgb pixel) { return qAlpha(pixel); });
                for (int x = 0; x < mask.width(); ++x) {
                    const int sum =
                        sums[std::min(x + radius + 1, mask.width())] - sums[std::max(x - radius, 0)];
                    row[x] = qRgba(0, 0, 0, (sum + radius) / (2 * radius + 1));
                }
            }
        }
        mask = mask.transformed(QTransform(0, 1, 1, 0, 0, 0));
    }
}

} // namespace

GlyphPainter::GlyphPainter(AtlasRecipe recipe) : m_recipe(std::move(recipe)) {
    const AtlasRecipe& it = m_recipe;
    if (it.size < 4 || it.size > 512 ||
        std::min<double>({it.outline, 1.0 * it.padding, 1.0 * it.softness}) < 0 || it.outline > 64 ||
        std::max({std::abs(it.shadow.x()), std::abs(it.shadow.y()), it.padding, it.softness,
                  std::abs(it.spacing)}) > 64) {
        throw Refusal(
            "", "the size must be 4 to 512 pixels, and the outline, shadow, padding and spacing at most 64");
    }
    m_face = loadTypeface(it.typeface, it.size);
    m_fallback = it.fallback.isEmpty() ? QRawFont() : loadTypeface(it.fallback, it.size);
    m_fill = fillBrush();
}

QBrush GlyphPainter::fillBrush() const {
    if (m_recipe.fill.isEmpty()) {
        QLinearGradient gradient(0, -m_face.capHeight(), 0, 0);
        gradient.setStops({{0, m_recipe.top}, {1, m_recipe.bottom}});
        return gradient;
    }
    // It repeats sideways, and its first and last rows go on above the capitals and below the baseline.
    const QImage picture = loadPicture(m_recipe.fill);
    const int height = std::clamp(qRound(m_face.capHeight()), 1, 2 * m_recipe.size);
    const QImage scaled = picture.scaled(
        std::clamp(picture.width() * height / picture.height(), 1, 4 * m_recipe.size), height,
        Qt::IgnoreAspectRatio, m_recipe.smooth ? Qt::SmoothTransformation : Qt::FastTransformation);
    QImage strip(scaled.width(), height + 2 * m_recipe.size, scaled.format());
    for (int y = 0; y < strip.height(); ++y) {
        std::copy_n(scaled.constScanLine(std::clamp(y - m_recipe.size, 0, height - 1)), scaled.bytesPerLine(),
                    strip.scanLine(y));
    }
    QBrush brush(strip);
    brush.setTransform(QTransform::fromTranslate(0, -height - m_recipe.size));
    return brush;
}

QString GlyphPainter::shown(char32_t code) const {
    return QStringView(QChar::fromUcs4(m_recipe.capitals ? QChar::toUpper(code) : code)).toString();
}

std::optional<GlyphPainter::Outline> GlyphPainter::outlineOf(char32_t code) const {
    const auto has = [](const QRawFont& face, const QString& text) {
        return face.isValid() &&
               std::ranges::all_of(text.toUcs4(), [&](uint each) { return face.supportsCharacter(each); });
    };
    for (const QRawFont& face : {m_face, m_fallback}) {
        if (has(face, shown(code))) {
            const QList<quint32> index = face.glyphIndexesForString(shown(code));
            return Outline{face.pathForGlyph(index.front()), face.advancesForGlyphIndexes(index).front().x()};
        }
        // Newer typefaces give joined forms no codes, and show them only between joiners.
        if (const QString letters = QChar::decomposition(code); isJoinedForm(code) && has(face, letters)) {
            const QString joiner(QChar(0x200D));
            const Shaped shaped =
                shape(face, (joinsOnRight(code) ? joiner : "") + letters + (joinsOnLeft(code) ? joiner : ""));
            Outline outline;
            double left = shaped.width;
            for (const QGlyphRun& run : shaped.runs) {
                const QList<quint32> glyphs = run.glyphIndexes();
                for (qsizetype at = 0; at < glyphs.size(); ++at) {
                    const QPointF place = run.positions().at(at);
                    const QPainterPath path = face.pathForGlyph(glyphs[at]); // A joiner's is empty.
                    outline.path.addPath(path.translated(place));
                    outline.advance +=
                        path.isEmpty() ? 0 : face.advancesForGlyphIndexes({glyphs[at]}).front().x();
                    left = std::min(left, place.x());
                }
            }
            outline.path.translate(-left, -face.ascent());
            outline.advance = std::min(outline.advance, shaped.width);
            return outline;
        }
    }
    return {};
}

QImage GlyphPainter::paint(const QPainterPath& shape, QRect area, QRect reach) const {
    const auto paintOn = [&](QImage& image, const auto& work) {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing, m_recipe.smooth);
        painter.translate(-area.topLeft());
        work(painter);
    };
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    // Opaque first and tinted after, so that a see-through colour stays even where strokes overlap.
    QImage silhouette = image;
    paintOn(silhouette, [&](QPainter& painter) {
        painter.fillPath(shape, Qt::black);
        if (m_recipe.outline > 0) {
            const QPen pen(Qt::black, 2 * m_recipe.outline, Qt::SolidLine, Qt::FlatCap,
                           m_recipe.smooth ? Qt::RoundJoin : Qt::MiterJoin);
            painter.fillPath(QPainterPathStroker(pen).createStroke(shape), Qt::black);
        }
    });
    const auto tinted = [&](const QColor& colour, int softness) {
        QImage layer = silhouette;
        if (softness > 0) {
            soften(layer, softness);
        }
        paintOn(layer, [&](QPainter& painter) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(area, colour);
        });
        return layer;
    };
    paintOn(image, [&](QPainter& painter) {
        painter.setClipRect(reach);
        if (!m_recipe.shadow.isNull() || m_recipe.softness > 0) {
            painter.drawImage(area.topLeft() + m_recipe.shadow,
                              tinted(m_recipe.shadowColour, m_recipe.softness));
        }
        if (m_recipe.outline > 0) {
            painter.drawImage(area.topLeft(), tinted(m_recipe.outlineColour, 0));
        }
        painter.setClipping(false);
        painter.fillPath(shape, m_fill);
    });
    return image.convertToFormat(QImage::Format_ARGB32);
}

std::optional<DrawnGlyph> GlyphPainter::draw(char32_t code, float base) const {
    std::optional<Outline> outline = outlineOf(code);
    if (!outline) {
        return {};
    }
    outline->path.setFillRule(Qt::WindingFill);
    // A side that joins gets no room, outline or shadow, which would break the stroke.
    const bool isTatweel = code == 0x640;
    const bool left = joinsOnLeft(code) || isTatweel;
    const bool right = joinsOnRight(code) || isTatweel;
    const double lead = left ? 0 : std::round(m_recipe.outline / 2);
    DrawnGlyph drawn{{.code = code}};
    drawn.glyph.xAdvance =
        outline->advance == 0 ? 0
        : right ? lead + std::floor(outline->advance)
                : std::round(outline->advance + m_recipe.outline / (left ? 2 : 1)) + m_recipe.spacing;
    if (outline->path.isEmpty()) {
        return drawn;
    }
    // A mitre is longer than the outline is wide.
    const int margin = static_cast<int>(3 * m_recipe.outline) + 2 + m_recipe.softness;
    QRect area = outline->path.boundingRect().toAlignedRect().adjusted(-margin, -margin, margin, margin);
    area |= area.translated(m_recipe.shadow);
    QRect reach = area;
    reach.setLeft(left ? 0 : area.left());
    reach.setRight(right ? static_cast<int>(outline->advance) - 1 : area.right());
    const QImage image = paint(outline->path, area, reach);
    if (QRect ink = inkBounds(image, image.rect()); !ink.isEmpty()) {
        ink += QMargins() + m_recipe.padding;
        drawn.ink = image.copy(ink);
        drawn.glyph.xOffset = area.x() + ink.x() + lead;
        drawn.glyph.yOffset = area.y() + ink.y() + base;
    }
    return drawn;
}

/// Shapes each pair, since most typefaces keep their kerning where only a shaper finds it.
std::vector<Kerning> GlyphPainter::kerning(const std::set<char32_t>& all, const std::set<char32_t>& fresh,
                                           const Progress& progress) const {
    const auto width = [&](const QString& text) {
        const Shaped shaped = shape(m_face, text);
        const bool plain = shaped.runs.size() == 1 &&
                           shaped.runs.front().glyphIndexes() == m_face.glyphIndexesForString(text);
        return plain ? shaped.width : qQNaN(); // A ligature says nothing about the pair.
    };
    std::map<char32_t, double> alone;
    for (std::size_t seen = 0; const char32_t code : all) {
        if (seen++ < kMostKerned && code <= kLastCode && (!m_recipe.evenDigits || !isDigit(code)) &&
            !shown(code).isRightToLeft() && m_face.supportsCharacter(shown(code).toUcs4().front())) {
            alone[code] = width(shown(code));
        }
    }
    std::vector<Kerning> pairs;
    for (std::size_t done = 0; const auto& [first, firstWidth] : alone) {
        progress.tell(done++, alone.size());
        for (const auto& [second, secondWidth] : alone) {
            const double amount =
                fresh.contains(first) || fresh.contains(second)
                    ? std::round(width(shown(first) + shown(second)) - firstWidth - secondWidth)
                    : 0;
            if (std::abs(amount) >= 1) {
                pairs.push_back({first, second, static_cast<float>(amount)});
            }
        }
    }
    return pairs;
}

} // namespace feelsmith
