#pragma once

#include "feelsmith/widgets/fonts/specimen_stage.h"

#include <QElapsedTimer>

class QComboBox;
class QLineEdit;
class QToolButton;

namespace feelsmith {

/// Chooses a text and a style, and shows them in the open font and, beside it, in a second one.
class SpecimenPanel : public QWidget {
    Q_OBJECT

public:
    explicit SpecimenPanel(FontDocument& document, QWidget* parent = nullptr);

    void setStyles(std::vector<TextStyle> styles);
    /// Null if there are no styles.
    const TextStyle* textStyle() const;
    void chooseStyle(const QString& name);
    void setBackdrop(Backdrop backdrop);
    /// Throws a Refusal.
    void compareWith(const QString& path);

signals:
    void styleChanged();
    void comparisonWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void restage();

    FontDocument m_other;
    std::vector<TextStyle> m_styles;
    Backdrop m_backdrop = Backdrop::Checks;
    QComboBox* m_source;
    QLineEdit* m_text;
    QComboBox* m_style;
    QToolButton* m_compare;
    std::array<SpecimenStage*, 2> m_stages;
    QTimer m_frames;
    QElapsedTimer m_clock;
};

} // namespace feelsmith
