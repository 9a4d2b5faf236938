#include "feelsmith/widgets/outline/base_button.h"

#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/variant_commands.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

namespace feelsmith {

BaseButton::BaseButton(Workspace& workspace) : m_workspace(workspace) {
    setProperty("role", "lineage");
    setAccessibleName(tr("The base of this preset"));
    setIcon(theme::icon("layers", theme::kPlayhead));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* chevron = new QLabel;
    chevron->setPixmap(theme::icon("chevron-down").pixmap({14, 14}, devicePixelRatioF()));
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(0, 0, theme::kGap + 4, 4);
    line->addWidget(chevron, 0, Qt::AlignRight);
    connect(this, &QPushButton::clicked, this, [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu);
        menu->popup(mapToGlobal(QPoint(0, height())));
    });
    connect(&workspace, &Workspace::changed, this, &BaseButton::refresh);
    hide();
}

void BaseButton::refresh() {
    const QString link = qtText(m_workspace.preset().base().link);
    setText(theme::plainCaption(tr("Variant of %1").arg(presetName(link))));
    setToolTip(theme::plainTip(tr("It states only what differs from %1. That is marked in blue.").arg(link)));
    setVisible(!link.isEmpty());
}

void BaseButton::fill(QMenu& menu) {
    for (const QString& file : baseFiles(m_workspace.preset(), m_workspace.document().folder())) {
        menu.addAction(theme::icon("folder-open"), theme::plainCaption(tr("Open %1").arg(presetName(file))),
                       this, [this, file] {
                           attempt(this, tr("The base cannot be opened"), [&] { m_workspace.open(file); });
                       });
    }
    menu.addSeparator();
    offerRestoring(menu, m_workspace, {});
    menu.addSeparator();
    menu.addAction(tr("Choose another base…"), this, [this] { chooseBase(m_workspace, this); });
    menu.addAction(tr("Make it stand alone"), this, [this] {
        m_workspace.edit(tr("Stand alone"), [this] { return regrounded(m_workspace.preset(), {}); });
    });
}

} // namespace feelsmith
