#include "feelsmith/widgets/fonts/glyph_panel.h"

#include "feelsmith/formats/fonts/fixes.h"
#include "feelsmith/formats/fonts/specimen.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/fonts/backdrop.h"
#include "feelsmith/widgets/fonts/font_controls.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

namespace feelsmith {
namespace {

constexpr double kLargest = 1e6;

/// The glyph where the layout puts it, with the line's top, baseline and bottom, and its advance.
class GlyphOnLine : public QWidget {
public:
    explicit GlyphOnLine(FontDocument& document) : m_document(document) { setFixedHeight(150); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintBackdrop(painter, rect(), Backdrop::Checks);
        const Font& font = m_document.drawable().descriptor.font;
        const Glyph* glyph =
            m_document.selected() != nullptr ? font.find(m_document.selected()->code) : nullptr;
        if (glyph == nullptr) {
            return;
        }
        const QRectF box(glyph->xOffset, glyph->yOffset, glyph->width, glyph->height);
        const QRectF all = box | QRectF(0, 0, std::max(glyph->xAdvance, 1.0F), font.lineHeight);
        const double room = std::min((width() - 16) / all.width(), (height() - 16) / all.height());
        const double zoom = room >= 1 ? std::floor(room) : room;
        const QPoint origin = (QRectF(rect()).center() - all.center() * zoom).toPoint();
        painter.setTransform(QTransform::fromTranslate(origin.x(), origin.y()).scale(zoom, zoom));
        painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1);
        paintText(painter, m_document.drawable(), m_document.inks(),
                  {{{glyph, {glyph->xOffset, glyph->yOffset}}}, all});
        painter.setPen(QPen(theme::kAccent, 0));
        painter.drawRect(box);

        painter.resetTransform();
        painter.setFont(theme::smallFont());
        const auto across = [&](float y, const QColor& colour) {
            painter.setPen(colour);
            painter.drawLine(QPointF(0, origin.y() + y * zoom), QPointF(width(), origin.y() + y * zoom));
        };
        across(0, theme::kFaint);
        across(font.lineHeight, theme::kFaint);
        across(font.base, theme::kGood);
        painter.drawText(QPointF(5, origin.y() + font.base * zoom - 4), tr("baseline"));
        painter.setPen(theme::kPlayhead);
        const double next = origin.x() + glyph->xAdvance * zoom;
        painter.drawLine(origin.x(), 0, origin.x(), height());
        painter.drawLine(QPointF(next, 0), QPointF(next, height()));
        painter.drawText(QPointF(next + 5, origin.y() + 14), tr("advance"));
    }

private:
    FontDocument& m_document;
};

} // namespace

GlyphPanel::GlyphPanel(FontDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_character(new QLineEdit), m_gesture(document.newGesture()) {
    m_character->setAccessibleName(tr("Character"));
    m_character->setToolTip(tr("One character, a code such as U+1F600, or -1 for the fallback glyph"));
    QToolButton* trim = theme::iconButton("scan", tr("Trim the box to its ink"));
    QToolButton* remove = theme::iconButton("trash", tr("Delete the glyph"));
    auto* tools = new QWidget;
    auto* toolRow = new QHBoxLayout(tools);
    toolRow->setContentsMargins({});
    toolRow->addStretch();
    toolRow->addWidget(trim);
    toolRow->addWidget(remove);
    auto* page = new QSpinBox;
    page->setAccessibleName(tr("Page of the glyph"));
    page->setPrefix(tr("page "));
    page->setKeyboardTracking(false);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(theme::kGap, theme::kGap, theme::kGap, theme::kGap);
    grid->setSpacing(theme::kGap - 2);
    grid->addWidget(new GlyphOnLine(document), 0, 0, 1, 3);
    const auto row = [&](const QString& label, QWidget* first, QWidget* second) {
        const int next = grid->rowCount();
        grid->addWidget(theme::plainLabel(label, "label"), next, 0);
        for (const auto& [column, field] : {std::pair(1, first), std::pair(2, second)}) {
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(field, next, column);
            grid->setColumnStretch(column, 1);
        }
    };
    row(tr("Character"), m_character, tools);
    row(tr("Box corner"), glyphField(tr("Box X"), &Glyph::x, -kLargest),
        glyphField(tr("Box Y"), &Glyph::y, -kLargest));
    row(tr("Box size"), glyphField(tr("Width"), &Glyph::width, 0),
        glyphField(tr("Height"), &Glyph::height, 0));
    row(tr("Offset"), glyphField(tr("Offset X"), &Glyph::xOffset, -kLargest),
        glyphField(tr("Offset Y"), &Glyph::yOffset, -kLargest));
    row(tr("Advance"), glyphField(tr("Advance"), &Glyph::xAdvance, -kLargest), page);
    row(tr("Line, base"), lineField(tr("Line height"), &Font::lineHeight),
        lineField(tr("Base"), &Font::base));

    m_refreshers.emplace_back([=, this] {
        const Glyph* glyph = m_document.selected();
        const QSignalBlocker quiet(page);
        const int current = glyph != nullptr ? glyph->page : 0;
        page->setRange(std::min(0, current),
                       std::max(current, static_cast<int>(m_document.atlas().pages.size()) - 1));
        page->setValue(current);
        m_character->setText(glyph != nullptr ? characterText(glyph->code) : QString());
        for (QWidget* control : std::initializer_list<QWidget*>{m_character, tools, page}) {
            control->setEnabled(glyph != nullptr);
        }
    });
    connect(page, &QSpinBox::valueChanged, this, [this](int value) {
        m_document.editSelected(tr("Change page"), [&](Glyph& glyph) { glyph.page = value; });
    });
    connect(m_character, &QLineEdit::editingFinished, this, [this] {
        if (const auto code = parseCharacter(m_character->text())) {
            m_document.recodeSelected(*code);
        } else {
            emit m_document.refused(tr("Type one character, or a code such as U+0041."));
        }
        refresh();
    });
    connect(trim, &QToolButton::clicked, this, [this] {
        m_document.editSelected(tr("Trim to ink"), [&](Glyph& glyph) {
            trimToInk(m_document.atlas(), m_document.inks(), glyph);
        });
    });
    connect(remove, &QToolButton::clicked, &document, &FontDocument::removeSelected);
    connect(&document, &FontDocument::changed, this, &GlyphPanel::refresh);
    connect(&document, &FontDocument::selectionChanged, this, &GlyphPanel::refresh);
    connect(&document, &FontDocument::selectionChanged, this,
            [this] { m_gesture = m_document.newGesture(); });
}

void GlyphPanel::focusCharacter() {
    m_character->setFocus();
    m_character->selectAll();
}

QDoubleSpinBox* GlyphPanel::glyphField(const QString& name, float Glyph::* metric, double min) {
    QDoubleSpinBox* box = pixelBox(name, min, kLargest);
    const auto differs = [=, this] { // The box rounds what it shows, which is no edit.
        return m_document.selected() != nullptr &&
               std::abs(m_document.selected()->*metric - box->value()) > 0.00051;
    };
    connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
        if (differs()) {
            m_document.editSelected(name, [&](Glyph& glyph) { glyph.*metric = value; }, m_gesture);
        }
    });
    connect(box, &QDoubleSpinBox::editingFinished, this, [this] { m_gesture = m_document.newGesture(); });
    m_refreshers.emplace_back([=, this] {
        const QSignalBlocker quiet(box);
        box->setEnabled(m_document.selected() != nullptr);
        box->setValue(m_document.selected() != nullptr ? m_document.selected()->*metric : 0);
    });
    return box;
}

QDoubleSpinBox* GlyphPanel::lineField(const QString& name, float Font::* metric) {
    QDoubleSpinBox* box = pixelBox(name, 1, kLargest);
    connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
        m_document.edit(name, [&](Atlas& atlas) { atlas.descriptor.font.*metric = value; });
    });
    m_refreshers.emplace_back([=, this] {
        const QSignalBlocker quiet(box);
        box->setValue(m_document.font().*metric);
    });
    return box;
}

void GlyphPanel::refresh() {
    for (const auto& refresher : m_refreshers) {
        refresher();
    }
    update();
}

} // namespace feelsmith
