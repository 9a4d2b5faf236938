#include "feelsmith/widgets/timeline/measures_panel.h"

#include "feelsmith/document/player.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/scenes/take.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"

#include <QHeaderView>

namespace feelsmith {
namespace {

constexpr int kPauseMs = 100;

} // namespace

MeasuresPanel::MeasuresPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_savedTake(workspace, tr("Measuring the saved file"), [this] { return playSaved(); }) {
    setAccessibleName(tr("Measures"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({12, 12});
    setProperty("role", "figures");
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(&workspace.player(), &Player::takeChanged, this, &MeasuresPanel::refresh);
    const auto measureAgain = [this] {
        m_baselineSetup.reset();
        refresh();
    };
    connect(&workspace, &Workspace::documentsChanged, this, measureAgain);
    connect(&workspace.library(), &AssetLibrary::changed, this, measureAgain);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        const std::string entry = entryOf(item->data(0, Qt::UserRole).toString().toStdString());
        if (!entry.empty()) {
            m_workspace.select(entry);
        }
    });
    refresh();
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
    const Preset& saved = m_workspace.document().saved();
    return [this, saved, assets = m_workspace.library().resolve(saved), run = *m_baselineSetup,
            solo = m_baselineSolo](const Progress& progress) {
        Setup setup = run;
        setup.tuning = withSolo(*shapeAndBake(saved, assets), solo);
        setup.rate.reset();
        return [this, measures = record(setup, {.progress = progress}).measures] {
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
    const std::span<const Measure> measures = take ? std::span(take->measures) : std::span<const Measure>();
    const auto sameRun = [](const Setup& a, const Setup& b) {
        return a.scene == b.scene && a.audition == b.audition && a.seed == b.seed &&
               a.recording == b.recording;
    };
    const Player& player = m_workspace.player();
    if (take &&
        !(m_baselineSetup && sameRun(*m_baselineSetup, take->setup) && m_baselineSolo == player.solo())) {
        m_baselineSetup = take->setup;
        m_baselineSolo = player.solo(); // Solo is no edit, so the saved file plays with it too.
        m_baseline.clear();
        m_savedTake.request(kPauseMs);
    }
    if (take && !m_workspace.document().isModified() && player.isSettled()) {
        setBaseline(take->measures);
    }
    int row = 0;
    for (const Measure& measure : measures) {
        const QString name = qtText(measure.name);
        const QString before = shortNumber(
            m_baseline.value(name, m_baseline.isEmpty() || measure.idle ? measure.value : kUnmeasured), 4);
        const bool moved = before != shortNumber(measure.value, 4);
        if (measure.idle && !moved) {
            continue;
        }
        // Rows are reused, so that the list keeps its place during a drag.
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        ++row;
        if (item->data(0, Qt::UserRole) != name) {
            const std::string entry = entryOf(measure.name);
            const QString whose =
                qtText(entry == parentOf(measure.name) ? nameOf(entry) : parentOf(measure.name));
            item->setData(0, Qt::UserRole, name);
            item->setText(0, whose.isEmpty() ? titleOf(measure.name)
                                             : whose + ' ' + qtText(nameOf(measure.name)).replace('_', ' '));
            item->setIcon(0, entry.empty() ? QIcon() : iconOf(entry));
            item->setToolTip(0, theme::plainTip(name));
            item->setForeground(0, theme::kMuted);
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        }
        item->setText(1, (moved ? before + " → " : "") + withUnit(measure.value, measure.unit, 4));
        item->setForeground(1, moved ? theme::kAccent : theme::kText);
    }
    while (topLevelItemCount() > row) {
        delete takeTopLevelItem(row);
    }
}

} // namespace feelsmith
