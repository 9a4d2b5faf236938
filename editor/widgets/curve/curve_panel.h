#pragma once

#include "feelsmith/widgets/curve/curve_set.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace feelsmith {

class CurveCanvas;
class ShapeGraph;

/// The curve editor: the graph, a chip for each curve, the tools, and a line on the bake.
class CurvePanel : public QWidget {
    Q_OBJECT

public:
    explicit CurvePanel(Workspace& workspace);

    /// Every command of the editor.
    QMenu* menu() const { return m_menu; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QAction* command(QMenu* menu, const QString& icon, const QString& text, const QKeySequence& keys,
                     const std::function<void()>& run);
    void makeCommands(QBoxLayout& tools);
    QMenu* makeTangentMenu();
    QMenu* makeSnapMenu();
    void makeChips();
    void fitChips();
    void refresh();
    void followPlayhead();

    CurveSet m_curves;
    CurveCanvas* m_canvas;
    ShapeGraph* m_shape; ///< In the canvas's place, for an effect with no curve.
    QMenu* m_menu;
    QBoxLayout* m_chipRow;
    QBoxLayout* m_toolRow;
    QList<QToolButton*> m_chips;
    QLabel* m_bake;
    QToolButton* m_fix;
};

} // namespace feelsmith
