#pragma once

#include "feelsmith/formats/fonts/atlas.h"

#include <QDoubleSpinBox>
#include <QStringList>

#include <optional>

class QComboBox;
class QLayout;
class QWidget;

/// What the parts of the font window share.
namespace feelsmith {

/// `name` is its tooltip and accessible name.
QComboBox* namedChoice(const QString& name, const QStringList& items);

/// For file dialogs.
QString typefaceFilter();
QString pictureFilter();

/// A number of pixels that shows only the decimals it has, and takes a point or a comma.
class PixelBox : public QDoubleSpinBox {
public:
    PixelBox(const QString& name, double min, double max, double value = 0);

protected:
    QString textFromValue(double value) const override { return locale().toString(value, 'g', 7); }
    QValidator::State validate(QString& text, int& position) const override {
        return QDoubleSpinBox::validate(text.replace(',', '.'), position);
    }
};

/// A row of controls over a widget that takes the rest. A null control is a stretch.
QLayout* stripAbove(std::initializer_list<QWidget*> controls, QWidget* below);

/// Opens a font, with a progress dialog for a large one. Throws a Refusal, or Cancelled.
Atlas waitForAtlas(QWidget* parent, const QString& path);

/// How a code point is shown in a field: the character, or `U+0020` for one that cannot be seen.
QString characterText(char32_t code);
/// Reads one character, `U+1F600`, `0x41`, a decimal code of two or more digits, or `-1` for the fallback.
std::optional<char32_t> parseCharacter(const QString& text);

} // namespace feelsmith
