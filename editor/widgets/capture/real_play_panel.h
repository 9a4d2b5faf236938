#pragma once

#include "feelsmith/review/real_play.h"
#include "feelsmith/widgets/common/background.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace feelsmith {

/// What the capture that is playing says about the preset. Each line leads to its moment or its remedy.
class RealPlayPanel : public QWidget {
    Q_OBJECT

public:
    explicit RealPlayPanel(Workspace& workspace);

signals:
    /// Another capture has begun to play.
    void started();

private:
    void showState();
    Background::Work prepare();
    void list(const RealPlay& found, const Take& take);
    void listCues(const RealPlay& found, const Take& take);
    void listObjects(const Take& take);
    QTreeWidgetItem* addHeading(const QString& title, const QString& figures = {});
    QTreeWidgetItem* addLine(QTreeWidgetItem* parent, const QString& text, const QString& figure,
                             const QString& tip = {}, std::function<void()> act = {});
    std::function<void()> goTo(double seconds);

    Workspace& m_workspace;
    std::string m_scene; ///< Empty unless a capture plays.
    QLabel* m_title;
    QLabel* m_note;
    QPushButton* m_keep;
    QPushButton* m_trim;
    QTreeWidget* m_list;
    std::vector<std::function<void()>> m_actions;
    Background m_reader;
};

} // namespace feelsmith
