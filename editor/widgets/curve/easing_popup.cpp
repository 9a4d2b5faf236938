#include "feelsmith/widgets/curve/easing_popup.h"

#include "feelsmith/document/editing/easings.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/curve/curve_set.h"
#include "feelsmith/widgets/curve/thumbnail.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>

namespace feelsmith {
namespace {

constexpr QSize kThumbnail(62, 38);

QIcon thumbnailOf(const std::string& easing, double pixelRatio) {
    QPixmap picture(kThumbnail * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintThumbnail(painter, QRectF({}, kThumbnail).adjusted(2, 3, -2, -2), bakeTable({.ease = easing}),
                   theme::kAccent);
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

EasingPopup::EasingPopup(CurveSet& curves, QWidget* anchor)
    : QFrame(anchor, Qt::Popup), m_curves(curves), m_original(curves.active().baked.curve()),
      m_search(new QLineEdit), m_list(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("role", "card");
    m_search->setPlaceholderText(tr("Search, or paste a CSS easing"));
    m_search->setAccessibleName(tr("Search easings"));
    m_search->installEventFilter(this);
    m_list->setAccessibleName(tr("Easings"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(kThumbnail);
    m_list->setGridSize({90, 66});
    m_list->setFont(theme::smallFont());
    m_list->setMouseTracking(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(theme::kGap, theme::kGap, theme::kGap, theme::kGap);
    column->addWidget(m_search);
    column->addWidget(m_list);

    connect(m_search, &QLineEdit::textChanged, this, &EasingPopup::search);
    connect(m_search, &QLineEdit::returnPressed, this, &EasingPopup::keep);
    connect(m_list, &QListWidget::itemClicked, this, &EasingPopup::keep);
    connect(m_list, &QListWidget::itemEntered, m_list,
            qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(m_list, &QListWidget::currentTextChanged, this, [this](const QString& easing) {
        m_curves.replaceActive(tr("Ease with %1").arg(easing),
                               easing.isEmpty() ? m_original : withEasing(m_original, easing.toStdString()));
    });
    connect(&curves, &CurveSet::reopened, this, &QWidget::close);
    curves.workspace().document().beginGesture();
    search({});

    // In the corner of the window, where it hides neither the graph nor the preview.
    resize(310, 400);
    move(anchor->window()->mapToGlobal(anchor->window()->rect().bottomRight()) -
         QPoint(width() + 12, height() + 28));
    show();
    m_search->setFocus();
}

void EasingPopup::search(const QString& text) {
    m_list->clear();
    const std::string typed = easingIn(text);
    std::vector<std::string> names = easingLibrary();
    const QStringList words = QString(text).replace('_', ' ').split(' ', Qt::SkipEmptyParts);
    std::erase_if(names, [&](const std::string& name) {
        return name == typed || !std::ranges::all_of(words, [&](const QString& word) {
                   return qtText(name).contains(word, Qt::CaseInsensitive);
               });
    });
    if (!typed.empty()) {
        names.insert(names.begin(), typed);
    }
    for (const std::string& name : names) {
        auto* item = new QListWidgetItem(thumbnailOf(name, devicePixelRatioF()), qtText(name), m_list);
        item->setSizeHint(m_list->gridSize() - QSize(2, 2));
    }
    if (!text.isEmpty()) {
        m_list->setCurrentRow(0);
    }
}

void EasingPopup::keep() {
    m_curves.workspace().document().endGesture();
    close();
}

bool EasingPopup::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key >= Qt::Key_Left && key <= Qt::Key_PageDown) {
        QApplication::sendEvent(m_list, event);
        return true;
    }
    return false;
}

void EasingPopup::hideEvent(QHideEvent* /*event*/) {
    m_list->disconnect(this);
    m_curves.workspace().document().endGesture(false);
}

} // namespace feelsmith
