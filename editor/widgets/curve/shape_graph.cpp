#include "feelsmith/widgets/curve/shape_graph.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/review/real_play.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/cue/span_painter.h"
#include "feelsmith/widgets/timeline/rows.h"

#include <QPainter>

namespace feelsmith {

ShapeGraph::ShapeGraph(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(tr("Graph of the effect"));
    setMinimumSize(200, 90);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&workspace.player(), &Player::moved, this, qOverload<>(&QWidget::update));
}

void ShapeGraph::setEffect(const std::string& effect) {
    m_lanes = {{.effect = effect}};
    m_measured = false;
    m_picture = {};
    update();
}

const Lane& ShapeGraph::lane() {
    if (!std::exchange(m_measured, true)) {
        timeLanes(m_workspace, m_lanes);
    }
    return m_lanes.front();
}

QString ShapeGraph::summary() {
    if (lane().spans.empty() || lane().spans.front().dropped != Reason::None) {
        return lane().spans.empty()
                   ? QString()
                   : tr("It does not play: %1").arg(reasonText(lane().spans.front().dropped));
    }
    const double length = lane().spans.front().to;
    if (lane().endless) {
        return tr("Lasts until it is stopped");
    }
    return length > 0 ? tr("Lasts %1").arg(withUnit(length, "s", 2)) : tr("Takes no time");
}

void ShapeGraph::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.size() != size() * devicePixelRatioF()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(theme::kCanvas);
        QPainter painter(&m_picture);
        if (const std::span<const LaneSpan> spans = lane().spans; !spans.empty() && spans.front().to > 0) {
            const Range values = spans.front().clip >= 0 ? Range{-1, 1} : valuesOf(spans.first(1));
            m_view.area = QRectF(rect()).adjusted(42, 0, 0, -18);
            m_view.frame({0, spans.front().to}, values);
            paintGrid(painter, m_view);
            painter.setRenderHint(QPainter::Antialiasing);
            paintSpan(painter, spans.front(), lane().effect, m_view, colourOf(lane().effect), m_workspace);
        }
        painter.setFont(font());
        painter.setPen(theme::kText);
        painter.drawText(rect().adjusted(0, 6, -10, 0), Qt::AlignRight | Qt::AlignTop, summary());
        setAccessibleDescription(summary());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    if (const auto age = ageAtPlayhead(m_workspace.player(), lane().effect)) {
        painter.fillRect(QRectF(m_view.toPixel({*age, 0}).x(), 0, 1, m_view.area.height()), theme::kPlayhead);
    }
}

} // namespace feelsmith
