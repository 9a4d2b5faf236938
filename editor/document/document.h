#pragma once

#include "feelsmith/document/asset_paths.h"
#include "feelsmith/preset/differences.h"

#include <QUndoStack>

namespace feelsmith {

class FileWatcher;

/// What one edit, undo or reload did.
struct Change {
    std::vector<Difference> differences;
    bool everything = false; ///< Another document is shown, or the saved state is another one.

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
    ~Document() override;

    const Preset& preset() const { return m_preset; }
    /// As the file was when last read or written.
    const Preset& saved() const { return m_saved; }
    bool isModified() const { return m_preset != m_saved; }

    /// Absolute; empty until the first save.
    const QString& path() const { return m_path; }
    /// What asset paths are relative to.
    QString folder() const;
    /// The file's name without `.feel.json`.
    QString name() const;
    /// Whether a save needs a new file: the preset has none yet, or is a shipped template.
    bool needsPath() const;

    /// Makes an undo step, or continues the open gesture. An edit that changes nothing makes none.
    void edit(const QString& label, const Preset& preset);
    /// All edits from here to `endGesture` show at once, and become one undo step.
    void beginGesture();
    /// Unless they are `kept`, the gesture's edits are taken back.
    void endGesture(bool kept = true);
    QUndoStack& history() { return m_history; }

    /// Writes the preset and the shipped assets that it uses. Throws a Refusal, and then nothing has changed.
    void save(const QString& path);

    /// Reads the file again if it has changed: as an undo step, unless that would hide unsaved edits.
    void checkDisk();
    /// The file's newer content while it waits for `reload` or `keepEdits`.
    const std::optional<Preset>& diskVersion() const { return m_diskVersion; }
    /// Why the file, as it is now, cannot be read.
    const QString& diskProblem() const { return m_diskProblem; }
    void reload();
    void keepEdits();

signals:
    void changed(const feelsmith::Change& change);
    /// The path, the saved state or the state of the file on disk changed.
    void fileChanged();
    /// The file on disk is newer: the last moment to make an edit that a reload must not hide.
    void overtaken();

private:
    class Step;

    void show(const Preset& preset);

    Preset m_preset;
    Preset m_saved;
    QString m_path;
    AssetCopies m_copies;
    std::optional<Preset> m_gestureStart;
    QString m_gestureLabel;
    std::optional<Preset> m_diskVersion;
    QString m_diskProblem;
    FileWatcher* m_watcher;
    QUndoStack m_history;
};

} // namespace feelsmith
