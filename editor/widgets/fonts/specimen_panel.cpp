#include "feelsmith/widgets/fonts/specimen_panel.h"

#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/fonts/font_controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace feelsmith {
namespace {

enum Source { kLadder, kShortLadder, kTyped };

constexpr std::array kRungs{3120.0, 7.0, 48.0, 965.0, 1.5e7, 2.68e11, 4.09e12, 7.7e82};

} // namespace

SpecimenPanel::SpecimenPanel(FontDocument& document, QWidget* parent)
    : QWidget(parent), m_source(namedChoice(tr("What to show"),
                                            {tr("Numbers: 3.12a"), tr("Numbers: 3.12K"), tr("Typed text")})),
      m_text(new QLineEdit), m_style(namedChoice(tr("Text style"), {})),
      m_compare(theme::iconButton("columns-2", tr("Compare with another font"))),
      m_stages{new SpecimenStage(document), new SpecimenStage(m_other)} {
    m_text->setAccessibleName(tr("Specimen text"));
    m_text->setPlaceholderText(tr("Type any text"));
    m_text->setMaxLength(200);
    m_compare->setCheckable(true);
    auto* stages = new QWidget;
    auto* row = new QHBoxLayout(stages);
    row->setContentsMargins({});
    row->setSpacing(theme::kGap);
    for (SpecimenStage* stage : m_stages) {
        row->addWidget(stage, 1);
    }
    m_stages[1]->hide();
    setLayout(stripAbove(
        {m_source, m_text, theme::plainLabel(tr(" Flying as "), "label"), m_style, m_compare}, stages));

    connect(m_source, &QComboBox::currentIndexChanged, this, &SpecimenPanel::restage);
    connect(m_style, &QComboBox::currentIndexChanged, this, &SpecimenPanel::restage);
    connect(m_style, &QComboBox::currentIndexChanged, this, &SpecimenPanel::styleChanged);
    connect(m_text, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_source->setCurrentIndex(text.isEmpty() ? kLadder : kTyped);
        restage();
    });
    connect(m_compare, &QToolButton::clicked, this, [this](bool wanted) {
        m_compare->setChecked(false);
        m_stages[1]->hide();
        if (wanted) {
            emit comparisonWanted();
        }
    });
    connect(&m_frames, &QTimer::timeout, this, [this] {
        for (SpecimenStage* stage : m_stages) {
            stage->setTime(m_clock.elapsed() / 1000.0);
        }
    });
    m_frames.setTimerType(Qt::PreciseTimer);
    m_clock.start();
    restage();
}

void SpecimenPanel::setStyles(std::vector<TextStyle> styles) {
    const QString chosen = m_style->currentIndex() >= 0 ? m_style->currentText() : "damage";
    {
        const QSignalBlocker quiet(m_style);
        m_styles = std::move(styles);
        m_style->clear();
        for (const TextStyle& style : m_styles) {
            m_style->addItem(QString::fromStdString(style.name));
        }
        chooseStyle(chosen);
    }
    restage();
    emit styleChanged();
}

const TextStyle* SpecimenPanel::textStyle() const {
    return m_style->currentIndex() >= 0 ? &m_styles[m_style->currentIndex()] : nullptr;
}

void SpecimenPanel::chooseStyle(const QString& name) {
    if (const int index = m_style->findText(name); index >= 0) {
        m_style->setCurrentIndex(index);
    }
}

void SpecimenPanel::setBackdrop(Backdrop backdrop) {
    m_backdrop = backdrop;
    restage();
}

void SpecimenPanel::compareWith(const QString& path) {
    m_other.reset(waitForAtlas(this, path));
    m_compare->setChecked(true);
    m_stages[1]->show();
}

void SpecimenPanel::showEvent(QShowEvent* /*event*/) {
    m_frames.start(16);
}

void SpecimenPanel::hideEvent(QHideEvent* /*event*/) {
    m_frames.stop();
}

void SpecimenPanel::restage() {
    Specimen specimen{.areNumbers = m_source->currentIndex() != kTyped, .backdrop = m_backdrop};
    if (const TextStyle* style = textStyle()) {
        specimen.style = *style;
    }
    if (m_source->currentIndex() == kTyped) {
        specimen.texts = {m_text->text().toStdString()};
    } else {
        const NumberScheme scheme =
            m_source->currentIndex() == kLadder ? NumberScheme::Letters : NumberScheme::Short;
        for (const double rung : kRungs) {
            specimen.texts.emplace_back(formatNumber(rung, scheme).view());
        }
    }
    for (SpecimenStage* stage : m_stages) {
        stage->setSpecimen(specimen);
    }
}

} // namespace feelsmith
