#include "feelsmith/widgets/fonts/font_launcher.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/widgets/fonts/font_window.h"
#include "feelsmith/widgets/fonts/specimen_panel.h"

#include <QEvent>
#include <QFileInfo>

namespace feelsmith {

FontLauncher::FontLauncher(Workspace& workspace, QWidget* mainWindow)
    : QObject(mainWindow), m_workspace(workspace) {
    mainWindow->installEventFilter(this);
}

FontLauncher::~FontLauncher() = default;

bool FontLauncher::takes(const QString& file) {
    return isTypefaceFile(file) || isFontFile(file);
}

void FontLauncher::raiseWindow() {
    if (!m_window) {
        m_window = std::make_unique<FontWindow>();
        m_window->setPreset(m_workspace.preset());
        connect(&m_workspace, &Workspace::changed, this,
                [this] { m_window->setPreset(m_workspace.preset()); });
        connect(m_window.get(), &FontWindow::givenToStyle, this,
                [this](const std::string& style, const QString& font) {
                    if (m_workspace.set(joinPath(style, "font"), m_workspace.library().relativePath(font))) {
                        m_workspace.select(style);
                    }
                });
    }
    m_window->show();
    m_window->raise();
    m_window->activateWindow();
}

void FontLauncher::recover(const LostWork& work) {
    raiseWindow();
    m_window->recover(work);
}

FontWindow& FontLauncher::show(const QString& file) {
    raiseWindow();
    QString path = file;
    if (const std::string subject = subjectOf(m_workspace.selection()); parentOf(subject) == "texts") {
        m_window->specimen().chooseStyle(QString::fromStdString(std::string(nameOf(subject))));
        const auto& font = m_workspace.preset().get<std::string>(joinPath(subject, "font"));
        path = file.isEmpty() && !font.empty() ? m_workspace.library().absolutePath(font) : file;
    }

    if (path.isEmpty() && !m_window->document().isOpen() && QFileInfo::exists(m_window->closedFile())) {
        path = m_window->closedFile();
    }
    if (path != m_window->document().atlas().path) {
        m_window->open(path);
    }
    return *m_window;
}

/// The font window closes with the editor, and may object if it has unsaved edits.
bool FontLauncher::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool stays =
        event->type() == QEvent::Close && m_window && m_window->isVisible() && !m_window->close();
    if (stays) {
        event->ignore();
    }
    return stays;
}

} // namespace feelsmith
