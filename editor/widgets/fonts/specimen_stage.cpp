#include "feelsmith/widgets/fonts/specimen_stage.h"

#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/formats/fonts/specimen.h"
#include "feelsmith/schema/problem.h"
#include "feelsmith/theme/theme.h"

#include <QFileInfo>
#include <QPaintEvent>
#include <QPainter>

namespace feelsmith {
namespace {

constexpr int kCaptionHeight = 22;

QImage tinted(const QImage& ink, const Colour& colour) {
    QImage result = ink.convertToFormat(QImage::Format_ARGB32);
    for (QRgb& pixel :
         std::span(reinterpret_cast<QRgb*>(result.bits()), result.sizeInBytes() / sizeof(QRgb))) {
        pixel = qRgba(qRed(pixel) * colour.r, qGreen(pixel) * colour.g, qBlue(pixel) * colour.b,
                      qAlpha(pixel) * colour.a);
    }
    return result;
}

} // namespace

SpecimenStage::SpecimenStage(FontDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document) {
    setAccessibleName(tr("Specimen"));
    setMinimumSize(200, 170);
    connect(&document, &FontDocument::changed, this, &SpecimenStage::drawStills);
}

void SpecimenStage::setSpecimen(Specimen specimen) {
    m_specimen = std::move(specimen);
    drawStills();
}

void SpecimenStage::setTime(double seconds) {
    m_time = seconds;
    update(flightArea());
}

QRect SpecimenStage::flightArea() const {
    return m_specimen.style ? rect().adjusted(width() - std::min(width() / 2, 340), kCaptionHeight, 0, 0)
                            : QRect();
}

void SpecimenStage::drawStills() {
    m_stills.clear();
    m_excuse.clear();
    m_texts.clear();
    const Affixes affixes =
        m_specimen.areNumbers && m_specimen.style
            ? shapedAffixes(m_specimen.style->prefix, m_specimen.style->suffix, true, &m_document.font())
            : Affixes();
    for (const std::string& text : m_specimen.texts) {
        m_texts.push_back(affixes.left + shapedText(text, &m_document.font()) + affixes.right);
    }
    update();
    if (!m_document.isOpen() || m_specimen.texts.empty()) {
        return;
    }
    const float line = m_document.font().lineHeight;
    // Fonts for numbers often have no space, and the words would run together.
    Atlas spaced = m_document.drawable();
    if (Font& font = spaced.descriptor.font; m_specimen.texts.size() > 1 && font.find(' ') == nullptr) {
        font.glyphs.push_back({.code = ' ', .xAdvance = std::round(line / 2)});
        font.sort();
    }
    std::string text;
    m_wordEnds.clear();
    for (const std::string& each : m_texts) {
        text += (text.empty() ? "" : " ") + each;
        m_wordEnds.push_back(setText(spaced.descriptor.font, text).bounds.width());
    }
    if (!text.empty() && setText(m_document.drawable().descriptor.font, text).glyphs.empty()) {
        m_excuse = tr("The font has none of these characters.");
        return;
    }
    try {
        const QImage full = renderSpecimen(spaced, m_document.inks(), text);
        const bool pixelArt = line <= 20;
        for (const float height :
             pixelArt ? std::array{line, 2 * line, 3 * line, 5 * line} : std::array{16.F, 24.F, 40.F, 64.F}) {
            m_stills.emplace_back(qRound(height),
                                  full.scaled(full.size() * (height / line), Qt::IgnoreAspectRatio,
                                              pixelArt ? Qt::FastTransformation : Qt::SmoothTransformation));
        }
    } catch (const Refusal& refusal) {
        m_excuse = QString::fromUtf8(refusal.what());
    }
}

void SpecimenStage::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const QRect flight = flightArea();
    paintBackdrop(painter, event->rect(), m_specimen.backdrop);
    painter.setFont(theme::smallFont());
    painter.fillRect(0, 0, width(), kCaptionHeight, theme::kCanvas);
    painter.setPen(theme::kMuted);
    const Atlas& atlas = m_document.atlas();
    painter.drawText(QRect(theme::kGap, 0, width(), kCaptionHeight), Qt::AlignVCenter,
                     atlas.path.isEmpty() ? QString::fromStdString(atlas.descriptor.face)
                                          : QFileInfo(atlas.path).fileName());

    const QRect stills(0, kCaptionHeight, width() - flight.width(), height() - kCaptionHeight);
    painter.setClipRect(stills);
    constexpr int kGutter = 46;
    painter.fillRect(0, 0, m_stills.empty() ? width() : kGutter, height(), theme::kCanvas);
    painter.drawText(stills.adjusted(theme::kGap, 0, -theme::kGap, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_excuse);
    int y = stills.top() + theme::kGap;
    for (const auto& [line, image] : m_stills) {
        painter.drawText(QRect(0, y, kGutter - 6, image.height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, tr("%1 px").arg(line));
        // As many whole words as fit; the first one even if it does not.
        const double scale = image.width() / std::max(m_wordEnds.back(), 1.0);
        const auto tooLong = std::upper_bound(m_wordEnds.begin() + 1, m_wordEnds.end(),
                                              (stills.width() - kGutter - 2 * theme::kGap) / scale);
        painter.drawImage(kGutter + theme::kGap, y, image, 0, 0, qCeil(tooLong[-1] * scale) + 1);
        y += image.height() + theme::kGap;
    }
    if (m_specimen.style && !m_specimen.texts.empty() && m_document.isOpen()) {
        painter.setClipRect(flight);
        painter.fillRect(flight.left(), 0, 2, height(), theme::kCanvas);
        paintFlight(painter);
    }
}

void SpecimenStage::paintFlight(QPainter& painter) {
    TextStyle& style = *m_specimen.style;
    const Atlas& atlas = m_document.drawable();
    style.font.metrics = {std::shared_ptr<void>(), &atlas.descriptor.font};
    const double age = std::fmod(m_time, style.lifetime);
    const std::string& text = m_texts[static_cast<std::size_t>(m_time / style.lifetime) % m_texts.size()];
    const QRectF area = flightArea();
    const double reach = std::abs(style.rise) + 2 * style.size;
    const double unit =
        std::min(area.height() / reach, area.width() / (style.size * 5.0)); // Pixels in a world unit.
    const QPointF anchor = area.center() + QPointF(0, style.rise / 2 * unit);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !style.nearest);
    std::array<GlyphQuad, kMaxLabelGlyphs> room;
    for (const auto& [glyph, place, colour] :
         glyphQuads(style, {.age = age, .text = std::string_view(text)}, room)) {
        const QRectF target(anchor + QPointF(place.min.x, -place.max.y) * unit,
                            QSizeF(place.size().x, place.size().y) * unit);
        const QImage& page = m_document.inks().of(atlas, *glyph);
        if (const QRect box = boxOf(*glyph).toRect() & page.rect(); !box.isEmpty() && !target.isEmpty()) {
            painter.drawImage(style.wholePixels ? target.toRect() : target, tinted(page.copy(box), colour));
        }
    }
}

} // namespace feelsmith
