#pragma once

#include "variant.h"

#include <vector>

namespace feelsmith::godot {

/// An array of dictionaries that is written anew in each frame. It keeps them, so that it makes no garbage.
class Records {
public:
    const Variant& array() const { return m_array; }
    std::size_t size() const { return m_count; }

    void clear() { m_count = 0; }
    void add(Variant::Members members) {
        if (m_count == m_kept.size()) {
            m_kept.push_back(Variant::empty(Type::Dictionary));
        }
        m_kept[m_count++].set(members);
    }
    /// Brings the array up to date.
    void finish() {
        if (m_shown > m_count) {
            m_array.resize(m_shown = m_count);
        }
        while (m_shown < m_count) {
            m_array.append(m_kept[m_shown++]);
        }
    }

private:
    Variant m_array = Variant::empty(Type::Array);
    std::vector<Variant> m_kept;
    std::size_t m_count = 0;
    std::size_t m_shown = 0; ///< The array's size.
};

} // namespace feelsmith::godot
