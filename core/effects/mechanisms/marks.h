#pragma once

#include "feelsmith/effects/clock.h"
#include "feelsmith/math/fixed_list.h"
#include "feelsmith/math/vec.h"

namespace feelsmith {

/// What throttles remember: when and where something last played, by key. Marks expire, so memory is flat.
class Marks {
public:
    struct Mark {
        std::uint64_t key = 0;
        double time = 0;
        double expiry = 0;
        Vec3 position;
        bool real = false; ///< Which clock its times are on.
    };

    void setRoom(std::size_t room);
    std::size_t size() const { return m_marks.size(); }

    /// Null if nothing with that key has played lately.
    const Mark* find(std::uint64_t key) const;
    /// Replaces the key's mark. With no room it is forgotten, so that the next one plays.
    void set(const Mark& mark);
    void expire(const Clock& clock);

private:
    std::size_t slotOf(std::uint64_t key) const;
    void index();

    FixedList<Mark> m_marks;
    std::vector<int> m_slots; ///< Places in the list, by key, in open addressing.
};

} // namespace feelsmith
