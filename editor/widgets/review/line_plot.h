#pragma once

#include "feelsmith/widgets/common/graph_view.h"

#include <QWidget>

namespace feelsmith {

/// A few lines on a labelled grid that fits them.
class LinePlot : public QWidget {
    Q_OBJECT

public:
    struct Line {
        QPolygonF points;
        QColor colour;
    };

    explicit LinePlot(const QString& name);

    /// `note` stands in the corner, or with no lines in the middle.
    void setLines(std::vector<Line> lines, const QString& note);
    /// Draws an upright line there.
    void setMark(std::optional<double> x);
    const GraphView& view() const { return m_view; }

signals:
    void clicked(double x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::vector<Line> m_lines;
    QString m_note;
    std::optional<double> m_mark;
    GraphView m_view;
};

} // namespace feelsmith
