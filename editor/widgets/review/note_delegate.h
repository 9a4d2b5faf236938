#pragma once

#include <QStyledItemDelegate>

namespace feelsmith {

/// Draws an item's first line as its title, and the rest dimmer and wrapped to the view's width.
class NoteDelegate : public QStyledItemDelegate {
public:
    /// Installs itself. `indent` is the most that the view indents an item by.
    explicit NoteDelegate(QAbstractItemView& view, int indent = 0);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAbstractItemView& m_view;
    int m_indent;
};

} // namespace feelsmith
