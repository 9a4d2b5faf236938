#include "feelsmith/widgets/window/file_commands.h"

#include "feelsmith/assets/capture_scenes.h"
#include "feelsmith/assets/recipes.h"
#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/dialogs/recovery_dialog.h"
#include "feelsmith/dialogs/scene_files.h"
#include "feelsmith/document/player.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/files/files.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/capture/capture_commands.h"
#include "feelsmith/widgets/common/asset_files.h"
#include "feelsmith/widgets/common/variant_commands.h"
#include "feelsmith/widgets/exchange/exchange_commands.h"
#include "feelsmith/widgets/exchange/live_export.h"
#include "feelsmith/widgets/fonts/font_launcher.h"
#include "feelsmith/widgets/library/start_page.h"

#include <QFileDialog>
#include <QMenu>
#include <QSettings>
#include <QStandardPaths>

namespace feelsmith {
namespace {

constexpr int kMostRecentFiles = 10;

void remember(const QString& path) {
    if (!isShipped(path)) {
        QStringList recent = QSettings().value("recent").toStringList();
        recent.removeAll(path);
        recent.prepend(path);
        QSettings().setValue("recent", QStringList(recent.mid(0, kMostRecentFiles)));
    }
}

} // namespace

FileCommands::FileCommands(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window),
      m_exchange(new ExchangeCommands(workspace, window)), m_fonts(new FontLauncher(workspace, window)) {
    connect(m_exchange, &ExchangeCommands::done, this, &FileCommands::done);
    connect(&m_exchange->live(), &LiveExport::toggled, new CaptureInbox(workspace, this),
            &CaptureInbox::setOn);
}

void FileCommands::drop(const QStringList& files, const std::string& standIn) {
    if (const auto font = std::ranges::find_if(files, FontLauncher::takes); font != files.end()) {
        if (dropFont(m_workspace, *font)) {
            return;
        }
        m_fonts->show(*font); // Pictures that come with it are its pages.
        return;
    }
    for (const QString& file : dropAssets(m_workspace, files, standIn)) {
        if (ExchangeCommands::mayHoldCurves(file)) {
            m_exchange->importFrom(file);
        } else {
            open(file);
        }
    }
}

void FileCommands::fill(QMenu& menu) {
    menu.addAction(theme::icon("file-plus"), tr("New…"), QKeySequence::New, this,
                   &FileCommands::offerTemplates);
    QMenu* starts = menu.addMenu(tr("New from template"));
    for (const Exhibit& exhibit : templates()) {
        starts->addAction(exhibit.title, this, [this, &exhibit] { startFrom(exhibit); });
    }
    menu.addAction(theme::icon("layers"), tr("New variant of this preset"), this,
                   &FileCommands::startVariant);
    menu.addAction(tr("Make this a variant of…"), this, [this] { chooseBase(m_workspace, m_window); });
    QMenu* examples = menu.addMenu(tr("Open an example"));
    for (const QFileInfo& file : QDir(shippedPresetsFolder()).entryInfoList({"*.feel.json"}, QDir::Files)) {
        examples->addAction(theme::plainCaption(file.baseName()), this,
                            [this, file] { open(file.filePath()); });
    }
    menu.addAction(theme::icon("folder-open"), tr("Open…"), QKeySequence::Open, this,
                   &FileCommands::askWhatToOpen);
    QMenu* recent = menu.addMenu(tr("Open recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu.addSeparator();
    menu.addAction(theme::icon("save"), tr("Save"), QKeySequence::Save, this,
                   [this] { save(m_workspace.document(), false); })
        ->setObjectName("save");
    menu.addAction(tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                   [this] { save(m_workspace.document(), true); });
    menu.addSeparator();
    m_exchange->fill(menu);
    menu.addSeparator();
    menu.addAction(theme::icon("type"), tr("Fonts…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, this,
                   [this] { m_fonts->show(); });
    menu.addSeparator();
    menu.addAction(tr("Close"), Qt::CTRL | Qt::Key_W, this, [this] { close(m_workspace.document()); });
    menu.addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, m_window, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void FileCommands::offerTemplates() {
    auto* page = new StartPage(m_window);
    connect(page, &StartPage::chosen, this, &FileCommands::startFrom);
    connect(page, &StartPage::openWanted, this, &FileCommands::askWhatToOpen, Qt::QueuedConnection);
    page->open();
}

void FileCommands::startFrom(const Exhibit& exhibit) {
    attempt(m_window, tr("The template cannot be opened"), [&] {
        m_workspace.startFrom(exhibit.file, exhibit.scene);
        m_workspace.select(exhibit.cue, false);
    });
}

void FileCommands::startVariant() {
    // The base must be a file of the designer's own.
    if (!m_workspace.document().needsPath() || save(m_workspace.document(), true)) {
        m_workspace.startVariant();
    }
}

void FileCommands::askWhatToOpen() {
    for (const QString& path :
         QFileDialog::getOpenFileNames(m_window, tr("Open"), startFolder(),
                                       tr("Presets and captures (*.json *.feelcap);;All files (*)"))) {
        open(path);
    }
}

void FileCommands::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value("recent").toStringList()) {
        menu.addAction(theme::plainCaption(QDir::toNativeSeparators(path)), this,
                       [this, path] { open(path); });
    }
    menu.setEnabled(!menu.isEmpty());
}

bool FileCommands::open(const QString& path) {
    if (isCaptureFile(path)) {
        openCapture(m_workspace, path);
        return true;
    }
    return attempt(m_window, tr("The preset cannot be opened"), [&] {
        m_workspace.open(path);
        remember(m_workspace.document().path());
    });
}

QString FileCommands::startFolder() const {
    if (!m_workspace.document().needsPath()) {
        return m_workspace.document().folder();
    }
    const QString base = baseFiles(m_workspace.preset(), m_workspace.document().folder()).value(0);
    if (!base.isEmpty() && !isShipped(base)) {
        return folderOf(base);
    }
    const QString last = QSettings().value("recent").toStringList().value(0);
    const QString folder =
        last.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) : folderOf(last);
    return QFileInfo::exists(folder) ? folder : QDir::homePath();
}

bool FileCommands::save(Document& document, bool chooseFile) {
    emit m_workspace.typingMustEnd();
    if (!saveBases(document)) {
        return false;
    }
    QString path = document.path();
    if (chooseFile || document.needsPath()) {
        path = askWhereToSave(m_window, tr("Save as"), startFolder() + '/' + document.name() + ".feel.json",
                              "feel.json");
    }
    return !path.isEmpty() && attempt(m_window, tr("The preset cannot be saved"), [&] {
        document.save(path, [this](Writes& writes) { askToReplace(m_window, writes); });
        remember(document.path());
        emit done(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

bool FileCommands::saveBases(const Document& document) {
    for (const QString& file : baseFiles(document.preset(), document.folder())) {
        if (Document* base = m_workspace.documentAt(file);
            base != nullptr && base->isModified() && !base->needsPath()) {
            QMessageBox box(QMessageBox::Question, tr("Save"),
                            tr("“%1” inherits unsaved changes from “%2”. Save those too?")
                                .arg(document.name(), base->name()),
                            QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, m_window);
            box.setTextFormat(Qt::PlainText);
            const int answer = box.exec();
            return answer == QMessageBox::Yes ? save(*base, false) : answer == QMessageBox::No;
        }
    }
    return true;
}

bool FileCommands::mayClose(Document& document) {
    emit m_workspace.typingMustEnd();
    document.checkDisk(); // The file may have gone only this moment.
    if (!document.isModified() && document.recordings().unsaved().empty()) {
        return true;
    }
    m_workspace.setCurrent(document);
    m_workspace.player().setPlaying(false); // A recording would go on growing behind the questions.
    if (document.isModified()) {
        const QString question = document.isMissing()
                                     ? tr("The file of “%1” has been moved or deleted. Save it again?")
                                     : tr("Save the changes to %1?");
        const auto answer = askToSave(m_window, tr("Close"), question.arg(document.name()));
        if (answer == QMessageBox::Save ? !save(document, false) : answer != QMessageBox::Discard) {
            return false;
        }
    }
    return std::ranges::all_of(document.recordings().unsaved(), [&](const SharedRecording& recording) {
        return mayDropRecording(m_window, document.name(), document.recordings(), recording);
    });
}

bool FileCommands::close(Document& document) {
    const bool closing = mayClose(document);
    if (closing) {
        m_workspace.close(document);
    }
    return closing;
}

bool FileCommands::mayCloseAll() {
    const bool closing = std::ranges::all_of(m_workspace.documents(),
                                             [this](const auto& document) { return mayClose(*document); });
    if (closing) {
        m_exchange->live().finish();
    }
    return closing;
}

void FileCommands::offerRecovery() {
    const auto [wanted, discarded] = askAboutLostWork(m_window, false);
    for (const LostWork& work : wanted) {
        work.font ? m_fonts->recover(work) : m_workspace.recover(work);
    }
    for (const LostWork& work : discarded) {
        m_exchange->live().takeBackLost(work.path);
    }
}

} // namespace feelsmith
