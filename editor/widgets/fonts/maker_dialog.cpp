#include "feelsmith/widgets/fonts/maker_dialog.h"

#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/formats/fonts/atlas_maker.h"
#include "feelsmith/formats/fonts/specimen.h"
#include "feelsmith/schema/problem.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/fonts/backdrop.h"
#include "feelsmith/widgets/fonts/font_controls.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QImageReader>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

namespace feelsmith {
namespace {

constexpr QSize kPreviewSize(520, 340);

QPlainTextEdit* charactersField(const QString& text) {
    auto* field = new QPlainTextEdit(text);
    field->setAccessibleName(QObject::tr("Characters"));
    field->setTabChangesFocus(true);
    field->setWordWrapMode(QTextOption::WrapAnywhere);
    field->setFixedHeight(3 * theme::kRow);
    return field;
}

QColor colourOf(const QPushButton* button) {
    return button->property("colour").value<QColor>();
}

/// The first of the font's characters, twelve to a line.
std::string sampleOf(const Font& font) {
    std::string text;
    for (std::size_t index = 0; index < std::min<std::size_t>(font.glyphs.size(), 96); ++index) {
        text += (index > 0 && index % 12 == 0 ? "\n" : "") + characterOf(font.glyphs[index].code);
    }
    return text;
}

} // namespace

MakerDialog::MakerDialog(const QString& file, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_preview(new QLabel),
      m_status(theme::plainLabel({}, "hint")) {
    setWindowTitle(tr("New font from %1").arg(QFileInfo(file).fileName()));
    m_delay.setSingleShot(true);
    m_delay.setInterval(80);
    isTypeface(file) ? addTypefaceFields(file) : addGridFields(file);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    m_create->setDefault(true);
    m_preview->setFixedSize(kPreviewSize);
    m_status->setWordWrap(true);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(2 * theme::kGap);
    m_form->setSpacing(theme::kGap);
    grid->addLayout(m_form, 0, 0);
    grid->addWidget(m_preview, 0, 1, Qt::AlignTop);
    grid->addWidget(m_status, 1, 0);
    grid->addWidget(buttons, 1, 1);

    const auto later = [this] { m_delay.start(); };
    for (const auto* box : findChildren<QDoubleSpinBox*>()) {
        connect(box, &QDoubleSpinBox::valueChanged, this, later);
    }
    for (const auto* box : findChildren<QCheckBox*>()) {
        connect(box, &QCheckBox::toggled, this, later);
    }
    connect(findChild<QPlainTextEdit*>(), &QPlainTextEdit::textChanged, this, later);
    connect(&m_delay, &QTimer::timeout, this, &MakerDialog::remake);
    connect(buttons, &QDialogButtonBox::accepted, this, &MakerDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &MakerDialog::reject);
    remake();
}

bool MakerDialog::isTypeface(const QString& file) {
    return QStringList{"ttf", "otf", "woff", "woff2"}.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
}

void MakerDialog::accept() {
    if (remake()) {
        QDialog::accept();
    }
}

void MakerDialog::addTypefaceFields(const QString& file) {
    const AtlasRecipe usual;
    QPlainTextEdit* characters = charactersField(usual.characters);
    QDoubleSpinBox* size = pixelBox(tr("Size"), 4, 512, usual.size);
    QDoubleSpinBox* outline = pixelBox(tr("Outline"), 0, 64, 3);
    QDoubleSpinBox* shadowX = pixelBox(tr("Shadow X"), -64, 64, 0);
    QDoubleSpinBox* shadowY = pixelBox(tr("Shadow Y"), -64, 64, 3);
    QPushButton* top = colourButton(tr("Top"), usual.top);
    QPushButton* bottom = colourButton(tr("Bottom"), usual.bottom.darker(120));
    QPushButton* outlineColour = colourButton(tr("Colour"), usual.outlineColour);
    QPushButton* shadowColour = colourButton(tr("Colour"), usual.shadowColour);
    auto* hard = new QCheckBox(tr("Hard edges, for pixel art"));
    auto* capitals = new QCheckBox(tr("Draw small letters as capitals"));
    auto* even = new QCheckBox(tr("Digits of equal advance"));
    even->setChecked(true);
    m_form->addRow(tr("Characters"), characters);
    m_form->addRow(tr("Size"), size);
    addPair(tr("Fill"), top, bottom);
    addPair(tr("Outline"), outline, outlineColour);
    addPair(tr("Shadow"), shadowX, shadowY);
    for (QWidget* field : std::initializer_list<QWidget*>{shadowColour, hard, capitals, even}) {
        m_form->addRow(QString(), field);
    }
    m_make = [=, this] {
        const AtlasRecipe recipe{file,
                                 characters->toPlainText(),
                                 qRound(size->value()),
                                 colourOf(top),
                                 colourOf(bottom),
                                 outline->value(),
                                 colourOf(outlineColour),
                                 QPointF(shadowX->value(), shadowY->value()).toPoint(),
                                 colourOf(shadowColour),
                                 !hard->isChecked(),
                                 capitals->isChecked(),
                                 even->isChecked()};
        Atlas atlas;
        waitFor(this, tr("Drawing the glyphs"),
                [&](const Progress& progress) { atlas = makeAtlas(recipe, progress); });
        return atlas;
    };
}

void MakerDialog::addGridFields(const QString& file) {
    const QSize picture = QImageReader(file).size();
    const bool strip = picture.width() > 3 * picture.height(); // Most likely one row of digits.
    QPlainTextEdit* characters = charactersField("0123456789");
    characters->setToolTip(tr("One for each cell, from left to right. A new line goes to the next row."));
    QDoubleSpinBox* width = pixelBox(tr("Cell width"), 1, 4096, strip ? picture.width() / 10 : 16);
    QDoubleSpinBox* height = pixelBox(tr("Cell height"), 1, 4096, strip ? picture.height() : 16);
    addPair(tr("Cell size"), width, height);
    m_form->addRow(tr("Characters"), characters);
    m_make = [=] {
        return makeGridFont(file, QSizeF(width->value(), height->value()).toSize(),
                            characters->toPlainText());
    };
}

QPushButton* MakerDialog::colourButton(const QString& name, const QColor& colour) {
    auto* button = new QPushButton(name);
    button->setAutoDefault(false);
    const auto show = [button](const QColor& chosen) {
        QPixmap swatch(theme::kIconSize, theme::kIconSize);
        swatch.fill(chosen);
        button->setIcon(swatch);
        button->setProperty("colour", chosen);
    };
    show(colour);
    connect(button, &QPushButton::clicked, this, [=, this] {
        if (const QColor chosen =
                QColorDialog::getColor(colourOf(button), this, name, QColorDialog::ShowAlphaChannel);
            chosen.isValid()) {
            show(chosen);
            m_delay.start();
        }
    });
    return button;
}

void MakerDialog::addPair(const QString& label, QWidget* first, QWidget* second) {
    auto* pair = new QHBoxLayout;
    pair->addWidget(first, 1);
    pair->addWidget(second, 1);
    m_form->addRow(label, pair);
}

bool MakerDialog::remake() {
    m_delay.stop();
    QPixmap picture(kPreviewSize);
    QPainter painter(&picture);
    paintBackdrop(painter, picture.rect(), Backdrop::Checks);
    bool made = false;
    try {
        m_atlas = m_make();
        const Font& font = m_atlas.descriptor.font;
        QImage sample = renderSpecimen(m_atlas, sampleOf(font));
        const QSize room = sample.size().scaled(kPreviewSize - QSize(24, 24), Qt::KeepAspectRatio);
        const int steps = room.width() / sample.width(); // Whole steps keep pixels square.
        sample = room.width() < sample.width()
                     ? sample.scaled(room, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                     : sample.scaled(sample.size() * steps);
        painter.drawImage(picture.rect().center() - sample.rect().center(), sample);
        const std::vector<std::string>& remarks = m_atlas.descriptor.remarks;
        m_status->setText(!remarks.empty() ? QString::fromStdString(remarks.front())
                                           : tr("%1 glyphs, on %2 × %3 px")
                                                 .arg(font.glyphs.size())
                                                 .arg(font.pageWidth)
                                                 .arg(font.pageHeight));
        made = true;
    } catch (const Refusal& refusal) {
        m_status->setText(QString::fromStdString(refusal.problems().front().message));
    } catch (const Cancelled&) {
        m_status->setText(tr("Stopped. Change a setting to draw again."));
    }
    painter.end();
    m_preview->setPixmap(picture);
    m_create->setEnabled(made);
    return made;
}

} // namespace feelsmith
