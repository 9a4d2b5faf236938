#include "feelsmith/effects/mechanisms/objects.h"

namespace feelsmith {

Objects::Objects(int capacity)
    : positions(capacity), facings(capacity), homes(capacity), sizes(capacity), timeScales(capacity),
      lives(capacity), onHud(capacity), m_generations(capacity), m_kin(capacity), m_free(capacity) {
    for (int index = capacity - 1; index >= 0; --index) {
        m_free.add(index);
    }
}

Handle Objects::create(Vec3 position, bool hud) {
    if (m_free.empty()) {
        return {};
    }
    const int index = m_free.takeLast();
    positions[index] = homes[index] = position;
    facings[index] = {1, 0, 0};
    sizes[index] = timeScales[index] = 1;
    onHud[index] = hud ? 1 : 0;
    return {index, ++m_generations[index]};
}

void Objects::destroy(int index) {
    adopt(index, -1);
    while (firstChild(index) >= 0) {
        adopt(firstChild(index), -1);
    }
    ++m_generations[index];
    m_free.add(index);
}

void Objects::adopt(int child, int parent) {
    Kin& kin = m_kin[child];
    if (kin.parent >= 0) {
        (kin.previous >= 0 ? m_kin[kin.previous].next : m_kin[kin.parent].first) = kin.next;
        (kin.next >= 0 ? m_kin[kin.next].previous : m_kin[kin.parent].last) = kin.previous;
    }
    kin.parent = parent;
    kin.next = kin.previous = -1;
    if (parent >= 0) {
        kin.previous = std::exchange(m_kin[parent].last, child);
        (kin.previous >= 0 ? m_kin[kin.previous].next : m_kin[parent].first) = child;
    }
}

} // namespace feelsmith
