#include "feelsmith/widgets/inspector/inspector.h"

#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/review/origin_text.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/inspector/number_field.h"
#include "feelsmith/widgets/inspector/row.h"
#include "feelsmith/widgets/inspector/sections.h"
#include "feelsmith/widgets/inspector/text_field.h"
#include "feelsmith/widgets/sheets/sheet_parameters.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace feelsmith {
namespace {

/// The entry that has the page: the selected step or stand-in, or else the outermost one.
std::string pageFor(const Workspace& workspace) {
    for (std::string_view path = workspace.selection(); !path.empty(); path = parentOf(path)) {
        if (isEntry(path) && nameOf(parentOf(path)) == "stand_ins") {
            return std::string(path);
        }
    }
    return workspace.step().empty() ? subjectOf(workspace.selection()) : workspace.step();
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
    m_help->setAlignment(Qt::AlignTop);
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
    connect(&workspace.library(), &AssetLibrary::changed, this, &Inspector::hideMoot, Qt::QueuedConnection);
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
    const std::string& wanted =
        m_workspace.selection() == m_subject && !m_effect.empty() ? m_effect : m_workspace.selection();
    const auto found = std::ranges::find_if(
        m_rows, [&](const Row* row) { return isWithin(row->path(), wanted) && row->isVisibleTo(m_page); });
    if (found != m_rows.end() || !m_rows.empty()) {
        (found != m_rows.end() ? *found : m_rows.front())->setFocus(Qt::TabFocusReason);
    }
}

Row* Inspector::selectedRow() const {
    const auto found = std::ranges::find_if(
        m_rows, [this](const Row* row) { return isWithin(row->path(), m_workspace.selection()); });
    return found == m_rows.end() ? nullptr : *found;
}

bool Inspector::showsAnotherPage() const {
    return pageFor(m_workspace) != m_subject ||
           effectOf(m_workspace.preset(), m_workspace.step()) != m_effect;
}

void Inspector::follow(const Change& change) {
    const auto isShown = [this](std::string_view path) {
        return isWithin(path, m_subject) || isWithin(path, m_effect);
    };
    // A stand-in's page offers the other stand-ins as its parent.
    const bool reshaped =
        change.everything || showsAnotherPage() ||
        std::ranges::any_of(change.differences, [&](const Difference& each) {
            return each.isEntry() && (isShown(each.path) || (nameOf(parentOf(each.path)) == "stand_ins" &&
                                                             parentOf(each.path) == parentOf(m_subject)));
        });
    const bool touched =
        change.restated || change.touches(m_subject) || (!m_effect.empty() && change.touches(m_effect));
    if (reshaped || ((touched || change.touches("world")) && !std::ranges::all_of(m_rows, &Row::refresh))) {
        rebuild();
    } else if (touched) {
        hideMoot();
    }
}

void Inspector::followSelection() {
    const std::string& selection = m_workspace.selection();
    if (showsAnotherPage() || selectedRow() == nullptr) {
        rebuild();
    }
    hideMoot();
    if (Row* row = selectedRow(); row != nullptr && selection != m_subject) {
        explain(selection);
        for (const auto& [heading, part] : m_sections) {
            heading->setChecked(heading->isChecked() || part->isAncestorOf(row));
        }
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
    theme::discard(m_page);
    m_page->setEnabled(false); // A click that ended a rename is still on its way.
}

void Inspector::rebuild() {
    QString focused;
    for (const Row* row : m_rows) {
        focused = row->isAncestorOf(QApplication::focusWidget()) ? row->objectName() : focused;
    }
    const std::string subject = pageFor(m_workspace);
    const int scrolled = subject == m_subject ? m_scroll->verticalScrollBar()->value() : 0;
    if (std::exchange(m_subject, subject) != subject) {
        m_unfolded = false;
    }
    m_effect = effectOf(m_workspace.preset(), m_workspace.step());
    m_sections.clear();
    m_folded.clear();
    m_rows.clear();
    m_conditional.clear();
    retirePage();
    m_page = new QWidget(m_scroll->widget());
    auto* column = new QVBoxLayout(m_page);
    column->setContentsMargins(0, theme::kGap, 0, theme::kGap);
    column->setSpacing(0);
    addPage(*column);
    column->addStretch();
    m_scroll->widget()->layout()->addWidget(m_page);
    hideMoot();
    m_page->show();
    // At once, or the page would be drawn squeezed into the last one's height for a frame.
    QEvent layOut(QEvent::LayoutRequest);
    m_scroll->widget()->layout()->activate();
    QCoreApplication::sendEvent(m_scroll, &layOut);
    m_scroll->verticalScrollBar()->setValue(scrolled);
    explain({});
    if (Row* row = focused.isEmpty() ? nullptr : m_page->findChild<Row*>(focused)) {
        row->setFocus();
    }
}

/// One that is selected stays, so that a finding about it leads somewhere.
void Inspector::hideMoot() {
    for (const auto& [path, part] : m_conditional) {
        const bool selected = isWithin(m_workspace.selection(), path);
        // Once shown it stays, so that a drag through its default does not hide it.
        if (m_folded.contains(path) && (selected || !isRarelyWanted(path, m_workspace.preset().at(path)))) {
            m_folded.erase(path);
        }
        part->setVisible(selected ||
                         (!m_folded.contains(path) && unmetNeed(m_workspace.preset(), path) == nullptr &&
                          suitsItsFile(m_workspace, path)));
    }
}

void Inspector::explain(const std::string& path) {
    if (path.empty() || m_workspace.preset().find(path) == nullptr) {
        m_help->setText(m_rows.empty() ? QString() : tr("Point at a parameter to see what it does."));
        m_facts->clear();
        return;
    }
    const Field field = m_workspace.preset().field(path);
    QStringList facts{qtText(path)};
    if (const Preset& preset = m_workspace.preset(); !field.isGroup() && isInherited(preset, path)) {
        const bool own = preset.stated().find(path) != nullptr;
        facts.prepend(own ? tr("set here") : tr("from %1").arg(originText(preset, path)));
    }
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
