#pragma once

#include "feelsmith/math/fixed_list.h"

namespace feelsmith {

/// A FixedList that makes room for a new item by giving up its oldest.
template <class T>
class RecentList {
public:
    /// Gives up the oldest items beyond a smaller room.
    void setRoom(std::size_t room) {
        m_room = room;
        m_first = m_items.size() - std::min(items().size(), room);
        dropGivenUp();
        m_items.setRoom(2 * room); // So that what was given up is cleared once in `room` additions.
    }

    /// What the next `add` will give up, or null.
    const T* atRisk() const { return items().size() >= m_room ? &m_items[m_first] : nullptr; }

    T& add(const T& item) {
        m_first += atRisk() != nullptr ? 1 : 0;
        if (m_items.full()) {
            dropGivenUp();
        }
        return *m_items.add(item);
    }

    /// Visits the items from the newest, and drops those for which `keep` returns false. It must add none.
    /// Only what is older than a dropped item moves, which is little where the oldest end first.
    template <class Keep>
    void updateFromNewest(Keep keep) {
        std::size_t first = m_items.size();
        for (std::size_t index = first; index-- > m_first;) {
            if (keep(m_items[index]) && --first != index) {
                m_items[first] = m_items[index];
            }
        }
        m_first = first;
        if (m_first > items().size()) { // So that a copy takes little that is of no use.
            dropGivenUp();
        }
    }

    std::span<T> items() { return std::span(m_items.begin(), m_items.end()).subspan(m_first); }
    std::span<const T> items() const { return m_items.items().subspan(m_first); }

private:
    void dropGivenUp() { m_items.dropFirst(std::exchange(m_first, 0)); }

    FixedList<T> m_items;
    std::size_t m_first = 0;
    std::size_t m_room = 0;
};

} // namespace feelsmith
