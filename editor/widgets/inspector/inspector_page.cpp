// What the Inspector's page is made of.

#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/entry_commands.h"
#include "feelsmith/widgets/common/offers.h"
#include "feelsmith/widgets/common/variant_commands.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/inspector/inspector.h"
#include "feelsmith/widgets/inspector/lineage_note.h"
#include "feelsmith/widgets/inspector/row.h"
#include "feelsmith/widgets/inspector/sections.h"
#include "feelsmith/widgets/inspector/shared_note.h"
#include "feelsmith/widgets/inspector/text_field.h"
#include "feelsmith/widgets/sheets/sheet_panel.h"
#include "feelsmith/widgets/sound/waveform.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace feelsmith {
namespace {

/// Of a longer nested collection, only the selected entry has rows.
constexpr std::size_t kMostInlineEntries = 12;
constexpr std::size_t kMostLinks = 40;
constexpr int kMargin = theme::kGap + 4;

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

QToolButton* textButton(const QIcon& icon, const QString& text) {
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setText(theme::plainCaption(button->fontMetrics().elidedText(text, Qt::ElideRight, 220)));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(text);
    return button;
}

void addLeft(QBoxLayout& column, QWidget* widget) {
    auto* line = new QHBoxLayout;
    line->setContentsMargins(kMargin - 4, 0, 0, 0);
    line->addWidget(widget, 0, Qt::AlignLeft);
    column.addLayout(line);
}

void addRule(QBoxLayout& column) {
    auto* rule = new QFrame;
    rule->setProperty("role", "footer");
    rule->setFixedHeight(1);
    column.addSpacing(4);
    column.addWidget(rule);
}

/// A part of a page that can be hidden as one.
QBoxLayout* addPartTo(QBoxLayout& column) {
    auto* part = new QWidget;
    auto* inner = new QVBoxLayout(part);
    inner->setContentsMargins({});
    inner->setSpacing(0);
    column.addWidget(part);
    return inner;
}

} // namespace

QLabel* Inspector::paragraph(const QString& text, const char* role) {
    QLabel* label = theme::plainLabel(text, role);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setContentsMargins(kMargin, 0, kMargin, 0);
    return label;
}

void Inspector::addPage(QBoxLayout& column) {
    if (m_subject.empty()) {
        column.addWidget(paragraph(
            tr("Select a cue, one of its lanes, or anything in the outline or the preview."), "hint"));
    } else {
        addEntryPage(column, m_subject);
        if (!m_effect.empty()) {
            addRule(column);
            column.addSpacing(theme::kGap);
            addEntryPage(column, m_effect);
        }
    }
}

void Inspector::addEntryPage(QBoxLayout& column, const std::string& path) {
    const std::string owner = subjectOf(path);
    if (owner != path) {
        QToolButton* back = textButton(theme::icon("chevron-left"),
                                       tr("In the %1 %2").arg(singularOf(parentOf(owner)), captionOf(owner)));
        connect(back, &QToolButton::clicked, this, [this, owner] { m_workspace.select(owner, false); });
        addLeft(column, back);
    }
    addHeading(column, path);
    if (owner == path) {
        const std::string& own = fieldAt(path).help;
        column.addWidget(
            paragraph(qtText(own.empty() && isEntry(path) ? fieldAt(parentOf(path)).help : own), "hint"));
        column.addSpacing(theme::kGap);
    }
    if (fieldAt(path).kind != Kind::Collection) {
        column.addWidget(new LineageNote(m_workspace, path, m_page));
    }
    if (isPlayable(path)) {
        column.addWidget(new SharedNote(m_workspace, path, m_workspace.step(), m_page));
    }
    if (parentOf(path) == "sounds" || parentOf(path) == "music") {
        auto* inset = new QHBoxLayout;
        inset->setContentsMargins(kMargin, 0, theme::kGap, theme::kGap);
        inset->addWidget(new Waveform(m_workspace, path));
        column.addLayout(inset);
    }
    addGroup(column, path);
}

void Inspector::addHeading(QBoxLayout& column, const std::string& path) {
    const bool top = path == m_subject || path == m_effect;
    auto* line = new QHBoxLayout;
    line->setContentsMargins(kMargin, top ? 0 : theme::kGap, theme::kGap, 2);
    line->setSpacing(2);
    if (top) {
        auto* icon = new QLabel;
        icon->setPixmap((stepAround(path).empty() ? iconOf(path) : theme::icon("move-horizontal"))
                            .pixmap({18, 18}, devicePixelRatioF()));
        line->addWidget(icon);
        line->addSpacing(4);
    }
    QWidget* name = isEntry(path) ? static_cast<QWidget*>(nameEditor(m_workspace, path))
                                  : theme::plainLabel(captionOf(path));
    name->setFont(top ? theme::titleFont() : theme::strongFont());
    line->addWidget(name, 1);
    if (isEntry(path) && path != m_effect) {
        QToolButton* duplicate = theme::iconButton("copy", tr("Duplicate %1").arg(captionOf(path)));
        QToolButton* remove = theme::iconButton("trash", tr("Delete %1").arg(captionOf(path)));
        connect(duplicate, &QToolButton::clicked, this, [this, path] { duplicateEntry(m_workspace, path); });
        connect(remove, &QToolButton::clicked, this, [this, path] { deleteEntry(m_workspace, path); });
        if (path == subjectOf(path)) {
            QToolButton* like = theme::iconButton("git-branch", tr("Add one like %1").arg(captionOf(path)));
            connect(like, &QToolButton::clicked, this, [this, path] {
                addOneLike(m_workspace, path);
                auto* fresh = m_page->findChild<TextField*>();
                fresh->setFocus();
                fresh->selectAll();
            });
            line->addWidget(like);
        }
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
    // A stand-in's art is what a designer comes for.
    const bool lookFirst = nameOf(parentOf(path)) == "stand_ins";
    if (lookFirst) {
        addGroup(column, path + ".look");
    }
    for (const Section& section : sectionsOf(path)) {
        QBoxLayout& place = section.title.isEmpty() ? column : addSection(column, section.title);
        for (const Field* field : section.fields) {
            const std::string parameter = joinPath(path, field->key);
            // Its strength is how a step most often differs from the one that it inherits.
            const Preset& preset = m_workspace.preset();
            const bool sets = isInherited(preset, parameter) &&
                              (field->key == "strength" || preset.stated().find(parameter) != nullptr);
            if (!m_unfolded && !sets && isRarelyWanted(parameter, preset.at(parameter))) {
                m_folded.insert(parameter);
            }
            addPart(place, parameter, *field);
        }
    }
    if (!m_unfolded && path == m_workspace.step()) {
        addUnfolder(column);
    }
    for (const Field& field : group.fields) {
        if (field.isGroup() && !(lookFirst && field.key == "look")) {
            addPart(column, joinPath(path, field.key), field);
        }
    }
}

QBoxLayout& Inspector::addSection(QBoxLayout& column, const QString& title) {
    QToolButton* heading = textButton({}, title);
    heading->setProperty("role", "section");
    heading->setFont(theme::strongFont());
    heading->setCheckable(true);
    addRule(column);
    addLeft(column, heading);
    QBoxLayout* inner = addPartTo(column);
    const auto show = [this, heading, title, part = inner->parentWidget()](bool open) {
        heading->setIcon(theme::icon(open ? "chevron-down" : "chevron-right"));
        part->setVisible(open);
        m_closedSections.removeAll(title);
        if (!open) {
            m_closedSections << title;
        }
    };
    heading->setChecked(!m_closedSections.contains(title));
    show(heading->isChecked());
    connect(heading, &QToolButton::toggled, this, show);
    m_sections.emplace_back(heading, inner->parentWidget());
    return *inner;
}

void Inspector::addUnfolder(QBoxLayout& column) {
    QToolButton* more = textButton(theme::icon("chevron-down"), tr("More: strength, repeats, chance…"));
    more->setAccessibleName(tr("More of %1").arg(captionOf(m_subject)));
    connect(more, &QToolButton::clicked, this, [this, more] {
        m_unfolded = true;
        m_folded.clear();
        hideMoot();
        more->hide();
    });
    addLeft(column, more);
}

void Inspector::addPart(QBoxLayout& column, const std::string& path, const Field& field) {
    QBoxLayout* place = &column;
    if (!field.needs.empty() || m_folded.contains(path)) {
        place = addPartTo(column);
        m_conditional.emplace_back(path, place->parentWidget());
    }
    if (field.isGroup()) {
        addRule(*place);
        addHeading(*place, path);
    }
    addGroup(*place, path);
    if (field.kind == Kind::Asset && field.asset >= AssetKind::Picture) {
        auto* panel = new SheetPanel(m_workspace, path);
        panel->setContentsMargins(kMargin, 2, theme::kGap, 6);
        place->addWidget(panel);
    }
}

void Inspector::addCollection(QBoxLayout& column, const std::string& path) {
    const Preset& preset = m_workspace.preset();
    const bool steps = isCue(parentOf(path));
    const bool havePages = steps || nameOf(path) == "stand_ins";
    const std::vector<std::string> entries =
        steps ? stepsInOrder(preset, parentOf(path), preset) : entriesInOrder(preset, path);
    const bool all = path != m_subject && entries.size() <= (havePages ? kMostLinks : kMostInlineEntries);
    for (const std::string& entry : entries) {
        if (all && havePages) {
            QToolButton* link = textButton(iconOf(steps ? effectOf(preset, entry) : entry), captionOf(entry));
            connect(link, &QToolButton::clicked, this, [this, entry] { m_workspace.select(entry, false); });
            addLeft(column, link);
        } else if (all || isWithin(m_workspace.selection(), entry)) {
            addHeading(column, entry);
            addGroup(column, entry);
        }
    }
    if (!all && !entries.empty()) {
        column.addWidget(paragraph(tr("%1 in all; select one in the outline.").arg(entries.size()), "hint"));
    }
    auto* add = new QPushButton(theme::icon("plus"), tr("Add %1").arg(singularOf(path)));
    add->setFocusPolicy(Qt::TabFocus);
    connect(add, &QPushButton::clicked, this,
            [this, path, steps, add] { steps ? chooseStep(m_workspace, add) : addEntry(m_workspace, path); });
    auto* line = new QHBoxLayout;
    line->setContentsMargins(kMargin, theme::kGap, kMargin, 0);
    line->addWidget(add);
    column.addLayout(line);
}

} // namespace feelsmith
