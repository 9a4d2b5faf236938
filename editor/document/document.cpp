#include "feelsmith/document/document.h"

#include "feelsmith/files/file_watcher.h"
#include "feelsmith/files/files.h"

#include <QFileInfo>

#include <algorithm>

namespace feelsmith {

bool Change::addsOrRemovesEntries() const {
    return everything || std::ranges::any_of(differences, &Difference::isEntry);
}

bool Change::touches(std::string_view path) const {
    return everything || std::ranges::any_of(differences, [path](const Difference& difference) {
               return isWithin(difference.path, path) || isWithin(path, difference.path);
           });
}

/// Presets share what an edit left alone, so a step keeps both whole. It keeps their folder too, because
/// their asset paths must still hold after a Save As.
class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, const QString& label, Preset before, Preset after)
        : QUndoCommand(label), m_document(document), m_folder(document.folder()), m_before(std::move(before)),
          m_after(std::move(after)) {}

    void undo() override { restore(m_before); }
    void redo() override { restore(m_after); }

private:
    void restore(const Preset& preset) {
        const Preset restored = relocated(preset, m_folder, m_document.folder(), m_document.m_copies);
        if (m_document.m_gestureStart) {
            m_document.m_gestureStart = restored;
        }
        m_document.show(restored);
    }

    Document& m_document;
    QString m_folder;
    Preset m_before;
    Preset m_after;
};

Document::Document(const QString& path) : m_watcher(new FileWatcher(this)) {
    if (!path.isEmpty()) {
        m_path = QFileInfo(path).absoluteFilePath();
        m_watcher->watch(m_path);
        m_preset = m_saved = loadPreset(path);
    }
    connect(m_watcher, &FileWatcher::changed, this, &Document::checkDisk);
}

Document::~Document() = default;

QString Document::folder() const {
    return m_path.isEmpty() ? shippedPresetsFolder() : folderOf(m_path);
}

QString Document::name() const {
    return m_path.isEmpty() ? tr("Untitled") : presetName(m_path);
}

bool Document::needsPath() const {
    return m_path.isEmpty() || isShipped(m_path);
}

void Document::edit(const QString& label, const Preset& preset) {
    if (m_gestureStart) {
        m_gestureLabel = label;
        show(preset);
    } else if (preset != m_preset) {
        m_history.push(new Step(*this, label, m_preset, preset));
    }
}

void Document::beginGesture() {
    endGesture();
    m_gestureStart = m_preset;
}

void Document::endGesture(bool kept) {
    const std::optional<Preset> start = std::exchange(m_gestureStart, {});
    if (start && !kept) {
        show(*start);
    } else if (start && *start != m_preset) {
        m_history.push(new Step(*this, m_gestureLabel, *start, m_preset));
    }
}

void Document::show(const Preset& preset) {
    const Change change{differences(m_preset, preset)};
    m_preset = preset;
    if (!change.differences.empty()) {
        emit changed(change);
    }
}

void Document::save(const QString& path) {
    endGesture();
    if (isShipped(path)) {
        refuseFile(path, "this folder holds the templates that come with Feelsmith; save in another folder");
    }
    const QString target = QFileInfo(path).absoluteFilePath();
    const AssetCopies copies = copyShippedAssets(m_preset, folder(), folderOf(target));
    const Preset moved = relocated(m_preset, folder(), folderOf(target), copies);
    // A file that already says all this stays as its author laid it out.
    if (target != m_path || moved != m_saved || m_diskVersion || !m_diskProblem.isEmpty() ||
        !QFileInfo::exists(target)) {
        savePreset(target, moved);
    }
    m_copies.insert(copies);
    m_path = target;
    m_preset = m_saved = moved;
    m_diskVersion.reset();
    m_diskProblem.clear();
    m_history.setClean();
    m_watcher->clear();
    m_watcher->watch(m_path);
    emit changed({.everything = true});
    emit fileChanged();
}

void Document::checkDisk() {
    m_diskVersion.reset();
    m_diskProblem.clear();
    try {
        if (QFileInfo::exists(m_path)) {
            if (Preset found = loadPreset(m_path); found != m_saved) {
                m_diskVersion = std::move(found);
            }
        }
    } catch (const Refusal& refusal) {
        m_diskProblem = QString::fromUtf8(refusal.what());
    }
    if (m_diskVersion) {
        emit overtaken();
    }
    if (m_diskVersion && (m_diskVersion == m_preset || (!isModified() && !m_gestureStart))) {
        reload();
    } else {
        emit fileChanged();
    }
}

void Document::reload() {
    if (m_diskVersion) {
        endGesture();
        edit(tr("Reload from disk"), *m_diskVersion);
        m_history.setClean();
        keepEdits();
    }
}

void Document::keepEdits() {
    if (m_diskVersion) {
        m_saved = *std::exchange(m_diskVersion, {});
        emit changed({.everything = true});
        emit fileChanged();
    }
}

} // namespace feelsmith
