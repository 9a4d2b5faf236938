#include "feelsmith/widgets/review/compare_panel.h"

#include "feelsmith/assets/capture_scenes.h"
#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/document/player.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/preview/preview_widget.h"
#include "feelsmith/review/compare/reports.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/review/compare_sources.h"
#include "feelsmith/widgets/review/line_plot.h"
#include "feelsmith/widgets/review/note_delegate.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace feelsmith {
namespace {

constexpr int kPauseMs = 150;
constexpr std::size_t kMostListed = 500;
constexpr int kChangeRole = Qt::UserRole;    ///< The index of a change.
constexpr int kSceneRole = Qt::UserRole + 1; ///< The index of a scene.

QTreeWidgetItem* addHeading(QTreeWidget* list, const QString& text) {
    auto* item = new QTreeWidgetItem(list, {text});
    item->setFont(0, theme::strongFont());
    item->setExpanded(true);
    return item;
}

QTreeWidgetItem* addLine(QTreeWidgetItem* heading, std::string_view name, const QString& text) {
    auto* item = new QTreeWidgetItem(heading, {qtText(name) + '\n' + text});
    item->setToolTip(0, theme::plainTip(item->text(0)));
    return item;
}

} // namespace

ComparePanel::ComparePanel(Workspace& workspace, PreviewWidget& preview)
    : m_workspace(workspace), m_menu(new QMenu(tr("C&ompare"), this)),
      m_title(theme::plainLabel({}, "label")), m_list(new QTreeWidget),
      m_overlay(new LinePlot(tr("Both curves"))),
      m_comparer(workspace, tr("Comparing"), [this] { return prepare(); }) {
    auto* sources = new QMenu(this);
    makeSources(*sources);
    m_menu->addActions(sources->actions());
    m_menu->addSeparator();
    auto* choose = new QPushButton(theme::icon("git-compare"), tr("Compare"));
    choose->setMenu(sources);
    auto* tools = new QHBoxLayout;
    tools->setSpacing(0);
    tools->addWidget(choose);
    tools->addStretch();
    for (QAction* action : makeCommands(preview)) {
        QToolButton* button = theme::iconButton({}, action->text());
        button->setDefaultAction(action);
        tools->addWidget(button);
    }
    m_title->setWordWrap(true);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_list->setAccessibleName(tr("Changes and measures"));
    m_list->setHeaderHidden(true);
    m_list->setIndentation(15);
    new NoteDelegate(*m_list, 2 * m_list->indentation());
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addAction(m_take);
    m_overlay->setFixedHeight(150);
    setFocusProxy(m_list);
    auto* column = new QVBoxLayout(this);
    tools->setContentsMargins(theme::kGap, 4, 4, 0);
    m_title->setContentsMargins(theme::kGap, 0, theme::kGap, 0);
    column->setContentsMargins({});
    column->addLayout(tools);
    column->addWidget(m_title);
    column->addWidget(m_list, 1);
    column->addWidget(m_overlay);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &ComparePanel::showCurrent);
    connect(&m_comparer, &Background::failed, m_title, &QLabel::setText);
    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        &m_workspace.document() == m_document ? m_comparer.request(kPauseMs) : compareWith({});
        if (change.everything) { // The folder may be another, and so may the saved file.
            if (m_followsSaved) {
                m_other =
                    Version{m_other->name, m_document->saved(), m_document->folder(), m_document->folder()};
                m_otherAssets.setFolder(m_other->folder);
            }
            playOther();
        }
    });
    connect(&workspace.library(), &AssetLibrary::changed, this, [this] {
        playOther();
        m_comparer.request(kPauseMs);
    });
    compareWith({});
}

void ComparePanel::makeSources(QMenu& sources) {
    const auto offer = [&](const QString& icon, const QString& text,
                           const std::function<std::optional<Version>()>& get, bool followsSaved = false) {
        return sources.addAction(theme::icon(icon), text, this, [this, get, followsSaved] {
            emit m_workspace.typingMustEnd();
            attempt(this, tr("There is nothing to compare with"), [&] {
                if (std::optional<Version> version = get()) {
                    compareWith(std::move(version));
                    m_followsSaved = followsSaved;
                    emit started();
                }
            });
        });
    };
    const auto here = [this](const QString& name, const Preset& preset) {
        return Version{name, preset, m_workspace.document().folder(), m_workspace.document().folder()};
    };
    offer("pin", tr("Pin this state"), [=, this] {
        return here(tr("the pinned state"), m_workspace.preset());
    })->setShortcut(Qt::CTRL | Qt::Key_B);
    offer(
        "save", tr("With the saved file"),
        [=, this] { return here(tr("the saved file"), m_workspace.document().saved()); }, true);
    offer("folder-open", tr("With another file…"), [this] { return askForFile(m_workspace, this); });
    offer("history", tr("With a git revision…"), [this] { return askForRevision(m_workspace, this); });
    offer("git-merge", tr("Merge and resolve conflicts…"), [this] { return startMerge(m_workspace, this); });
}

QList<QAction*> ComparePanel::makeCommands(PreviewWidget& preview) {
    const auto command = [this](const QString& icon, const QString& text,
                                const std::function<void(bool)>& run) {
        m_commands << m_menu->addAction(theme::icon(icon), text, this, run);
        return m_commands.back();
    };
    command("ghost", tr("Show the other as a ghost"), [&preview](bool ghost) {
        preview.setComparison(ghost ? PreviewWidget::Comparison::Ghost
                                    : PreviewWidget::Comparison::SideBySide);
    })->setCheckable(true);
    m_hear = command("headphones", tr("Hear the other"),
                     [this](bool on) { m_workspace.player().setHearRival(on); });
    m_hear->setCheckable(true);
    m_hear->setShortcut(Qt::Key_B);
    m_take = command("chevron-left", tr("Take this change from the other"), [this](bool) { takeCurrent(); });
    command("chevrons-left", tr("Take everything from the other"), [this](bool) {
        m_workspace.edit(tr("Take everything from the other"), [this] { return otherHere(); });
    });
    command("file-output", tr("Save an HTML report…"), [this](bool) {
        const Document& document = m_workspace.document();
        const Version own{document.name(), document.own(), document.folder(), document.folder()};
        CompareOptions options{.pictures = true};
        if (const std::string& scene = m_workspace.player().scene(); document.isBorrowed(scene)) {
            const auto& file = document.preset().get<std::string>("scenes." + scene + ".capture");
            options.captures = {{m_workspace.library().absolutePath(file)}};
        }
        saveWithDialog(this, tr("Save the report"), document.name() + "_comparison.html",
                       FileKind::HtmlReport, [&, other = *m_other](const Progress& progress) {
                           return htmlReport(std::array{compare(other, own, 0, progress, options)});
                       });
    });
    command("x", tr("Stop comparing"), [this](bool) { compareWith({}); });
    return m_commands;
}

void ComparePanel::compareWith(std::optional<Version> other) {
    const bool hadRival = m_other.has_value();
    m_document = &m_workspace.document();
    m_other = std::move(other);
    m_followsSaved = false;
    m_comparison = {};
    for (QAction* action : std::as_const(m_commands)) {
        action->setEnabled(m_other.has_value());
    }
    m_hear->setChecked(false);
    if (hadRival) {
        m_workspace.player().setHearRival(false);
        m_workspace.player().setRival(nullptr);
    }
    if (m_other) {
        m_otherAssets.setFolder(m_other->folder);
    }
    playOther();
    listChanges();
    m_comparer.request(0);
}

void ComparePanel::playOther() {
    if (m_other) {
        // The preview finds both sides' pictures through the workspace's library.
        const Preset rival = withCapturesOf(relocated(m_other->preset, m_other->folder, m_document->folder()),
                                            m_workspace.preset());
        m_workspace.player().setRival(shapeAndBake(rival, m_workspace.library().resolve(rival)));
    }
}

Background::Work ComparePanel::prepare() {
    if (!m_other) {
        return {};
    }
    const auto changes = changesBetween(m_other->preset, m_workspace.document().own(), 0, &m_otherAssets,
                                        &m_workspace.library());
    m_comparison = {.changes = changes};
    listChanges();
    if (changes.empty()) {
        return {};
    }
    const Preset captured = relocated(m_workspace.preset(), m_document->folder(), m_other->folder);
    return [this, before = Playable(withCapturesOf(m_other->preset, captured), m_otherAssets),
            after = Playable(m_workspace.preset(), m_workspace.library())](const Progress& progress) {
        return [this, scenes = compareScenes(before, after, 0, progress)] {
            m_comparison.scenes = scenes;
            listScenes();
        };
    };
}

void ComparePanel::listChanges() {
    m_title->setText(
        m_other ? tr("The other is %1.").arg(m_other->name)
                : tr("Pin this state, then edit: both versions play side by side, with what changed and "
                     "which measures moved."));
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    const std::vector<PresetChange>& changes = m_comparison.changes;
    if (m_other) {
        QTreeWidgetItem* heading =
            addHeading(m_list, changes.empty() ? tr("No changes") : tr("Changes (%1)").arg(changes.size()));
        for (std::size_t index = 0; index < std::min(changes.size(), kMostListed); ++index) {
            QTreeWidgetItem* item = addLine(heading, changes[index].path, changes[index].text);
            item->setIcon(0, iconOf(changes[index].path));
            item->setData(0, kChangeRole, static_cast<int>(index));
            if (changes[index].path == m_workspace.selection()) {
                m_list->setCurrentItem(item);
            }
        }
    }
    showCurrent();
}

void ComparePanel::listScenes() {
    for (int index = 0; index < std::ssize(m_comparison.scenes); ++index) {
        if (const SceneComparison& scene = m_comparison.scenes[index]; scene.skipped.empty()) {
            QTreeWidgetItem* heading = addHeading(m_list, qtText(scene.scene) + '\n' + scene.verdict());
            heading->setData(0, kSceneRole, index);
            heading->setExpanded(scene.scene == m_workspace.player().scene());
            for (const MeasureMove& move : scene.measures) {
                addLine(heading, move.name, describeMove(move.before, move.after, move.unit))
                    ->setData(0, kSceneRole, index);
            }
        }
    }
}

const PresetChange* ComparePanel::currentChange() const {
    const QVariant index = m_list->currentIndex().data(kChangeRole);
    return index.isValid() ? &m_comparison.changes[index.toInt()] : nullptr;
}

void ComparePanel::showCurrent() {
    const PresetChange* change = currentChange();
    m_take->setEnabled(change != nullptr && change->kind != PresetChange::Kind::Content);
    m_overlay->setVisible(change != nullptr && change->curveGap.size > 0);
    if (change != nullptr && change->curveGap.size > 0) {
        m_overlay->setLines(
            {{pointsOf(*change->before), theme::kPlayhead}, {pointsOf(*change->after), theme::kAccent}},
            tr("The other is blue; largest gap %1").arg(shortNumber(change->curveGap.size, 3)));
        m_overlay->setMark(change->curveGap.time);
    }
    if (change != nullptr && change->path != m_workspace.selection() &&
        m_workspace.preset().find(change->path) != nullptr) {
        m_workspace.select(change->path);
    } else if (const QVariant index = m_list->currentIndex().data(kSceneRole); index.isValid()) {
        const SceneComparison& scene = m_comparison.scenes[index.toInt()];
        const double time = 1.0 * scene.partingTick.value_or(0) / scene.rates[1];
        m_workspace.showMoment(scene.scene, std::max(time - 0.4, 0.0), scene.partingTick ? time + 0.6 : 0);
    }
}

Preset ComparePanel::otherHere() const {
    return relocated(m_other->preset, m_other->home, m_workspace.document().folder());
}

void ComparePanel::takeCurrent() {
    const std::string path = currentChange()->path;
    m_workspace.edit(tr("Take %1 from the other").arg(qtText(path)), [&] {
        const std::vector<PresetChange> changes = changesBetween(otherHere(), m_workspace.preset());
        const auto change = std::ranges::find(changes, path, &PresetChange::path);
        return change != changes.end() ? withoutChange(m_workspace.preset(), *change) : m_workspace.preset();
    });
}

} // namespace feelsmith
