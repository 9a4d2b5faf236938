#pragma once

#include "feelsmith/effects/clock.h"
#include "feelsmith/math/fixed_list.h"
#include "feelsmith/math/vec.h"

#include <cstdint>

namespace feelsmith {

/// What a throttle remembers: when and where something last showed, by key. Marks expire, so memory is flat.
class Marks {
public:
    struct Mark {
        std::uint64_t key = 0;
        double time = 0;
        double expiry = 0;
        Vec3 position;
    };

    void setRoom(std::size_t room) { m_marks.setRoom(room); }
    std::size_t size() const { return m_marks.size(); }

    /// The key's mark, which is new and infinitely old if it had none; null when there is no room.
    Mark* claim(std::uint64_t key) {
        const auto found = std::ranges::find(m_marks, key, &Mark::key);
        return found != m_marks.end() ? &*found : m_marks.add({.key = key, .time = -HUGE_VAL});
    }

    void expire(double now) {
        m_marks.update([now](const Mark& mark) { return !reached(now, mark.expiry); });
    }

private:
    FixedList<Mark> m_marks;
};

} // namespace feelsmith
