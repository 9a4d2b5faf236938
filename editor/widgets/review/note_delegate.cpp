#include "feelsmith/widgets/review/note_delegate.h"

#include "feelsmith/theme/theme.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QPainter>

namespace feelsmith {
namespace {

constexpr int kPad = 4;

int textInset(const QModelIndex& index) {
    return kPad + (index.data(Qt::DecorationRole).isValid() ? theme::kIconSize + 6 : 0);
}

QString detailOf(const QModelIndex& index) {
    return index.data().toString().section('\n', 1);
}

} // namespace

NoteDelegate::NoteDelegate(QAbstractItemView& view, int indent)
    : QStyledItemDelegate(&view), m_view(view), m_indent(indent) {
    view.setItemDelegate(this);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or wrapping and the bar would chase each other.
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.viewport()->installEventFilter(this);
}

void NoteDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    QStyleOptionViewItem styled = option;
    initStyleOption(&styled, index);
    m_view.style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &styled, painter, &m_view);
    const QRect room = option.rect.adjusted(textInset(index), kPad, -kPad, 0);
    styled.icon.paint(painter, {option.rect.left() + kPad, room.top(), theme::kIconSize, theme::kIconSize});
    painter->setFont(styled.font);
    painter->setPen(styled.palette.text().color());
    painter->drawText(room, styled.fontMetrics.elidedText(index.data().toString().section('\n', 0, 0),
                                                          Qt::ElideMiddle, room.width()));
    painter->setFont(theme::smallFont());
    painter->setPen(theme::kMuted);
    painter->drawText(room.adjusted(0, styled.fontMetrics.height() + 1, 0, 0), Qt::TextWordWrap,
                      detailOf(index));
}

QSize NoteDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int width = m_view.viewport()->width() - m_indent;
    const QRect room(0, 0, width - textInset(index) - kPad, 0);
    const QString detail = detailOf(index);
    const int lines =
        detail.isEmpty()
            ? 0
            : QFontMetrics(theme::smallFont()).boundingRect(room, Qt::TextWordWrap, detail).height();
    return {width, option.fontMetrics.height() + lines + 2 * kPad + 1};
}

bool NoteDelegate::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        emit sizeHintChanged({});
    }
    return false;
}

} // namespace feelsmith
