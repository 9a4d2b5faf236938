#pragma once

#include <QObject>

#include <memory>

namespace feelsmith {

class FontWindow;
class Workspace;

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

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workspace& m_workspace;
    std::unique_ptr<FontWindow> m_window;
};

} // namespace feelsmith
