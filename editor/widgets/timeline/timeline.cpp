#include "feelsmith/widgets/timeline/timeline.h"

#include "feelsmith/document/player.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace feelsmith {
namespace {

constexpr int kGutter = 168;
constexpr int kLoopStrip = 8; ///< The top of the ruler, where a drag sets the loop.
constexpr double kReach = 6;

} // namespace

Timeline::Timeline(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setMinimumSize(260, 90);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(19);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setStatusTip(tr(
        "Drag: scrub  ·  Shift-drag: loop a range  ·  Ctrl-wheel: zoom  ·  Middle drag: pan  ·  Point at a "
        "red cross to see why it was dropped"));
    const Player& player = workspace.player();
    connect(&player, &Player::takeChanged, this, &Timeline::followTake);
    connect(&player, &Player::moved, viewport(), qOverload<>(&QWidget::update));
    connect(&player, &Player::stateChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::selected, this, &Timeline::redraw);
    followTake();
}

void Timeline::followTake() {
    const auto old = std::exchange(m_take, m_workspace.player().take());
    m_rows = m_take ? rowsOf(*m_take) : std::vector<TimelineRow>();
    m_row = std::min(m_row, static_cast<int>(m_rows.size()) - 1);
    const bool keepsZoom =
        old && m_take && old->setup.playsSameAs(m_take->setup) && old->ticks == m_take->ticks;
    resizeEvent(nullptr);
    showTimes(keepsZoom ? m_view.time : Range{0, kMaxSeconds});
}

void Timeline::showTimes(Range times) {
    const double length = m_take ? std::max(m_take->seconds(), 0.05) : 1;
    const double span = std::clamp(times.max - times.min, 0.05, length);
    const double start = std::clamp(times.min, 0.0, length - span);
    m_view.time = {start, start + span};
    redraw();
}

void Timeline::redraw() {
    m_picture = {};
    viewport()->update();
}

QRectF Timeline::placeOf(const TimelineRow& row) const {
    return QRect(0, kRulerHeight + row.top - verticalScrollBar()->value(), viewport()->width(), row.height());
}

const TimelineRow* Timeline::rowAt(double y) const {
    const auto found =
        std::ranges::find_if(m_rows, [&](const TimelineRow& row) { return y < placeOf(row).bottom(); });
    return y >= kRulerHeight && found != m_rows.end() ? &*found : nullptr;
}

int Timeline::tickAt(double x) const {
    return std::clamp(qRound(m_view.toGraph({x, 0}).t * m_take->rate), 0, m_take->ticks);
}

double Timeline::xOf(int tick) const {
    return std::round(m_view.toPixel({static_cast<double>(tick) / m_take->rate, 0}).x());
}

bool Timeline::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (const TimelineRow* row = rowAt(help.y()); row != nullptr && help.x() < kGutter) {
        lines << (row->path.empty() ? row->title : qtText(row->path));
    } else if (row != nullptr) {
        for (const Event* each : row->events) {
            if (std::abs(xOf(each->tick) - help.x()) <= kReach && lines.size() < 6) {
                lines << describe(*m_take, *each);
            }
        }
        for (const Plot* plot : row->plots) {
            const auto tick = std::min<std::size_t>(tickAt(help.x()), plot->values.size() - 1);
            lines << titleOf(plot->name) + ": " + withUnit(plot->values[tick], plot->unit, 4);
        }
    }
    QToolTip::showText(help.globalPos(), theme::plainTip(lines.join('\n')), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.isNull()) {
        m_picture = QPixmap(viewport()->size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(theme::kCanvas);
        QPainter painter(&m_picture);
        paintTracks(painter);
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_picture);
    if (!m_take) {
        return;
    }
    const Player& player = m_workspace.player();
    const QRectF times = viewport()->rect().adjusted(kGutter, 0, 0, 0);
    painter.setClipRect(times);
    if (const auto loop = player.loop()) {
        const double from = xOf(loop->from);
        const double to = xOf(loop->to);
        painter.fillRect(QRectF(times.topLeft(), QPointF(from, times.bottom())),
                         theme::faded(theme::kCanvas, 0.55));
        painter.fillRect(QRectF(QPointF(to, 0), times.bottomRight()), theme::faded(theme::kCanvas, 0.55));
        painter.fillRect(QRectF(from, 2, to - from, 4), theme::kAccent);
        for (const double x : {from, to}) {
            painter.fillRect(QRectF(x - 1, 2, 3, 10), theme::kAccent);
        }
    }
    const double x = xOf(player.tick());
    painter.fillRect(QRectF(x, kLoopStrip, 1, times.height()), theme::kPlayhead);
    painter.fillRect(QRectF(x - 3, kLoopStrip, 7, 6), theme::kPlayhead);
}

void Timeline::paintTracks(QPainter& painter) const {
    const QRect all = viewport()->rect();
    painter.fillRect(QRect(0, 0, kGutter, all.height()), theme::kPanel);
    if (!m_take) {
        return;
    }
    paintRuler(painter, m_view);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const TimelineRow& row : m_rows) {
        if (const QRectF strip = placeOf(row); strip.intersects(all)) {
            painter.setClipRect(all.adjusted(0, kRulerHeight, 0, 0));
            if (hasFocus() && &row - m_rows.data() == m_row) {
                painter.fillRect(strip, theme::faded(theme::kPlayhead, 0.1));
            } else if (!row.path.empty() && isWithin(m_workspace.selection(), row.path)) {
                painter.fillRect(strip, theme::faded(theme::kAccent, 0.1));
            }
            paintHeading(painter, row);
            painter.setClipRect(all.adjusted(kGutter, kRulerHeight, 0, 0));
            paintRow(painter, row, *m_take,
                     {{m_view.area.left(), strip.top(), m_view.area.width(), strip.height()}, m_view.time});
        }
    }
}

void Timeline::paintHeading(QPainter& painter, const TimelineRow& row) const {
    QRect room = placeOf(row).toRect();
    room.setLeft(theme::kGap);
    room.setRight(kGutter - 6);
    if (!row.path.empty()) {
        iconOf(row.path).paint(&painter, QRect(room.left(), room.center().y() - 5, 12, 12));
        room.setLeft(room.left() + 17);
    }
    const auto dropped = std::ranges::count_if(row.events, &Event::dropped);
    for (const auto& [count, colour] :
         {std::pair(dropped, theme::kError), {std::ssize(row.events) - dropped, theme::kFaint}}) {
        if (count > 0) {
            painter.setPen(colour);
            painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, QString::number(count));
            room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(QString::number(count)) - 5);
        }
    }
    painter.setPen(theme::kMuted);
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(row.title, Qt::ElideRight, room.width()));
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    m_view.area = QRectF(viewport()->rect()).adjusted(kGutter + 6, kRulerHeight, -4, 0);
    const int visible = viewport()->height() - kRulerHeight;
    verticalScrollBar()->setPageStep(visible);
    verticalScrollBar()->setMaximum(
        m_rows.empty() ? 0 : std::max(m_rows.back().top + m_rows.back().height() - visible, 0));
    redraw();
}

void Timeline::scrollContentsBy(int /*dx*/, int /*dy*/) {
    redraw();
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    Player& player = m_workspace.player();
    m_lastX = at.x();
    if (!m_take || event->button() == Qt::RightButton) {
        return;
    }
    if (event->button() == Qt::MiddleButton) {
        m_gesture = Gesture::Panning;
    } else if (at.x() < kGutter) {
        if (const TimelineRow* row = rowAt(at.y()); row != nullptr && !row->path.empty()) {
            m_workspace.select(row->path, false);
        }
    } else if (const auto loop = player.loop();
               loop && at.y() < kRulerHeight &&
               std::min(std::abs(at.x() - xOf(loop->from)), std::abs(at.x() - xOf(loop->to))) <= kReach) {
        m_gesture = Gesture::Looping;
        m_loopAnchor = 2 * at.x() < xOf(loop->from) + xOf(loop->to) ? loop->to : loop->from;
    } else if (at.y() < kLoopStrip || event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_gesture = Gesture::Looping;
        m_loopAnchor = tickAt(at.x());
    } else {
        m_gesture = Gesture::Scrubbing;
        player.setPlaying(false);
        player.seek(tickAt(at.x()));
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (!m_take) {
        return;
    }
    const double x = event->position().x();
    const int tick = tickAt(x);
    if (m_gesture == Gesture::Scrubbing) {
        m_workspace.player().seek(tick);
    } else if (m_gesture == Gesture::Looping && tick != m_loopAnchor) {
        m_workspace.player().setLoop(
            Player::Loop{std::min(tick, m_loopAnchor), std::max(tick, m_loopAnchor)});
    } else if (m_gesture == Gesture::Panning) {
        m_view.pan({x - std::exchange(m_lastX, x), 0});
        showTimes(m_view.time);
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_gesture = Gesture::None;
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    event->position().y() < kRulerHeight ? m_workspace.player().setLoop({}) : mousePressEvent(event);
}

void Timeline::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier) || event->position().y() < kRulerHeight) {
        m_view.zoom(event->position(), {std::pow(1.25, event->angleDelta().y() / 120.0), 1});
        showTimes(m_view.time);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void Timeline::jumpToEvent(int direction) {
    Player& player = m_workspace.player();
    const std::vector<const Event*>& events = m_rows[m_row].events;
    const auto next =
        std::ranges::lower_bound(events, player.tick() + std::max(direction, 0), {}, &Event::tick);
    player.setPlaying(false);
    if (events.empty()) {
        player.seek(player.tick() + direction);
    } else if (next != (direction > 0 ? events.end() : events.begin())) {
        const Event& event = *next[std::min(direction, 0)];
        player.seek(event.tick);
        setAccessibleDescription(describe(*m_take, event));
        QStatusTipEvent tip(accessibleDescription());
        QApplication::sendEvent(this, &tip);
    }
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const int key = m_rows.empty() ? 0 : event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        m_row = std::clamp(m_row + (key == Qt::Key_Up ? -1 : 1), 0, static_cast<int>(m_rows.size()) - 1);
        verticalScrollBar()->setValue(m_rows[m_row].top - viewport()->height() / 3);
        redraw();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        m_row = std::max(m_row, 0);
        jumpToEvent(key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Return && m_row >= 0 && !m_rows[m_row].path.empty()) {
        m_workspace.select(m_rows[m_row].path, false);
    } else if (key == Qt::Key_F) {
        showTimes({0, kMaxSeconds});
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        m_view.zoom({xOf(m_workspace.player().tick()), 0}, {key == Qt::Key_Minus ? 1 / 1.5 : 1.5, 1});
        showTimes(m_view.time);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace feelsmith
