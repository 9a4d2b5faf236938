#include "feelsmith/widgets/fonts/font_controls.h"

#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/formats/fonts/descriptor.h"
#include "feelsmith/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>

namespace feelsmith {

QComboBox* namedChoice(const QString& name, const QStringList& items) {
    auto* choice = new QComboBox;
    choice->addItems(items);
    choice->setToolTip(name);
    choice->setAccessibleName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return choice;
}

QString typefaceFilter() {
    return QObject::tr("Typefaces (*.ttf *.otf *.ttc *.woff *.woff2)");
}

QString pictureFilter() {
    return QObject::tr("Pictures (*.png *.tga *.jpg *.jpeg *.bmp)");
}

PixelBox::PixelBox(const QString& name, double min, double max, double value) {
    setLocale(QLocale::c());
    setDecimals(3);
    setRange(min, max);
    setValue(value);
    setSuffix(" px");
    setKeyboardTracking(false);
    setToolTip(name);
    setAccessibleName(name);
}

QLayout* stripAbove(std::initializer_list<QWidget*> controls, QWidget* below) {
    auto* strip = new QHBoxLayout;
    strip->setContentsMargins(theme::kGap, theme::kGap, theme::kGap, theme::kGap);
    strip->setSpacing(theme::kGap / 2);
    for (QWidget* control : controls) {
        control != nullptr ? strip->addWidget(control) : strip->addStretch();
    }
    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(strip);
    column->addWidget(below, 1);
    return column;
}

Atlas waitForAtlas(QWidget* parent, const QString& path) {
    Atlas atlas;
    waitFor(parent, QObject::tr("Opening the font"),
            [&](const Progress& progress) { atlas = loadAtlas(path, progress); });
    return atlas;
}

QString characterText(char32_t code) {
    if (code <= kLastCode && QChar::isPrint(code) && !QChar::isSpace(code)) {
        return QString::fromStdString(characterOf(code));
    }
    return code == kFallbackCode ? "-1" : QString::asprintf("U+%04X", static_cast<unsigned>(code));
}

std::optional<char32_t> parseCharacter(const QString& text) {
    const QString word = text.trimmed().isEmpty() ? text : text.trimmed();
    if (const QList<uint> codes = word.toUcs4(); codes.size() == 1) {
        return codes.front();
    }
    if (word == "-1") {
        return kFallbackCode;
    }
    const bool hex = word.startsWith("U+", Qt::CaseInsensitive) || word.startsWith("0x", Qt::CaseInsensitive);
    bool valid = false;
    const char32_t code = word.mid(hex ? 2 : 0).toUInt(&valid, hex ? 16 : 10);
    return valid && code <= kLastCode ? std::optional(code) : std::nullopt;
}

} // namespace feelsmith
