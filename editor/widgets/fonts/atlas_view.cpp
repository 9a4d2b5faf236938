#include "feelsmith/widgets/fonts/atlas_view.h"

#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <set>

namespace feelsmith {
namespace {

constexpr double kGrip = 4; // Pixels either side of an edge that take hold of it.
constexpr Qt::Edges kAllEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;
constexpr std::array kBitOfChannel{kAllChannels, kAllChannels, 4, 2, 1, 8};

int bitOf(AtlasView::Channel channel) {
    return kBitOfChannel[static_cast<int>(channel)];
}

QRectF dragged(QRectF box, Qt::Edges edges, QPoint by) {
    box.adjust(edges.testFlag(Qt::LeftEdge) ? by.x() : 0, edges.testFlag(Qt::TopEdge) ? by.y() : 0,
               edges.testFlag(Qt::RightEdge) ? by.x() : 0, edges.testFlag(Qt::BottomEdge) ? by.y() : 0);
    return box.normalized();
}

/// Resizing keeps the ink where it is on the line; moving picks other ink.
void setBox(Glyph& glyph, const QRectF& box, bool moved) {
    glyph.xOffset += moved ? 0 : box.x() - glyph.x;
    glyph.yOffset += moved ? 0 : box.y() - glyph.y;
    glyph.x = box.x();
    glyph.y = box.y();
    glyph.width = box.width();
    glyph.height = box.height();
}

Qt::CursorShape cursorFor(Qt::Edges edges) {
    const bool across = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool along = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across && along) {
        return edges == kAllEdges                                            ? Qt::SizeAllCursor
               : edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                             : Qt::SizeBDiagCursor;
    }
    return across ? Qt::SizeHorCursor : along ? Qt::SizeVerCursor : Qt::ArrowCursor;
}

} // namespace

AtlasView::AtlasView(FontDocument& document, QWidget* parent) : QWidget(parent), m_document(document) {
    setAccessibleName(tr("Atlas"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 160);
    connect(&document, &FontDocument::opened, this, [this] {
        m_page = 0;
        setChannel(Channel::Drawn);
        fit();
    });
    connect(&document, &FontDocument::changed, this, &AtlasView::refresh);
    connect(&document, &FontDocument::problemsChanged, this, &AtlasView::refresh);
    connect(&document, &FontDocument::selectionChanged, this, &AtlasView::reveal);
}

void AtlasView::setPage(int page) {
    m_page = page;
    refresh();
}

void AtlasView::setChannel(Channel channel) {
    m_channel = channel;
    refresh();
}

void AtlasView::setBackdrop(Backdrop backdrop) {
    m_backdrop = backdrop;
    update();
}

void AtlasView::setBoxesShown(bool shown) {
    m_boxesShown = shown;
    update();
}

void AtlasView::setAdding(bool adding) {
    m_adding = adding;
    setCursor(adding ? Qt::CrossCursor : Qt::ArrowCursor);
}

QSize AtlasView::pageSize() const {
    const Font& font = m_document.font();
    return m_picture.isNull() ? QSize(font.pageWidth, font.pageHeight).expandedTo({16, 16})
                              : m_picture.size();
}

void AtlasView::fit() {
    const QSizeF page = pageSize();
    const double room = std::min((width() - 24) / page.width(), (height() - 24) / page.height());
    m_zoom = room >= 1 ? std::floor(room) : std::max(room, 0.01); // Whole steps keep pixels square.
    m_origin = QPointF(width() - page.width() * m_zoom, height() - page.height() * m_zoom).toPoint() / 2;
    m_fitted = true;
    refresh();
}

void AtlasView::refresh() {
    const Atlas& atlas = m_document.atlas();
    m_page = std::max(0, std::min(m_page, static_cast<int>(atlas.pages.size()) - 1));
    const QSize before = m_picture.size();
    const QImage stored = atlas.pages.empty() ? QImage() : atlas.pages[m_page].image;
    if (const std::tuple wanted(stored.cacheKey(), m_channel); std::exchange(m_pictured, wanted) != wanted) {
        m_picture = m_channel == Channel::Drawn    ? m_document.inks().page(atlas, m_page, kAllChannels)
                    : m_channel == Channel::Stored ? stored
                                                   : channelOf(stored, bitOf(m_channel));
        m_picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    }
    if (m_fitted && m_picture.size() != before) {
        fit();
    }
    update();
    emit viewChanged();
}

void AtlasView::reveal() {
    if (const Glyph* glyph = m_document.selected()) {
        m_page = glyph->page;
        const auto* bit = std::ranges::find(kBitOfChannel, glyph->channel);
        if (m_document.atlas().descriptor.packed && bit != kBitOfChannel.end()) {
            m_channel = static_cast<Channel>(bit - kBitOfChannel.begin());
        }
        if (const QPointF centre = toWidget(boxOf(*glyph).center());
            !m_fitted && !QRectF(rect()).contains(centre)) {
            m_origin += (rect().center() - centre).toPoint();
        }
    }
    refresh();
}

bool AtlasView::isShown(const Glyph& glyph) const {
    return glyph.page == m_page &&
           (!m_document.atlas().descriptor.packed || (glyph.channel & bitOf(m_channel)) != 0);
}

void AtlasView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::kCanvas);
    const QRectF page = toWidget(QRectF({}, pageSize()));
    paintBackdrop(painter, page.toRect() & rect(), m_backdrop);
    const QRect visible = QRectF(toPage({0, 0}), QSizeF(size()) / m_zoom).toAlignedRect() & m_picture.rect();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_zoom < 1);
    if (!visible.isEmpty()) {
        painter.drawImage(toWidget(visible), m_picture, visible);
    }
    if (m_boxesShown) {
        paintBoxes(painter);
    }
    if (m_drag && (m_adding || m_drag->selects)) {
        painter.setPen(QPen(theme::kAccent, 1, Qt::DashLine));
        painter.drawRect(toWidget(m_drag->box));
    }
    if (m_picture.isNull() && m_document.isOpen()) {
        painter.fillRect(rect(), theme::faded(theme::kCanvas, 0.6));
        painter.setPen(theme::kWarning);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         QString::fromStdString(m_document.atlas().pages[m_page].fault));
    }
}

void AtlasView::paintBoxes(QPainter& painter) const {
    std::set<char32_t> faulty;
    for (const FontProblem& problem : m_document.problems()) {
        faulty.insert(problem.code.value_or(kLastCode + 1));
    }
    std::array<QList<QRectF>, 2> boxes;
    for (const Glyph& glyph : m_document.font().glyphs) {
        if (const QRectF box = toWidget(boxOf(glyph)); isShown(glyph) && box.intersects(rect())) {
            boxes[faulty.contains(glyph.code) ? 1 : 0].append(box);
        }
    }
    painter.setPen(theme::faded(theme::kPlayhead, 0.45));
    painter.drawRects(boxes[0]);
    painter.setPen(theme::kError);
    painter.drawRects(boxes[1]);
    if (const std::vector<int> all = m_document.allSelected(); all.size() > 1) {
        painter.setPen(theme::kAccent);
        painter.setBrush(theme::faded(theme::kAccent, 0.2));
        for (const int index : all) {
            if (const Glyph& glyph = m_document.font().glyphs[index]; isShown(glyph)) {
                painter.drawRect(toWidget(boxOf(glyph)));
            }
        }
        painter.setBrush(Qt::NoBrush);
    }
    if (const Glyph* glyph = m_document.selected(); glyph != nullptr && isShown(*glyph)) {
        painter.setPen(QPen(theme::kAccent, 2));
        painter.drawRect(toWidget(boxOf(*glyph)));
        if (const Glyph* drawn = m_document.drawable().descriptor.font.find(glyph->code);
            drawn->page == glyph->page) {
            // The baseline, from the pen to where the glyph leaves it.
            const QPointF pen = toWidget(
                QPointF(drawn->x - drawn->xOffset, drawn->y - drawn->yOffset + m_document.font().base));
            const QPointF next = pen + QPointF(glyph->xAdvance * m_zoom, 0);
            const QPointF tick(0, 5);
            painter.setPen(QPen(theme::kGood, 2));
            painter.drawLines(
                QList<QLineF>{{pen, next}, {pen - tick, pen + tick}, {next - tick, next + tick}});
        }
    }
}

void AtlasView::resizeEvent(QResizeEvent* /*event*/) {
    if (m_fitted) {
        fit();
    }
}

void AtlasView::wheelEvent(QWheelEvent* event) {
    const QPointF under = toPage(event->position());
    const double wanted = m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0);
    m_zoom = std::clamp(wanted <= 1       ? wanted
                        : m_zoom < 1      ? 1
                        : wanted > m_zoom ? std::ceil(wanted)
                                          : std::floor(wanted),
                        0.02, 64.0);
    m_origin = (event->position() - under * m_zoom).toPoint();
    m_fitted = false;
    refresh();
}

Qt::Edges AtlasView::edgesAt(QPointF point) const {
    const Glyph* glyph = m_document.selected();
    const QRectF box =
        glyph != nullptr && m_boxesShown && isShown(*glyph) ? toWidget(boxOf(*glyph)) : QRectF();
    if (box.isEmpty() || !box.adjusted(-kGrip, -kGrip, kGrip, kGrip).contains(point)) {
        const std::vector<int> all = m_document.allSelected();
        return all.size() > 1 && std::ranges::binary_search(all, glyphAt(toPage(point))) ? kAllEdges
                                                                                         : Qt::Edges();
    }
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, point.x() < std::min(box.left() + kGrip, box.center().x()));
    edges.setFlag(Qt::RightEdge, point.x() > std::max(box.right() - kGrip, box.center().x()));
    edges.setFlag(Qt::TopEdge, point.y() < std::min(box.top() + kGrip, box.center().y()));
    edges.setFlag(Qt::BottomEdge, point.y() > std::max(box.bottom() - kGrip, box.center().y()));
    return edges == Qt::Edges() ? kAllEdges : edges;
}

int AtlasView::glyphAt(QPointF onPage) const {
    const std::vector<Glyph>& glyphs = m_document.font().glyphs;
    const auto hit = std::ranges::find_if(
        glyphs, [&](const Glyph& glyph) { return isShown(glyph) && boxOf(glyph).contains(onPage); });
    return hit != glyphs.end() ? static_cast<int>(hit - glyphs.begin()) : -1;
}

void AtlasView::selectWithin(const QRectF& area) {
    std::vector<int> all = m_document.allSelected();
    int leader = -1;
    for (int index = 0; const Glyph& glyph : m_document.font().glyphs) {
        if (isShown(glyph) && boxOf(glyph).intersects(area)) {
            all.push_back(index);
            leader = leader < 0 || index == m_document.selection() ? index : leader;
        }
        ++index;
    }
    if (leader >= 0) {
        m_document.select(leader, all);
    }
}

void AtlasView::mousePressEvent(QMouseEvent* event) {
    const QPointF at = toPage(event->position());
    m_drag = {event->position(), {}, {}, m_document.newGesture()};
    if (event->button() != Qt::LeftButton) {
        return;
    }
    m_drag->selects = !m_adding && event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (m_adding || m_drag->selects) {
        m_drag->box = QRectF(at.toPoint(), QSizeF(0, 0));
    } else if (m_drag->edges = edgesAt(event->position()); m_drag->edges != Qt::Edges()) {
        for (const int index : m_document.allSelected()) {
            m_drag->boxes << boxOf(m_document.font().glyphs[index]);
        }
    } else if (glyphAt(at) >= 0) {
        m_document.select(glyphAt(at));
    }
}

void AtlasView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        setCursor(m_adding ? Qt::CrossCursor : cursorFor(edgesAt(event->position())));
    } else if ((m_adding || m_drag->selects) && event->buttons() == Qt::LeftButton) {
        m_drag->box.setBottomRight(toPage(event->position()).toPoint());
    } else if (m_drag->edges != Qt::Edges()) {
        const QPoint by = ((event->position() - m_drag->start) / m_zoom).toPoint();
        int next = 0;
        m_document.editSelected(
            tr("Change box"),
            [&](Glyph& glyph) {
                setBox(glyph, dragged(m_drag->boxes.value(next++, boxOf(glyph)), m_drag->edges, by),
                       m_drag->edges == kAllEdges);
            },
            m_drag->gesture);
    } else {
        m_origin += event->position() - std::exchange(m_drag->start, event->position());
        m_fitted = false;
    }
    update();
}

void AtlasView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    const bool isClick = drag && (event->position() - drag->start).manhattanLength() < kGrip;
    const int clicked = isClick ? glyphAt(toPage(event->position())) : -1;
    if (drag && drag->selects) {
        clicked >= 0 ? m_document.toggle(clicked) : selectWithin(drag->box.normalized());
    } else if (clicked >= 0 && drag->edges == kAllEdges && event->position() == drag->start) {
        m_document.select(clicked);
    } else if (drag && m_adding && !drag->box.normalized().isEmpty()) {
        m_document.addGlyph(drag->box.normalized(), m_page,
                            m_document.atlas().descriptor.packed ? bitOf(m_channel) : kAllChannels);
        emit glyphAdded();
    }
    update();
}

void AtlasView::keyPressEvent(QKeyEvent* event) {
    if (const QPoint arrow = theme::arrowOf(event->key()); !arrow.isNull()) {
        m_document.editSelected(tr("Move box"),
                                [&](Glyph& glyph) { setBox(glyph, boxOf(glyph).translated(arrow), true); });
    } else if (event->key() == Qt::Key_Delete) {
        m_document.removeSelected();
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectWithin(QRectF({}, pageSize()));
    } else if (event->key() == Qt::Key_Escape) {
        m_document.select(m_document.selection());
    } else if (event->key() == Qt::Key_F) {
        fit();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace feelsmith
