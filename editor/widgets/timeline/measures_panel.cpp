#include "feelsmith/widgets/timeline/measures_panel.h"

#include "feelsmith/assets/capture_scenes.h"
#include "feelsmith/document/player.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/review/playable.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/played_setup.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/solve/solve_rows.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace feelsmith {
namespace {

constexpr int kPauseMs = 100;
enum Column : std::uint8_t { kName, kValue, kGoal };

/// Hands on what is typed over a value, and leaves the value alone.
class GoalDelegate : public QStyledItemDelegate {
public:
    explicit GoalDelegate(MeasuresPanel* panel) : QStyledItemDelegate(panel), m_panel(panel) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* field = new QLineEdit(index.siblingAtColumn(kGoal).data().toString(), parent);
        field->setAccessibleName(MeasuresPanel::tr("Goal"));
        field->setPlaceholderText(MeasuresPanel::tr("3, <3, 2 to 4"));
        return field;
    }
    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                      const QModelIndex& index) const override {
        if (auto* field = qobject_cast<QLineEdit*>(editor); field->isModified()) {
            field->setModified(false);
            emit m_panel->goalTyped(index.siblingAtColumn(kName).data(Qt::UserRole).toString(),
                                    field->text());
        }
    }
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        const int right = m_panel->viewport()->width();
        const int left = std::min(option.rect.left(), right - 120);
        editor->setGeometry(left, option.rect.top(), right - left, option.rect.height());
    }

private:
    MeasuresPanel* m_panel;
};

} // namespace

MeasuresPanel::MeasuresPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_savedTake(workspace, tr("Measuring the saved file"), [this] { return playSaved(); }),
      m_listener(workspace, tr("Measuring the sound"), [this] { return listen(); }) {
    setAccessibleName(tr("Measures"));
    setColumnCount(3);
    setEditTriggers(NoEditTriggers);
    setItemDelegate(new GoalDelegate(this));
    setStatusTip(
        tr("Click a value and type what it should be, and Feelsmith finds the numbers that reach it"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({12, 12});
    setProperty("role", "figures");
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(kName, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column != kName) {
            editItem(item, kValue);
        }
    });
    connect(&workspace.player(), &Player::takeChanged, this, [this] { m_listener.request(3 * kPauseMs); });
    connect(&workspace.player(), &Player::takeChanged, this, &MeasuresPanel::refresh);
    const auto measureAgain = [this] {
        m_baselineSetup.reset();
        refresh();
    };
    connect(&workspace, &Workspace::documentsChanged, this, measureAgain);
    connect(&workspace.library(), &AssetLibrary::changed, this, measureAgain);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        const std::string entry = entryOf(item->data(kName, Qt::UserRole).toString().toStdString());
        if (!entry.empty() && state() != EditingState) {
            m_workspace.select(entry);
        }
    });
    refresh();
}

void MeasuresPanel::setGoals(const QHash<QString, QString>& goals) {
    if (std::exchange(m_goals, goals) != goals) {
        refresh();
    }
}

void MeasuresPanel::keyPressEvent(QKeyEvent* event) {
    const bool startsGoal = event->text().size() == 1 && QString("0123456789.,-<>=").contains(event->text());
    if (currentItem() == nullptr || state() == EditingState || (!startsGoal && event->key() != Qt::Key_F2)) {
        QTreeWidget::keyPressEvent(event);
        return;
    }
    editItem(currentItem(), kValue);
    if (auto* field = qobject_cast<QLineEdit*>(focusWidget()); field != nullptr && startsGoal) {
        field->insert(event->text());
    }
}

void MeasuresPanel::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    m_listener.request(0);
}

void MeasuresPanel::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint /*hint*/) {
    QTreeWidget::closeEditor(editor, QAbstractItemDelegate::NoHint);
    QMetaObject::invokeMethod(this, &MeasuresPanel::refresh, Qt::QueuedConnection);
}

Background::Work MeasuresPanel::listen() {
    const auto take = m_workspace.player().take();
    if (!take || !isVisible() || m_workspace.player().isLive()) {
        return {};
    }
    return [this, take,
            subject = Playable(m_workspace.preset(), m_workspace.library())](const Progress& progress) {
        Take heard{.setup = take->setup, .ticks = take->ticks, .rate = take->rate, .events = take->events};
        if (std::ranges::any_of(heard.events, [](const Event& event) { return event.clip >= 0; })) {
            subject.listenTo(heard, progress);
        }
        return [this, measures = heard.measures] {
            m_heard = measures;
            std::erase_if(m_heard, [](const Measure& each) {
                return each.name == "clipped_samples" && each.value == 0;
            });
            refresh();
        };
    };
}

std::string MeasuresPanel::entryOf(std::string_view measure) const {
    const std::string standIn = "scenes." + m_workspace.player().take()->setup.scene + ".stand_ins." +
                                std::string(measure.substr(0, measure.find('.')));
    for (const std::string& path : {std::string(parentOf(measure)), standIn}) {
        if (!path.empty() && m_workspace.preset().find(path) != nullptr) {
            return path;
        }
    }
    return {};
}

Background::Work MeasuresPanel::playSaved() {
    if (!m_baselineSetup || !m_baseline.isEmpty()) {
        return {};
    }
    const Preset saved = withCapturesOf(m_workspace.document().saved(), m_workspace.preset());
    return [this, saved, assets = m_workspace.library().resolve(saved), run = *m_baselineSetup,
            solo = m_baselineSolo](const Progress& progress) {
        Setup setup = run;
        setup.tuning = withSolo(*shapeAndBake(saved, assets), solo);
        setup.rate.reset();
        return [this, measures = takeOf(setup, {.progress = progress, .hashes = false}).measures] {
            setBaseline(measures);
            refresh();
        };
    };
}

void MeasuresPanel::setBaseline(const std::vector<Measure>& measures) {
    m_baseline.clear();
    for (const Measure& measure : measures) {
        m_baseline.insert(qtText(measure.name), measure.value);
    }
}

void MeasuresPanel::refresh() {
    const auto& take = m_workspace.player().take();
    const Player& player = m_workspace.player();
    if (take &&
        !(m_baselineSetup && isSamePlay(*m_baselineSetup, take->setup) && m_baselineSolo == player.solo())) {
        m_heard.resize(m_baselineSetup && m_baselineSetup->playsSameAs(take->setup) ? m_heard.size() : 0);
        m_baselineSetup = take->setup;
        m_baselineSolo = player.solo(); // Solo is no edit, so the saved file plays with it too.
        m_baseline.clear();
        m_savedTake.request(kPauseMs);
    }
    std::vector<Measure> measures;
    if (take) {
        measures = take->measures;
        measures.insert(measures.end(), m_heard.begin(), m_heard.end());
    }
    if (take && !m_workspace.document().isModified() && player.isSettled()) {
        setBaseline(measures);
    }
    if (state() == EditingState) {
        return; // The row that a goal is being typed in must stay that measure's.
    }
    const std::array marks{theme::icon("target", theme::kFaint), theme::icon("target", theme::kPlayhead)};
    int row = 0;
    for (const Measure& measure : measures) {
        const QString name = qtText(measure.name);
        const bool unknown = m_baseline.isEmpty() || measure.idle || take->measure(measure.name) == nullptr;
        const QString before = shortNumber(m_baseline.value(name, unknown ? measure.value : kUnmeasured), 4);
        const bool moved = before != shortNumber(measure.value, 4);
        if (measure.idle && !moved && !m_goals.contains(name)) {
            continue;
        }
        // Rows are reused, so that the list keeps its place during a drag.
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        ++row;
        if (item->data(kName, Qt::UserRole) != name) {
            const std::string entry = entryOf(measure.name);
            const QString whose =
                qtText(entry == parentOf(measure.name) ? nameOf(entry) : parentOf(measure.name));
            item->setData(kName, Qt::UserRole, name);
            item->setText(kName, whose.isEmpty()
                                     ? measureCaption(measure.name)
                                     : whose + ' ' + qtText(nameOf(measure.name)).replace('_', ' '));
            item->setIcon(kName, entry.empty() ? QIcon() : iconOf(entry));
            item->setToolTip(kName, theme::plainTip(name));
            item->setForeground(kName, theme::kMuted);
            item->setTextAlignment(kValue, Qt::AlignRight | Qt::AlignVCenter);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setToolTip(kGoal, tr("Type the result that you want"));
            item->setForeground(kGoal, theme::kPlayhead);
        }
        item->setText(kValue, (moved ? before + " → " : "") + withUnit(measure.value, measure.unit, 4));
        item->setForeground(kValue, moved ? theme::kAccent : theme::kText);
        item->setText(kGoal, m_goals.value(name));
        item->setIcon(kGoal, marks[m_goals.contains(name) ? 1 : 0]);
    }
    while (topLevelItemCount() > row) {
        delete takeTopLevelItem(row);
    }
}

} // namespace feelsmith
