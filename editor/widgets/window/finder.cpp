#include "feelsmith/widgets/window/finder.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/list_keys.h"
#include "feelsmith/widgets/common/offers.h"
#include "feelsmith/widgets/common/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>

namespace feelsmith {
namespace {

constexpr int kMostVisible = 12;

} // namespace

Finder::Finder(Workspace& workspace, const QMenuBar& menus, QWidget* window)
    : QFrame(window, Qt::Popup), m_workspace(workspace), m_input(new QLineEdit), m_list(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("role", "card");
    m_input->setPlaceholderText(tr("Find a parameter or command"));
    m_input->setAccessibleName(m_input->placeholderText());
    m_input->installEventFilter(new ListKeys(m_list));
    m_list->setAccessibleName(tr("Results"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, 150);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::kGap, theme::kGap, theme::kGap, theme::kGap);
    column->addWidget(m_input);
    column->addWidget(m_list);

    addCommands(menus.actions(), {});
    for (const Offer& offer : entryOffers(workspace)) {
        auto* action = new QAction(offer.icon, offer.title, this);
        connect(action, &QAction::triggered, &workspace, offer.take);
        m_commands.push_back({tr("Add: %1").arg(offer.title), action});
    }
    connect(m_input, &QLineEdit::textChanged, this, &Finder::search);
    connect(m_input, &QLineEdit::returnPressed, this, &Finder::choose);
    connect(m_list, &QTreeWidget::itemClicked, this, &Finder::choose);
    search({});
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 64)));
    show();
    m_input->setFocus();
}

void Finder::addCommands(const QList<QAction*>& actions, const QString& prefix) {
    for (QAction* action : actions) {
        const QString text = prefix + action->iconText();
        if (action->menu() != nullptr) {
            emit action->menu()->aboutToShow(); // Some menus fill themselves only then.
            addCommands(action->menu()->actions(), text + ": ");
        } else if (!action->isSeparator() && action->isEnabled()) {
            m_commands.push_back({text, action});
        }
    }
}

void Finder::search(const QString& typed) {
    m_results = bestMatches(m_workspace, m_commands, typed);
    m_list->clear();
    for (const Findable& result : m_results) {
        auto* item = new QTreeWidgetItem(m_list, {result.text});
        item->setForeground(1, theme::kFaint);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        if (const QAction* command = result.command) {
            item->setIcon(0, command->icon().isNull() ? theme::icon("chevron-right") : command->icon());
            item->setText(1, command->shortcut().toString(QKeySequence::NativeText));
        } else if (const std::string path = result.text.toStdString();
                   m_workspace.preset().find(path) != nullptr) {
            item->setIcon(0, iconOf(path));
            item->setText(1, summaryOf(m_workspace.preset().field(path), m_workspace.preset().at(path)));
        }
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    if (m_results.empty()) {
        (new QTreeWidgetItem(m_list, {tr("Nothing matches")}))->setDisabled(true);
    }
    m_list->setFixedHeight(std::min(m_list->topLevelItemCount(), kMostVisible) * m_list->sizeHintForRow(0) +
                           2);
    layout()->activate();
    resize(560, sizeHint().height());
}

void Finder::choose() {
    if (m_list->currentItem() == nullptr || m_results.empty()) {
        return;
    }
    const Findable chosen = m_results[m_list->currentIndex().row()];
    close();
    if (chosen.command != nullptr) {
        // Its own commands go with it, so they cannot wait.
        QMetaObject::invokeMethod(chosen.command, &QAction::trigger,
                                  chosen.command->parent() == this ? Qt::DirectConnection
                                                                   : Qt::QueuedConnection);
    } else {
        m_workspace.select(chosen.text.toStdString());
        emit found();
    }
}

} // namespace feelsmith
