#include "feelsmith/widgets/fonts/recipe_form.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/character_sets.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/fonts/font_controls.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace feelsmith {
namespace {

QPushButton* plainButton(const QString& text, const QString& name) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setAutoDefault(false);
    button->setProperty("role", "field");
    return button;
}

QIcon swatchOf(const QColor& colour) {
    QPixmap swatch(2 * (theme::kIconSize + 4), 2 * theme::kIconSize);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::kFaint, 2));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRect(1, 1, 2 * theme::kIconSize - 2, 2 * theme::kIconSize - 2), 7, 7);
    painter.end();
    return swatch;
}

} // namespace

QPlainTextEdit* charactersField(const QString& text) {
    auto* field = new QPlainTextEdit(text);
    field->setAccessibleName(QObject::tr("Characters"));
    field->setTabChangesFocus(true);
    field->setWordWrapMode(QTextOption::WrapAnywhere);
    field->setFixedHeight(3 * theme::kRow);
    return field;
}

template <class Number>
QWidget* RecipeForm::numberField(const QString& name, const QString& caption, double min, double max,
                                 Number& value) {
    auto* box = new PixelBox(name, min, max, value);
    box->setDecimals(std::is_integral_v<Number> ? 0 : 2);
    box->setPrefix(caption.isEmpty() ? caption : caption + "  ");
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, &value](double typed) {
        value = static_cast<Number>(typed);
        emit changed();
    });
    return box;
}

RecipeForm::RecipeForm(AtlasRecipe recipe, const QString& needed)
    : m_recipe(std::move(recipe)), m_form(new QFormLayout(this)) {
    m_form->setContentsMargins({});
    m_form->setHorizontalSpacing(2 * theme::kGap);
    m_form->setVerticalSpacing(theme::kGap - 2);
    addRow(tr("Typeface"), {fileField(tr("Typeface"), typefaceFilter(), {}, m_recipe.typeface)});
    addRow(tr("Fallback"), {fileField(tr("Fallback typeface"), typefaceFilter(),
                                      tr("For characters that it lacks…"), m_recipe.fallback)});
    addCharacters(needed);
    addSpace();
    addRow(tr("Size"), {numberField(tr("Size"), {}, 4, 512, m_recipe.size), new QWidget});
    addRow(tr("Space"), {numberField(tr("Letter spacing"), tr("Letters"), -64, 64, m_recipe.spacing),
                         numberField(tr("Padding"), tr("Padding"), 0, 64, m_recipe.padding)});
    addSpace();
    const std::array colours{colourField(tr("Top colour"), tr("Top"), m_recipe.top),
                             colourField(tr("Bottom colour"), tr("Bottom"), m_recipe.bottom)};
    addRow(tr("Fill"), {colours[0], colours[1]});
    addRow({}, {fileField(tr("Picture fill"), pictureFilter(), tr("Or a picture…"), m_recipe.fill)});
    addRow(tr("Outline"), {numberField(tr("Outline"), {}, 0, 64, m_recipe.outline),
                           colourField(tr("Outline colour"), tr("Colour"), m_recipe.outlineColour)});
    addRow(tr("Shadow"), {numberField(tr("Shadow X"), tr("Right"), -64, 64, m_recipe.shadow.rx()),
                          numberField(tr("Shadow Y"), tr("Down"), -64, 64, m_recipe.shadow.ry())});
    addRow({}, {numberField(tr("Shadow softness"), tr("Softness"), 0, 64, m_recipe.softness),
                colourField(tr("Shadow colour"), tr("Colour"), m_recipe.shadowColour)});
    addSpace();
    addRow({}, {flagField(tr("Hard edges, for pixel art"), m_recipe.smooth, true)});
    addRow({}, {flagField(tr("Draw small letters as capitals"), m_recipe.capitals)});
    addRow({}, {flagField(tr("Digits of equal advance"), m_recipe.evenDigits)});
    const auto dimColours = [this, colours] {
        for (QWidget* colour : colours) {
            colour->setEnabled(m_recipe.fill.isEmpty());
        }
    };
    connect(this, &RecipeForm::changed, this, dimColours);
    dimColours();
}

void RecipeForm::addCharacters(const QString& needed) {
    QPlainTextEdit* field = charactersField(m_recipe.characters);
    connect(field, &QPlainTextEdit::textChanged, this, [this, field] {
        m_recipe.characters = field->toPlainText();
        emit changed();
    });
    // By the cursor, so that it can be undone.
    const auto add = [field](const QString& more) {
        const QString present = field->toPlainText();
        field->moveCursor(QTextCursor::End);
        field->insertPlainText(unionOf(present, more).mid(present.size()));
    };
    QPushButton* sets = plainButton(tr("A character set"), tr("Add a character set"));
    auto* menu = new QMenu(sets);
    for (const CharacterSet& set : characterSets()) {
        menu->addAction(set.name, this, [add, characters = set.characters] { add(characters); });
    }
    connect(sets, &QPushButton::clicked, menu,
            [=] { menu->popup(sets->mapToGlobal(sets->rect().bottomLeft())); });
    QPushButton* preset = plainButton(tr("This preset's"), tr("Add the characters that this preset needs"));
    preset->setEnabled(!needed.isEmpty());
    connect(preset, &QPushButton::clicked, this, [=] { add(needed); });
    for (QPushButton* button : {sets, preset}) {
        button->setIcon(theme::icon("plus"));
    }
    addRow(tr("Characters"), {field});
    addRow({}, {sets, preset});
    setFocusProxy(field);
}

void RecipeForm::addRow(const QString& label, std::initializer_list<QWidget*> fields) {
    auto* row = new QHBoxLayout;
    row->setSpacing(theme::kGap - 2);
    for (QWidget* field : fields) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(field, 1);
    }
    QLabel* caption = theme::plainLabel(label, "label");
    caption->setFixedHeight(label.isEmpty() ? 0 : theme::kRow);
    m_form->addRow(caption, row);
}

void RecipeForm::addSpace() {
    m_form->addItem(new QSpacerItem(0, theme::kGap / 2, QSizePolicy::Minimum, QSizePolicy::Fixed));
}

QWidget* RecipeForm::colourField(const QString& name, const QString& caption, QColor& colour) {
    QPushButton* button = plainButton(caption, name);
    button->setIconSize({theme::kIconSize + 4, theme::kIconSize});
    button->setIcon(swatchOf(colour));
    connect(button, &QPushButton::clicked, this, [=, this, &colour] {
        if (const QColor chosen = QColorDialog::getColor(colour, this, name, QColorDialog::ShowAlphaChannel);
            chosen.isValid()) {
            button->setIcon(swatchOf(colour = chosen));
            emit changed();
        }
    });
    return button;
}

QWidget* RecipeForm::flagField(const QString& name, bool& flag, bool inverted) {
    auto* box = new QCheckBox(name);
    box->setChecked(flag != inverted);
    connect(box, &QCheckBox::toggled, this, [this, &flag, inverted](bool on) {
        flag = on != inverted;
        emit changed();
    });
    return box;
}

QWidget* RecipeForm::fileField(const QString& name, const QString& filter, const QString& whenEmpty,
                               QString& file) {
    auto* field = new QWidget;
    QPushButton* choose = plainButton({}, name);
    QToolButton* clear = theme::iconButton("x", tr("No %1").arg(name.toLower()));
    choose->setIcon(theme::icon("folder-open"));
    choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins({});
    row->setSpacing(theme::kGap / 2);
    row->addWidget(choose, 1);
    row->addWidget(clear);
    const auto take = [=, this, &file](const QString& chosen) {
        file = chosen;
        choose->setText(file.isEmpty() ? whenEmpty : theme::plainCaption(QFileInfo(file).fileName()));
        choose->setStyleSheet(file.isEmpty() ? "QPushButton { color: " + theme::kFaint.name() + " }"
                                             : QString());
        clear->setVisible(!file.isEmpty() && !whenEmpty.isEmpty());
        emit changed();
    };
    take(QString(file));
    connect(clear, &QToolButton::clicked, this, [take] { take({}); });
    connect(choose, &QPushButton::clicked, this, [=, this, &file] {
        if (const QString chosen = QFileDialog::getOpenFileName(
                this, name, folderOf(file.isEmpty() ? m_recipe.typeface : file), filter);
            !chosen.isEmpty()) {
            take(chosen);
        }
    });
    return field;
}

} // namespace feelsmith
