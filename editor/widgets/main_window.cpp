#include "feelsmith/widgets/main_window.h"

#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/player.h"
#include "feelsmith/preview/preview_widget.h"
#include "feelsmith/preview/viewport.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/capture/real_play_panel.h"
#include "feelsmith/widgets/common/asset_files.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/cue/audition_bar.h"
#include "feelsmith/widgets/cue/cue_lanes.h"
#include "feelsmith/widgets/cue/cue_panel.h"
#include "feelsmith/widgets/curve/curve_panel.h"
#include "feelsmith/widgets/inspector/inspector.h"
#include "feelsmith/widgets/jump/jump_bar.h"
#include "feelsmith/widgets/library/library_panel.h"
#include "feelsmith/widgets/outline/outline.h"
#include "feelsmith/widgets/review/compare_panel.h"
#include "feelsmith/widgets/review/problems_panel.h"
#include "feelsmith/widgets/review/sweep_panel.h"
#include "feelsmith/widgets/solve/solve_dock.h"
#include "feelsmith/widgets/sound/output_meter.h"
#include "feelsmith/widgets/timeline/measures_panel.h"
#include "feelsmith/widgets/timeline/timeline.h"
#include "feelsmith/widgets/timeline/transport.h"
#include "feelsmith/widgets/window/disk_banner.h"
#include "feelsmith/widgets/window/docks.h"
#include "feelsmith/widgets/window/document_tabs.h"
#include "feelsmith/widgets/window/file_commands.h"
#include "feelsmith/widgets/window/finder.h"
#include "feelsmith/widgets/window/job_strip.h"
#include "feelsmith/widgets/window/memory_return.h"
#include "feelsmith/widgets/window/refusal_note.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QStatusBar>
#include <QToolBar>
#include <QUndoView>

namespace feelsmith {

MainWindow::MainWindow() : m_files(new FileCommands(m_workspace, this)) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    auto* viewMenu = new QMenu(tr("&View"), this);
    makeCentre();
    makePanels(*viewMenu);
    makeReviewPanels();
    mountCuePanel();
    mountLibrary();
    makeMenus(*viewMenu);
    connectPreview();
    returnFreedMemory(m_workspace, *this);

    const auto note = [this](const QString& text) { statusBar()->showMessage(text, 8000); };
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new JobStrip(m_workspace));
    statusBar()->addPermanentWidget(makeOutputStrip(m_workspace.sound()));
    connect(m_files, &FileCommands::done, this, note);
    connect(&m_workspace, &Workspace::noted, this, note);
    connect(m_preview, &PreviewWidget::hinted, this, note);
    connect(&m_workspace, &Workspace::documentsChanged, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::changed, this, &MainWindow::showTitle);
    showTitle();
    m_docks->restoreLayout();
}

MainWindow::~MainWindow() {
    // The panels refer to the workspace, so they must go before it does.
    hide();
    m_workspace.disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    delete centralWidget();
}

void MainWindow::resetLayout() {
    m_docks->resetLayout();
}

void MainWindow::makeCentre() {
    m_preview = new PreviewWidget(m_workspace.player(), m_workspace.library());
    m_transport = new Transport(m_workspace);
    auto* centre = new QWidget;
    centre->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new DiskBanner(m_workspace));
    column->addWidget(m_preview, 1);
    column->addWidget(new JumpBar(m_workspace, centre));
    column->addWidget(m_transport);
    setCentralWidget(centre);
}

void MainWindow::makePanels(QMenu& viewMenu) {
    m_docks = new Docks(*this, viewMenu);
    m_outline = new Outline(m_workspace);
    m_inspector = new Inspector(m_workspace);
    m_curves = new CurvePanel(m_workspace);

    m_cue = new CuePanel(m_workspace);
    auto* history = new QUndoView(&m_workspace.history());
    history->setAccessibleName(tr("History"));
    history->setEmptyLabel(tr("As opened"));
    history->setCleanIcon(theme::icon("save"));

    m_docks->add("outline", tr("Outline"), m_outline);
    connect(m_outline, &Outline::needed, this, [this] { m_docks->open("outline"); });
    m_docks->add("inspector", tr("Inspector"), m_inspector);
    m_docks->add("curves", tr("Curves"), m_curves);
    m_docks->add("timeline", tr("Timeline"), new Timeline(m_workspace));
    m_docks->add("measures", tr("Measures"), new MeasuresPanel(m_workspace));
    m_docks->add("history", tr("History"), history);

    connect(&m_workspace, &Workspace::selected, this, [this] {
        const std::string& selection = m_workspace.selection();
        if (!selection.empty() && fieldAt(selection).kind == Kind::Curve) {
            m_docks->open("curves");
        } else if (isCue(subjectOf(selection))) {
            m_docks->raise("lanes");
        }
    });
    new RefusalNote(m_workspace, *this);
}

void MainWindow::makeReviewPanels() {
    m_compare = new ComparePanel(m_workspace, *m_preview);
    auto* problems = new ProblemsPanel(m_workspace);
    m_docks->add("compare", tr("Compare"), m_compare);
    QDockWidget* problemsDock = m_docks->add("problems", tr("Problems"), problems);
    auto* sweep = new SweepPanel(m_workspace);
    connect(m_docks->add("sweep", tr("Sweep"), sweep), &QDockWidget::visibilityChanged, sweep,
            &SweepPanel::setWatched);
    auto* realPlay = new RealPlayPanel(m_workspace);
    m_docks->add("real play", tr("Real play"), realPlay, Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    connect(realPlay, &RealPlayPanel::started, this, [this] { m_docks->open("real play"); });
    connect(m_compare, &ComparePanel::started, this, [this] { m_docks->open("compare"); });
    connect(problems, &ProblemsPanel::counted, problemsDock, [problemsDock](int count) {
        problemsDock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
}

void MainWindow::mountCuePanel() {
    m_docks->add("lanes", tr("Lanes"), m_cue);
    connect(m_cue, &CuePanel::needed, this, [this] { m_docks->open("lanes"); });
    connect(&m_cue->lanes(), &CueLanes::editWanted, this, [this] {
        m_docks->open("inspector");
        m_inspector->focusSelection();
    });
    auto* settings = new AuditionBar(m_workspace);
    QAction* shown = m_preview->toolBar().insertWidget(m_preview->firstOwnAction(), settings);
    const auto follow = [this, shown] { shown->setVisible(m_workspace.isAuditioning()); };
    connect(&m_workspace.player(), &Player::stateChanged, this, follow);
    follow();
    m_cue->menu()->addSeparator();
    m_cue->menu()->addAction(tr("Audition's amount, strength and direction"),
                             Qt::CTRL | Qt::SHIFT | Qt::Key_R, this, [this, settings] {
                                 m_workspace.audition();
                                 settings->setFocus(Qt::ShortcutFocusReason);
                             });
}

void MainWindow::mountLibrary() {
    auto* library = new LibraryPanel(m_workspace);
    connect(m_docks->add("library", tr("Library"), library, Qt::CTRL | Qt::Key_L),
            &QDockWidget::visibilityChanged, library, &LibraryPanel::leave);
    connect(findChild<QAction*>("show library"), &QAction::triggered, library, &LibraryPanel::selectWords);
}

void MainWindow::makeMenus(QMenu& viewMenu) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_files->fill(*file);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    const auto historyAction = [&](QAction* action, const QString& icon, const QList<QKeySequence>& keys) {
        action->setIcon(theme::icon(icon));
        action->setShortcuts(keys);
        edit->addAction(action);
        return action;
    };
    QAction* undo =
        historyAction(m_workspace.history().createUndoAction(this), "undo-2", {QKeySequence::Undo});
    QAction* redo = historyAction(m_workspace.history().createRedoAction(this), "redo-2",
                                  {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setToolTip(tr("Undo"));
    redo->setToolTip(tr("Redo"));
    edit->addSeparator();
    edit->addAction(m_outline->addCommand());
    edit->addActions(m_outline->actions());
    edit->addSeparator();
    QAction* finder = edit->addAction(theme::icon("search"), tr("Find a parameter or command…"),
                                      Qt::CTRL | Qt::Key_P, this, &MainWindow::find);

    edit->addAction(mountSolvePanel(m_workspace, *m_docks, *findChild<MeasuresPanel*>()));

    menuBar()->addMenu(m_cue->menu());
    menuBar()->addMenu(m_curves->menu());
    menuBar()->addMenu(m_transport->menu());
    menuBar()->addMenu(tr("P&review"))->addActions(m_preview->commands());
    menuBar()->addMenu(m_compare->menu());
    menuBar()->addMenu(&viewMenu);
    viewMenu.addSeparator();
    viewMenu.addAction(tr("Next preset"), QKeySequence::NextChild, this, [this] {
        const auto& all = m_workspace.documents();
        const auto current = std::ranges::find(all, &m_workspace.document(), &std::unique_ptr<Document>::get);
        m_workspace.setCurrent(*all[(current - all.begin() + 1) % all.size()]);
    });
    viewMenu.addAction(tr("Reset the layout"), this, &MainWindow::resetLayout);
    menuBar()->addMenu(tr("&Help"))->addAction(tr("About Feelsmith"), this, [this] {
        QMessageBox::about(
            this, tr("About Feelsmith"),
            tr("Feelsmith %1, an editor for game feel.\n\nMade with Qt %2, Lucide icons and the Inter "
               "typeface.")
                .arg(QApplication::applicationVersion(), qVersion()));
    });
    makeToolBar({undo, redo, finder, findChild<QAction*>("save"), findChild<QAction*>("live")},
                *findChild<QAction*>("export"));
}

void MainWindow::makeToolBar(const QList<QAction*>& actions, QAction& main) {
    QToolBar* bar = addToolBar(tr("Documents"));
    bar->setObjectName("documents");
    bar->setMovable(false);
    auto* tabs = new DocumentTabs(m_workspace);
    tabs->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(tabs, &DocumentTabs::closeWanted, m_files, &FileCommands::close);
    bar->addWidget(tabs);
    bar->addActions(actions);
    bar->addSeparator();
    auto* library = new QPushButton(theme::icon("library-big"), tr("Library"));
    library->setFocusPolicy(Qt::TabFocus);
    connect(library, &QPushButton::clicked, findChild<QAction*>("show library"), &QAction::trigger);
    bar->addWidget(library);
    auto* button = new QPushButton(theme::icon("file-output", theme::kCanvas), main.iconText());
    button->setProperty("role", "primary");
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, &main, &QAction::trigger);
    bar->addWidget(button);
}

void MainWindow::connectPreview() {
    connect(m_preview, &PreviewWidget::picked, this, [this](const QString& path) {
        if (m_workspace.preset().find(path.toStdString()) != nullptr) {
            m_workspace.select(path.toStdString(), false);
            m_docks->raise("inspector");
        }
    });
    const auto label = std::make_shared<QString>();
    connect(m_preview, &PreviewWidget::dragStarted, this, [this, label](const QString& text) {
        *label = text;
        m_workspace.document().beginGesture();
    });
    connect(m_preview, &PreviewWidget::dragged, this, [this, label](const std::vector<Edit>& edits) {
        m_workspace.edit(*label, [&] { return m_workspace.preset().with(edits); });
    });
    connect(m_preview, &PreviewWidget::dragEnded, this,
            [this](bool cancelled) { m_workspace.document().endGesture(!cancelled); });
}

void MainWindow::find() {
    connect(new Finder(m_workspace, *menuBar(), this), &Finder::found, this, [this] {
        m_docks->open("inspector");
        m_inspector->focusSelection();
    });
}

void MainWindow::showTitle() {
    const Document& document = m_workspace.document();
    setWindowTitle(document.name() + "[*] – Feelsmith");
    setWindowModified(document.isModified());
    m_preview->setPresetName(document.name());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->mayCloseAll());
    if (event->isAccepted()) {
        m_docks->saveLayout();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!filesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_cue->lanes().selectAt(m_cue->lanes().mapFrom(this, event->position()));
    Viewport& view = m_preview->viewport();
    const QPoint at = view.mapFrom(this, event->position().toPoint());
    const std::string standIn = view.rect().contains(at) ? view.standInAt(view.probe(), at) : "";
    // Later, so that a dialog does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this,
        [this, standIn, files = filesIn(*event->mimeData())] {
            m_files->drop(files, m_workspace.preset().find(subjectOf(standIn)) != nullptr ? standIn : "");
        },
        Qt::QueuedConnection);
}

bool MainWindow::event(QEvent* event) {
    // Space presses a button that has the keyboard, rather than playing.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        qobject_cast<QAbstractButton*>(focusWidget()) != nullptr) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

} // namespace feelsmith
