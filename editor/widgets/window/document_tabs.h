#pragma once

#include <QTabBar>

namespace feelsmith {

class Document;
class Workspace;

/// A tab for each open preset, with a dot on those that have unsaved edits.
class DocumentTabs : public QTabBar {
    Q_OBJECT

public:
    explicit DocumentTabs(Workspace& workspace);

signals:
    void closeWanted(feelsmith::Document& document);

private:
    void refresh();

    Workspace& m_workspace;
};

} // namespace feelsmith
