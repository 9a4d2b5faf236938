#include "feelsmith/widgets/outline/outline.h"

#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/review/playable.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/entry_commands.h"
#include "feelsmith/widgets/common/offers.h"
#include "feelsmith/widgets/common/variant_commands.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/outline/base_button.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>
#include <QTreeWidget>

#include <unordered_map>

namespace feelsmith {
namespace {

/// It works its looks out when it is drawn, since few of thousands ever are.
class EntryItem final : public QTreeWidgetItem {
public:
    EntryItem(const Workspace& workspace, std::string path)
        : QTreeWidgetItem({parentOf(path).empty() ? titleOf(path) : qtText(nameOf(path))}),
          m_workspace(workspace), m_path(std::move(path)) {
        setFlags(flags().setFlag(Qt::ItemIsEditable, !isHeading()));
    }

    const std::string& path() const { return m_path; }
    bool isHeading() const { return parentOf(m_path).empty(); }

    /// In a variant, what its own file speaks of is blue. An entry that is like another has a branch for a
    /// dot.
    QVariant data(int column, int role) const override {
        const Preset& preset = m_workspace.preset();
        if (column == 0 && role == Qt::UserRole) {
            return qtText(m_path);
        }
        if (column == 0 && role == Qt::DecorationRole) {
            return isHeading()
                       ? iconOf(m_path)
                       : theme::icon(likeOf(preset, m_path).empty() ? "dot" : "git-branch", colourOf(m_path));
        }
        if (column == 0 && role == Qt::ForegroundRole && preset.base().preset &&
            preset.stated().find(m_path) != nullptr) {
            return QBrush(theme::kPlayhead);
        }
        return QTreeWidgetItem::data(column, role);
    }

private:
    const Workspace& m_workspace;
    std::string m_path;
};

const std::string& pathOf(const QTreeWidgetItem* item) {
    return static_cast<const EntryItem*>(item)->path();
}

/// Cues come first, then scenes, and settings last.
int placeInOutline(const std::string& key) {
    return key == "cues"
               ? 0
               : (key == "scenes" ? 1 : (fieldAt(key).kind == Kind::Collection || key == "hero" ? 2 : 3));
}

std::vector<std::string> headingsOf(const Workspace& workspace) {
    std::vector<std::string> keys;
    for (const Member& member : workspace.preset().root().members()) {
        if (!std::get<Group>(member.value).members().empty() && isInUse(workspace, member.name)) {
            keys.push_back(member.name);
        }
    }
    std::ranges::stable_sort(keys, {}, placeInOutline);
    return keys;
}

/// Adds the entries that stand directly under a place, in their order.
void addEntriesUnder(const Preset& preset, const std::string& path, const Field& field, const Group& group,
                     std::vector<std::string>& entries) {
    if (field.kind == Kind::Collection) {
        std::ranges::move(isCue(parentOf(path)) ? stepsInOrder(preset, parentOf(path), preset)
                                                : entriesInOrder(preset, path),
                          std::back_inserter(entries));
        return;
    }
    for (std::size_t i = 0; const Member& member : group.members()) {
        const Field& child = field.fields[i++];
        if (const auto* inner = std::get_if<Group>(&member.value);
            inner != nullptr && !inner->members().empty()) {
            addEntriesUnder(preset, joinPath(path, member.name), child, *inner, entries);
        }
    }
}

/// Hides what neither matches nor holds a match; returns whether the item stays.
bool showMatches(QTreeWidgetItem* item, const QString& wanted, bool parentMatches) {
    const bool matches = parentMatches || item->text(0).contains(wanted, Qt::CaseInsensitive);
    bool holdsMatch = false;
    for (int i = 0; i < item->childCount(); ++i) {
        holdsMatch = showMatches(item->child(i), wanted, matches) || holdsMatch;
    }
    if (item->isHidden() == (matches || holdsMatch)) {
        item->setHidden(!item->isHidden());
    }
    if (holdsMatch && !parentMatches && !wanted.isEmpty()) {
        item->setExpanded(true);
    }
    return matches || holdsMatch;
}

} // namespace

Outline::Outline(Workspace& workspace)
    : m_workspace(workspace), m_filter(new QLineEdit), m_tree(new QTreeWidget) {
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the outline"));
    m_filter->setClearButtonEnabled(true);
    QToolButton* add = theme::iconButton("plus", tr("Add an entry"));
    add->setText(tr("Add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_add = new QAction(theme::icon("plus"), tr("Add an entry…"), this);
    m_add->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_K);
    connect(m_add, &QAction::triggered, this, [this] { chooseEntry(m_workspace, m_filter); });
    connect(add, &QToolButton::clicked, m_add, &QAction::trigger);

    m_tree->setAccessibleName(tr("Outline"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->resizeSection(1, 38);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(16);
    m_tree->setIconSize({theme::kIconSize, theme::kIconSize});
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusProxy(m_tree);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(theme::kGap, 4, 4, 4);
    top->setSpacing(4);
    top->addWidget(m_filter);
    top->addWidget(add);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(new BaseButton(workspace));
    column->addWidget(m_tree);

    connect(m_filter, &QLineEdit::textChanged, this, &Outline::filter);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr) {
            m_workspace.select(pathOf(item));
        }
    });
    connect(m_tree, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        if (item->parent() == nullptr) {
            item->setExpanded(!item->isExpanded());
        } else if (isPlayable(pathOf(item))) { // A click plays it again, even if it was selected.
            m_workspace.select(pathOf(item));
        }
    });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        const QSignalBlocker blocker(m_tree);
        const QString name = item->text(0);
        item->setText(0, captionOf(pathOf(item)));
        // Later, because the rename rebuilds the tree whose editor is still closing.
        QMetaObject::invokeMethod(
            this, [this, path = pathOf(item), name] { m_workspace.rename(path, name); },
            Qt::QueuedConnection);
    });
    connect(&workspace, &Workspace::changed, this, &Outline::follow);
    connect(&workspace, &Workspace::selected, this, &Outline::followSelection);
    connect(&workspace.library(), &AssetLibrary::changed, this, &Outline::markMissingAssets);
    makeActions();
    rebuild();
}

void Outline::makeActions() {
    const auto command = [this](const QString& icon, const QString& text, const QKeySequence& keys,
                                const std::function<void(const std::string&)>& run) {
        QAction* action = addAction(theme::icon(icon), text, keys, this, [this, run] {
            run(m_tree->hasFocus() && m_tree->currentItem() != nullptr
                    ? std::string(pathOf(m_tree->currentItem()))
                    : entryAround(m_workspace.selection()));
        });
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        return action;
    };
    m_entryActions = {
        command("pencil", tr("Rename"), Qt::Key_F2, [this](const std::string&) { startRenaming(); }),
        command("copy", tr("Duplicate"), Qt::CTRL | Qt::Key_D,
                [this](const std::string& entry) { duplicateEntry(m_workspace, entry); }),
        command("git-branch", tr("Add one like it"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                [this](const std::string& entry) { addOneLike(m_workspace, entry); }),
        command("git-branch", tr("Make it like…"), {},
                [this](const std::string& entry) { chooseLike(m_workspace, entry, m_filter); }),
        command("trash", tr("Delete"), Qt::Key_Delete,
                [this](const std::string& entry) { deleteEntry(m_workspace, entry); }),
        command("copy", tr("Copy entry"), QKeySequence::Copy,
                [this](const std::string& entry) { copyToClipboard(m_workspace, entry); }),
    };
    command("clipboard-paste", tr("Paste entry"), QKeySequence::Paste,
            [this](const std::string&) { pasteEntry(m_workspace); });
    m_tree->addAction(m_add);
    m_tree->addActions(actions());
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, &Outline::startRenaming);
    m_tree->setExpandsOnDoubleClick(false);
}

/// The current item is the entry around the selection.
void Outline::startRenaming() {
    emit needed();
    if (!m_tree->hasFocus()) {
        m_tree->setFocus(); // Ends any other typing, which may rebuild the tree.
        followSelection();
    }
    QTreeWidgetItem* item = m_tree->currentItem();
    if (item != nullptr && isEntry(pathOf(item))) {
        if (item->isHidden()) {
            m_filter->clear();
        }
        m_tree->setCurrentItem(item, 0); // Qt closes an editor only when the current cell leaves it.
        m_tree->editItem(item);
    }
}

void Outline::follow(const Change& change) {
    if (change.addsOrRemovesEntries() || m_items.contains("hero") != isInUse(m_workspace, "hero")) {
        rebuild();
        return;
    }
    if (std::ranges::any_of(change.differences, [](const Difference& each) {
            return fieldAt(each.path).kind == Kind::Asset || each.path.ends_with(".look.cell");
        })) {
        markMissingAssets();
    }
    m_tree->viewport()->update();
}

void Outline::followSelection() {
    // The lanes show a cue's steps, so the outline stays on the cue unless it has the keyboard.
    const bool inCue = !m_workspace.step().empty() && !m_tree->hasFocus();
    std::string_view path = inCue ? m_workspace.opened() : m_workspace.selection();
    if (const std::string top(path.substr(0, path.find('.')));
        (top == "hero" || top == "hurtboxes" || top == "combat") && !m_items.contains(qtText(top))) {
        rebuild();
        return;
    }
    for (QAction* action : m_entryActions) {
        action->setEnabled(!entryAround(path).empty());
    }
    while (!path.empty() && !m_items.contains(qtText(path))) {
        path = parentOf(path);
    }
    const QSignalBlocker blocker(m_tree);
    m_tree->setCurrentItem(m_items.value(qtText(path)));
    m_tree->scrollToItem(m_tree->currentItem());
}

void Outline::rebuild() {
    const QSignalBlocker blocker(m_tree);
    const bool another = std::exchange(m_listed, &m_workspace.document()) != &m_workspace.document();
    const int scrolled = another ? 0 : m_tree->verticalScrollBar()->value();
    const bool hadCues = m_items.contains("cues");
    m_tree->closePersistentEditor(m_tree->currentItem()); // Drops a name that is being typed.
    m_tree->setCurrentItem(nullptr);
    list(*m_tree->invisibleRootItem(), headingsOf(m_workspace));
    m_shown = m_workspace.preset();
    for (int i = 0; i < m_tree->topLevelItemCount(); ++i) {
        QTreeWidgetItem* item = m_tree->topLevelItem(i);
        item->setToolTip(0, theme::plainTip(qtText(fieldAt(pathOf(item)).help)));
        item->setText(1, item->childCount() > 0 ? QString::number(item->childCount()) : QString());
        item->setForeground(1, theme::kFaint);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (QTreeWidgetItem* cues = m_items.value("cues"); cues != nullptr && !hadCues) {
        cues->setExpanded(true);
    }
    if (!m_filter->text().isEmpty()) {
        filter();
    }
    markMissingAssets();
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
    followSelection();
}

/// Makes these the children of an item, and keeps those that it has.
void Outline::list(QTreeWidgetItem& parent, const std::vector<std::string>& paths) {
    std::vector<bool> kept(paths.size());
    if (parent.childCount() > 0) {
        std::unordered_map<std::string_view, std::size_t> places;
        for (const std::string& path : paths) {
            places.emplace(path, places.size());
        }
        std::size_t end = paths.size();
        for (int i = parent.childCount(); i-- > 0;) { // One that is out of order is made again.
            if (const auto place = places.find(pathOf(parent.child(i)));
                place != places.end() && place->second < end) {
                end = place->second;
                kept[end] = true;
            } else {
                forget(*parent.child(i));
                delete parent.takeChild(i);
            }
        }
    }
    QList<QTreeWidgetItem*> made;
    for (int i = 0; i <= std::ssize(paths); ++i) {
        if (i < std::ssize(paths) && !kept[i]) {
            made << new EntryItem(m_workspace, paths[i]);
            m_items.insert(qtText(paths[i]), made.back());
            listEntries(*made.back(), nullptr);
            continue;
        }
        if (!made.isEmpty()) {
            parent.insertChildren(i - static_cast<int>(made.size()), made);
            made.clear();
        }
        if (i < std::ssize(paths)) {
            listEntries(*parent.child(i), std::get_if<Group>(m_shown.find(paths[i])));
        }
    }
}

/// `listed` is what the item's children stand for now. An edit shares all that it left alone.
void Outline::listEntries(QTreeWidgetItem& item, const Group* listed) {
    const std::string& path = pathOf(&item);
    const auto* group = std::get_if<Group>(m_workspace.preset().find(path));
    if (group != nullptr && (listed == nullptr || !listed->sameAs(*group))) {
        std::vector<std::string> entries;
        addEntriesUnder(m_workspace.preset(), path, fieldAt(path), *group, entries);
        list(item, entries);
    }
}

void Outline::forget(const QTreeWidgetItem& item) {
    m_items.remove(qtText(pathOf(&item)));
    for (int i = 0; i < item.childCount(); ++i) {
        forget(*item.child(i));
    }
}

void Outline::markMissingAssets() {
    const QSignalBlocker blocker(m_tree);
    for (const QString& path : std::exchange(m_marked, {})) {
        if (QTreeWidgetItem* item = m_items.value(path)) {
            item->setIcon(1, {});
            item->setToolTip(1, {});
        }
    }
    for (const AssetProblem& problem : assetProblems(m_workspace.preset(), m_workspace.library())) {
        for (std::string_view path = problem.use.parameter; !path.empty(); path = parentOf(path)) {
            if (QTreeWidgetItem* item = m_items.value(qtText(path))) {
                item->setIcon(1, theme::icon("triangle-alert", theme::kWarning));
                item->setToolTip(1, theme::plainTip(qtText(problem.use.file + ": " + problem.reason)));
                m_marked << qtText(path);
            }
        }
    }
}

void Outline::filter() {
    for (int i = 0; i < m_tree->topLevelItemCount(); ++i) {
        showMatches(m_tree->topLevelItem(i), m_filter->text().trimmed(), false);
    }
}

} // namespace feelsmith
