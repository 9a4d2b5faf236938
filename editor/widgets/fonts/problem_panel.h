#pragma once

#include "feelsmith/widgets/fonts/font_document.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace feelsmith {

/// Lists what is wrong. Choosing a problem selects its glyph, and offers a fix where there is a sure one.
class FontProblemPanel : public QWidget {
    Q_OBJECT

public:
    explicit FontProblemPanel(FontDocument& document, QWidget* parent = nullptr);

private:
    const FontProblem* current() const;
    /// What the button says; empty for a problem with no sure fix.
    QString fixFor(const FontProblem& problem) const;
    void refill();
    void offerFix();
    void fix();

    FontDocument& m_document;
    QLabel* m_count;
    QListWidget* m_list;
    QPushButton* m_fix;
};

} // namespace feelsmith
