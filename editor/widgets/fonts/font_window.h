#pragma once

#include "feelsmith/preset/preset.h"
#include "feelsmith/widgets/fonts/font_document.h"

#include <QMainWindow>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace feelsmith {

class SpecimenPanel;

/// The artist's window: one font's atlas, glyphs, problems and specimen. It needs no preset.
class FontWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit FontWindow(QWidget* parent = nullptr);
    ~FontWindow() override;

    /// Whether the file is a font, or a typeface or picture to make one from.
    static bool canOpen(const QString& path);
    /// Asks about unsaved edits first. What cannot be opened is explained in the window.
    void open(const QString& path);
    /// Asks about unsaved edits first, too.
    void recover(const LostWork& work);
    /// Lends the window a preset's text styles, and offers to give the font to them.
    void setPreset(const Preset& preset);
    /// The font that it had when it was last closed.
    const QString& closedFile() const { return m_closedFile; }
    FontDocument& document() { return m_document; }
    SpecimenPanel& specimen() { return *m_specimen; }

signals:
    /// `style` is a path such as `texts.damage`; `file` is saved and absolute.
    void givenToStyle(const std::string& style, const QString& file);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeWorkbench();
    QWidget* makeBanner();
    void addActions();
    void takeStyles(const Preset& preset);
    void refresh();
    /// An empty message hides the banner.
    void tell(const QString& message);
    bool attempt(const std::function<void()>& work);
    QString askForFile(const QString& title, const QString& filter);
    bool save(bool askForPath);
    bool mayDiscard();
    void give();
    void remake();

    FontDocument m_document;
    SpecimenPanel* m_specimen;
    QStackedWidget* m_pages;
    QWidget* m_banner = nullptr;
    QLabel* m_message;
    QPushButton* m_takeTheirs;
    QPushButton* m_keepMine;
    QPushButton* m_give;
    QAction* m_giveAction = nullptr;
    QAction* m_remake = nullptr;
    QLabel* m_facts;
    QList<QAction*> m_needFont;
    QString m_folder; ///< Where file dialogs start.
    QString m_closedFile;
    Preset m_preset;
    std::optional<Group> m_presetTexts;
    bool m_canGive = false;
};

} // namespace feelsmith
