#pragma once

#include <QWidget>

namespace feelsmith {

class FontDocument;

/// Draws characters into the open font by its recipe, as one undo step, and selects them.
void drawCharacters(FontDocument& document, const QString& characters, QWidget* parent);

/// A row that adds typed characters to a font that has a recipe, and an icon to any.
QWidget* makeAddingRow(FontDocument& document);

} // namespace feelsmith
