#pragma once

#include <QObject>

#include <memory>

namespace feelsmith {

class FontWindow;
class Workspace;
struct LostWork;

/// Opens the font window from the editor, and ties it to the current preset's text styles.
class FontLauncher : public QObject {
    Q_OBJECT

public:
    FontLauncher(Workspace& workspace, QWidget* mainWindow);
    ~FontLauncher() override;

    /// Whether the file is a bitmap font or a typeface.
    static bool takes(const QString& file);
    /// With no file: the font of the selected text style, or else whatever the window had.
    FontWindow& show(const QString& file = {});
    void recover(const LostWork& work);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void raiseWindow();

    Workspace& m_workspace;
    std::unique_ptr<FontWindow> m_window;
};

} // namespace feelsmith
