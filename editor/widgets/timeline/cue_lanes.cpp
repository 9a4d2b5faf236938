#include "feelsmith/widgets/timeline/cue_lanes.h"

#include "feelsmith/document/editing/rounding.h"
#include "feelsmith/document/editing/timing.h"
#include "feelsmith/document/player.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/timeline/tracks.h"

#include <QMouseEvent>
#include <QPainter>

namespace feelsmith {
namespace {

constexpr int kGutter = 176;
constexpr int kLaneHeight = 26;
constexpr double kShortestBar = 12; ///< Pixels.

void paintSwitch(QPainter& painter, const QRectF& box, const QString& letter, bool on, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(on ? colour : theme::kField);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(on ? theme::kCanvas : theme::kMuted);
    painter.drawText(box, Qt::AlignCenter, letter);
}

} // namespace

CueLanes::CueLanes(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(tr("Steps of the cue"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setStatusTip(
        tr("Drag a bar to delay it, or its end to lengthen it (Ctrl: ticks)  ·  Double-click: open the "
           "effect  ·  M: mute  ·  S: solo"));
    connect(&workspace, &Workspace::changed, this, &CueLanes::follow);
    connect(&workspace, &Workspace::selected, this, &CueLanes::follow);
    connect(&workspace.player(), &Player::moved, this, qOverload<>(&QWidget::update));
}

void CueLanes::follow() {
    const std::string subject = subjectOf(m_workspace.selection());
    const Preset& preset = m_workspace.preset();
    m_cue = parentOf(subject) == "cues" ? subject : "";
    m_lanes.clear();
    double end = 0.2;
    for (const Member& step :
         m_cue.empty() ? std::span<const Member>() : preset.get<Group>(m_cue + ".steps").members()) {
        Lane lane{.step = m_cue + ".steps." + step.name};
        lane.effect = preset.get<std::string>(lane.step + ".effect");
        lane.delay = preset.get<double>(lane.step + ".delay");
        lane.lengthPath = lengthParameter(preset, lane.effect);
        if (!lane.lengthPath.empty()) {
            lane.length = preset.get<double>(lane.lengthPath);
        } else if (const auto tuning = m_workspace.player().tuning()) {
            const Effect* effect = tuning->playable(tuning->directory.find(keyOf(lane.effect)));
            lane.length =
                effect != nullptr && std::isfinite(effect->length(*tuning)) ? effect->length(*tuning) : 0;
        }
        end = std::max(end, lane.delay + lane.length);
        m_lanes.push_back(std::move(lane));
    }
    if (!m_drag) { // The scale holds still under the pointer.
        m_view.time = {0, end * 1.3};
    }
    // A solo that cannot be seen would be a puzzle, so it ends with the selection.
    std::vector<std::string> solo = m_workspace.player().solo();
    if (std::erase_if(solo, [&](const std::string& step) {
            return !isWithin(step, m_cue) || preset.find(step) == nullptr;
        }) > 0) {
        m_workspace.player().setSolo(solo);
    }
    setMinimumHeight(kRulerHeight + kLaneHeight * static_cast<int>(m_lanes.size()) + 4);
    update();
}

QRectF CueLanes::rowOf(std::string_view step) const {
    const auto index = std::ranges::lower_bound(m_lanes, step, std::less<>(), &Lane::step) - m_lanes.begin();
    return QRectF(0, kRulerHeight + 2.0 + static_cast<double>(index * kLaneHeight), width(), kLaneHeight);
}

QRectF CueLanes::barOf(std::string_view step) const {
    const Lane& lane = *std::ranges::lower_bound(m_lanes, step, std::less<>(), &Lane::step);
    return {m_view.toPixel({lane.delay, 0}).x(), rowOf(step).top() + 4,
            std::max(lane.length / m_view.pixelSize().t, kShortestBar), kLaneHeight - 8};
}

QRectF CueLanes::muteOf(std::string_view step) const {
    return {kGutter - 48, rowOf(step).top() + 4, 18, 18};
}

QRectF CueLanes::soloOf(std::string_view step) const {
    return muteOf(step).translated(21, 0);
}

const CueLanes::Lane* CueLanes::laneAt(QPointF pixel) const {
    const double index = (pixel.y() - kRulerHeight - 2) / kLaneHeight;
    return index >= 0 && index < static_cast<double>(m_lanes.size())
               ? &m_lanes[static_cast<std::size_t>(index)]
               : nullptr;
}

std::string CueLanes::parameterAt(QPointF pixel) const {
    const Lane* lane = laneAt(pixel);
    if (lane == nullptr) {
        return {};
    }
    const QRectF bar = barOf(lane->step);
    if (!lane->lengthPath.empty() && std::abs(pixel.x() - bar.right()) <= 5) {
        return lane->lengthPath;
    }
    return pixel.x() >= bar.left() && pixel.x() <= bar.right() ? lane->step + ".delay" : "";
}

void CueLanes::setSeconds(const std::string& parameter, double seconds) {
    const Range limits = fieldAt(parameter).quantity.limits;
    m_workspace.set(parameter, std::clamp(seconds, limits.min, limits.max));
}

void CueLanes::toggleMute(const std::string& step) {
    m_workspace.set(step + ".mute", !m_workspace.preset().get<bool>(step + ".mute"));
}

void CueLanes::toggleSolo(const std::string& step) {
    std::vector<std::string> solo = m_workspace.player().solo();
    if (std::erase(solo, step) == 0) {
        solo.push_back(step);
    }
    m_workspace.player().setSolo(solo);
    update();
}

void CueLanes::endDrag(bool kept) {
    if (std::exchange(m_drag, {})) {
        m_workspace.document().endGesture(kept);
        follow();
    }
}

bool CueLanes::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && m_drag) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        endDrag(true);
    }
    return QWidget::event(event);
}

void CueLanes::resizeEvent(QResizeEvent* /*event*/) {
    m_view.area = QRectF(rect()).adjusted(kGutter + 8, kRulerHeight, 0, 0);
}

void CueLanes::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect().adjusted(kGutter, 0, 0, 0), theme::kCanvas);
    paintRuler(painter, m_view);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Lane& lane : m_lanes) {
        if (rowOf(lane.step).intersects(event->rect())) {
            paintLane(painter, lane);
        }
    }
    if (m_lanes.empty()) {
        painter.setPen(theme::kFaint);
        painter.drawText(m_view.area, Qt::AlignCenter | Qt::TextWordWrap, tr("Add a step in the inspector."));
    } else if (const auto age = secondsSince(m_workspace.player(), m_cue)) {
        const double x = m_view.toPixel({*age, 0}).x();
        painter.setPen(theme::kPlayhead);
        painter.drawLine(QLineF(x, 0, x, height()));
    }
}

void CueLanes::paintLane(QPainter& painter, const Lane& lane) const {
    const QRectF row = rowOf(lane.step);
    const std::vector<std::string>& solo = m_workspace.player().solo();
    const bool alone = std::ranges::count(solo, lane.step) > 0;
    const bool muted = m_workspace.preset().get<bool>(lane.step + ".mute");
    const bool silent = muted || (!solo.empty() && !alone);
    if (isWithin(m_workspace.selection(), lane.step)) {
        painter.fillRect(row, theme::faded(theme::kAccent, hasFocus() ? 0.16 : 0.09));
    }
    painter.setFont(font());
    iconOf(lane.effect).paint(&painter, QRect(theme::kGap, static_cast<int>(row.top()) + 6, 14, 14));
    painter.setPen(silent ? theme::kFaint : theme::kText);
    painter.drawText(row.adjusted(28, 0, 0, 0), Qt::AlignVCenter,
                     fontMetrics().elidedText(qtText(nameOf(lane.step)), Qt::ElideRight, kGutter - 80));
    painter.setFont(theme::smallFont());
    paintSwitch(painter, muteOf(lane.step), "M", muted, theme::kError);
    paintSwitch(painter, soloOf(lane.step), "S", alone, theme::kWarning);

    const QRectF bar = barOf(lane.step);
    const QColor colour = silent ? theme::kDisabled : colourOf(lane.effect);
    painter.setPen(colour);
    painter.setBrush(theme::faded(colour, 0.22));
    painter.drawRoundedRect(bar, 4, 4);
    if (!lane.lengthPath.empty()) {
        painter.fillRect(QRectF(bar.right() - 5, bar.top() + 4, 2, bar.height() - 8), colour);
    }
    QString caption = lane.effect.empty() ? tr("no effect") : qtText(lane.effect);
    caption += lane.length > 0 ? "  ·  " + withUnit(lane.length, "s", 3) : "";
    caption += lane.delay > 0 ? tr("  ·  after %1").arg(withUnit(lane.delay, "s", 3)) : "";
    // Inside the bar if it fits, else on the side with more room.
    const double needed = painter.fontMetrics().horizontalAdvance(caption) + 14;
    const double after = width() - bar.right();
    const bool inside = needed < bar.width() || (needed > after && bar.width() > after);
    const QRectF room =
        inside ? bar.adjusted(6, 0, -7, 0) : QRectF(bar.right() + 6, bar.top(), after - 8, bar.height());
    painter.setPen(silent ? theme::kFaint : theme::kText);
    painter.drawText(
        room, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(caption, Qt::ElideMiddle, static_cast<int>(room.width())));
}

void CueLanes::mousePressEvent(QMouseEvent* event) {
    const Lane* lane = laneAt(event->position());
    if (lane == nullptr || event->button() != Qt::LeftButton) {
        return;
    }
    const std::string step = lane->step;
    if (muteOf(step).contains(event->position())) {
        toggleMute(step);
    } else if (soloOf(step).contains(event->position())) {
        toggleSolo(step);
    } else {
        if (const std::string parameter = parameterAt(event->position()); !parameter.empty()) {
            m_drag = {parameter, m_workspace.preset().get<double>(parameter), event->position().x()};
            m_workspace.document().beginGesture();
        }
        m_workspace.select(step, false);
    }
}

void CueLanes::mouseDoubleClickEvent(QMouseEvent* event) {
    const Lane* lane = laneAt(event->position());
    if (lane != nullptr && !lane->effect.empty() && event->position().x() > kGutter) {
        m_workspace.select(lane->effect);
    } else {
        mousePressEvent(event);
    }
}

void CueLanes::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        const std::string parameter = parameterAt(event->position());
        setCursor(parameter.empty()
                      ? Qt::ArrowCursor
                      : (parameter.ends_with(".delay") ? Qt::OpenHandCursor : Qt::SizeHorCursor));
        return;
    }
    const double moved = (event->position().x() - m_drag->startX) * m_view.pixelSize().t;
    const double step = event->modifiers().testFlag(Qt::ControlModifier)
                            ? 1 / m_workspace.tickRate()
                            : powerOfTenBelow(m_view.pixelSize().t * 5);
    setSeconds(m_drag->parameter,
               moved == 0 ? m_drag->startValue : roundedTo(m_drag->startValue + moved, step));
}

void CueLanes::mouseReleaseEvent(QMouseEvent* /*event*/) {
    endDrag(true);
}

void CueLanes::keyPressEvent(QKeyEvent* event) {
    const auto selected = std::ranges::find(m_lanes, entryAround(m_workspace.selection()), &Lane::step);
    const int key = event->key();
    if (m_drag || m_lanes.empty()) {
        key == Qt::Key_Escape ? endDrag(false) : event->ignore();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const auto index =
            selected == m_lanes.end() ? 0 : selected - m_lanes.begin() + (key == Qt::Key_Up ? -1 : 1);
        m_workspace.select(m_lanes[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(m_lanes) - 1)].step,
                           false);
    } else if (selected != m_lanes.end() && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        const std::string parameter =
            event->modifiers().testFlag(Qt::ShiftModifier) ? selected->lengthPath : selected->step + ".delay";
        if (!parameter.empty()) {
            setSeconds(parameter, denoised(m_workspace.preset().get<double>(parameter) +
                                           (key == Qt::Key_Left ? -0.01 : 0.01)));
        }
    } else if (selected != m_lanes.end() && (key == Qt::Key_M || key == Qt::Key_S)) {
        key == Qt::Key_M ? toggleMute(std::string(selected->step)) : toggleSolo(selected->step);
    } else {
        event->ignore();
    }
}

} // namespace feelsmith
