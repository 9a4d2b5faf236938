#pragma once

#include <QObject>

class QMenu;

namespace feelsmith {

class Document;
class ExchangeCommands;
struct Exhibit;
class FontLauncher;
class Workspace;

/// Opening, saving, exporting and closing, with the dialogs that they need.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, QWidget* window);

    void fill(QMenu& menu);
    /// Shows the start page.
    void offerTemplates();
    void startFrom(const Exhibit& exhibit);
    /// Says why in a dialog if the file cannot be opened.
    bool open(const QString& path);
    /// Opens presets and fonts, imports curves, and puts clips and pictures to use, on the stand-in at that
    /// path if any.
    void drop(const QStringList& files, const std::string& standIn = {});
    /// These ask about unsaved edits and recordings, and return false if the user cancels.
    bool close(Document& document);
    bool mayCloseAll();
    /// Offers the work that a crash left unsaved, if there is any.
    void offerRecovery();

signals:
    void done(const QString& message);

private:
    bool save(Document& document, bool chooseFile);
    /// Asks about each open base that has unsaved edits. False if the user cancels.
    bool saveBases(const Document& document);
    bool mayClose(Document& document);
    void startVariant();

    void askWhatToOpen();
    QString startFolder() const;
    void fillRecent(QMenu& menu);

    Workspace& m_workspace;
    QWidget* m_window;
    ExchangeCommands* m_exchange;
    FontLauncher* m_fonts;
};

} // namespace feelsmith
