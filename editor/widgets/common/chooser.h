#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>
#include <vector>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace feelsmith {

/// Something that can be added.
struct Offer {
    QString group;
    QString title;
    QString help;
    QIcon icon;
    std::function<void()> take;
};

/// A searchable list of offers in groups, each with its line of help. It deletes itself when closed.
class Chooser : public QFrame {
    Q_OBJECT

public:
    /// `named`, if given, makes a last offer out of what has been typed.
    Chooser(const QString& prompt, std::vector<Offer> offers, std::function<Offer(const QString&)> named,
            QWidget* anchor);

private:
    void search(const QString& typed);
    void choose(const QTreeWidgetItem* item);

    std::vector<Offer> m_offers;
    std::function<Offer(const QString&)> m_named;
    std::vector<Offer> m_shown;
    QLineEdit* m_input;
    QTreeWidget* m_list;
};

} // namespace feelsmith
