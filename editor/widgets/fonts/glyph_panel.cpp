#include "feelsmith/widgets/fonts/glyph_panel.h"

#include "feelsmith/formats/fonts/fixes.h"
#include "feelsmith/formats/fonts/specimen.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/fonts/backdrop.h"
#include "feelsmith/widgets/fonts/font_controls.h"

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
        paintCompany(painter, *glyph, origin.x() / zoom);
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
    /// The other selected glyphs, fainter, on either side as far as `room`.
    void paintCompany(QPainter& painter, const Glyph& leader, double room) const {
        const std::vector<int> all = m_document.allSelected();
        const auto lead = std::ranges::find(all, m_document.selection()) - all.begin();
        SetText company;
        for (const int way : {-1, 1}) {
            float pen = way > 0 ? leader.xAdvance : 0;
            for (auto at = lead + way;
                 at >= 0 && at < std::ssize(all) && std::abs(pen) < room + leader.xAdvance; at += way) {
                const Glyph* glyph =
                    m_document.drawable().descriptor.font.find(m_document.font().glyphs[all[at]].code);
                const float start = std::min(pen, pen + way * glyph->xAdvance);
                company.glyphs.push_back({glyph, {start + glyph->xOffset, glyph->yOffset}});
                pen += way * glyph->xAdvance;
            }
        }
        painter.setOpacity(0.55);
        paintText(painter, m_document.drawable(), m_document.inks(), company);
        painter.setOpacity(1);
    }

    FontDocument& m_document;
};

/// One metric of all selected glyphs. A typed number is given to each, and a step moves each from where it
/// is.
class MetricBox : public PixelBox {
public:
    MetricBox(const QString& name, double min, std::function<void(double, bool isStep)> edit)
        : PixelBox(name, min, kLargest), m_min(min), m_edit(std::move(edit)) {
        connect(this, &QDoubleSpinBox::valueChanged, this, [this](double value) {
            if (value >= m_min) {
                m_edit(value, false);
            }
        });
    }

    /// Nothing where the glyphs differ.
    void display(std::optional<double> value) {
        const QSignalBlocker quiet(this);
        setMinimum(value ? m_min : m_min - 1);
        setSpecialValueText(value ? QString() : tr("Mixed"));
        setValue(value.value_or(minimum()));
    }
    void stepBy(int steps) override {
        interpretText();
        m_edit(steps, true);
    }

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

private:
    double m_min;
    std::function<void(double, bool)> m_edit;
};

} // namespace

GlyphPanel::GlyphPanel(FontDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_character(new QLineEdit), m_gesture(document.newGesture()) {
    m_character->setAccessibleName(tr("Character"));
    m_character->setToolTip(tr("One character, a code such as U+1F600, or -1 for the fallback glyph"));
    QToolButton* trim = theme::iconButton("scan", tr("Trim to ink"));
    QToolButton* remove = theme::iconButton("trash", tr("Delete"));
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
        const std::size_t count = m_document.allSelected().size();
        m_character->setText(count > 1          ? tr("%1 glyphs").arg(count)
                             : glyph != nullptr ? characterText(glyph->code)
                                                : QString());
        m_character->setReadOnly(count > 1);
        for (QWidget* control : std::initializer_list<QWidget*>{m_character, tools, page}) {
            control->setEnabled(glyph != nullptr);
        }
    });
    connect(page, &QSpinBox::valueChanged, this, [this](int value) {
        m_document.editSelected(tr("Change page"), [&](Glyph& glyph) { glyph.page = value; });
    });
    connect(m_character, &QLineEdit::editingFinished, this, [this] {
        if (m_character->isReadOnly()) {
            return;
        }
        if (const auto code = parseCharacter(m_character->text())) {
            m_document.recodeSelected(*code);
        } else {
            emit m_document.noticed(tr("Type one character, or a code such as U+0041."));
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
    constexpr double kShown = 0.00051; // The box rounds what it shows, which is no edit.
    auto* box = new MetricBox(name, min, [=, this](double value, bool isStep) {
        m_document.editSelected(
            name,
            [&](Glyph& glyph) {
                const double wanted = std::clamp(isStep ? glyph.*metric + value : value, min, kLargest);
                glyph.*metric = std::abs(glyph.*metric - wanted) > kShown ? wanted : glyph.*metric;
            },
            m_gesture);
    });
    connect(box, &QDoubleSpinBox::editingFinished, this, [this] { m_gesture = m_document.newGesture(); });
    m_refreshers.emplace_back([=, this] {
        const float leading = m_document.selected() != nullptr ? m_document.selected()->*metric : 0;
        const bool same = std::ranges::all_of(m_document.allSelected(), [&](int index) {
            return m_document.font().glyphs[index].*metric == leading;
        });
        box->setEnabled(m_document.selected() != nullptr);
        box->display(same ? std::optional(leading) : std::nullopt);
    });
    return box;
}

QDoubleSpinBox* GlyphPanel::lineField(const QString& name, float Font::* metric) {
    auto* box = new PixelBox(name, 1, kLargest);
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
