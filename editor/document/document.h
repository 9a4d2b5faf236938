#pragma once

#include "feelsmith/assets/asset_paths.h"
#include "feelsmith/document/base_follower.h"
#include "feelsmith/document/recordings.h"
#include "feelsmith/preset/differences.h"

#include <QUndoStack>

#include <map>

namespace feelsmith {

class FileWatcher;

/// What one edit, undo or reload did.
struct Change {
    std::vector<Difference> differences;
    bool everything = false; ///< Another document is shown, or the saved state is another one.
    bool restated = false;   ///< The file says something else, be it with the same values.

    bool addsOrRemovesEntries() const;
    /// Whether anything at, inside or around the path changed.
    bool touches(std::string_view path) const;
};

/// An open preset: its edits, their history, and its file.
class Document : public QObject {
    Q_OBJECT

public:
    /// Opens a file, or with no path starts an empty preset. Throws a Refusal.
    explicit Document(const QString& path = {});
    /// Starts an untitled preset from a template's values, whose assets are relative to the shipped presets.
    explicit Document(const Preset& start);
    ~Document() override;

    const Preset& preset() const { return m_shown; }
    /// The same without its borrowed captures: what a save writes.
    const Preset& own() const { return m_preset; }
    /// The file that the unsaved edits are measured from.
    const Preset& saved() const { return m_saved; }
    /// The file as last read or written, over its bases as saved. It is ahead of `saved` during a clash.
    const Preset& onDisk() const { return m_onDisk; }
    /// Whether the file lacks something of the preset: an edit, or all of it once the file has gone.
    bool isModified() const { return m_missing || !m_preset.statesTheSame(m_saved); }
    Recordings& recordings() { return m_recordings; }

    /// Absolute; empty until the first save.
    const QString& path() const { return m_path; }
    /// What asset paths are relative to.
    QString folder() const;
    /// The file's name without `.feel.json`.
    QString name() const;
    /// Whether a save needs a new file: the preset has none yet, or is a shipped template.
    bool needsPath() const;

    /// Whether a file is its base, or a base of that.
    bool extends(const QString& path) const;
    /// From here on, it inherits the unsaved edits of those bases that are open.
    void followBases(BaseFollower::FindOpen findOpen);
    /// Shows what its base has come to hold. That is no undo step of its own.
    void followBase();

    /// Plays a capture as a scene that is no edit, and is not saved unless it is edited. Gives its name.
    std::string borrow(const QString& file);
    bool isBorrowed(const std::string& scene) const;
    /// Makes a scene of the preset's own play that capture, as an undo step.
    void keep(const std::string& scene, const QString& file);

    /// Makes an undo step, or continues the open gesture. An edit that changes nothing makes none.
    void edit(const QString& label, const Preset& preset);
    /// All edits from here to `endGesture` show at once, and become one undo step.
    void beginGesture();
    /// Unless they are `kept`, the gesture's edits are taken back.
    void endGesture(bool kept = true);
    QUndoStack& history() { return m_history; }

    /// Writes the preset and the shipped assets that it uses. The file keeps the values that it states, and
    /// gains those that were changed. A clash with it is an obstacle. Throws a Refusal, and then nothing is
    /// saved.
    void save(const QString& path, const Review& review = {});

    /// Reads the file again, and joins its changes with the unsaved edits, as an undo step. Where they clash,
    /// it changes nothing until `settleClashes`.
    void checkDisk();
    /// Takes back the unsaved edits that were made to `base`, joined with the file in the same way.
    void recover(const Preset& base, const Preset& edited);
    /// What both the file and the unsaved edits have changed, for people.
    const QStringList& clashes() const { return m_clashes; }
    enum class Side { Mine, Disk };
    /// Joins all that does not clash, and takes one side of the rest.
    void settleClashes(Side winner);
    /// Why the file or its base, as they are now, cannot be read.
    const QString& diskProblem() const { return m_diskProblem.isEmpty() ? m_base.problem() : m_diskProblem; }
    /// The file has been moved or deleted.
    bool isMissing() const { return m_missing; }

signals:
    void changed(const feelsmith::Change& change);
    /// The path, the saved state or the state of the file on disk changed.
    void fileChanged();
    /// The file on disk is newer: the last moment to make an edit that a reload must not hide.
    void overtaken();
    /// The file's changes have been joined with unsaved edits.
    void joined();

private:
    class Step;

    /// A preset as the designer left it. Its paths must still hold after a Save As, and its statements
    /// after its base has changed.
    struct State {
        Preset preset;
        QString folder;
        std::size_t baseRenames = 0;
    };

    void editOwn(const QString& label, const Preset& preset);
    Preset withBorrowed(Preset preset) const;
    State stateOf(Preset preset) const;
    /// Leaves unstated what an edit has brought back to the value that the saved file leaves it.
    Preset withoutIdleEdits(const Preset& edited) const;
    void show(const State& state);
    void watchFiles();
    Preset readFromDisk() const;
    void adopt(const Preset& joinedPreset);

    Preset m_preset;
    Preset m_shown;
    std::map<std::string, QString> m_borrowed; ///< The absolute path of each scene's capture.
    State m_made;                              ///< What `m_preset` was before it followed its base.
    BaseFollower m_base;
    bool m_wasTemplate = false;
    Preset m_saved;
    QString m_path;
    AssetCopies m_copies;
    std::optional<State> m_gestureStart;
    QString m_gestureLabel;
    Preset m_onDisk;
    bool m_joinWaits = false; ///< For the gesture to end.
    QStringList m_clashes;
    bool m_missing = false;
    QString m_diskProblem;
    FileWatcher* m_watcher;
    QUndoStack m_history;
    Recordings m_recordings;
};

} // namespace feelsmith
