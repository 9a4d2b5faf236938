#include "feelsmith/widgets/fonts/maker_dialog.h"

#include "feelsmith/assets/asset_paths.h"
#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/formats/fonts/additions.h"
#include "feelsmith/formats/fonts/atlas_maker.h"
#include "feelsmith/formats/fonts/character_sets.h"
#include "feelsmith/formats/fonts/specimen.h"
#include "feelsmith/formats/fonts/style_needs.h"
#include "feelsmith/schema/problem.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/fonts/backdrop.h"
#include "feelsmith/widgets/fonts/font_controls.h"
#include "feelsmith/widgets/fonts/recipe_form.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QImageReader>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

namespace feelsmith {
namespace {

/// Up to 120 of the font's characters, from all through it, in a block about twice as wide as high.
std::string sampleOf(const Font& font) {
    std::vector<char32_t> codes;
    for (const Glyph& glyph : font.glyphs) {
        if (glyph.width > 0) {
            codes.push_back(glyph.code);
        }
    }
    const std::size_t count = std::min<std::size_t>(codes.size(), 120);
    const auto columns =
        static_cast<std::size_t>(std::max(10.0, std::ceil(std::sqrt(3.5 * static_cast<double>(count)))));
    std::string text;
    for (std::size_t index = 0; index < count; ++index) {
        text += (index > 0 && index % columns == 0 ? "\n" : "") +
                characterOf(codes[index * codes.size() / count]);
    }
    return text;
}

} // namespace

/// A picture as large as fits, with boxes over it.
class MakerDialog::Picture : public QWidget {
public:
    explicit Picture(const QString& name) {
        setAccessibleName(name);
        setMinimumSize(480, 150);
    }

    void show(const QImage& image, QList<QRectF> boxes = {}) {
        m_image = image;
        m_boxes = std::move(boxes);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme::kCanvas);
        if (m_image.isNull()) {
            return;
        }
        const double room =
            std::min((width() - 24.0) / m_image.width(), (height() - 24.0) / m_image.height());
        const double zoom = room >= 1 ? std::floor(room) : room; // Whole steps keep pixels square.
        const QImage shown = m_image.scaled((m_image.size() * zoom).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                            zoom < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
        const QPoint corner = rect().center() - shown.rect().center();
        paintBackdrop(painter, m_boxes.isEmpty() ? rect() : shown.rect().translated(corner),
                      Backdrop::Checks);
        painter.drawImage(corner, shown);
        painter.setTransform(QTransform::fromTranslate(corner.x(), corner.y()).scale(zoom, zoom));
        painter.setPen(QPen(theme::faded(theme::kPlayhead, 0.45 * std::min(2 * zoom, 1.0)), 0));
        painter.drawRects(m_boxes);
    }

private:
    QImage m_image;
    QList<QRectF> m_boxes;
};

MakerDialog::MakerDialog(const QString& file, const QString& needed, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("New font from %1").arg(QFileInfo(file).fileName()));
    if (!isTypefaceFile(file)) {
        layOut(gridForm(file), tr("Create"));
        return;
    }
    AtlasRecipe recipe{
        .typeface = file, .bottom = QColor(Qt::white).darker(120), .outline = 3, .shadow = {0, 3}};
    recipe.characters = unionOf(recipe.characters, needed);
    auto* form = new RecipeForm(recipe, needed);
    connect(form, &RecipeForm::changed, this, &MakerDialog::remakeSoon);
    m_make = [form](const Progress& progress) { return makeAtlas(form->recipe(), progress); };
    layOut(form, tr("Create"));
}

MakerDialog::MakerDialog(const Atlas& atlas, const QString& needed, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Remake the font"));
    auto* form = new RecipeForm(recipeOf(atlas).value_or(AtlasRecipe()), needed);
    connect(form, &RecipeForm::changed, this, &MakerDialog::remakeSoon);
    m_make = [form, atlas](const Progress& progress) { return remade(atlas, form->recipe(), progress); };
    layOut(form, tr("Remake"));
}

void MakerDialog::layOut(QWidget* form, const QString& verb) {
    m_sample = new Picture(tr("Sample"));
    m_page = new Picture(tr("First page"));
    m_status = theme::plainLabel({}, "hint");
    m_status->setAccessibleName(tr("Status"));
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    form->setFixedWidth(400);
    auto* pictures = new QVBoxLayout;
    pictures->setSpacing(theme::kGap);
    pictures->addWidget(m_sample, 5);
    pictures->addWidget(m_page, 4);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_status, 1);
    footer->addWidget(buttons);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(QMargins() + 2 * theme::kGap);
    grid->setSpacing(2 * theme::kGap);
    grid->addWidget(form, 0, 0, Qt::AlignTop);
    grid->addLayout(pictures, 0, 1);
    grid->addLayout(footer, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    resize(1080, 620);
    form->setFocus();

    m_delay.setSingleShot(true);
    m_delay.setInterval(80);
    connect(&m_delay, &QTimer::timeout, this, &MakerDialog::remake);
    connect(buttons, &QDialogButtonBox::accepted, this, &MakerDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &MakerDialog::reject);
    remake();
}

void MakerDialog::accept() {
    if (m_isCurrent || remake()) {
        QDialog::accept();
    }
}

QWidget* MakerDialog::gridForm(const QString& file) {
    const QSize picture = QImageReader(file).size();
    const bool strip = picture.width() > 3 * picture.height(); // Most likely one row of digits.
    QPlainTextEdit* characters = charactersField("0123456789");
    characters->setToolTip(tr("One for each cell, from left to right. A new line goes to the next row."));
    auto* width = new PixelBox(tr("Cell width"), 1, 4096, strip ? picture.width() / 10 : 16);
    auto* height = new PixelBox(tr("Cell height"), 1, 4096, strip ? picture.height() : 16);
    auto* cell = new QHBoxLayout;
    cell->addWidget(width, 1);
    cell->addWidget(height, 1);
    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    rows->setContentsMargins({});
    rows->addRow(theme::plainLabel(tr("Cell size"), "label"), cell);
    rows->addRow(theme::plainLabel(tr("Characters"), "label"), characters);
    const auto take = [=, this] {
        m_make = [file, size = QSizeF(width->value(), height->value()).toSize(),
                  text = characters->toPlainText()](const Progress&) {
            return makeGridFont(file, size, text);
        };
        remakeSoon();
    };
    connect(width, &QDoubleSpinBox::valueChanged, this, take);
    connect(height, &QDoubleSpinBox::valueChanged, this, take);
    connect(characters, &QPlainTextEdit::textChanged, this, take);
    take();
    return form;
}

void MakerDialog::remakeSoon() {
    m_isCurrent = false;
    m_delay.start();
}

bool MakerDialog::remake() {
    m_delay.stop();
    QImage sample;
    QList<QRectF> boxes;
    const auto tell = [this](const QString& text, const QColor& colour) {
        m_status->setText(text);
        m_status->setToolTip(theme::plainTip(text));
        m_status->setStyleSheet("QLabel { color: " + colour.name() + " }");
    };
    try {
        waitFor(this, tr("Drawing the glyphs"),
                [&](const Progress& progress) { m_atlas = m_make(progress); });
        const Font& font = m_atlas.descriptor.font;
        sample = renderSpecimen(m_atlas, sampleOf(font));
        for (const Glyph& glyph : font.glyphs) {
            if (glyph.page == 0) {
                boxes << boxOf(glyph);
            }
        }
        QString facts =
            tr("%1 glyphs on %2 of %3 × %4 px")
                .arg(font.glyphs.size())
                .arg(font.pages.size() == 1 ? tr("a page") : tr("%1 pages").arg(font.pages.size()))
                .arg(font.pageWidth)
                .arg(font.pageHeight);
        const std::vector<std::string>& remarks = m_atlas.descriptor.remarks;
        facts += remarks.empty() ? QString() : "  ·  " + QString::fromStdString(remarks.front());
        facts += remarks.size() > 1 ? tr(", nor %1 more").arg(remarks.size() - 1) : QString();
        tell(facts, remarks.empty() ? theme::kFaint : theme::kWarning);
    } catch (const Refusal& refusal) {
        tell(QString::fromUtf8(refusal.what()), theme::kError);
    } catch (const Cancelled&) {
        tell(tr("Stopped. Change a setting to draw again."), theme::kFaint);
    }
    m_isCurrent = !sample.isNull();
    m_sample->show(sample);
    m_page->show(m_isCurrent ? drawablePage(m_atlas, 0) : QImage(), boxes);
    m_create->setEnabled(m_isCurrent);
    m_create->setDefault(m_isCurrent);
    return m_isCurrent;
}

QString makeFontFile(const QString& typeface, const Preset& preset, const QString& folder, QWidget* parent) {
    MakerDialog maker(typeface, charactersNeededBy(preset), parent);
    const QDir start(folder.isEmpty() || isShipped(folder + "/") ? QDir::homePath() : folder);
    while (maker.exec() == QDialog::Accepted) { // Backing out of the save keeps the settings.
        QString path =
            askWhereToSave(parent, QObject::tr("Save the atlas"),
                           start.filePath(QFileInfo(typeface).completeBaseName() + ".fnt"), "fnt", true);
        if (!path.isEmpty() && attempt(parent, QObject::tr("The atlas was not saved"), [&] {
                Writes writes = planAtlasSave(maker.atlas(), path, true);
                if (QFileInfo::exists(path)) {
                    writes.object(path, QObject::tr("is another font"));
                }
                askToReplace(parent, writes);
                writes.commit();
            })) {
            return path;
        }
    }
    return {};
}

} // namespace feelsmith
