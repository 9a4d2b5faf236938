#include "feelsmith/effects/mechanisms/marks.h"

#include <bit>

namespace feelsmith {

void Marks::setRoom(std::size_t room) {
    m_marks.setRoom(room);
    m_slots.assign(std::bit_ceil(2 * std::max(room, size())), -1);
    index();
}

const Marks::Mark* Marks::find(std::uint64_t key) const {
    const int place = m_slots[slotOf(key)];
    return place >= 0 ? &m_marks[place] : nullptr;
}

void Marks::set(const Mark& mark) {
    if (int& place = m_slots[slotOf(mark.key)]; place >= 0) {
        m_marks[place] = mark;
    } else if (m_marks.add(mark) != nullptr) {
        place = static_cast<int>(size()) - 1;
    }
}

void Marks::expire(const Clock& clock) {
    const auto isLive = [&](const Mark& mark) { return !reached(clock.now(mark.real), mark.expiry); };
    if (std::ranges::all_of(m_marks, isLive)) {
        return;
    }
    // Newest first, so that each is still found past those that came before it.
    for (std::size_t place = size(); place-- > 0;) {
        m_slots[slotOf(m_marks[place].key)] = -1;
    }
    m_marks.update(isLive);
    index();
}

std::size_t Marks::slotOf(std::uint64_t key) const {
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = key & mask;
    while (m_slots[slot] >= 0 && m_marks[m_slots[slot]].key != key) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

void Marks::index() {
    for (std::size_t place = 0; place < size(); ++place) {
        m_slots[slotOf(m_marks[place].key)] = static_cast<int>(place);
    }
}

} // namespace feelsmith
