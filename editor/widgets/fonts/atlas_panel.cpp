#include "feelsmith/widgets/fonts/atlas_panel.h"

#include "feelsmith/theme/controls.h"
#include "feelsmith/widgets/fonts/atlas_view.h"
#include "feelsmith/widgets/fonts/font_controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace feelsmith {

AtlasPanel::AtlasPanel(FontDocument& document, QWidget* parent) : QWidget(parent) {
    auto* view = new AtlasView(document);
    QComboBox* pages = namedChoice(tr("Page"), {});
    QComboBox* channels = namedChoice(
        tr("Channel"), {tr("As drawn"), tr("As stored"), tr("Red"), tr("Green"), tr("Blue"), tr("Alpha")});
    QComboBox* backdrops = namedChoice(tr("Background"), backdropNames());
    QToolButton* add = theme::iconButton("plus", tr("Add a glyph: drag its box"));
    QToolButton* boxes = theme::iconButton("grid-3x3", tr("Show boxes"));
    QToolButton* fit = theme::iconButton("maximize-2", tr("Fit the page (F)"));
    QLabel* zoom = theme::plainLabel({}, "hint");
    add->setCheckable(true);
    boxes->setCheckable(true);
    boxes->setChecked(true);
    setLayout(stripAbove({pages, channels, backdrops, nullptr, zoom, fit, boxes, add}, view));

    connect(pages, &QComboBox::activated, view, &AtlasView::setPage);
    connect(channels, &QComboBox::activated, view,
            [view](int index) { view->setChannel(static_cast<AtlasView::Channel>(index)); });
    connect(backdrops, &QComboBox::currentIndexChanged, this, [this, view](int index) {
        view->setBackdrop(static_cast<Backdrop>(index));
        emit backdropChosen(static_cast<Backdrop>(index));
    });
    connect(add, &QToolButton::toggled, view, &AtlasView::setAdding);
    connect(boxes, &QToolButton::toggled, view, &AtlasView::setBoxesShown);
    connect(fit, &QToolButton::clicked, view, &AtlasView::fit);
    connect(view, &AtlasView::glyphAdded, this, [this, add] {
        add->setChecked(false);
        emit glyphAdded();
    });
    connect(view, &AtlasView::viewChanged, this, [=, &document] {
        if (const int count = static_cast<int>(document.atlas().pages.size()); count != pages->count()) {
            pages->clear();
            for (int page = 0; page < count; ++page) {
                pages->addItem(tr("Page %1").arg(page));
            }
        }
        pages->setCurrentIndex(view->page());
        channels->setCurrentIndex(static_cast<int>(view->channel()));
        zoom->setText(QString::number(qRound(view->zoom() * 100)) + " %");
    });
}

} // namespace feelsmith
