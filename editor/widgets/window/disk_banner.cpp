#include "feelsmith/widgets/window/disk_banner.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace feelsmith {

DiskBanner::DiskBanner(Workspace& workspace) {
    setProperty("role", "banner");
    QLabel* text = theme::plainLabel();
    text->setWordWrap(true);
    auto* reload = new QPushButton(tr("Reload"));
    reload->setToolTip(tr("Takes the file's version; Undo brings yours back"));
    auto* keep = new QPushButton(tr("Keep my edits"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::kGap, 4, 4, 4);
    row->addWidget(text, 1);
    row->addWidget(reload);
    row->addWidget(keep);

    connect(reload, &QPushButton::clicked, this, [&workspace] { workspace.document().reload(); });
    connect(keep, &QPushButton::clicked, this, [&workspace] { workspace.document().keepEdits(); });
    connect(&workspace, &Workspace::documentsChanged, this, [=, this, &workspace] {
        const Document& document = workspace.document();
        const bool newer = document.diskVersion().has_value();
        text->setText(
            newer ? tr("The file has changed on disk, and you have unsaved edits.")
                  : tr("Playing the last good version. %1").arg(document.diskProblem().section('\n', 0, 0)));
        reload->setVisible(newer);
        keep->setVisible(newer);
        setVisible(newer || !document.diskProblem().isEmpty());
    });
    hide();
}

} // namespace feelsmith
