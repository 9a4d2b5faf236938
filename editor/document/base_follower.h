#pragma once

#include "feelsmith/preset/preset.h"

#include <QString>

namespace feelsmith {

/// Keeps the base of one open preset as it is now: on disk, or in its own tab with its unsaved edits.
class BaseFollower {
public:
    /// Gives the preset that is open from an absolute path, or null.
    using FindOpen = std::function<const Preset*(const QString& path)>;

    void setFindOpen(FindOpen findOpen) { m_findOpen = std::move(findOpen); }

    /// Looks again at the base of a preset in `folder`, whose own file is `path`.
    void refresh(const Preset& preset, const QString& folder, const QString& path);
    /// The next look reads the disk again.
    void forgetDisk() { m_onDisk = {}; }

    /// Counts the entries that the base has been seen to rename.
    std::size_t renameCount() const { return m_renames.size(); }
    /// A preset from when that count was `renames`, over the base as last seen. Where it cannot follow, it
    /// comes back as it is, and `problem` says why.
    Preset follow(const Preset& preset, std::size_t renames);
    /// A file's very statements over the base as last seen, if they hold there.
    Preset reread(const Preset& preset) const;

    const QString& problem() const { return m_unreadable.isEmpty() ? m_clash : m_unreadable; }
    bool isFollowing(const Preset& preset) const { return preset.base().link == m_base.link; }

private:
    Preset withOpenBases(const Base& onDisk, const QString& folder) const;
    void noteRenames(const Preset& before, const Preset& after);

    FindOpen m_findOpen;
    Base m_base;
    Base m_onDisk;
    std::vector<Rename> m_renames;
    QString m_unreadable;
    QString m_clash;
};

} // namespace feelsmith
