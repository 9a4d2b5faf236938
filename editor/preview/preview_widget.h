#pragma once

#include "feelsmith/preset/preset.h"

#include <QWidget>

class QAction;
class QLabel;
class QToolBar;

namespace feelsmith {

class AssetLibrary;
class Player;
class Viewport;

/// The live picture of a Player, with its tool strip. With no OpenGL it says so in the picture's place.
class PreviewWidget : public QWidget {
    Q_OBJECT

public:
    enum class Comparison { SideBySide, Ghost };

    PreviewWidget(Player& player, AssetLibrary& assets, QWidget* parent = nullptr);

    /// The strip above the picture. Others may put their own controls before `firstOwnAction()`.
    QToolBar& toolBar() const { return *m_toolBar; }
    QAction* firstOwnAction() const { return m_firstAction; }
    /// Every command of the preview, for menus and the command palette.
    QList<QAction*> commands() const { return m_commands; }
    /// The widget that shows the picture and takes the mouse and keys.
    Viewport& viewport() const { return *m_viewport; }

    /// Begins the default names of saved pictures and recordings.
    void setPresetName(const QString& name) { m_presetName = name; }
    /// How the Player's rival, if it has one, is shown.
    void setComparison(Comparison comparison);
    /// The picture as it is on screen; null with no OpenGL.
    QImage grabPicture() const;

signals:
    /// A click on something that the entry or record at `path` drives.
    void picked(const QString& path);
    /// A grip is being dragged: one gesture, from `dragStarted` to `dragEnded`, which Esc cancels.
    void dragStarted(const QString& label);
    void dragged(const std::vector<feelsmith::Edit>& edits);
    void dragEnded(bool cancelled);
    /// What the mouse and keys do here, or what was just saved, for the status bar.
    void hinted(const QString& text);

private:
    QAction* addCommand(const QString& icon, const QString& name, const QKeySequence& key = {});
    void addViewCommands();
    void addCaptureCommands();
    void addRecordingCommands();
    QString askWhereToSave(const QString& title, const QString& suffix, double time);
    void savePng();
    void saveGif();
    void saveRecording();
    void openRecording();

    Player& m_player;
    Viewport* m_viewport;
    QToolBar* m_toolBar;
    QAction* m_firstAction = nullptr;
    QList<QAction*> m_commands;
    QString m_presetName = "preset";
};

/// A picture of a whole window. `QWidget::grab` alone leaves a hole where the preview is.
QImage grabWithPreview(QWidget& window);

} // namespace feelsmith
