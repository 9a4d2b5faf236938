#pragma once

#include "feelsmith/curve/table.h"

#include <QAbstractButton>

namespace feelsmith {

/// The colour of a curve parameter wherever it is drawn; the curves of one entry differ.
QColor curveColour(std::string_view path);

/// Draws the table to fill the rectangle.
void paintThumbnail(QPainter& painter, const QRectF& area, const Table& table, const QColor& colour);

/// A curve in small, with a word on what it is.
class CurveButton : public QAbstractButton {
    Q_OBJECT

public:
    CurveButton();

    void setCurve(const BakedCurve& curve, const QColor& colour, const QString& caption);
    QSize sizeHint() const override { return {120, 36}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Table m_table;
    QColor m_colour;
};

} // namespace feelsmith
