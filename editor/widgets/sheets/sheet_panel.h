#pragma once

#include "feelsmith/assets/cut_sheet.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace feelsmith {

class AnimationTiles;
class SheetCanvas;
class Workspace;

/// The sheet that an asset parameter names: its frames over its picture, its animations playing, and the grid
/// that its pixels suggest. It hides for a file that is no sheet, but for what cannot be shown of it.
class SheetPanel : public QWidget {
    Q_OBJECT

public:
    /// With a `window`, it is a large window of its own above that one.
    SheetPanel(Workspace& workspace, std::string parameter, QWidget* window = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showSheet(const AssetUse& use);
    void showSuggestion(const AssetUse& use);
    void showWhole(const AssetUse& use);
    void describe(int frame);
    void showAlone(int frame);
    void choose(const std::string& animation);
    void fitHeight();
    std::optional<AssetUse> currentUse() const;

    Workspace& m_workspace;
    std::string m_parameter;
    bool m_large;
    std::shared_ptr<const CutSheet> m_cut;
    std::shared_ptr<const SpriteSheet> m_sheet; ///< With no frames, where the picture cannot be cut.
    QWidget* m_view;
    SheetCanvas* m_canvas;
    AnimationTiles* m_tiles;
    QLabel* m_status;
    QLabel* m_problem;
    QPushButton* m_suggestion;
    QPushButton* m_whole;
    std::string m_file;  ///< That `m_wholeFile` was looked for with.
    QString m_wholeFile; ///< The JSON or the run that a plain picture belongs to, if any.
};

} // namespace feelsmith
