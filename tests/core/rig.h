#pragma once

#include "feelsmith/world/world.h"
#include "support/near.h"
#include "support/tunings.h"

#include <QStringList>

/// A world on a shipped preset, with one object to play things on and a log of all events.
struct Rig {
    explicit Rig(const std::vector<std::string>& assignments = {}, const std::string& preset = "shooter",
                 std::uint64_t seed = 1)
        : world(shippedTuning(preset, assignments), seed, 64), effects(world.effects),
          object(world.create({})) {}
    Rig(const Rig&) = delete; // `effects` would be the other's.
    Rig& operator=(const Rig&) = delete;

    feelsmith::Ref ref(const std::string& path) const {
        const feelsmith::Ref found = world.tuning().directory.find(feelsmith::keyOf(path));
        if (!found) {
            qFatal("no entry %s", path.c_str());
        }
        return found;
    }

    /// Plays one effect in the next tick, on the rig's object unless the trigger has a place of its own.
    feelsmith::PlayHandle play(const std::string& effect, feelsmith::Trigger trigger = {}) {
        trigger.object = trigger.object || trigger.point ? trigger.object : object;
        return world.play(ref(effect), trigger);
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

    const feelsmith::Frame& frame() {
        effects.draw(drawn);
        return drawn;
    }

    /// A quad of a frame, as the camera shows it.
    struct Quad {
        feelsmith::Vec3 anchor;
        feelsmith::Rect place; ///< From the anchor.
        feelsmith::Rect uv;
        std::array<std::uint8_t, 4> colour;
        char32_t glyph;
        feelsmith::Material material;
    };

    /// What the frame draws for an entry.
    std::vector<Quad> quads(const std::string& entry) {
        std::vector<Quad> found;
        for (const feelsmith::QuadBatch& batch : frame().quads.batches()) {
            for (std::size_t quad = 0; quad < batch.sources.size(); ++quad) {
                const auto corners = std::span(batch.vertices).subspan(4 * quad, 4);
                const auto at = [&](int corner) {
                    const auto& [position, offset, colour, uv] = corners[corner];
                    return batch.material.onHud ? feelsmith::Vec2{position.x, position.y} : offset;
                };
                if (batch.sources[quad].entry == ref(entry)) {
                    found.push_back({corners[0].position,
                                     feelsmith::cover(feelsmith::cover({at(0), at(0)}, {at(1), at(1)}),
                                                      feelsmith::cover({at(2), at(2)}, {at(3), at(3)})),
                                     {corners[3].uv, corners[1].uv},
                                     corners[0].colour,
                                     batch.sources[quad].glyph,
                                     batch.material});
                }
            }
        }
        return found;
    }

    QStringList texts() const {
        QStringList shown;
        for (const feelsmith::Label& label : effects.labels().items()) {
            shown << QString::fromUtf8(label.text.view());
        }
        return shown;
    }

    std::span<const feelsmith::Particle> particles() const { return effects.mechanisms().particles.items(); }
    feelsmith::Pose pose() const { return effects.pose(object); }
    feelsmith::Vec3& position(feelsmith::Handle handle = {}) {
        return world.positions[(handle ? handle : object).index];
    }

    feelsmith::World world;
    feelsmith::Effects& effects;
    feelsmith::Handle object;
    std::vector<feelsmith::Event> log;
    feelsmith::Frame drawn;
};
