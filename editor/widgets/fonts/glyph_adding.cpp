#include "feelsmith/widgets/fonts/glyph_adding.h"

#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/additions.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/fonts/font_controls.h"
#include "feelsmith/widgets/fonts/font_document.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFrame>
#include <QLineEdit>
#include <QPushButton>

namespace feelsmith {
namespace {

/// A symbol that the style shows and the font lacks, or else a free one that is easy to type.
char32_t codeForIcon(const FontDocument& document) {
    std::u32string codes = document.neededCharacters().toStdU32String();
    std::erase_if(codes, [](char32_t code) {
        const QChar::Category kind = QChar::category(code);
        return kind != QChar::Symbol_Currency && kind != QChar::Symbol_Other &&
               kind != QChar::Other_PrivateUse;
    });
    for (const char32_t code : codes + U"$@#&*¢♥★◆●") {
        if (document.font().find(code) == nullptr) {
            return code;
        }
    }
    char32_t code = 0xE000; // Where Unicode leaves room for one's own.
    while (document.font().find(code) != nullptr) {
        ++code;
    }
    return code;
}

void chooseIcon(FontDocument& document, QWidget* parent) {
    const QString picture = QFileDialog::getOpenFileName(parent, QObject::tr("Add an icon"),
                                                         folderOf(document.atlas().path), pictureFilter());
    if (picture.isEmpty()) {
        return;
    }
    const char32_t code = codeForIcon(document);
    document.edit(QObject::tr("Add icon"), [&](Atlas& atlas) { addIcon(atlas, picture, code); });
    if (document.font().find(code) != nullptr) {
        document.selectCode(code);
        emit document.noticed(
            QObject::tr("The icon is the character %1. Type that in a text style's prefix or "
                        "suffix, or give it another character on the right.")
                .arg(characterText(code)));
    }
}

} // namespace

void drawCharacters(FontDocument& document, const QString& characters, QWidget* parent) {
    Atlas added = document.atlas();
    QString lacking;
    try {
        waitFor(parent, QObject::tr("Drawing the glyphs"),
                [&](const Progress& progress) { lacking = addCharacters(added, characters, progress); });
    } catch (const Refusal& refusal) {
        emit document.noticed(QString::fromUtf8(refusal.what()));
        return;
    } catch (const Cancelled&) {
        return;
    }
    document.edit(QObject::tr("Add characters"), [&](Atlas& atlas) { atlas = std::move(added); });
    std::vector<int> shown;
    for (const char32_t code : characters.toStdU32String()) {
        if (const int index = document.indexOf(code); index >= 0) {
            shown.push_back(index);
        }
    }
    if (!shown.empty()) {
        document.select(shown.front(), shown);
    }
    if (!lacking.isEmpty()) {
        emit document.noticed(
            QObject::tr("The typeface has no %1. Remake lets you choose a fallback typeface.")
                .arg(lacking.left(40)));
    }
}

QWidget* makeAddingRow(FontDocument& document) {
    auto* bar = new QFrame;
    bar->setProperty("role", "footer");
    auto* field = new QLineEdit;
    field->setAccessibleName(QObject::tr("Add characters"));
    field->setPlaceholderText(QObject::tr("Add characters"));
    field->setToolTip(QObject::tr("Type them and press Enter. They are drawn as the rest of the font was."));
    field->addAction(theme::icon("plus"), QLineEdit::LeadingPosition);
    auto* icon = new QPushButton(theme::icon("coins"), QObject::tr(" Add icon"));
    icon->setAccessibleName(QObject::tr("Add icon"));
    icon->setToolTip(QObject::tr("Make a picture a glyph, such as a coin to stand before a number"));
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(QMargins() + theme::kGap);
    row->setSpacing(theme::kGap - 2);
    row->addWidget(field, 1);
    row->addWidget(icon);
    QObject::connect(&document, &FontDocument::changed, field,
                     [field, &document] { field->setVisible(document.hasRecipe()); });
    QObject::connect(field, &QLineEdit::returnPressed, field, [field, &document] {
        const QString typed = field->text();
        const auto code = typed.startsWith("U+") ? parseCharacter(typed) : std::nullopt;
        field->clear();
        drawCharacters(document, code ? QString::fromStdString(characterOf(*code)) : typed, field->window());
    });
    QObject::connect(icon, &QPushButton::clicked, icon,
                     [icon, &document] { chooseIcon(document, icon->window()); });
    return bar;
}

} // namespace feelsmith
