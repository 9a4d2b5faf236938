#include "feelsmith/schema/entry.h"

#include <bit>

namespace feelsmith {

Ref Directory::find(EntryKey key) const {
    const std::size_t mask = m_slots.size() - 1;
    for (auto slot = static_cast<std::size_t>(key); m_slots[slot & mask] >= 0; ++slot) {
        if (keys[m_slots[slot & mask]] == key) {
            return {m_slots[slot & mask]};
        }
    }
    return {};
}

void Directory::index() {
    m_slots.assign(std::bit_ceil(2 * keys.size() + 1), -1);
    const std::size_t mask = m_slots.size() - 1;
    for (int id = 0; std::cmp_less(id, keys.size()); ++id) {
        auto slot = static_cast<std::size_t>(keys[id]);
        while (m_slots[slot & mask] >= 0) {
            ++slot;
        }
        m_slots[slot & mask] = id;
    }
}

Remap::Remap(const Directory& from, const Directory& to) : m_refs(from.keys.size()) {
    std::ranges::transform(from.keys, m_refs.begin(), [&](EntryKey key) { return to.find(key); });
}

} // namespace feelsmith
