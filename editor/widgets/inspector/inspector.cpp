#include "feelsmith/widgets/inspector/inspector.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/entry_commands.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/inspector/number_field.h"
#include "feelsmith/widgets/inspector/row.h"
#include "feelsmith/widgets/inspector/text_field.h"
#include "feelsmith/widgets/sound/waveform.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace feelsmith {
namespace {

/// Of a longer nested collection, only the selected entry has rows.
constexpr std::size_t kMostInlineEntries = 12;
/// A long entry inside another shows this many parameters, and those that are set, until it is unfolded.
constexpr std::ptrdiff_t kUnfoldedParameters = 6;
constexpr int kMargin = theme::kGap + 4;

QLabel* paragraph(const QString& text, const char* role) {
    QLabel* label = theme::plainLabel(text, role);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setContentsMargins(kMargin, 0, kMargin, 0);
    return label;
}

/// An entry's name, which renames it when edited.
QLineEdit* nameEditor(Workspace& workspace, const std::string& path) {
    auto* name = new TextField(workspace);
    name->setText(captionOf(path));
    name->setProperty("role", "name");
    name->setAccessibleName(QObject::tr("Name"));
    name->setCursorPosition(0);
    QObject::connect(name, &TextField::typed, name, [&workspace, path, name](const QString& typed) {
        name->setText(captionOf(path));
        workspace.rename(path, typed);
    });
    return name;
}

} // namespace

Inspector::Inspector(Workspace& workspace)
    : m_workspace(workspace), m_scroll(new QScrollArea), m_help(paragraph({}, "label")),
      m_facts(paragraph({}, "hint")) {
    setMinimumWidth(300);
    // A click anywhere in the panel takes the keyboard, which applies what was being typed.
    auto* holder = new QWidget;
    holder->setFocusPolicy(Qt::ClickFocus);
    (new QVBoxLayout(holder))->setContentsMargins({});
    m_scroll->setWidget(holder);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_facts->setFont(theme::smallFont());

    auto* footer = new QFrame;
    footer->setProperty("role", "footer");
    footer->setFixedHeight(88); // Fixed, so that rows never move under the pointer.
    auto* notes = new QVBoxLayout(footer);
    notes->setContentsMargins(0, theme::kGap, 0, 4);
    notes->setSpacing(2);
    notes->addWidget(m_help);
    notes->addWidget(m_facts);
    notes->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_scroll, 1);
    column->addWidget(footer);

    connect(&workspace, &Workspace::changed, this, &Inspector::follow);
    connect(&workspace, &Workspace::selected, this, &Inspector::followSelection);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) {
        for (const Row* row : m_rows) {
            if (row->isAncestorOf(focus)) {
                explain(row->path());
            }
        }
    });
    rebuild();
}

void Inspector::focusSelection() {
    if (Row* row = selectedRow(); row != nullptr || !m_rows.empty()) {
        (row != nullptr ? row : m_rows.front())->setFocus(Qt::TabFocusReason);
    }
}

Row* Inspector::selectedRow() const {
    const auto found = std::ranges::find_if(
        m_rows, [this](const Row* row) { return isWithin(row->path(), m_workspace.selection()); });
    return found == m_rows.end() ? nullptr : *found;
}

void Inspector::follow(const Change& change) {
    const bool reshaped =
        change.everything || std::ranges::any_of(change.differences, [this](const auto& each) {
            return each.isEntry() && isWithin(each.path, m_subject);
        });
    if (reshaped || ((change.touches(m_subject) || change.touches("world")) &&
                     !std::ranges::all_of(m_rows, &Row::refresh))) {
        rebuild();
    } else if (change.touches(m_subject)) {
        hideMoot();
    }
}

void Inspector::followSelection() {
    const std::string& selection = m_workspace.selection();
    if (subjectOf(selection) != m_subject || selectedRow() == nullptr) {
        rebuild();
    }
    hideMoot();
    if (Row* row = selectedRow(); row != nullptr && selection != m_subject) {
        explain(selection);
        // After the layout has run.
        QTimer::singleShot(0, row, [this, row] { m_scroll->ensureWidgetVisible(row, 0, 3 * theme::kRow); });
    }
}

/// Its paths may have gone, so from here on none of its controls may edit.
void Inspector::retirePage() {
    if (m_page == nullptr) {
        return;
    }
    // Only an undo leaves typing unfinished, and takes that back too.
    for (NumberField* field : m_page->findChildren<NumberField*>()) {
        field->dropTyping();
    }
    for (TextField* field : m_page->findChildren<TextField*>()) {
        field->setModified(false);
    }
    if (m_page->isAncestorOf(QApplication::focusWidget())) {
        m_scroll->widget()->setFocus();
    }
    m_scroll->widget()->layout()->removeWidget(m_page);
    m_page->hide();
    m_page->setEnabled(false); // A click that ended a rename is still on its way.
    m_page->deleteLater();     // One of its controls may be the cause of this change.
}

void Inspector::rebuild() {
    QString focused;
    for (const Row* row : m_rows) {
        focused = row->isAncestorOf(QApplication::focusWidget()) ? row->objectName() : focused;
    }
    const std::string subject = subjectOf(m_workspace.selection());
    const int scrolled = subject == m_subject ? m_scroll->verticalScrollBar()->value() : 0;
    if (std::exchange(m_subject, subject) != subject) {
        m_unfolded.clear();
    }
    m_folded.clear();
    m_rows.clear();
    m_conditional.clear();
    retirePage();
    m_page = new QWidget(m_scroll->widget());
    auto* column = new QVBoxLayout(m_page);
    column->setContentsMargins(0, theme::kGap, 0, theme::kGap);
    column->setSpacing(0);
    if (m_subject.empty()) {
        column->addWidget(paragraph(
            tr("Select something in the outline or the preview, or add an effect with +."), "hint"));
    } else {
        addHeader(*column);
        if (parentOf(m_subject) == "sounds" || parentOf(m_subject) == "music") {
            auto* inset = new QHBoxLayout;
            inset->setContentsMargins(theme::kGap + 4, 0, theme::kGap, theme::kGap);
            inset->addWidget(new Waveform(m_workspace, m_subject));
            column->addLayout(inset);
        }
        addGroup(*column, m_subject);
    }
    column->addStretch();
    m_scroll->widget()->layout()->addWidget(m_page);
    hideMoot();
    m_page->show();
    m_scroll->verticalScrollBar()->setValue(scrolled);
    explain({});
    if (Row* row = focused.isEmpty() ? nullptr : m_page->findChild<Row*>(focused)) {
        row->setFocus();
    }
}

void Inspector::addHeader(QBoxLayout& column) {
    addHeading(column, m_subject);
    const std::string& own = fieldAt(m_subject).help;
    const bool inherits = own.empty() && isEntry(m_subject);
    column.addWidget(paragraph(qtText(inherits ? fieldAt(parentOf(m_subject)).help : own), "hint"));
    column.addSpacing(theme::kGap);
}

void Inspector::addHeading(QBoxLayout& column, const std::string& path) {
    const bool top = path == m_subject;
    auto* line = new QHBoxLayout;
    line->setContentsMargins(kMargin, top ? 0 : theme::kGap, theme::kGap, 2);
    line->setSpacing(2);
    if (top) {
        auto* icon = new QLabel;
        icon->setPixmap(iconOf(path).pixmap({18, 18}, devicePixelRatioF()));
        line->addWidget(icon);
        line->addSpacing(4);
    }
    QWidget* name = isEntry(path) ? static_cast<QWidget*>(nameEditor(m_workspace, path))
                                  : theme::plainLabel(captionOf(path));
    name->setFont(top ? theme::titleFont() : theme::strongFont());
    line->addWidget(name, 1);
    if (isEntry(path)) {
        QToolButton* duplicate = theme::iconButton("copy", tr("Duplicate %1").arg(captionOf(path)));
        QToolButton* remove = theme::iconButton("trash", tr("Delete %1").arg(captionOf(path)));
        connect(duplicate, &QToolButton::clicked, this, [this, path] { duplicateEntry(m_workspace, path); });
        connect(remove, &QToolButton::clicked, this, [this, path] { deleteEntry(m_workspace, path); });
        line->addWidget(duplicate);
        line->addWidget(remove);
    }
    column.addLayout(line);
}

void Inspector::addGroup(QBoxLayout& column, const std::string& path) {
    const Field& group = fieldAt(path);
    if (group.kind == Kind::Collection) {
        addCollection(column, path);
        return;
    }
    if (!group.isGroup()) { // An entry that is one value, such as a free curve.
        m_rows.push_back(new Row(m_workspace, path));
        connect(m_rows.back(), &Row::hovered, this, [this, path] { explain(path); });
        column.addWidget(m_rows.back());
        return;
    }
    const bool folds = path != m_subject && isEntry(path) &&
                       std::ssize(group.fields) > 2 * kUnfoldedParameters && !m_unfolded.contains(path);
    for (const bool groups : {false, true}) {
        for (const Field& field : group.fields) {
            if (field.isGroup() == groups) {
                if (folds && !groups && &field - group.fields.data() >= kUnfoldedParameters) {
                    m_folded.insert(joinPath(path, field.key));
                }
                addPart(column, joinPath(path, field.key), field);
            }
        }
        if (folds && !groups) {
            addUnfolder(column, path);
        }
    }
}

void Inspector::addUnfolder(QBoxLayout& column, const std::string& path) {
    auto* more = new QToolButton;
    more->setIcon(theme::icon("chevron-down"));
    more->setText(tr("More"));
    more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more->setAccessibleName(tr("More of %1").arg(captionOf(path)));
    connect(more, &QToolButton::clicked, this, [this, path, more] {
        m_unfolded.insert(path);
        std::erase_if(m_folded, [&](const std::string& folded) { return parentOf(folded) == path; });
        hideMoot();
        more->hide();
    });
    auto* line = new QHBoxLayout;
    line->setContentsMargins(kMargin - 4, 0, 0, 0);
    line->addWidget(more, 0, Qt::AlignLeft);
    column.addLayout(line);
}

void Inspector::addPart(QBoxLayout& column, const std::string& path, const Field& field) {
    QBoxLayout* place = &column;
    if (!field.needs.empty() || m_folded.contains(path)) {
        auto* part = new QWidget;
        place = new QVBoxLayout(part);
        place->setContentsMargins({});
        place->setSpacing(0);
        column.addWidget(part);
        m_conditional.emplace_back(path, part);
    }
    if (field.isGroup()) {
        auto* rule = new QFrame;
        rule->setProperty("role", "footer");
        rule->setFixedHeight(1);
        place->addSpacing(theme::kGap);
        place->addWidget(rule);
        addHeading(*place, path);
    }
    addGroup(*place, path);
}

/// One that is selected stays, so that a finding about it leads somewhere.
void Inspector::hideMoot() {
    for (const auto& [path, part] : m_conditional) {
        const bool selected = isWithin(m_workspace.selection(), path);
        // Once shown it stays, so that a drag through its default does not hide it.
        if (m_folded.contains(path) && (selected || m_workspace.preset().at(path) != fieldAt(path).initial)) {
            m_folded.erase(path);
        }
        part->setVisible(selected ||
                         (!m_folded.contains(path) && unmetNeed(m_workspace.preset(), path) == nullptr));
    }
}

void Inspector::addCollection(QBoxLayout& column, const std::string& path) {
    const auto entries = m_workspace.preset().get<Group>(path).members();
    const bool all = path != m_subject && entries.size() <= kMostInlineEntries;
    for (const Member& entry : entries) {
        if (const std::string inner = joinPath(path, entry.name);
            all || isWithin(m_workspace.selection(), inner)) {
            addHeading(column, inner);
            addGroup(column, inner);
        }
    }
    if (!all && !entries.empty()) {
        column.addWidget(paragraph(tr("%1 in all; select one in the outline.").arg(entries.size()), "hint"));
    }
    auto* add = new QPushButton(theme::icon("plus"), tr("Add %1").arg(singularOf(path)));
    add->setFocusPolicy(Qt::TabFocus);
    connect(add, &QPushButton::clicked, this, [this, path] { addEntry(m_workspace, path); });
    auto* line = new QHBoxLayout;
    line->setContentsMargins(kMargin, theme::kGap, kMargin, 0);
    line->addWidget(add);
    column.addLayout(line);
}

void Inspector::explain(const std::string& path) {
    if (path.empty() || m_workspace.preset().find(path) == nullptr) {
        m_help->setText(m_rows.empty() ? QString() : tr("Point at a parameter to see what it does."));
        m_facts->clear();
        return;
    }
    const Field field = m_workspace.preset().field(path);
    QStringList facts{qtText(path)};
    if (const Range limits = field.quantity.limits; limits.max > limits.min) {
        facts << tr("%1 to %2").arg(shortNumber(limits.min), withUnit(limits.max, field.quantity.unit));
    }
    if (!field.isGroup()) {
        facts << tr("default %1").arg(summaryOf(field, field.initial));
    }
    m_help->setText(qtText(field.help));
    m_facts->setText(facts.replaceInStrings(" ", "\u00a0").join("  ·  "));
}

} // namespace feelsmith
