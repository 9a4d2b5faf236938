#include "feelsmith/effects/motions.h"

namespace feelsmith {

Run& Motions::Track::claim(int object) {
    if (slotOf[object] < 0) {
        slotOf[object] = static_cast<int>(runs.size());
        runs.add({.object = object});
    }
    return runs[slotOf[object]];
}

void Motions::Track::remove(int object) {
    if (const int slot = slotOf[object]; slot >= 0) {
        runs[slot] = runs[runs.size() - 1];
        slotOf[runs[slot].object] = slot;
        slotOf[object] = -1;
        runs.takeLast();
    }
}

Motions::Motions(int objectCapacity) : bounces(objectCapacity), m_poses(objectCapacity) {
    for (Track& track : m_tracks) {
        track.runs.setRoom(objectCapacity);
        track.slotOf.assign(objectCapacity, -1);
    }
}

bool Motions::start(const EffectsTuning& tuning, Ref effect, const Trigger& trigger, const Objects& objects) {
    const int object = trigger.object.index;
    const EffectKind kind = kindOf(effect);
    if (kind == EffectKind::Bounce) {
        return bounces.start(tuning.bounces[effect], object, objects.onHud[object] != 0, trigger.strength);
    }
    const auto channel =
        kind == EffectKind::Spring ? static_cast<std::size_t>(tuning.springs[effect].channel) : 0;
    Run& run = (channel > 0 ? m_tracks[kKinds + channel - 1] : trackOf(kind)).claim(object);
    Run next{.effect = effect, .object = object, .strength = trigger.strength, .fresh = true};
    if (kind == EffectKind::Recoil) {
        if (tuning.recoils[effect].retrigger == Swing::Retrigger::Ignore && run.effect == effect) {
            return false;
        }
    } else if (kind == EffectKind::Knockback) {
        next.vector = wayOf(tuning.knockbacks[effect], trigger);
    } else if (kind == EffectKind::Move) {
        next.vector = wayOf(tuning.moves[effect], objects, object, trigger.strength);
    } else if (kind == EffectKind::Press) {
        next.level = run.level;
        next.tap = true;
    }
    run = next;
    return true;
}

void Motions::hold(Ref press, int object, bool down) {
    Track& track = trackOf(EffectKind::Press);
    if (down) {
        Run& run = track.claim(object);
        run = {.effect = press, .object = object, .level = run.level, .fresh = true, .held = true};
    } else if (Run* run = track.find(object); run != nullptr && run->held) {
        *run = {.effect = run->effect, .object = object, .level = run->level, .fresh = true};
    }
}

void Motions::cancelPress(int object) {
    trackOf(EffectKind::Press).remove(object);
    m_poses[object] = {};
}

void Motions::cancel(int object) {
    bounces.cancel(object);
    for (Track& track : m_tracks) {
        track.remove(object);
    }
    m_poses[object] = {};
}

void Motions::retune(const Remap& remap) {
    bounces.retune(remap);
    for (Track& track : m_tracks) {
        for (std::size_t slot = track.runs.size(); slot-- > 0;) {
            if (Run& run = track.runs[slot]; !remap(run.effect)) {
                m_poses[run.object] = {};
                track.remove(run.object);
            }
        }
    }
}

template <class Effect>
void Motions::step(Track& track, const Entries<Effect>& effects, const Clock& clock, Objects& objects) {
    for (std::size_t slot = track.runs.size(); slot-- > 0;) {
        Run& run = track.runs[slot];
        const int object = run.object;
        const double step = run.fresh ? 0 : clock.step(objects.onHud[object] != 0);
        run.fresh = false;
        run.age += step;
        if (!apply(effects[run.effect], run,
                   {m_poses[object], objects.positions[object], objects.facings[object], step})) {
            track.remove(object);
        }
    }
}

void Motions::step(const EffectsTuning& tuning, const Clock& clock, Objects& objects) {
    for (const Track& track : m_tracks) {
        for (const Run& run : track.runs) {
            m_poses[run.object] = {};
        }
    }
    bounces.step(tuning.bounces, clock);
    step(trackOf(EffectKind::PopIn), tuning.popIns, clock, objects);
    step(trackOf(EffectKind::Press), tuning.presses, clock, objects);
    step(trackOf(EffectKind::Recoil), tuning.recoils, clock, objects);
    step(trackOf(EffectKind::Knockback), tuning.knockbacks, clock, objects);
    step(trackOf(EffectKind::Move), tuning.moves, clock, objects);
    step(trackOf(EffectKind::Flash), tuning.flashes, clock, objects);
    for (Track* springs : {&trackOf(EffectKind::Spring), &m_tracks[kKinds], &m_tracks[kKinds + 1]}) {
        step(*springs, tuning.springs, clock, objects);
    }
}

void Motions::hash(const Objects& objects, Hasher& hash) const {
    bounces.hash(hash);
    for (const Track& track : m_tracks) {
        for (const Run& run : track.runs) {
            const Pose& pose = m_poses[run.object];
            hash(run.object, objects.positions[run.object], pose.offset, pose.scale, pose.rotation,
                 pose.flash);
        }
    }
}

bool Motions::isMoving(int object) const {
    return bounces.isRunning(object) || std::ranges::any_of(m_tracks, [object](const Track& track) {
               return track.slotOf[object] >= 0 && !track.runs[track.slotOf[object]].arrived;
           });
}

float Motions::knockedBack(int object) const {
    const Track& track = trackOf(EffectKind::Knockback);
    const int slot = track.slotOf[object];
    return slot < 0 ? 0 : length(track.runs[slot].vector) * track.runs[slot].level;
}

} // namespace feelsmith
