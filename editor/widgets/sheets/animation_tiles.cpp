#include "feelsmith/widgets/sheets/animation_tiles.h"

#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QWheelEvent>

#include <cmath>

namespace feelsmith {
namespace {

constexpr int kTitleHeight = 18;

class TilePainter final : public QStyledItemDelegate {
public:
    TilePainter(AnimationTiles& tiles, QSize size)
        : QStyledItemDelegate(&tiles), m_tiles(tiles), m_size(size) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_size;
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        m_tiles.paintTile(*painter, option.rect, index.row());
        painter->restore();
    }

private:
    AnimationTiles& m_tiles;
    QSize m_size;
};

} // namespace

AnimationTiles::AnimationTiles(int side) : m_side(side) {
    setAccessibleName(tr("Animations"));
    setItemDelegate(new TilePainter(*this, {side + 4, side + kTitleHeight}));
    setFlow(QListView::LeftToRight);
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setStyleSheet("QListWidget { background: transparent; border: none; padding: 0; }");
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(side + kTitleHeight);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int most) {
        setFixedHeight(m_side + kTitleHeight + (most > 0 ? horizontalScrollBar()->sizeHint().height() : 0));
    });
    m_next.setSingleShot(true);
    m_next.setInterval(33);
    connect(&m_next, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    m_clock.start();
}

void AnimationTiles::setTiles(std::shared_ptr<const SpriteSheet> sheet, std::vector<Tile> tiles, double rate,
                              int current) {
    const QSignalBlocker quiet(this);
    m_sheet = std::move(sheet);
    m_rate = rate;
    const bool same = std::ranges::equal(tiles, m_tiles, {}, &Tile::title, &Tile::title);
    m_tiles = std::move(tiles);
    if (!same) {
        clear();
        for (const Tile& tile : m_tiles) {
            (new QListWidgetItem(tile.title, this))->setToolTip(theme::plainTip(tile.title));
        }
    }
    setCurrentRow(current);
    viewport()->update();
}

const SpriteSheet::Frame& AnimationTiles::frameNow(const SpriteSheet::Animation& animation) const {
    constexpr double kPause = 0.5; // Before one that ends starts again.
    const auto secondsOf = [&](int frame) {
        return m_sheet->frames[frame].seconds > 0 ? m_sheet->frames[frame].seconds : 1 / m_rate;
    };
    double length = animation.ends ? kPause : 0;
    for (const int frame : animation.frames) {
        length += secondsOf(frame);
    }
    double left = std::fmod(static_cast<double>(m_clock.elapsed()) / 1000, length);
    for (const int frame : animation.frames) {
        left -= secondsOf(frame);
        if (left < 0) {
            return m_sheet->frames[frame];
        }
    }
    return m_sheet->frames[animation.frames.back()];
}

void AnimationTiles::paintTile(QPainter& painter, QRect place, int row) const {
    const auto& [title, animation] = m_tiles[row];
    const bool current = row == currentRow();
    const QRectF stage(place.topLeft(), QSizeF(m_side, m_side));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(current ? theme::kAccent : theme::kLine);
    painter.setBrush(theme::kField);
    painter.drawRoundedRect(stage.adjusted(0.5, 0.5, -0.5, -0.5), theme::kRadius, theme::kRadius);
    painter.setFont(theme::smallFont());
    painter.setPen(current ? theme::kText : theme::kMuted);
    painter.drawText(QRectF(stage.bottomLeft(), QSizeF(m_side, kTitleHeight)), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(title.section('/', -1), Qt::ElideMiddle, m_side));

    const auto keptOf = [](const SpriteSheet::Frame& frame) {
        return QRectF(frame.kept()).translated(-frame.pivot.value_or(QRectF(QPointF(), frame.size).center()));
    };
    QRectF reach;
    for (const int frame : animation.frames) {
        reach |= keptOf(m_sheet->frames[frame]);
    }
    const double fitting = (m_side - 8) / std::max(reach.width(), reach.height());
    const double zoom = fitting >= 2 ? std::floor(fitting) : fitting;
    const SpriteSheet::Frame& frame = frameNow(animation);
    const QRectF kept = keptOf(frame);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
    painter.drawImage(QRectF(stage.center() + (kept.topLeft() - reach.center()) * zoom, kept.size() * zoom),
                      m_sheet->pixelsOf(frame));
}

void AnimationTiles::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    m_next.start();
}

void AnimationTiles::wheelEvent(QWheelEvent* event) {
    event->angleDelta().x() != 0 ? QListWidget::wheelEvent(event) : event->ignore(); // The inspector scrolls.
}

} // namespace feelsmith
