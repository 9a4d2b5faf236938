#include "feelsmith/widgets/capture/real_play_panel.h"

#include "feelsmith/document/editing/own_art.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/review/playable.h"
#include "feelsmith/scenes/capture/bodies.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/capture/capture_commands.h"
#include "feelsmith/widgets/common/entry_commands.h"
#include "feelsmith/widgets/common/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

namespace feelsmith {
namespace {

constexpr int kPauseMs = 200;
constexpr int kMostLines = 200; ///< Under one heading.

QString clockText(double seconds) {
    const int tenths = qRound(seconds * 10);
    return QString("%1:%2").arg(tenths / 600).arg((tenths % 600) / 10.0, 4, 'f', 1, '0');
}

QString timesText(int count) {
    return QString("%L1×").arg(count);
}

} // namespace

RealPlayPanel::RealPlayPanel(Workspace& workspace)
    : m_workspace(workspace), m_title(theme::plainLabel()), m_note(theme::plainLabel({}, "hint")),
      m_keep(new QPushButton(theme::icon("pin"), tr("Keep…"))),
      m_trim(new QPushButton(theme::icon("repeat"), tr("Trim…"))), m_list(new QTreeWidget),
      m_reader(workspace, tr("Reading the capture"), [this] { return prepare(); }) {
    m_title->setFont(theme::strongFont());
    for (QLabel* label : {m_title, m_note}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_note->setFont(theme::smallFont());
    m_keep->setToolTip(tr("Saves a copy, and makes it a scene of the preset, for budgets and checks"));
    m_trim->setToolTip(tr("Keeps only the range that loops; choose one in the timeline"));
    m_list->setAccessibleName(tr("Real play"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setIndentation(10);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setFocusProxy(m_list);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_title, 1);
    buttons->addWidget(m_keep);
    buttons->addWidget(m_trim);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(theme::kGap, 4, theme::kGap, 0);
    top->setSpacing(4);
    top->addLayout(buttons);
    top->addWidget(m_note);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(m_list, 1);

    const auto act = [this](const QTreeWidgetItem* item) {
        if (const QVariant index = item->data(0, Qt::UserRole); index.isValid()) {
            const std::function<void()> action = m_actions[index.toUInt()]; // It may clear the list.
            action();
        }
    };
    connect(m_list, &QTreeWidget::itemClicked, this, act);
    connect(m_list, &QTreeWidget::itemActivated, this, act);
    connect(m_keep, &QPushButton::clicked, this, [this] { keepCapture(m_workspace, this, false); });
    connect(m_trim, &QPushButton::clicked, this, [this] { keepCapture(m_workspace, this, true); });
    connect(&m_reader, &Background::failed, m_note, &QLabel::setText);
    connect(&workspace.player(), &Player::stateChanged, this, &RealPlayPanel::showState);
    connect(&workspace.player(), &Player::takeChanged, this, [this] {
        showState();
        m_reader.request(kPauseMs);
    });
    showState();
}

void RealPlayPanel::showState() {
    const Player& player = m_workspace.player();
    const Capture* capture =
        player.playthrough() != nullptr ? captureOf(player.playthrough()->setup()) : nullptr;
    const std::string scene = capture != nullptr ? player.scene() : "";
    m_keep->setVisible(capture != nullptr && m_workspace.document().isBorrowed(scene));
    m_trim->setVisible(capture != nullptr);
    m_trim->setEnabled(player.loop().has_value());
    m_title->setText(capture == nullptr
                         ? tr("No capture is playing")
                         : qtText(scene) + "  ·  " + clockText(1.0 * player.ticks() / player.rate()) +
                               (capture->cutShort ? tr("  ·  cut short") : ""));
    m_note->setText(
        capture == nullptr
            ? tr("Have your game save a capture, and drop it here. That very fight then plays again "
                 "after each edit.")
            : tr("The game's own movement does not react to a changed knockback or "
                 "hit-stop."));
    if (std::exchange(m_scene, scene) != scene) {
        m_list->clear();
        if (!scene.empty()) {
            emit started();
        }
    }
}

Background::Work RealPlayPanel::prepare() {
    const std::shared_ptr<const Take> take = m_workspace.player().take();
    if (!take || captureOf(take->setup) == nullptr) {
        return {};
    }
    return [this, take,
            subject = Playable(m_workspace.preset(), m_workspace.library())](const Progress& progress) {
        Take heard = *take;
        subject.listenTo(heard, progress.part(0, 0.7));
        return [this, take, found = realPlayOf(heard, progress.part(0.7, 1))] {
            if (take->setup.scene == m_scene) {
                list(found, *take);
            }
        };
    };
}

void RealPlayPanel::list(const RealPlay& found, const Take& take) {
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    m_actions.clear();
    if (!found.lacking.empty()) {
        QTreeWidgetItem* lacking = addHeading(tr("Asked for, but missing"));
        for (const auto& [path, count] : found.lacking) {
            const std::string name = qtText(path.substr(path.find('.') + 1)).toStdString();
            const bool isCue = path.starts_with("cues.");
            addLine(lacking, qtText(isCue ? name : path), timesText(count),
                    isCue ? tr("Click to add this cue") : "",
                    isCue ? std::function([this, name] { addEntry(m_workspace, "cues", name); }) : nullptr)
                ->setIcon(0, theme::icon("triangle-alert", theme::kWarning));
        }
    }
    QTreeWidgetItem* moments = found.moments.empty() ? nullptr : addHeading(tr("Moments"));
    for (const RealPlay::Moment& moment : found.moments) {
        addLine(moments, titleOf(moment.name), moment.figure, tr("At %1").arg(clockText(moment.seconds)),
                goTo(moment.seconds))
            ->setIcon(0, theme::icon("play", theme::kPlayhead));
    }
    listCues(found, take);
    QTreeWidgetItem* pools = addHeading(tr("Pools"), tr("needed, of"));
    for (const RealPlay::Pool& pool : found.pools) {
        const bool tooSmall = pool.enough > pool.size;
        QTreeWidgetItem* line =
            addLine(pools, captionOf(pool.path), QString("%L1 of %L2").arg(pool.enough).arg(pool.size),
                    tooSmall ? tr("Click to make it large enough") : tr("It is large enough"),
                    [this, pool, tooSmall] {
                        tooSmall ? void(m_workspace.set(pool.path, 1.0 * pool.enough))
                                 : m_workspace.select(pool.path, false);
                    });
        line->setIcon(0, tooSmall ? theme::icon("triangle-alert", theme::kWarning)
                                  : theme::icon("check", theme::kGood));
    }
    listObjects(take);
    m_list->expandAll();
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

void RealPlayPanel::listCues(const RealPlay& found, const Take& take) {
    const Directory& directory = take.setup.tuning->directory;
    QTreeWidgetItem* played = nullptr;
    QTreeWidgetItem* idle = nullptr;
    for (const CueTally& tally : found.cues) {
        const std::string cue(directory.path(tally.cue));
        const auto select = [this, cue] { m_workspace.select(cue, false); };
        if (tally.plays + tally.dropped == 0) {
            idle = idle != nullptr ? idle : addHeading(tr("Never played"));
            addLine(idle, captionOf(cue), {}, {}, select);
            continue;
        }
        played = played != nullptr ? played : addHeading(tr("Cues"), tr("plays, at most"));
        QTreeWidgetItem* line = addLine(
            played, captionOf(cue), tr("%1, %2/s").arg(timesText(tally.plays)).arg(tally.peakRate),
            tr("Click for its busiest second"), [select, go = goTo(1.0 * tally.peakTick / take.rate + 0.5)] {
                select();
                go();
            });
        line->setIcon(0, iconOf(cue));
        for (const auto& [drop, count] : tally.drops) {
            const std::string entry(directory.path({drop.first}));
            const QString why = reasonText(drop.second);
            addLine(line, tr("%1: %2").arg(singularOf(parentOf(entry)), why), tr("%L1 dropped").arg(count),
                    qtText(entry) + ": " + why, [this, entry] { m_workspace.select(entry, false); })
                ->setForeground(1, theme::kWarning);
        }
    }
}

void RealPlayPanel::listObjects(const Take& take) {
    const Tuning& tuning = *take.setup.tuning;
    const auto& kinds = captureOf(take.setup)->kinds;
    const auto looks = looksFor(tuning, *tuning.scenes.find(take.setup.scene));
    QTreeWidgetItem* objects = kinds.empty() ? nullptr : addHeading(tr("Objects"));
    for (const auto& [kind, count] : kinds) {
        const auto look = looks.find(kind);
        const std::string dresser(look != looks.end() ? tuning.directory.path(look->second->self) : "");
        const auto dress = [this, name = qtText(kind).toStdString()] {
            m_workspace.edit(tr("Add stand-in"), [&] {
                return withStandIn(m_workspace.preset(), "scenes." + m_scene, name).preset;
            });
            m_workspace.select("scenes." + m_scene + ".stand_ins." + name, false);
        };
        addLine(
            objects, qtText(kind), QString("%L1").arg(count),
            dresser.empty() ? tr("Click to give it a look, or drop a picture on it")
                            : tr("It looks like %1").arg(qtText(dresser)),
            dresser.empty() ? std::function<void()>(dress)
                            : [this, dresser] { m_workspace.select(dresser, false); })
            ->setIcon(0, theme::icon(dresser.empty() ? "scan" : "image"));
    }
}

QTreeWidgetItem* RealPlayPanel::addHeading(const QString& title, const QString& figures) {
    auto* item = new QTreeWidgetItem(m_list, {title, figures});
    item->setFont(0, theme::strongFont());
    item->setFont(1, theme::smallFont());
    item->setForeground(1, theme::kFaint);
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setFlags(Qt::ItemIsEnabled);
    return item;
}

QTreeWidgetItem* RealPlayPanel::addLine(QTreeWidgetItem* parent, const QString& text, const QString& figure,
                                        const QString& tip, std::function<void()> act) {
    auto* item = new QTreeWidgetItem(parent, {text, figure});
    item->setHidden(parent->childCount() > kMostLines);
    item->setForeground(1, theme::kMuted);
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setToolTip(0, tip.isEmpty() ? tip : theme::plainTip(tip));
    if (act) {
        item->setData(0, Qt::UserRole, static_cast<uint>(m_actions.size()));
        m_actions.push_back(std::move(act));
    }
    return item;
}

std::function<void()> RealPlayPanel::goTo(double seconds) {
    return [this, seconds] {
        const double end = 1.0 * m_workspace.player().ticks() / m_workspace.player().rate();
        m_workspace.showMoment(std::string(m_scene), std::max(seconds - 1, 0.0),
                               std::min(seconds + 1.5, end));
        if (!m_workspace.player().isPlaying()) {
            m_workspace.player().seekTime(seconds);
        }
    };
}

} // namespace feelsmith
