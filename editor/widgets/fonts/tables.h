#pragma once

#include <QWidget>

namespace feelsmith {

class FontDocument;

/// Every glyph record, searchable by character or code, with its selection tied to the document's.
QWidget* makeGlyphTable(FontDocument& document);

/// The kerning pairs, edited in place. Choosing a pair selects its glyph, and the reverse.
QWidget* makeKerningTable(FontDocument& document);

} // namespace feelsmith
