#include "feelsmith/widgets/cue/cue_panel.h"

#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/offers.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/cue/cue_lanes.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace feelsmith {

CuePanel::CuePanel(Workspace& workspace)
    : m_workspace(workspace), m_lanes(new CueLanes(workspace)), m_cues(new QComboBox),
      m_menu(new QMenu(tr("C&ue"), this)) {
    m_cues->setAccessibleName(tr("Open cue"));
    m_cues->setPlaceholderText(tr("Choose a cue"));
    m_cues->setFocusPolicy(Qt::TabFocus);
    m_cues->setFixedWidth(176);
    m_cues->setMaxVisibleItems(20);
    auto* add = new QPushButton(theme::icon("plus"), tr("Add a step…"));
    add->setProperty("role", "field");
    add->setFocusPolicy(Qt::TabFocus);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(theme::kGap, 4, 4, 4);
    top->setSpacing(4);
    top->addWidget(m_cues);
    top->addWidget(add, 1);

    const QAction* addStep =
        m_menu->addAction(theme::icon("plus"), add->text(), Qt::CTRL | Qt::Key_K, this, [this, add] {
            emit needed();
            m_lanes->setFocus();
            chooseStep(m_workspace, add);
        });
    add->setToolTip(addStep->shortcut().toString(QKeySequence::NativeText));
    m_playCommands = {m_menu->addAction(theme::icon("play"), tr("Audition"), Qt::CTRL | Qt::Key_R, this,
                                        [this] { m_workspace.audition(); }),
                      m_menu->addAction(theme::icon("clapperboard"), tr("In a scene"), this, [this] {
                          if (!m_workspace.showInScene(std::string(m_workspace.opened()))) {
                              emit m_workspace.noted(
                                  tr("No scene plays %1 yet").arg(qtText(m_workspace.opened())));
                          }
                      })};
    m_playCommands[0]->setToolTip(tr("Play it by itself, from its start"));
    m_playCommands[1]->setToolTip(tr("Loop a moment of a scene that plays it"));
    for (QAction* command : m_playCommands) {
        QToolButton* button = theme::iconButton({}, command->text());
        button->setDefaultAction(command);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        top->addWidget(button);
    }
    m_menu->addSeparator();
    m_menu->addActions(m_lanes->actions());

    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(m_lanes);
    scroll->setFocusProxy(m_lanes);
    setFocusProxy(m_lanes);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(scroll, 1);

    connect(add, &QPushButton::clicked, addStep, &QAction::trigger);
    connect(m_cues, &QComboBox::activated, this,
            [this] { m_workspace.select(m_cues->currentData().toString().toStdString()); });
    connect(m_lanes, &CueLanes::needed, scroll, [scroll](int y) {
        // After the layout has run, and clear of the ruler.
        QTimer::singleShot(0, scroll, [scroll, y] { scroll->ensureVisible(0, y - 12, 0, 26); });
    });
    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        if (change.addsOrRemovesEntries() && change.touches("cues")) {
            listCues();
        }
    });
    connect(&workspace, &Workspace::selected, this, [this] {
        if (m_cues->currentData().toString() != qtText(m_workspace.opened())) {
            listCues();
        }
    });
    listCues();
}

void CuePanel::listCues() {
    const std::string& opened = m_workspace.opened();
    m_cues->clear();
    if (!opened.empty() && !isCue(opened)) {
        m_cues->addItem(iconOf(opened), captionOf(opened), qtText(opened));
    }
    const QIcon icon = iconOf("cues");
    for (const std::string& cue : entriesInOrder(m_workspace.preset(), "cues")) {
        m_cues->addItem(icon, captionOf(cue), qtText(cue));
    }
    m_cues->setCurrentIndex(m_cues->findData(qtText(opened)));
    m_cues->setEnabled(m_cues->count() > 0);
    for (QAction* command : m_playCommands) {
        command->setEnabled(!opened.empty());
    }
}

} // namespace feelsmith
