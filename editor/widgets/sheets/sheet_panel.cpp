#include "feelsmith/widgets/sheets/sheet_panel.h"

#include "feelsmith/document/editing/own_art.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/formats/sheets/numbered_run.h"
#include "feelsmith/review/playable.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/asset_files.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/sheets/animation_tiles.h"
#include "feelsmith/widgets/sheets/sheet_canvas.h"
#include "feelsmith/widgets/sheets/sheet_parameters.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace feelsmith {
namespace {

const QString kDot = QStringLiteral("  ·  ");

QString sidesOf(QSize size) {
    return QString("%1 × %2").arg(size.width()).arg(size.height());
}

QString gapsOf(const SheetGrid& grid) {
    return (grid.margin > 0 ? QObject::tr(", margin %1").arg(grid.margin) : QString()) +
           (grid.spacing > 0 ? QObject::tr(", spacing %1").arg(grid.spacing) : QString());
}

} // namespace

SheetPanel::SheetPanel(Workspace& workspace, std::string parameter, QWidget* window)
    : QWidget(window, window != nullptr ? Qt::Dialog : Qt::Widget), m_workspace(workspace),
      m_parameter(std::move(parameter)), m_large(window != nullptr), m_view(new QWidget),
      m_canvas(new SheetCanvas(m_large)), m_tiles(new AnimationTiles(m_large ? 112 : 64)),
      m_status(theme::plainLabel({}, "hint")), m_problem(theme::plainLabel({}, "warning")),
      m_suggestion(new QPushButton), m_whole(new QPushButton) {
    m_status->setFont(theme::smallFont());
    m_status->setAccessibleName(tr("About the sheet"));
    m_problem->setWordWrap(true);
    m_suggestion->setIcon(theme::icon("grid-3x3", theme::kAccent));
    m_suggestion->setAccessibleName(tr("Use the suggested grid"));
    m_suggestion->setToolTip(tr("The grid that the picture's pixels suggest"));
    m_suggestion->setFocusPolicy(Qt::TabFocus);
    m_whole->setIcon(theme::icon("film", theme::kAccent));
    m_whole->setAccessibleName(tr("Use the whole sheet"));
    m_whole->setFocusPolicy(Qt::TabFocus);
    m_whole->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_suggestion->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setToolTip(
        m_large ? tr("Scroll to zoom and drag to move. Double-click a frame to show it alone.")
                : tr("Ctrl+scroll to zoom and drag to move. Double-click a frame to show it alone."));

    auto* line = new QHBoxLayout;
    line->setSpacing(0);
    line->addWidget(m_status, 1);
    const auto addButton = [&](const char* icon, const QString& name, const std::function<void()>& act) {
        QToolButton* button = theme::iconButton(icon, name);
        connect(button, &QToolButton::clicked, this, act);
        line->addWidget(button);
    };
    addButton("zoom-in", tr("Zoom into the sheet"), [this] { m_canvas->zoomIn(); });
    addButton("scan", tr("Show the whole sheet"), [this] { m_canvas->fit(); });
    auto* view = new QVBoxLayout(m_view);
    view->setContentsMargins({});
    view->setSpacing(2);
    view->addWidget(m_canvas, 1);
    view->addLayout(line);
    view->addWidget(m_tiles);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(4);
    column->addWidget(m_view, 1);
    column->addWidget(m_problem);
    column->addWidget(m_suggestion);
    column->addWidget(m_whole);
    if (m_large) {
        setAttribute(Qt::WA_DeleteOnClose);
        resize(900, 680);
        connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &QWidget::close);
    } else {
        column->setContentsMargins({});
        addButton("maximize-2", tr("Open the sheet in a window"),
                  [this] { (new SheetPanel(m_workspace, m_parameter, this->window()))->show(); });
    }

    connect(m_canvas, &SheetCanvas::hovered, this, &SheetPanel::describe);
    connect(m_canvas, &SheetCanvas::doubleClicked, this, &SheetPanel::showAlone);
    connect(m_whole, &QPushButton::clicked, this,
            [this] { useAsset(m_workspace, std::string(m_parameter), QString(m_wholeFile)); });
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_tiles, chosen, this, [this](const QListWidgetItem* item) {
            choose(std::string(m_tiles->tileAt(m_tiles->row(item)).animation.name));
        });
    }
    connect(m_suggestion, &QPushButton::clicked, this, [this] {
        if (const std::optional<AssetUse> use = currentUse()) {
            m_workspace.edit(tr("Use the suggested grid"), [&] {
                return m_workspace.preset().with(gridEdits(std::string(parentOf(m_parameter)),
                                                           m_workspace.library().guessedGrid(use->file)));
            });
        }
    });
    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        if (change.touches(parentOf(m_parameter))) {
            refresh();
        }
    });
    connect(&workspace.library(), &AssetLibrary::changed, this, &SheetPanel::refresh);
    refresh();
}

/// None where its entry has gone, or has no file.
std::optional<AssetUse> SheetPanel::currentUse() const {
    const Value* file = m_workspace.preset().find(m_parameter);
    return file != nullptr && !std::get<std::string>(*file).empty()
               ? std::optional(
                     AssetUse{m_parameter, fieldAt(m_parameter).asset, std::get<std::string>(*file)})
               : std::nullopt;
}

void SheetPanel::refresh() {
    const std::optional<AssetUse> use = currentUse();
    QStringList problems;
    m_cut.reset();
    if (use) {
        for (const AssetProblem& problem : artProblems(m_workspace.preset(), *use, m_workspace.library())) {
            problems << qtText(problem.reason);
        }
        m_cut = m_workspace.library().cut(SheetCut::of(m_workspace.preset(), *use));
        setWindowTitle(QFileInfo(qtText(use->file)).fileName());
        showSuggestion(*use);
        showWhole(*use);
    }
    const bool isSheet = m_cut && (m_cut->sheet ? m_cut->sheet->frames.size() > 1 || !m_suggestion->isHidden()
                                                : !m_workspace.library().picture(use->file).isNull());
    if (use && isSheet) {
        showSheet(*use);
    }
    m_view->setVisible(isSheet);
    m_problem->setText(problems.join('\n'));
    m_problem->setVisible(!problems.isEmpty());
    if (!m_large) {
        if (const bool hides = !use || (!isSheet && problems.isEmpty() && m_wholeFile.isEmpty());
            hides || parentWidget() != nullptr) {
            setHidden(hides);
        }
    } else if (!isSheet) {
        close();
    }
}

void SheetPanel::showSuggestion(const AssetUse& use) {
    const SheetGrid guessed = m_workspace.library().guessedGrid(use.file);
    const bool hasGrid = artOf(m_workspace.preset(), parentOf(m_parameter)).has_value();
    m_suggestion->setText(
        tr("Use %1 frames of %2%3").arg(guessed.count()).arg(sidesOf(guessed.cell), gapsOf(guessed)));
    m_suggestion->setVisible(hasGrid && guessed.count() > 1 && (!m_cut->sheet || m_cut->grid != guessed));
}

void SheetPanel::showWhole(const AssetUse& use) {
    if (std::exchange(m_file, use.file) != use.file) {
        const QString file = m_workspace.library().absolutePath(use.file);
        const QString whole = withSheetsWhole({file}).front();
        const QString pattern = isPictureFile(file) && !isRunPattern(file) ? patternOfRun(file) : QString();
        const qsizetype numbered = pattern.isEmpty() ? 0 : filesOfRun(pattern).size();
        m_wholeFile = whole != file ? whole : (numbered > 1 ? pattern : QString());
        m_whole->setText(
            m_wholeFile == pattern
                ? tr("Play all %1 numbered pictures").arg(numbered)
                : theme::plainCaption(tr("Use the frames in %1").arg(QFileInfo(whole).fileName())));
    }
    m_whole->setVisible(!m_wholeFile.isEmpty());
}

void SheetPanel::showAlone(int frame) {
    const std::string name = m_sheet->frames[frame].name;
    const std::optional<AssetUse> use = currentUse();
    if (const QString file = use ? m_workspace.library().absolutePath(use->file) : QString();
        isRunPattern(file)) {
        useAsset(m_workspace, std::string(m_parameter), QFileInfo(file).dir().filePath(qtText(name)));
    } else {
        choose(name);
    }
}

void SheetPanel::showSheet(const AssetUse& use) {
    const Preset& preset = m_workspace.preset();
    m_sheet =
        m_cut->sheet
            ? m_cut->sheet
            : std::make_shared<const SpriteSheet>(SpriteSheet{{m_workspace.library().picture(use.file)}});
    const Look look = lookOf(preset, use);
    const bool hasChoice = artOf(preset, parentOf(m_parameter)).has_value();
    std::vector<AnimationTiles::Tile> tiles;
    if (m_sheet->frames.size() > 1 && (isFlipbook(use) || m_sheet->animations.empty())) {
        tiles.push_back({tr("All frames"), m_sheet->find("").value_or(SpriteSheet::Animation())});
    }
    const QStringList rows = qtText(look.rows).replace(';', ',').split(',');
    for (qsizetype row = 0; const SpriteSheet::Animation& animation : m_sheet->animations) {
        const QString given = rows.value(row++).trimmed();
        if (m_sheet->frames.size() > 1 &&
            (tiles.empty() || m_sheet->animations.size() > 1 ||
             tiles.front().animation.frames != animation.frames || !m_cut->grid)) {
            tiles.push_back({given.isEmpty() ? qtText(animation.name) : given, animation});
            tiles.back().animation.name = tiles.back().title.toStdString();
        }
    }
    std::vector<int> playing = m_cut->played.frames;
    auto current =
        std::ranges::find(tiles, m_cut->played.name, [](const auto& tile) { return tile.animation.name; }) -
        tiles.begin();
    if (const auto facts = isFlipbook(use) ? nullptr : m_workspace.library().factsOf(look);
        facts && !facts->rows.empty()) {
        current = static_cast<std::ptrdiff_t>(facts->rowOf(look, std::array{"idle"}, 0));
        playing = current < std::ssize(tiles)
                      ? tiles[current].animation.frames
                      : m_sheet->find(look.animation).value_or(SpriteSheet::Animation()).frames;
    }
    const double rate = hasChoice ? preset.get<double>(joinPath(parentOf(m_parameter), "frame_rate")) : 0;
    m_tiles->setVisible(hasChoice && !tiles.empty());
    const int row = current < std::ssize(tiles) ? static_cast<int>(current) : -1;
    m_tiles->setTiles(m_sheet, std::move(tiles), rate > 0 ? rate : 12, row);
    m_canvas->setSheet(m_sheet, m_cut->sheet ? playing : std::vector<int>());
    describe(-1);
    fitHeight();
}

void SheetPanel::describe(int frame) {
    if (frame < 0) {
        const QString count = withUnit(static_cast<double>(m_sheet->frames.size()), "frames");
        m_status->setText(m_sheet->frames.empty() ? tr("%1 px").arg(sidesOf(m_sheet->pictures.front().size()))
                          : m_cut && m_cut->grid
                              ? tr("%1 of %2%3").arg(count, sidesOf(m_cut->grid->cell), gapsOf(*m_cut->grid))
                              : count);
        return;
    }
    const SpriteSheet::Frame& own = m_sheet->frames[frame];
    QStringList facts{sidesOf(own.size)};
    if (own.seconds > 0) {
        facts << tr("%1 ms").arg(own.seconds * 1000);
    }
    if (own.turned && m_large) {
        facts << tr("rotated");
    }
    if (own.kept().size() != own.size && m_large) {
        facts << tr("trimmed to %1").arg(sidesOf(own.kept().size()));
    }
    const QString rest = kDot + facts.join(kDot);
    const QFontMetrics metrics = m_status->fontMetrics();
    m_status->setText(metrics.elidedText(qtText(own.name), Qt::ElideMiddle,
                                         std::max(m_status->width() - metrics.horizontalAdvance(rest), 60)) +
                      rest);
}

void SheetPanel::choose(const std::string& animation) {
    if (const std::optional<AssetUse> art = artOf(m_workspace.preset(), parentOf(m_parameter))) {
        chooseAnimation(m_workspace, *art, animation);
    }
}

void SheetPanel::fitHeight() {
    if (!m_large) {
        m_canvas->setFixedHeight(m_canvas->heightAt(contentsRect().width(), 56, 170));
    }
}

void SheetPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

} // namespace feelsmith
