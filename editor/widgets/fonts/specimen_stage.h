#pragma once

#include "feelsmith/effects/kinds/text_style.h"
#include "feelsmith/widgets/fonts/backdrop.h"
#include "feelsmith/widgets/fonts/font_document.h"

#include <QWidget>

namespace feelsmith {

/// What a stage shows, whichever font it is in.
struct Specimen {
    std::vector<std::string> texts; ///< They stand in one line, and fly one after another.
    bool areNumbers = false;        ///< Then they go between the style's prefix and suffix.
    std::optional<TextStyle> style;
    Backdrop backdrop = Backdrop::Checks;
};

/// One font: still at several sizes on the left, and flying as floating text on the right.
class SpecimenStage : public QWidget {
    Q_OBJECT

public:
    explicit SpecimenStage(FontDocument& document, QWidget* parent = nullptr);

    void setSpecimen(Specimen specimen);
    /// Seconds since the first text set off.
    void setTime(double seconds);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect flightArea() const;
    void drawStills();
    void paintFlight(QPainter& painter);

    FontDocument& m_document;
    Specimen m_specimen;
    std::vector<std::string> m_texts; ///< Shaped for this font.
    double m_time = 0;
    std::vector<std::pair<int, QImage>> m_stills; ///< By line height.
    std::vector<double> m_wordEnds;               ///< In atlas pixels.
    QString m_excuse;                             ///< Why there are no stills.
};

} // namespace feelsmith
