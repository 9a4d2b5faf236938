#include "feelsmith/combat/playfield.h"

namespace feelsmith {

Playfield::Playfield(std::shared_ptr<const EffectsTuning> tuning, std::uint64_t seed, int objectCapacity)
    : effects(std::move(tuning), seed, objectCapacity), handles(objectCapacity), positions(objectCapacity),
      facings(objectCapacity), homes(objectCapacity), m_seed(seed) {
    effects.setStage(1);
    seedStreams(Remap());
}

Handle Playfield::create(Vec3 position, bool onHud) {
    const Handle object = effects.create(position, onHud);
    if (object) {
        handles[object.index] = object;
        positions[object.index] = homes[object.index] = position;
        facings[object.index] = {1, 0, 0};
        m_end = std::max<std::size_t>(m_end, object.index + 1);
    }
    return object;
}

void Playfield::face(Handle object, Vec3 facing) {
    if (std::exchange(facings[object.index], facing) != facing) {
        effects.face(object, facing);
    }
}

PlayHandle Playfield::play(Ref cue, const Trigger& trigger) {
    if (!cue) {
        return {};
    }
    effects.place(trigger.object, positions[trigger.object.index]);
    return effects.play(cue, trigger);
}

void Playfield::endTick() {
    effects.place(std::span(handles).first(m_end), std::span(positions).first(m_end));
    effects.step();
    for (const Push& push : effects.pushes()) {
        positions[push.object.index] += push.way;
    }
}

void Playfield::retune(std::shared_ptr<const EffectsTuning> tuning, const Remap& remap) {
    effects.retune(std::move(tuning));
    seedStreams(remap);
}

void Playfield::seedStreams(const Remap& remap) {
    m_streams.retune(effects.tuning().directory, remap,
                     [this](EntryKey key) { return Random(m_seed, static_cast<std::uint64_t>(key)); });
}

} // namespace feelsmith
