#include "feelsmith/document/base_follower.h"

#include "feelsmith/files/files.h"
#include "feelsmith/files/preset_files.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/review/compare/renames.h"

#include <QObject>

#include <algorithm>

namespace feelsmith {

void BaseFollower::refresh(const Preset& preset, const QString& folder, const QString& path) {
    m_unreadable.clear();
    m_clash.clear();
    if (!isFollowing(preset)) {
        m_base = preset.base();
    }
    const std::string link = m_base.link;
    if (link.empty()) {
        return;
    }
    try {
        if (m_onDisk.link != link && (!m_findOpen || m_findOpen(absoluteIn(folder, link)) == nullptr)) {
            const LoadBase load = basesOf(path.isEmpty() ? folder + "/Untitled" : path);
            m_onDisk = {link, std::make_shared<const Preset>(load(link))};
        }
        const auto next = std::make_shared<const Preset>(withOpenBases({link, m_onDisk.preset}, folder));
        if (std::ranges::any_of(baseFiles(*next, folder),
                                [&](const QString& file) { return isSameFile(path, file); })) {
            throw Refusal(kExtends, "its base now extends it in turn, in a circle");
        }
        noteRenames(*m_base.preset, *next);
        m_base.preset = next;
    } catch (const Refusal& refusal) {
        m_unreadable = QString::fromUtf8(refusal.what());
    }
}

Preset BaseFollower::withOpenBases(const Base& onDisk, const QString& folder) const {
    const QString file = absoluteIn(folder, onDisk.link);
    if (const Preset* open = m_findOpen ? m_findOpen(file) : nullptr) {
        return relocated(*open, folderOf(file), folder);
    }
    const Base& below = onDisk.preset->base();
    if (!below.preset) {
        return *onDisk.preset;
    }
    const auto now = std::make_shared<const Preset>(withOpenBases(below, folder));
    return overBase(withBaseRenames(*onDisk.preset, likelyRenames(*below.preset, *now).list),
                    {below.link, now});
}

void BaseFollower::noteRenames(const Preset& before, const Preset& after) {
    // A base that is closed without saving takes back a rename together with any edits that followed it.
    std::vector<Rename> found;
    Preset renamed = before;
    for (std::size_t i = m_renames.size(); i-- > 0;) {
        const auto& [from, to] = m_renames[i];
        if (renamed.find(to) != nullptr && renamed.find(from) == nullptr && after.find(to) == nullptr &&
            after.find(from) != nullptr) {
            found.push_back({to, from});
            renamed = renamed.renamed(std::span(found).last(1));
        }
    }
    std::ranges::move(likelyRenames(renamed, after).list, std::back_inserter(found));
    std::ranges::move(found, std::back_inserter(m_renames));
}

Preset BaseFollower::follow(const Preset& preset, std::size_t renames) {
    m_clash.clear();
    if (!isFollowing(preset) || preset.base().preset == m_base.preset) {
        return preset;
    }
    try {
        return overBase(withBaseRenames(preset, std::span(m_renames).subspan(renames)), m_base);
    } catch (const Refusal& refusal) {
        m_clash = QObject::tr("It does not fit its base as that is now: %1").arg(refusal.what());
        return preset;
    }
}

Preset BaseFollower::reread(const Preset& preset) const {
    try {
        return isFollowing(preset) && m_base.preset ? preset.stating(preset.stated(), m_base) : preset;
    } catch (const Refusal&) {
        return preset;
    }
}

} // namespace feelsmith
