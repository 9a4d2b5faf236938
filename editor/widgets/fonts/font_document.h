#pragma once

#include "feelsmith/document/recovery.h"
#include "feelsmith/files/file_watcher.h"
#include "feelsmith/formats/fonts/problems.h"

#include <QUndoStack>

#include <functional>
#include <set>

namespace feelsmith {

/// The font that is open: its edits and their undo, the selected glyphs, its problems, and its files.
class FontDocument : public QObject {
    Q_OBJECT

public:
    explicit FontDocument(QObject* parent = nullptr);

    /// Starts afresh. An atlas with no path counts as unsaved.
    void reset(Atlas atlas);
    /// Opens a font that a crash left unsaved, joined with its file as that is now.
    void recover(const LostWork& work);
    /// Writes BMFont text. A file that is there is an obstacle, unless it is this font's and a save would
    /// lose nothing of it. Throws a Refusal.
    void save(const QString& path, const Review& review = {});
    /// Reads the descriptor again, and joins its changes with the unsaved edits, as an undo step. Where they
    /// clash, it changes nothing until `settleClashes`.
    void checkDisk();
    void settleClashes(bool keepMine);
    /// What both the file and the unsaved edits have changed.
    const QStringList& clashes() const { return m_clashes; }
    /// Whether the file lacks something of the font: an edit, or all of it once the file has gone.
    bool isModified() const { return isOpen() && (m_missing || !m_history.isClean()); }
    /// Whether its file is of the form that a save writes.
    bool savesInPlace() const { return m_atlas.descriptor.format == "BMFont text"; }
    /// Whether it was made here from a typeface, and so can be drawn again.
    bool hasRecipe() const { return !m_atlas.descriptor.recipe.empty(); }

    bool isOpen() const { return !m_atlas.pages.empty(); }
    /// The records, as the file has them.
    const Atlas& atlas() const { return m_atlas; }
    const Font& font() const { return m_atlas.descriptor.font; }
    /// The same font as layout needs it.
    const Atlas& drawable() const { return m_drawable; }
    Inks& inks() { return m_inks; }
    QUndoStack& history() { return m_history; }

    /// Makes one undo step; edits in a row with the same non-zero `gesture` share it. A Refusal that
    /// `change` throws is announced, and changes nothing.
    void edit(const QString& name, const std::function<void(Atlas&)>& change, int gesture = 0);
    /// Changes each selected glyph, in the font's order.
    void editSelected(const QString& name, const std::function<void(Glyph&)>& change, int gesture = 0);
    int newGesture() { return ++m_gestures; }
    /// Adds and selects a glyph, under the first code that is needed, or else free.
    void addGlyph(const QRectF& box, int page, int channel);
    void removeSelected();
    void recodeSelected(char32_t code);
    void locatePage(int page, const QString& file);

    /// The selected glyph that leads, as an index into the font's glyphs, or −1.
    int selection() const { return m_selection; }
    const Glyph* selected() const { return m_selection < 0 ? nullptr : &font().glyphs[m_selection]; }
    /// All selected glyphs, in order.
    std::vector<int> allSelected() const;
    /// `others` may include the one that leads.
    void select(int index, std::span<const int> others = {});
    /// Adds a glyph to the selection, or takes it out.
    void toggle(int index);
    /// −1 if the font lacks it.
    int indexOf(char32_t code) const;
    void selectCode(char32_t code);

    void setNeeds(std::vector<CharacterNeed> needs);
    QString neededCharacters() const;
    const std::vector<FontProblem>& problems() const { return m_problems; }

signals:
    void opened();
    void changed();
    void selectionChanged();
    void problemsChanged();
    /// Something that the user should read, such as why an edit was refused.
    void noticed(const QString& message);
    /// The descriptor on disk has been joined with unsaved edits, clashes with them, or has gone.
    void diskChanged(const QString& message);

private:
    class Step;

    void show(Atlas atlas);
    void findProblems();
    void noticeSaved(const QStringList& paths);
    void adopt(Atlas joined);

    Atlas m_atlas;
    Atlas m_drawable;
    Inks m_inks;
    std::map<std::string, Page> m_newestPages; ///< By name, so that undo never brings back an old picture.
    std::vector<CharacterNeed> m_needs;
    std::vector<FontProblem> m_problems;
    int m_selection = -1;
    std::set<char32_t> m_alsoSelected;
    int m_gestures = 0;
    Descriptor m_saved; ///< What the unsaved edits were made to.
    Atlas m_onDisk;     ///< During a clash.
    QStringList m_clashes;
    bool m_missing = false;
    bool m_unreadable = false;
    QTimer m_problemDelay;
    FileWatcher m_watcher;
    QUndoStack m_history;
    RecoveryCopy m_recovery;
};

} // namespace feelsmith
