#pragma once

#include "feelsmith/widgets/fonts/font_document.h"

#include <QWidget>

class QDoubleSpinBox;
class QLineEdit;

namespace feelsmith {

/// The selected glyph on its line, and the fields that edit it and the line.
class GlyphPanel : public QWidget {
    Q_OBJECT

public:
    explicit GlyphPanel(FontDocument& document, QWidget* parent = nullptr);

    void focusCharacter();

private:
    QDoubleSpinBox* glyphField(const QString& name, float Glyph::* metric, double min);
    QDoubleSpinBox* lineField(const QString& name, float Font::* metric);
    void refresh();

    FontDocument& m_document;
    QLineEdit* m_character;
    std::vector<std::function<void()>> m_refreshers;
    int m_gesture = 0; ///< Steps of one field share an undo step until it loses focus.
};

} // namespace feelsmith
