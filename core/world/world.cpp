#include "feelsmith/world/world.h"

#include <utility>

namespace feelsmith {

World::World(std::shared_ptr<const Tuning> tuning, std::uint64_t seed, int objectCapacity)
    : Playfield(tuning, seed, objectCapacity), m_tuning(std::move(tuning)),
      shootout(*m_tuning, objectCapacity) {}

void World::step() {
    const bool wasPaused = effects.inTransition();
    beginTick();
    shootout.step(*m_tuning, *this);
    platformer.step(*m_tuning, *this);
    endTick();
    if (wasPaused && !effects.inTransition()) {
        shootout.reset(*m_tuning, *this);
        menu.closePanels(*this);
    }
}

void World::retune(std::shared_ptr<const Tuning> tuning) {
    const std::shared_ptr<const Tuning> old = std::exchange(m_tuning, std::move(tuning));
    const Remap remap(old->directory, m_tuning->directory);
    Playfield::retune(m_tuning, remap);
    shootout.retune(*m_tuning, *old, remap, *this);
    platformer.retune(*m_tuning, remap, *this);
    menu.retune(remap);
}

void World::hashTick(Hasher& hash) const {
    effects.hashTick(hash);
    shootout.hashTick(hash);
    platformer.hashTick(hash);
}

std::uint64_t World::hash() const {
    Hasher hash;
    hashTick(hash);
    for (int index = 0; index < capacity(); ++index) {
        hash(positions[index], shootout.targets[index].health);
    }
    return hash.value();
}

} // namespace feelsmith
