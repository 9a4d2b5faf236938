#pragma once

#include "feelsmith/widgets/fonts/backdrop.h"
#include "feelsmith/widgets/fonts/font_document.h"

#include <QWidget>

namespace feelsmith {

/// One page with its glyph boxes. A click selects; a drag moves or resizes the selected boxes, and elsewhere
/// pans. With Shift or Ctrl, a click or a drag adds to the selection.
class AtlasView : public QWidget {
    Q_OBJECT

public:
    /// The order is that of the channel menu.
    enum class Channel { Drawn, Stored, Red, Green, Blue, Alpha };

    explicit AtlasView(FontDocument& document, QWidget* parent = nullptr);

    int page() const { return m_page; }
    Channel channel() const { return m_channel; }
    double zoom() const { return m_zoom; }
    void setPage(int page);
    void setChannel(Channel channel);
    void setBackdrop(Backdrop backdrop);
    void setBoxesShown(bool shown);
    /// Makes the next drag draw the box of a new glyph.
    void setAdding(bool adding);
    void fit();
    QPointF toWidget(QPointF onPage) const { return onPage * m_zoom + m_origin; }

signals:
    void viewChanged();
    void glyphAdded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF start;
        QRectF box;
        Qt::Edges edges; ///< All four move the box; none pans.
        int gesture = 0;
        bool selects = false;
        QList<QRectF> boxes; ///< Of the selected glyphs, as it began.
    };

    QPointF toPage(QPointF inWidget) const { return (inWidget - m_origin) / m_zoom; }
    QRectF toWidget(const QRectF& onPage) const {
        return {toWidget(onPage.topLeft()), onPage.size() * m_zoom};
    }
    QSize pageSize() const;
    bool isShown(const Glyph& glyph) const;
    Qt::Edges edgesAt(QPointF point) const;
    /// An index into the font's glyphs, or −1.
    int glyphAt(QPointF onPage) const;
    /// Adds to the selection the glyphs whose boxes touch the area.
    void selectWithin(const QRectF& area);
    void refresh();
    void reveal();
    void paintBoxes(QPainter& painter) const;

    FontDocument& m_document;
    QImage m_picture;
    std::tuple<qint64, Channel> m_pictured;
    int m_page = 0;
    Channel m_channel = Channel::Drawn;
    Backdrop m_backdrop = Backdrop::Checks;
    bool m_boxesShown = true;
    bool m_adding = false;
    bool m_fitted = true; ///< Until the user zooms or pans, the page follows the widget's size.
    double m_zoom = 1;
    QPointF m_origin;
    std::optional<Drag> m_drag;
};

} // namespace feelsmith
