#include "feelsmith/widgets/window/document_tabs.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/controls.h"

#include <QDir>

namespace feelsmith {

DocumentTabs::DocumentTabs(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(tr("Open presets"));
    setTabsClosable(true);
    setExpanding(false);
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace.setCurrent(*m_workspace.documents()[index]); });
    connect(this, &QTabBar::tabCloseRequested, this,
            [this](int index) { emit closeWanted(*m_workspace.documents()[index]); });
    connect(&workspace, &Workspace::documentsChanged, this, &DocumentTabs::refresh);
    connect(&workspace, &Workspace::changed, this, &DocumentTabs::refresh);
    refresh();
}

void DocumentTabs::refresh() {
    const QSignalBlocker blocker(this);
    const auto& documents = m_workspace.documents();
    while (count() > std::ssize(documents)) {
        removeTab(count() - 1);
    }
    for (int i = 0; i < std::ssize(documents); ++i) {
        const Document& document = *documents[i];
        const bool isExample = !document.path().isEmpty() && document.needsPath();
        const QString text = theme::plainCaption(document.name()) + (isExample ? tr(" (example)") : "") +
                             (document.isModified() ? " •" : "");
        if (i == count()) {
            addTab(text);
        } else if (tabText(i) != text) {
            setTabText(i, text);
        }
        setTabToolTip(i, theme::plainTip(QDir::toNativeSeparators(document.path())));
        if (&document == &m_workspace.document()) {
            setCurrentIndex(i);
        }
    }
}

} // namespace feelsmith
