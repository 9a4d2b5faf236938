#pragma once

#include "feelsmith/effects/trigger.h"
#include "feelsmith/math/fixed_list.h"

#include <vector>

namespace feelsmith {

/// The things that cues are played on, as one array per field, indexed by `Handle::index`.
class Objects {
public:
    explicit Objects(int capacity);

    /// An empty handle when there is no room.
    Handle create(Vec3 position, bool hud);
    void destroy(int index);
    /// Makes an object the last child of another or, with −1, of none.
    void adopt(int child, int parent);

    bool alive(Handle object) const {
        return static_cast<std::size_t>(object.index) < m_generations.size() && object.generation % 2 == 1 &&
               m_generations[object.index] == object.generation;
    }
    Handle handleAt(int index) const { return {index, m_generations[index]}; }
    int capacity() const { return static_cast<int>(m_generations.size()); }
    /// −1 for none.
    int firstChild(int index) const { return m_kin[index].first; }
    int nextSibling(int index) const { return m_kin[index].next; }

    std::vector<Vec3> positions; ///< Where each was last placed, and has since been pushed.
    std::vector<Vec3> facings;   ///< The direction of each one's own +X.
    std::vector<Vec3> homes;     ///< Where each was created.
    std::vector<float> sizes;
    std::vector<float> timeScales;
    std::vector<std::uint32_t> lives; ///< Goes up when one is destroyed or put to rest.
    std::vector<std::uint8_t> onHud;

private:
    struct Kin {
        int parent = -1;
        int first = -1;
        int last = -1;
        int previous = -1;
        int next = -1;
    };

    std::vector<std::uint32_t> m_generations; ///< Odd while alive.
    std::vector<Kin> m_kin;
    FixedList<int> m_free;
};

} // namespace feelsmith
