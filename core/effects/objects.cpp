#include "feelsmith/effects/objects.h"

namespace feelsmith {

Objects::Objects(int capacity)
    : positions(capacity), facings(capacity), homes(capacity), onHud(capacity), m_generations(capacity),
      m_free(capacity) {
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
    onHud[index] = hud ? 1 : 0;
    return {index, ++m_generations[index]};
}

void Objects::destroy(Handle object) {
    if (alive(object)) {
        ++m_generations[object.index];
        m_free.add(object.index);
    }
}

} // namespace feelsmith
