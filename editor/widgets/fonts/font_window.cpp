#include "feelsmith/widgets/fonts/font_window.h"

#include "feelsmith/assets/asset_paths.h"
#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/fixes.h"
#include "feelsmith/formats/fonts/style_needs.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/preset/assets.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/asset_files.h"
#include "feelsmith/widgets/fonts/atlas_panel.h"
#include "feelsmith/widgets/fonts/font_controls.h"
#include "feelsmith/widgets/fonts/glyph_panel.h"
#include "feelsmith/widgets/fonts/maker_dialog.h"
#include "feelsmith/widgets/fonts/problem_panel.h"
#include "feelsmith/widgets/fonts/specimen_panel.h"
#include "feelsmith/widgets/fonts/tables.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace feelsmith {
namespace {

const char* const kFonts =
    QT_TR_NOOP("Bitmap fonts (*.fnt *.xml *.json *.txt *.fontsettings *.asset);;All files (*)");

QSplitter* splitOf(Qt::Orientation orientation, const QList<QWidget*>& parts, const QList<int>& sizes,
                   int growing) {
    auto* splitter = new QSplitter(orientation);
    for (QWidget* part : parts) {
        splitter->addWidget(part);
    }
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(growing, 1);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

FontWindow::FontWindow(QWidget* parent)
    : QMainWindow(parent), m_specimen(new SpecimenPanel(m_document)), m_pages(new QStackedWidget),
      m_message(theme::plainLabel()), m_takeTheirs(new QPushButton(tr("Take the file's"))),
      m_keepMine(new QPushButton(tr("Keep mine"))), m_give(new QPushButton),
      m_facts(theme::plainLabel({}, "hint")), m_folder(QDir::homePath()) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(0, 40)));
    QLabel* invitation =
        theme::plainLabel(tr("Drop a font here\n\nBMFont, TextMeshPro, msdf-atlas-gen or a Unity font.\n"
                             "A typeface (TTF, OTF) or a picture grid makes a new one."),
                          "hint");
    invitation->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(invitation);
    m_pages->addWidget(makeWorkbench());
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner = makeBanner());
    column->addWidget(m_pages, 1);
    statusBar()->addWidget(m_facts);
    statusBar()->setSizeGripEnabled(false);
    addActions();

    connect(&m_document, &FontDocument::changed, this, &FontWindow::refresh);
    connect(&m_document, &FontDocument::changed, this,
            [this] { m_banner->setVisible(m_banner->isVisible() && !m_document.clashes().isEmpty()); });
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &FontWindow::refresh);
    connect(&m_document, &FontDocument::noticed, this, [this](const QString& message) { tell(message); });
    connect(&m_document, &FontDocument::diskChanged, this, [this](const QString& message) {
        tell(message);
        refresh();
    });
    connect(m_specimen, &SpecimenPanel::styleChanged, this, [this] {
        const TextStyle* style = m_specimen->textStyle();
        m_document.setNeeds(style != nullptr ? std::vector{shapedNeedOf(*style)}
                                             : std::vector<CharacterNeed>());
        refresh();
    });
    connect(m_specimen, &SpecimenPanel::comparisonWanted, this, [this] {
        if (const QString path = askForFile(tr("Compare with"), tr(kFonts)); !path.isEmpty()) {
            attempt([&] { m_specimen->compareWith(path); });
        }
    });
    attempt([&] { takeStyles(loadPreset(shippedPresetsFolder() + "/shooter.feel.json")); });
    refresh();
}

FontWindow::~FontWindow() {
    m_document.history().disconnect(this);
    delete takeCentralWidget(); // Before the document that its parts show.
}

QWidget* FontWindow::makeWorkbench() {
    auto* tables = new QTabWidget;
    tables->addTab(makeGlyphTable(m_document), tr("Glyphs"));
    tables->addTab(makeKerningTable(m_document), tr("Kerning"));
    auto* atlas = new AtlasPanel(m_document);
    auto* glyph = new GlyphPanel(m_document);
    connect(atlas, &AtlasPanel::backdropChosen, m_specimen, &SpecimenPanel::setBackdrop);
    connect(atlas, &AtlasPanel::glyphAdded, glyph, &GlyphPanel::focusCharacter);
    QSplitter* top = splitOf(Qt::Horizontal, {tables, atlas}, {310, 660}, 1);
    return splitOf(Qt::Horizontal,
                   {splitOf(Qt::Vertical, {top, m_specimen}, {470, 260}, 0),
                    splitOf(Qt::Vertical, {glyph, new FontProblemPanel(m_document)}, {100, 400}, 1)},
                   {970, 310}, 0);
}

QWidget* FontWindow::makeBanner() {
    auto* banner = new QFrame;
    banner->setProperty("role", "banner");
    QToolButton* dismiss = theme::iconButton("x", tr("Dismiss"));
    m_message->setWordWrap(true);
    m_message->setObjectName("message");
    auto* row = new QHBoxLayout(banner);
    row->addWidget(m_message, 1);
    row->addWidget(m_takeTheirs);
    row->addWidget(m_keepMine);
    row->addWidget(dismiss);
    connect(dismiss, &QToolButton::clicked, banner, &QWidget::hide);
    connect(m_takeTheirs, &QPushButton::clicked, this, [this] { m_document.settleClashes(false); });
    connect(m_keepMine, &QPushButton::clicked, this, [this] { m_document.settleClashes(true); });
    banner->hide();
    return banner;
}

void FontWindow::addActions() {
    QToolBar* bar = addToolBar(tr("Font"));
    bar->setMovable(false);
    bar->setIconSize({theme::kIconSize, theme::kIconSize});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto add = [&](const char* icon, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& work) {
        return bar->addAction(theme::icon(icon), text, keys, this, work);
    };
    add("folder-open", tr("Open"), QKeySequence::Open,
        [this] { open(askForFile(tr("Open font"), tr(kFonts))); });
    add("type", tr("From typeface"), QKeySequence::New,
        [this] { open(askForFile(tr("New font"), typefaceFilter())); });
    add("image", tr("From grid"), {}, [this] { open(askForFile(tr("New font"), pictureFilter())); });
    bar->addSeparator();
    m_needFont << add("save", tr("Save"), QKeySequence::Save, [this] { save(false); })
               << add("file-output", tr("Save as"), QKeySequence("Ctrl+Shift+S"), [this] { save(true); });
    bar->addSeparator();
    QUndoStack* history = &m_document.history();
    QAction* undo = add("undo-2", tr("Undo"), QKeySequence::Undo, [history] { history->undo(); });
    QAction* redo = add("redo-2", tr("Redo"), {}, [history] { history->redo(); });
    redo->setShortcuts(QKeySequence::Redo);
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    bar->addSeparator();
    m_needFont << add("scan", tr("Trim all to ink"), {}, [this] {
        m_document.edit(tr("Trim all to ink"), [&](Atlas& atlas) {
            for (Glyph& glyph : atlas.descriptor.font.glyphs) {
                trimToInk(atlas, m_document.inks(), glyph);
            }
        });
    });
    m_needFont << add("scaling", tr("Grow cut boxes"), {}, [this] {
        m_document.edit(tr("Grow cut boxes"), [&](Atlas& atlas) { growToInk(atlas, m_document.inks()); });
    });
    m_needFont.back()->setToolTip(tr("Widen every box whose edge cuts through ink"));
    m_remake = add("refresh-cw", tr("Remake"), QKeySequence("Ctrl+R"), [this] { remake(); });
    m_remake->setToolTip(tr("Draw every glyph again from the typeface, with other settings"));
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(stretch);
    m_give->setProperty("role", "primary");
    m_give->setAccessibleName(tr("Give to style"));
    m_giveAction = bar->addWidget(m_give);
    connect(m_give, &QPushButton::clicked, this, &FontWindow::give);
    addAction(tr("Close"), QKeySequence::Close, this, &QWidget::close);
}

bool FontWindow::canOpen(const QString& path) {
    return isTypefaceFile(path) || isPictureFile(path) || isFontFile(path);
}

void FontWindow::open(const QString& path) {
    if (path.isEmpty() || !mayDiscard()) {
        return;
    }
    m_folder = folderOf(path);
    if (!isTypefaceFile(path) && !isPictureFile(path)) {
        attempt([&] { m_document.reset(waitForAtlas(this, path)); });
    } else if (MakerDialog maker(path, charactersNeededBy(m_preset), this);
               maker.exec() == QDialog::Accepted) {
        m_document.reset(maker.atlas());
    }
}

void FontWindow::recover(const LostWork& work) {
    if (mayDiscard()) {
        m_folder = work.path.isEmpty() ? m_folder : folderOf(work.path);
        m_document.recover(work);
    }
}

void FontWindow::setPreset(const Preset& preset) {
    m_preset = preset;
    const auto& texts = preset.get<Group>("texts");
    m_canGive = !texts.members().empty();
    if (m_canGive && !(m_presetTexts && m_presetTexts->sameAs(texts))) {
        m_presetTexts = texts;
        takeStyles(Preset().with("texts", texts));
    }
    refresh();
}

void FontWindow::takeStyles(const Preset& preset) {
    const auto tuning = bake(preset, {}); // As typed; each stage shapes them for its own font.
    m_specimen->setStyles({tuning->texts.begin(), tuning->texts.end()});
}

void FontWindow::refresh() {
    const Atlas& atlas = m_document.atlas();
    const Font& font = m_document.font();
    const bool isOpen = m_document.isOpen();
    const QString name = atlas.path.isEmpty() ? tr("New font") : QFileInfo(atlas.path).fileName();
    setWindowTitle(isOpen ? name + tr("[*] — Fonts") : tr("Fonts[*]"));
    setWindowModified(m_document.isModified());
    m_pages->setCurrentIndex(isOpen ? 1 : 0);
    for (QAction* action : std::as_const(m_needFont)) {
        action->setEnabled(isOpen);
    }
    m_remake->setEnabled(m_document.hasRecipe());
    const TextStyle* style = m_specimen->textStyle();
    m_giveAction->setVisible(isOpen && m_canGive);
    m_give->setText(
        theme::plainCaption(tr("Give to texts.%1").arg(style != nullptr ? style->name.c_str() : "")));
    m_facts->setText(!isOpen ? QString()
                             : tr("  %1  ·  %2  ·  %3 glyphs  ·  %4 kerning pairs  ·  %5 × %6 px")
                                   .arg(atlas.descriptor.face.c_str(), atlas.descriptor.format.c_str())
                                   .arg(font.glyphs.size())
                                   .arg(font.kernings.size())
                                   .arg(font.pageWidth)
                                   .arg(font.pageHeight));
}

void FontWindow::tell(const QString& message) {
    m_message->setText(message);
    m_takeTheirs->setVisible(!m_document.clashes().isEmpty());
    m_keepMine->setVisible(!m_document.clashes().isEmpty());
    m_banner->setVisible(!message.isEmpty());
}

bool FontWindow::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Refusal& refusal) {
        tell(QString::fromUtf8(refusal.what()));
        return false;
    } catch (const Cancelled&) {
        return false;
    }
}

QString FontWindow::askForFile(const QString& title, const QString& filter) {
    return QFileDialog::getOpenFileName(this, title, m_folder, filter);
}

bool FontWindow::save(bool askForPath) {
    const Atlas& atlas = m_document.atlas();
    QString path = atlas.path;
    if (askForPath || path.isEmpty() || !m_document.savesInPlace() || isShipped(path)) {
        const QString name = path.isEmpty() ? QString::fromStdString(atlas.descriptor.face)
                                            : QFileInfo(path).completeBaseName();
        const QDir folder(isShipped(m_folder + "/") ? QDir::homePath() : m_folder);
        path = askWhereToSave(this, tr("Save as BMFont text"), folder.filePath(name + ".fnt"), "fnt", true);
    }
    return !path.isEmpty() &&
           attempt([&] { m_document.save(path, [this](Writes& writes) { askToReplace(this, writes); }); });
}

bool FontWindow::mayDiscard() {
    if (!m_document.isModified()) {
        return true;
    }
    const auto answer = askToSave(this, tr("Unsaved font"), tr("Save the changes to this font?"));
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

void FontWindow::give() {
    if (!m_document.isModified() || save(false)) {
        emit givenToStyle(joinPath("texts", m_specimen->textStyle()->name), m_document.atlas().path);
    }
}

void FontWindow::remake() {
    if (MakerDialog maker(m_document.atlas(), charactersNeededBy(m_preset), this);
        maker.exec() == QDialog::Accepted) {
        m_document.edit(tr("Remake"), [&](Atlas& atlas) { atlas = maker.atlas(); });
    }
}

void FontWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayDiscard());
    if (event->isAccepted() && m_document.isOpen()) { // The window lives on unseen, so it must hold no work.
        m_closedFile = m_document.atlas().path;
        m_document.reset({});
    }
}

void FontWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!filesIn(*event->mimeData()).isEmpty());
}

void FontWindow::dropEvent(QDropEvent* event) {
    QStringList files = filesIn(*event->mimeData());
    // A descriptor is often dropped together with its pages.
    std::ranges::stable_partition(files, isFontFile);
    // Later, since a dialog would hold up the drag's source.
    QTimer::singleShot(0, this, [this, file = files.value(0)] { open(file); });
}

} // namespace feelsmith
