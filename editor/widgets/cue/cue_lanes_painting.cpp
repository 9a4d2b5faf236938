// Where the parts of the CueLanes lie, and how they are drawn.

#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/editing/timing.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/review/real_play.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/cue/cue_lanes.h"
#include "feelsmith/widgets/cue/span_painter.h"
#include "feelsmith/widgets/timeline/rows.h"

#include <QPainter>

namespace feelsmith {
namespace {

constexpr double kShortestBar = 8; ///< Pixels.
constexpr int kIndent = 12;

void paintSwitch(QPainter& painter, const QRectF& box, const QString& letter, bool on, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(on ? colour : theme::kField);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(on ? theme::kCanvas : theme::kMuted);
    painter.drawText(box, Qt::AlignCenter, letter);
}

} // namespace

void CueLanes::measure() const {
    m_view.area = QRectF(rect()).adjusted(kGutter + 8, kRulerHeight, 0, 0);
    if (!m_times) {
        m_times = timeLanes(m_workspace, m_lanes);
    }
    if (!m_drag) { // The scale holds still under the pointer.
        m_view.time = {0, std::max(m_times->end, 0.2) * 1.15 / m_zoom};
    }
}

QRectF CueLanes::placeOf(int row) const {
    return {0, kRulerHeight + 2.0 + row * kLaneHeight, static_cast<double>(width()), kLaneHeight};
}

int CueLanes::rowAt(QPointF pixel) const {
    const double row = (pixel.y() - kRulerHeight - 2) / kLaneHeight;
    return row >= 0 && row < static_cast<double>(m_rows.size()) && pixel.y() + y() >= kRulerHeight
               ? static_cast<int>(row)
               : -1;
}

QRectF CueLanes::barOf(int row, double from, double to) const {
    return {m_view.toPixel({from, 0}).x(), placeOf(row).top() + 2.5,
            std::max((to - from) / m_view.pixelSize().t, kShortestBar), kLaneHeight - 5};
}

/// A step that did not play has a stub where it would have begun.
QRectF CueLanes::barOf(int row) const {
    measure();
    double waits = 0;
    const Lane* lane = &laneIn(row);
    if (!lane->spans.empty()) {
        return barOf(row, lane->spans.front().from, lane->spans.front().to);
    }
    for (; lane->spans.empty() && !lane->step.empty(); lane = &m_lanes[lane->parent]) {
        waits += m_workspace.preset().get<double>(lane->step + ".delay");
    }
    const double from = waits + (lane->spans.empty() ? 0 : lane->spans.front().from);
    return barOf(row, from, from);
}

QRectF CueLanes::labelOf(int row) const {
    const double left = 28 + kIndent * std::clamp(laneIn(row).depth, 0, 5);
    return {left, placeOf(row).top(), kGutter - 50 - left, kLaneHeight};
}

QRectF CueLanes::muteOf(int row) const {
    return {kGutter - 46, placeOf(row).top() + 3, 18, 18};
}

QRectF CueLanes::soloOf(int row) const {
    return muteOf(row).translated(21, 0);
}

std::string CueLanes::lengthOf(const Lane& lane) const {
    const std::string path =
        lane.effect.empty() || lane.endless ? "" : lengthParameter(m_workspace.preset(), lane.effect);
    return !path.empty() && unmetNeed(m_workspace.preset(), path) == nullptr ? path : "";
}

std::string CueLanes::parameterAt(QPointF pixel) const {
    const int row = rowAt(pixel);
    if (row < 0 || pixel.x() < kGutter) {
        return {};
    }
    const QRectF first = barOf(row);
    const Lane& lane = laneIn(row);
    if (std::string length = lengthOf(lane); !length.empty() && !lane.spans.empty() &&
                                             pixel.x() > first.center().x() &&
                                             std::abs(pixel.x() - first.right()) <= 5) {
        return length;
    }
    const auto covers = [&](const QRectF& bar) {
        return pixel.x() >= bar.left() - 2 && pixel.x() <= bar.right();
    };
    const bool onBar = covers(first) || std::ranges::any_of(lane.spans, [&](const LaneSpan& span) {
                           return covers(barOf(row, span.from, span.to));
                       });
    return onBar && !lane.step.empty() ? lane.step + ".delay" : "";
}

std::optional<double> CueLanes::playhead() const {
    const Player& player = m_workspace.player();
    if (player.audition()) {
        return m_workspace.isAuditioning() ? std::optional(player.time()) : std::nullopt;
    }
    return m_lanes.empty() ? std::nullopt : secondsSince(player, m_lanes.front().effect);
}

void CueLanes::paintEvent(QPaintEvent* /*event*/) {
    const QRect visible = rect() & QRect(-pos(), parentWidget()->size());
    if (m_picture.isNull() || visible != m_pictured) {
        m_pictured = visible;
        m_picture = QPixmap(visible.size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(theme::kCanvas);
        QPainter painter(&m_picture);
        painter.translate(-visible.topLeft());
        measure();
        paintLanes(painter, visible);
    }
    QPainter painter(this);
    painter.drawPixmap(visible.topLeft(), m_picture);
    if (const auto time = m_rows.empty() ? std::nullopt : playhead()) {
        const double x = std::round(m_view.toPixel({*time, 0}).x());
        painter.fillRect(QRectF(x, visible.top() + 8, 1, visible.height()), theme::kPlayhead);
        painter.fillRect(QRectF(x - 3, visible.top() + 8, 7, 6), theme::kPlayhead);
    }
}

void CueLanes::paintLanes(QPainter& painter, const QRect& visible) const {
    if (m_rows.empty()) {
        painter.setFont(font());
        painter.setPen(theme::kFaint);
        painter.drawText(
            visible.adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
            m_lanes.empty()
                ? tr("Choose a cue above, take one from the Library, or add a step to begin a new one.")
                : tr("This cue has no steps yet. Add one above."));
        return;
    }
    painter.fillRect(QRect(0, visible.top(), kGutter, visible.height()), theme::kPanel);
    GraphView ruled = m_view;
    ruled.area.setTop(visible.top() + kRulerHeight);
    paintRuler(painter, ruled);
    for (const Range& slow : m_times->slowed) {
        painter.fillRect(QRectF(QPointF(m_view.toPixel({slow.min, 0}).x(), ruled.area.top()),
                                QPointF(m_view.toPixel({slow.max, 0}).x(), visible.bottom())),
                         theme::faded(colourOf("hit_stops"), 0.13));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(visible.adjusted(0, kRulerHeight, 0, 0));
    const std::vector<std::string>& solo = m_workspace.player().solo();
    const auto isSilent = [&](const Lane* lane) {
        for (; !lane->step.empty(); lane = &m_lanes[lane->parent]) {
            const bool anySolo = std::ranges::any_of(
                solo, [&](const std::string& step) { return parentOf(step) == parentOf(lane->step); });
            if (anySolo ? std::ranges::count(solo, lane->step) == 0
                        : m_workspace.preset().get<bool>(lane->step + ".mute")) {
                return true;
            }
        }
        return false;
    };
    const int selected = selectedRow();
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        if (placeOf(row).intersects(visible)) {
            if (row == selected) {
                painter.fillRect(placeOf(row), theme::faded(theme::kAccent, hasFocus() ? 0.18 : 0.1));
            }
            paintHeading(painter, row, isSilent(&laneIn(row)));
            paintBars(painter, row, isSilent(&laneIn(row)));
        }
    }
}

void CueLanes::paintHeading(QPainter& painter, int row, bool silent) const {
    const Lane& lane = laneIn(row);
    const QRectF label = labelOf(row);
    const QIcon icon = isCue(lane.effect) ? theme::icon(isOpen(lane) ? "chevron-down" : "chevron-right",
                                                        colourOf(lane.effect))
                                          : iconOf(lane.effect);
    icon.paint(&painter, QRectF(label.left() - 20, label.top() + 5, 14, 14).toRect());
    if (const Preset& preset = m_workspace.preset(); !lane.step.empty() &&
                                                     preset.stated().find(lane.step) != nullptr &&
                                                     isInherited(preset, subjectOf(lane.step) + ".steps")) {
        painter.fillRect(QRectF(0, label.top() + 2, 2, label.height() - 4),
                         theme::kPlayhead); // It is set here.
    }
    painter.setFont(font());
    painter.setPen(silent ? theme::kFaint : theme::kText);
    painter.drawText(label, Qt::AlignVCenter,
                     fontMetrics().elidedText(captionOf(lane.step.empty() ? lane.effect : lane.step),
                                              Qt::ElideRight, qRound(label.width())));
    painter.setFont(theme::smallFont());
    if (!lane.step.empty()) {
        paintSwitch(painter, muteOf(row), "M", m_workspace.preset().get<bool>(lane.step + ".mute"),
                    theme::kError);
        paintSwitch(painter, soloOf(row), "S", std::ranges::count(m_workspace.player().solo(), lane.step) > 0,
                    theme::kWarning);
    }
}

QString CueLanes::captionFor(const Lane& lane) const {
    if (lane.effect.empty()) {
        return tr("no effect");
    }
    const auto played = std::ranges::find(lane.spans, Reason::None, &LaneSpan::dropped);
    if (played == lane.spans.end()) {
        return lane.spans.empty() ? tr("does not play")
                                  : tr("dropped: %1").arg(reasonText(lane.spans.front().dropped));
    }
    QStringList parts;
    if (lane.endless || played->to > played->from) {
        parts << (lane.endless ? tr("until stopped") : withUnit(played->to - played->from, "s", 2));
    }
    if (const std::string on =
            lane.step.empty() ? "target" : m_workspace.preset().get<std::string>(lane.step + ".on");
        on != "target") {
        parts << tr("on the %1").arg(qtText(on));
    }
    return parts.join("  ·  ");
}

void CueLanes::paintBars(QPainter& painter, int row, bool silent) const {
    const Lane& lane = laneIn(row);
    const QColor colour = silent ? theme::kDisabled : colourOf(lane.effect);
    QRectF last = barOf(row);
    if (lane.spans.empty()) {
        painter.setPen(QPen(colour, 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(last, 3, 3);
    }
    const GraphView inner{{m_view.area.left(), last.top() + 2, m_view.area.width(), last.height() - 4},
                          m_view.time,
                          valuesOf(lane.spans)};
    double lastLeft = -1e9;
    for (const LaneSpan& span : lane.spans) {
        const QRectF bar = barOf(row, span.from, span.to);
        if (bar.left() - lastLeft < 2) { // Of thousands, those that lie on top of each other are drawn once.
            continue;
        }
        lastLeft = bar.left();
        last = bar.right() > last.right() ? bar : last;
        if (span.dropped != Reason::None) {
            const QRectF cross(bar.left() + 1, bar.center().y() - 3, 6, 6);
            painter.setPen(QPen(theme::kError, 1.2));
            painter.drawLines(QList<QLineF>{{cross.topLeft(), cross.bottomRight()},
                                            {cross.bottomLeft(), cross.topRight()}});
            continue;
        }
        painter.setPen(theme::faded(colour, 0.6));
        painter.setBrush(theme::faded(colour, 0.12));
        painter.drawRoundedRect(bar, 3, 3);
        paintSpan(painter, span, lane.effect, inner, colour, m_workspace);
    }
    if (const QRectF first = barOf(row); !lane.spans.empty() && !lengthOf(lane).empty()) {
        painter.fillRect(QRectF(first.right() - 1.5, first.top() + 3, 3, first.height() - 6), colour);
    }

    // After the bars if it fits, else before them, else over their end.
    const QString caption = captionFor(lane);
    const double needed = painter.fontMetrics().horizontalAdvance(caption) + 8;
    QRectF room(last.right() + 4, last.top(), needed, last.height());
    if (room.right() > width()) {
        const double before = barOf(row).left() - 4;
        room.moveRight(before - needed > m_view.area.left() ? before : width() - 2);
        painter.fillRect(room.adjusted(0, 2, 0, -2), theme::faded(theme::kCanvas, 0.7));
    }
    painter.setPen(silent ? theme::kFaint : theme::kMuted);
    painter.drawText(room, Qt::AlignCenter, caption);
}

} // namespace feelsmith
