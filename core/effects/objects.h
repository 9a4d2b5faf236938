#pragma once

#include "feelsmith/effects/trigger.h"
#include "feelsmith/math/fixed_list.h"

namespace feelsmith {

/// What effects add to an object's rest pose in this tick. It is rebuilt each tick, so nothing drifts.
struct Pose {
    Vec3 offset;
    Vec3 scale = kUnitScale;
    Vec3 rotation;            ///< Degrees about the object's own axes.
    Colour flash{1, 1, 1, 0}; ///< Mixed over the object's colour by its alpha.
    bool operator==(const Pose&) const = default;
};

/// The things that cues are played on, as one array per field, indexed by `Handle::index`.
class Objects {
public:
    explicit Objects(int capacity);

    /// An empty handle when there is no room.
    Handle create(Vec3 position, bool hud);
    void destroy(Handle object);
    bool alive(Handle object) const {
        return static_cast<std::size_t>(object.index) < m_generations.size() && object.generation % 2 == 1 &&
               m_generations[object.index] == object.generation;
    }
    Handle handleAt(int index) const { return {index, m_generations[index]}; }
    int capacity() const { return static_cast<int>(m_generations.size()); }

    std::vector<Vec3> positions; ///< The owner moves these; so do knockback and a move's arrival.
    std::vector<Vec3> facings;   ///< The direction of each one's own +X.
    std::vector<Vec3> homes;     ///< Where each was created.
    std::vector<std::uint8_t> onHud;

private:
    std::vector<std::uint32_t> m_generations; ///< Odd while alive.
    FixedList<int> m_free;
};

} // namespace feelsmith
