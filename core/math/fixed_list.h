#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace feelsmith {

/// A list that allocates only when it is copied or given more room. Unlike a vector, a copy keeps the room,
/// so a restored snapshot also steps without allocating.
template <class T>
class FixedList {
public:
    FixedList() = default;
    explicit FixedList(std::size_t room) { setRoom(room); }
    FixedList(const FixedList& other) { *this = other; }
    FixedList(FixedList&&) noexcept = default;
    FixedList& operator=(FixedList&&) noexcept = default;
    ~FixedList() = default;
    FixedList& operator=(const FixedList& other) {
        if (this != &other) {
            m_items.reserve(other.m_items.capacity());
            m_items = other.m_items;
            m_room = other.m_room;
        }
        return *this;
    }

    /// Items beyond a smaller room stay until they are removed.
    void setRoom(std::size_t room) {
        m_items.reserve(room);
        m_room = room;
    }

    /// The stored item, or null when the list is full.
    T* add(const T& item) { return full() ? nullptr : &m_items.emplace_back(item); }

    /// Visits the items in order, lets `keep` change them, and drops those for which it returns false. It may
    /// add items, which are visited in their turn.
    template <class Keep>
    void update(Keep keep) {
        auto kept = m_items.begin();
        for (auto item = m_items.begin(); item != m_items.end(); ++item) {
            if (keep(*item)) {
                if (kept != item) {
                    *kept = *item;
                }
                ++kept;
            }
        }
        m_items.erase(kept, m_items.end());
    }

    void dropFirst(std::size_t count) {
        m_items.erase(m_items.begin(), m_items.begin() + static_cast<std::ptrdiff_t>(count));
    }

    T takeLast() {
        const T last = m_items.back();
        m_items.pop_back();
        return last;
    }
    void clear() { m_items.clear(); }
    /// Grows only within the room.
    void resize(std::size_t size) { m_items.resize(std::min(size, m_room)); }

    bool full() const { return m_items.size() >= m_room; }
    bool empty() const { return m_items.empty(); }
    std::size_t size() const { return m_items.size(); }
    std::size_t room() const { return m_room; }
    T& operator[](std::size_t index) { return m_items[index]; }
    const T& operator[](std::size_t index) const { return m_items[index]; }
    auto begin() { return m_items.begin(); }
    auto end() { return m_items.end(); }
    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.end(); }
    std::span<const T> items() const { return m_items; }

private:
    std::vector<T> m_items;
    std::size_t m_room = 0;
};

} // namespace feelsmith
