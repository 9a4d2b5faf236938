#pragma once

#include "feelsmith/formats/fonts/atlas.h"

#include <QDialog>
#include <QTimer>

#include <functional>

class QFormLayout;
class QLabel;
class QPushButton;

namespace feelsmith {

/// Makes a new font from a typeface or from a picture grid, showing the result as its settings change.
class MakerDialog : public QDialog {
    Q_OBJECT

public:
    MakerDialog(const QString& file, QWidget* parent);

    static bool isTypeface(const QString& file);
    const Atlas& atlas() const { return m_atlas; }

    void accept() override;

private:
    void addTypefaceFields(const QString& file);
    void addGridFields(const QString& file);
    QPushButton* colourButton(const QString& name, const QColor& colour);
    void addPair(const QString& label, QWidget* first, QWidget* second);
    bool remake();

    QFormLayout* m_form;
    QLabel* m_preview;
    QLabel* m_status;
    QPushButton* m_create = nullptr;
    QTimer m_delay;
    std::function<Atlas()> m_make;
    Atlas m_atlas;
};

} // namespace feelsmith
