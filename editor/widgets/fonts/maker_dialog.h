#pragma once

#include "feelsmith/formats/fonts/atlas.h"

#include <QDialog>
#include <QTimer>

#include <functional>

class QLabel;
class QPushButton;

namespace feelsmith {

class Preset;

/// Makes a font from a typeface or from a picture grid, showing the result as its settings change. `needed`
/// is the characters that the open preset can show.
class MakerDialog : public QDialog {
    Q_OBJECT

public:
    MakerDialog(const QString& file, const QString& needed, QWidget* parent);
    /// Draws a font that has a recipe again.
    MakerDialog(const Atlas& atlas, const QString& needed, QWidget* parent);

    const Atlas& atlas() const { return m_atlas; }

    void accept() override;

private:
    class Picture;

    QWidget* gridForm(const QString& file);
    void layOut(QWidget* form, const QString& verb);
    void remakeSoon();
    bool remake();

    Picture* m_sample = nullptr;
    Picture* m_page = nullptr;
    QLabel* m_status = nullptr;
    QPushButton* m_create = nullptr;
    QTimer m_delay;
    std::function<Atlas(const Progress&)> m_make;
    Atlas m_atlas;
    bool m_isCurrent = false; ///< The atlas is that of the settings.
};

/// Makes an atlas from a typeface, and asks where to save it. Returns its file; empty if the user gives up.
QString makeFontFile(const QString& typeface, const Preset& preset, const QString& folder, QWidget* parent);

} // namespace feelsmith
