#pragma once

#include "feelsmith/widgets/fonts/backdrop.h"

#include <QWidget>

namespace feelsmith {

class FontDocument;

/// The atlas view under its strip of pages, channels and tools.
class AtlasPanel : public QWidget {
    Q_OBJECT

public:
    explicit AtlasPanel(FontDocument& document, QWidget* parent = nullptr);

signals:
    void backdropChosen(feelsmith::Backdrop backdrop);
    void glyphAdded();
};

} // namespace feelsmith
