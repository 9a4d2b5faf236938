#include "feelsmith/widgets/common/entry_commands.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/widgets/common/wording.h"

#include <QClipboard>
#include <QGuiApplication>

namespace feelsmith {

void addEntry(Workspace& workspace, const std::string& collection, const std::string& name) {
    const QString kind = singularOf(collection);
    workspace.editEntry(QObject::tr("Add %1").arg(kind), [&] {
        return withNewEntry(workspace.preset(), collection, name.empty() ? kind.toStdString() : name,
                            workspace.document().folder());
    });
}

void duplicateEntry(Workspace& workspace, const std::string& entry) {
    workspace.editEntry(QObject::tr("Duplicate %1").arg(qtText(entry)),
                        [&] { return withDuplicate(workspace.preset(), entry); });
}

void deleteEntry(Workspace& workspace, const std::string& entry) {
    const QString name = qtText(entry);
    const std::vector<std::string> users = referencesTo(workspace.preset(), entry);
    if (workspace.edit(QObject::tr("Delete %1").arg(name),
                       [&] { return workspace.preset().without(entry); }) &&
        !users.empty()) {
        const QString more = users.size() > 1 ? QObject::tr(" and %1 more").arg(users.size() - 1) : QString();
        emit workspace.noted(
            QObject::tr("Deleted %1, which emptied %2%3").arg(name, qtText(users.front()), more));
    }
}

void copyToClipboard(const Workspace& workspace, const std::string& entry) {
    QGuiApplication::clipboard()->setText(
        qtText(copyEntry(workspace.preset(), entry, workspace.document().folder())));
}

void pasteEntry(Workspace& workspace) {
    workspace.editEntry(QObject::tr("Paste"), [&] {
        return withPasted(workspace.preset(), QGuiApplication::clipboard()->text().toStdString(),
                          workspace.selection(), workspace.document().folder());
    });
}

} // namespace feelsmith
