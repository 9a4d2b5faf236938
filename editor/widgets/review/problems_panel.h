#pragma once

#include "feelsmith/review/check/check.h"
#include "feelsmith/widgets/common/background.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace feelsmith {

class Workspace;

/// The findings of `check`, kept up to date. Choosing one goes to its parameter and its moment.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

signals:
    /// How many findings are not waived.
    void counted(int count);

private:
    void list(std::vector<Finding> findings);
    const Finding* current() const;
    void goToCurrent();
    void waiveCurrent();

    Workspace& m_workspace;
    std::vector<Finding> m_findings;
    QLabel* m_summary;
    QListWidget* m_list;
    QPushButton* m_waive;
    Background m_checker;
};

} // namespace feelsmith
