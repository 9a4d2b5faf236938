#include "feelsmith/world/world.h"

#include <utility>

namespace feelsmith {

World::World(std::shared_ptr<const Tuning> tuning, std::uint64_t seed, int objectCapacity)
    : m_tuning(std::move(tuning)), effects(m_tuning, seed, objectCapacity),
      shootout(*m_tuning, objectCapacity) {}

void World::step() {
    const bool wasPaused = effects.paused();
    effects.beginTick();
    shootout.step(*m_tuning, effects);
    platformer.step(*m_tuning, effects);
    effects.endTick();
    if (wasPaused && !effects.paused()) {
        shootout.reset(*m_tuning, effects);
        menu.closePanels(effects);
    }
}

void World::retune(std::shared_ptr<const Tuning> tuning) {
    const std::shared_ptr<const Tuning> old = std::exchange(m_tuning, std::move(tuning));
    const Remap remap(old->directory, m_tuning->directory);
    effects.retune(m_tuning);
    shootout.retune(*m_tuning, *old, remap, effects);
    platformer.retune(*m_tuning, remap, effects);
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
    for (int index = 0; index < effects.objects().capacity(); ++index) {
        hash(effects.objects().positions[index], effects.motions().bounces.scaleOf(index),
             shootout.targets[index].health);
    }
    return hash.value();
}

} // namespace feelsmith
