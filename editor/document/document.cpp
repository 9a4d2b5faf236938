#include "feelsmith/document/document.h"

#include "feelsmith/files/file_watcher.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/review/compare/merge.h"
#include "feelsmith/review/value_text.h"

#include <QFileInfo>

#include <algorithm>

namespace feelsmith {

namespace {

/// The path, with both values where a few words can tell them apart.
QString describe(const Conflict& conflict) {
    const auto summary = [&](const std::optional<Value>& value) {
        return value ? summaryOf(fieldAt(conflict.path), *value) : Document::tr("deleted");
    };
    const bool hasValues = conflict.reason.empty() && conflict.path != "$schema" && !isLike(conflict.path) &&
                           summary(conflict.ours) != summary(conflict.theirs);
    const auto words = [&](const std::optional<Value>& value) {
        return summary(value).isEmpty() ? Document::tr("edited") : summary(value);
    };
    return hasValues ? Document::tr("%1 (yours %2, the file's %3)")
                           .arg(qtText(conflict.path), words(conflict.ours), words(conflict.theirs))
                     : qtText(conflict.path);
}

/// The preset as its file will be read. Refuses one that needs unsaved edits of its base.
Preset overSavedBase(const Preset& preset, const QString& path) {
    const std::string& link = preset.base().link;
    std::shared_ptr<const Preset> base;
    try {
        base = link.empty() ? nullptr : std::make_shared<const Preset>(basesOf(path)(link));
    } catch (const Refusal&) {
        return preset; // A base that has gone is no reason to lose the edits.
    }
    try {
        return preset.stating(preset.stated(), {link, base});
    } catch (const Refusal& refusal) {
        throw Refusal(kExtends, "it does not fit " + link +
                                    " as that is saved; save the base first, or mend " + refusal.what());
    }
}

} // namespace

bool Change::addsOrRemovesEntries() const {
    return everything || std::ranges::any_of(differences, &Difference::isEntry);
}

bool Change::touches(std::string_view path) const {
    return everything || std::ranges::any_of(differences, [path](const Difference& difference) {
               return isWithin(difference.path, path) || isWithin(path, difference.path);
           });
}

/// Presets share what an edit left alone, so a step keeps both whole.
class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, const QString& label, State before, State after)
        : QUndoCommand(label), m_document(document), m_before(std::move(before)), m_after(std::move(after)) {}

    void undo() override { restore(m_before); }
    void redo() override { restore(m_after); }

private:
    void restore(const State& state) {
        if (m_document.m_gestureStart) {
            m_document.m_gestureStart = state;
        }
        m_document.show(state);
    }

    Document& m_document;
    State m_before;
    State m_after;
};

Document::Document(const QString& path) : m_watcher(new FileWatcher(this)) {
    if (!path.isEmpty()) {
        m_path = QFileInfo(path).absoluteFilePath();
        m_watcher->watch(m_path);
        m_diskText =
            readText(path, kMaxPresetBytes); // First, so that a change in between is not taken for known.
        m_shown = m_preset = m_saved = m_onDisk = loadPreset(path);
    }
    m_made = stateOf(m_preset);
    watchFiles();
    connect(m_watcher, &FileWatcher::changed, this, &Document::checkDisk);
}

Document::Document(const Preset& start) : Document() {
    m_shown = m_preset = m_saved = m_onDisk = start;
    m_made = stateOf(start);
    watchFiles();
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

bool Document::extends(const QString& path) const {
    return std::ranges::any_of(baseFiles(m_preset, folder()),
                               [&](const QString& file) { return isSameFile(path, file); });
}

void Document::followBases(BaseFollower::FindOpen findOpen) {
    m_base.setFindOpen(std::move(findOpen));
    followBase();
}

void Document::followBase() {
    const QString problem = diskProblem();
    m_base.refresh(m_preset, folder(), m_path);
    m_saved = m_base.reread(m_saved);
    show(State(m_made));
    if (problem != diskProblem()) {
        emit fileChanged();
    }
}

Document::State Document::stateOf(Preset preset) const {
    return {std::move(preset), folder(), m_base.renameCount()};
}

Preset Document::withoutIdleEdits(const Preset& edited) const {
    std::vector<Edit> values;
    std::vector<Restatement> silence;
    for (Difference& change : differences(m_preset, edited)) {
        if (!change.isEntry() && !isEntry(change.path) && m_saved.stated().find(change.path) == nullptr &&
            m_preset.stated().find(change.path) != nullptr) {
            silence.push_back({change.path, {}});
            values.push_back({std::move(change.path), std::move(change.after)});
        }
    }
    return values.empty() ? edited : edited.with(values, silence);
}

void Document::editOwn(const QString& label, const Preset& preset) {
    if (m_gestureStart) {
        m_gestureLabel = label;
        show(stateOf(withoutIdleEdits(preset)));
    } else if (!preset.statesTheSame(m_preset)) {
        m_history.push(new Step(*this, label, m_made, stateOf(withoutIdleEdits(preset))));
    }
}

void Document::beginGesture() {
    endGesture();
    m_gestureStart = m_made;
}

void Document::endGesture(bool kept) {
    const std::optional<State> start = std::exchange(m_gestureStart, {});
    if (start && !kept) {
        show(*start);
    } else if (start && !start->preset.statesTheSame(m_made.preset)) {
        m_history.push(new Step(*this, m_gestureLabel, *start, m_made));
    }
    if (std::exchange(m_joinWaits, false)) {
        checkDisk();
    }
}

void Document::show(const State& state) {
    const Preset own = m_wasTemplate ? withoutShippedBase(state.preset, state.folder) : state.preset;
    Preset preset = withCopies(relocated(own, state.folder, folder()), folder(), m_copies);
    const bool rebased = !m_base.isFollowing(preset);
    if (rebased) {
        m_base.refresh(preset, folder(), m_path);
    }
    preset = m_base.follow(preset, state.baseRenames);
    const Preset before = std::exchange(m_shown, withBorrowed(preset));
    Change change{differences(before, m_shown)};
    change.restated = !preset.statesTheSame(m_preset);
    change.everything =
        preset.base().link != m_preset.base().link || (change.restated && change.differences.empty());
    m_made = state;
    m_preset = std::move(preset);
    if (rebased) {
        watchFiles();
    }
    if (change.everything || !change.differences.empty()) {
        emit changed(change);
    }
}

void Document::watchFiles() {
    for (const QString& file : baseFiles(m_preset, folder())) {
        m_watcher->watch(file);
    }
}

void Document::save(const QString& path, const Review& review) {
    endGesture();
    if (isShipped(path)) {
        refuseFile(path, "this folder holds the presets that come with Feelsmith; save in another folder");
    }
    const QString target = QFileInfo(path).absoluteFilePath();
    if (extends(target)) {
        refuseFile(path, "this preset extends that one, so it cannot take its place; choose another name");
    }
    const bool inPlace =
        target == m_path || (QFileInfo::exists(target) && QFileInfo(target) == QFileInfo(m_path));
    Writes writes;
    if (inPlace) {
        checkDisk();
        if (!m_clashes.isEmpty()) {
            writes.object(target, tr("has another program's changes to %1, which yours would replace")
                                      .arg(briefList(m_clashes)));
        } else if (!m_diskProblem.isEmpty()) {
            writes.object(target, tr("has been changed by another program, and cannot be read"));
        }
    }
    const Preset whole =
        inPlace && !m_clashes.isEmpty() ? merge(m_saved, m_preset, m_base.reread(m_onDisk)).preset : m_preset;
    const bool wasTemplate = needsPath();
    const Preset own = wasTemplate ? withoutShippedBase(whole, folder()) : whole;
    const AssetCopies copies = copyShippedAssets(own, folder(), folderOf(target), writes);
    Preset moved = withCopies(relocated(own, folder(), folderOf(target)), folderOf(target), copies);
    moved.setSchemaLink(inPlace ? m_onDisk.schemaLink() : moved.schemaLink());
    const Preset written = inFile(target, [&] { return overSavedBase(moved, target); });
    std::optional<std::string> savedText;
    const auto text = [&] { return savedText.emplace(inFile(target, [&] { return writePreset(moved); })); };
    if (!inPlace) {
        writes.putOutput(target, text(), FileKind::Preset);
    } else if (!moved.statesTheSame(m_onDisk) || m_missing || !m_diskProblem.isEmpty()) {
        writes.put(target, text()); // A file that already says all this stays as its author laid it out.
    }
    if (review) {
        review(writes);
    }
    writes.commit();

    editOwn(tr("Join changes on disk"), whole);
    m_copies.insert(copies);
    m_path = target;
    m_wasTemplate = m_wasTemplate || own.base().link != whole.base().link;
    m_preset = m_saved = moved;
    m_shown = withBorrowed(moved);
    m_made = stateOf(moved);
    m_onDisk = written;
    if (savedText) {
        m_diskText = std::move(savedText);
    }
    m_clashes.clear();
    m_diskProblem.clear();
    m_missing = false;
    m_history.setClean();
    m_watcher->clear();
    m_watcher->watch(m_path);
    watchFiles();
    m_base.forgetDisk();
    m_base.refresh(m_preset, folder(), m_path);
    emit changed({.everything = true});
    emit fileChanged();
}

Preset Document::readFromDisk() const {
    try {
        return loadPreset(m_path);
    } catch (const Refusal&) {
        // Its base may have changed or gone, which is no change to this file.
        const std::string text = readText(m_path, kMaxPresetBytes);
        const Base& known = m_onDisk.base();
        return inFile(m_path, [&] {
            return readPreset(std::string_view(text), [&](const std::string& link) {
                return link == known.link ? *known.preset : basesOf(m_path)(link);
            });
        });
    }
}

void Document::checkDisk() {
    m_base.forgetDisk();
    followBase();
    m_diskProblem.clear();
    m_missing = !m_path.isEmpty() && !QFileInfo::exists(m_path);
    try {
        const bool known = m_diskText && !m_onDisk.base().preset && fileHolds(m_path, *m_diskText);
        if (!m_missing && !m_path.isEmpty() && !known) {
            m_diskText.reset();
            m_onDisk = readFromDisk();
        }
    } catch (const Refusal& refusal) {
        m_diskProblem = QString::fromUtf8(refusal.what());
    }
    m_clashes.clear();
    if (!m_onDisk.statesTheSame(m_saved)) {
        emit overtaken();
        m_joinWaits = m_gestureStart.has_value();
        if (!m_joinWaits) {
            const Preset theirs = m_base.reread(m_onDisk);
            const Merged merged =
                m_preset.statesTheSame(m_saved) ? Merged{theirs} : merge(m_saved, m_preset, theirs);
            for (const Conflict& conflict : merged.conflicts) {
                m_clashes << describe(conflict);
            }
            if (m_clashes.isEmpty()) {
                adopt(merged.preset);
            }
        }
    }
    watchFiles();
    emit fileChanged();
}

void Document::recover(const Preset& base, const Preset& edited) {
    const Merged merged = base.statesTheSame(m_saved) ? Merged{edited} : merge(base, edited, m_saved);
    editOwn(tr("Recover unsaved edits"), merged.conflicts.empty() ? merged.preset : edited);
    if (!merged.conflicts.empty()) {
        m_saved = base;
        checkDisk();
        emit changed({.everything = true});
    }
}

void Document::settleClashes(Side winner) {
    endGesture();
    m_clashes.clear();
    const Preset theirs = m_base.reread(m_onDisk);
    adopt(winner == Side::Mine ? merge(m_saved, m_preset, theirs).preset
                               : merge(m_saved, theirs, m_preset).preset);
    emit fileChanged();
}

void Document::adopt(const Preset& joinedPreset) {
    const bool hasEdits = !joinedPreset.statesTheSame(m_onDisk);
    m_saved = m_onDisk;
    editOwn(hasEdits ? tr("Join changes on disk") : tr("Reload from disk"), joinedPreset);
    m_saved = m_base.reread(m_saved);
    hasEdits ? m_history.resetClean() : m_history.setClean();
    emit changed({.everything = true});
    if (hasEdits) {
        emit joined();
    }
}

} // namespace feelsmith
