#pragma once

#include "feelsmith/world/world.h"
#include "support/near.h"
#include "support/tunings.h"

/// A world on a shipped preset, with one object to play things on and a log of all events.
struct Rig {
    explicit Rig(const std::vector<std::string>& assignments = {}, const std::string& preset = "shooter",
                 std::uint64_t seed = 1)
        : world(shippedTuning(preset, assignments), seed, 64), effects(world.effects),
          object(effects.create({})) {}

    feelsmith::Ref ref(const std::string& path) const {
        const std::vector<std::string>& paths = world.tuning().directory.paths;
        const auto& kinds = feelsmith::fieldAt("cues.any.steps.any.effect").options;
        const auto found = std::ranges::find(paths, path);
        if (found == paths.end()) {
            qFatal("no entry %s", path.c_str());
        }
        return {static_cast<int>(found - paths.begin()),
                static_cast<int>(std::ranges::find(kinds, feelsmith::parentOf(path)) - kinds.begin())};
    }

    /// Plays one effect in the next tick, on the rig's object unless the trigger has a place of its own.
    void play(const std::string& effect, feelsmith::Trigger trigger = {}) {
        trigger.object = trigger.object || trigger.point ? trigger.object : object;
        effects.playEffect(ref(effect), trigger);
    }

    void step(int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) {
            world.step();
            log.insert(log.end(), effects.events().begin(), effects.events().end());
        }
    }

    std::vector<feelsmith::Event> events(feelsmith::EventKind kind,
                                         feelsmith::Reason reason = feelsmith::Reason::None) const {
        std::vector<feelsmith::Event> found = log;
        std::erase_if(found, [&](const feelsmith::Event& event) {
            return event.kind != kind || event.reason != reason;
        });
        return found;
    }
    int count(feelsmith::EventKind kind, feelsmith::Reason reason = feelsmith::Reason::None) const {
        return static_cast<int>(events(kind, reason).size());
    }
    QList<int> ticksOf(feelsmith::EventKind kind, feelsmith::Reason reason = feelsmith::Reason::None) const {
        QList<int> ticks;
        for (const feelsmith::Event& event : events(kind, reason)) {
            ticks << event.tick;
        }
        return ticks;
    }

    feelsmith::Pose pose() const { return effects.pose(object); }
    feelsmith::Vec3& position(feelsmith::Handle handle = {}) {
        return effects.objects().positions[(handle ? handle : object).index];
    }

    feelsmith::World world;
    feelsmith::Effects& effects;
    feelsmith::Handle object;
    std::vector<feelsmith::Event> log;
};
