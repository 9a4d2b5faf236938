#include "feelsmith/schema/entry.h"

#include <unordered_map>

namespace feelsmith {

Remap::Remap(const Directory& from, const Directory& to) {
    std::unordered_map<std::string_view, int> ids;
    for (const std::string& path : to.paths) {
        ids.emplace(path, static_cast<int>(ids.size()));
    }
    for (const std::string& path : from.paths) {
        const auto found = ids.find(path);
        m_ids.push_back(found == ids.end() ? -1 : found->second);
    }
}

} // namespace feelsmith
