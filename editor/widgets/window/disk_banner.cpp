#include "feelsmith/widgets/window/disk_banner.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/review/value_text.h"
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
    auto* reload = new QPushButton(tr("Take the file's"));
    reload->setToolTip(tr("Takes the file's side where they clash, and keeps your other edits"));
    auto* keep = new QPushButton(tr("Keep mine"));
    keep->setToolTip(tr("Keeps your side where they clash, and takes the file's other changes"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::kGap, 4, 4, 4);
    row->addWidget(text, 1);
    row->addWidget(reload);
    row->addWidget(keep);

    connect(reload, &QPushButton::clicked, this,
            [&workspace] { workspace.document().settleClashes(Document::Side::Disk); });
    connect(keep, &QPushButton::clicked, this,
            [&workspace] { workspace.document().settleClashes(Document::Side::Mine); });
    connect(&workspace, &Workspace::documentsChanged, this, [=, this, &workspace] {
        const Document& document = workspace.document();
        const QStringList& clashes = document.clashes();
        text->setText(
            !clashes.isEmpty() ? tr("The file changed on disk. You both changed %1.").arg(briefList(clashes))
            : document.isMissing()
                ? tr("The file has been moved or deleted. Saving writes it again.")
                : tr("Playing the last good version. %1").arg(document.diskProblem().section('\n', 0, 0)));
        reload->setVisible(!clashes.isEmpty());
        keep->setVisible(!clashes.isEmpty());
        setVisible(!clashes.isEmpty() || document.isMissing() || !document.diskProblem().isEmpty());
    });
    hide();
}

} // namespace feelsmith
