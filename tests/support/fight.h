#pragma once

#include "feelsmith/effects/effects.h"
#include "support/tunings.h"

/// What a Fight asks for, but for `parry`. Fonts and clips are the shipped ones, under `folder`.
inline feelsmith::Preset fightPreset(const std::string& folder = "") {
    return withAssignments(feelsmith::readPreset(std::string_view(R"({"format": 1,
      "cues": {
        "hit": {"steps": {"squash": {"effect": "bounces.squash"}, "number": {"effect": "texts.damage"},
                          "sparks": {"effect": "emitters.sparks"}, "push": {"effect": "knockbacks.hit"},
                          "sound": {"effect": "sounds.hit"}}},
        "slam": {"steps": {"shake": {"effect": "shakes.slam"}, "stop": {"effect": "hit_stops.slam"},
                           "row": {"effect": "flashes.white", "on": "children"}}},
        "danger": {"loop": true, "period": 0.5, "follows": "danger", "steps": {"flash": {"effect": "flashes.white"}}},
        "victory": {"steps": {"flash": {"effect": "flashes.white"}}}},
      "bounces": {"squash": {}}, "knockbacks": {"hit": {}}, "flashes": {"white": {}}, "shakes": {"slam": {}},
      "hit_stops": {"slam": {"duration": 0.1}}, "emitters": {"sparks": {"count": 8}}, "bars": {"health": {}},
      "texts": {"damage": {}}, "sounds": {"hit": {"min_interval": 0.1}}})")),
                           {{"texts.damage.font=" + folder + "fonts/damage.fnt",
                             "sounds.hit.clip=" + folder + "sounds/hit.wav"}});
}

/// A scripted 2D game in pixels, with a camera that scrolls. Slimes come, circle, are hit and go; the hero is
/// in danger from the first frame until 6 s, and slams every two seconds.
class Fight {
public:
    Fight(std::shared_ptr<const feelsmith::EffectsTuning> tuning, int slimes,
          std::optional<feelsmith::CaptureLimits> limits = feelsmith::CaptureLimits(), std::uint64_t seed = 5)
        : effects(std::move(tuning), seed, slimes + 8,
                  {.flat = true, .up = feelsmith::Space::Up::MinusY, .unit = 32, .hudInPixels = true}),
          m_random(seed, 1), m_slimes(slimes), m_places(slimes) {
        if (limits) {
            effects.keepCapture(*limits);
        }
        m_hero = effects.create({});
        effects.describe(m_hero, "Hero", {-16, 0, 0}, {16, -64, 0});
        for (int index = 0; index < slimes; ++index) {
            spawn(index);
        }
        effects.adopt(m_slimes.front(), m_hero);
        m_danger = effects.play("danger", m_hero);
    }

    /// Returns how many ticks it ran.
    int frame(double seconds = 1.0 / 60) {
        using namespace feelsmith;
        const auto time = static_cast<float>(m_time += seconds);
        for (std::size_t index = 0; index < m_slimes.size(); ++index) {
            const auto own = static_cast<float>(index);
            const Vec2 way = heading(37 * own + time * (20 + static_cast<float>(index % 7) * 9));
            m_places[index] = Vec3{way.x, way.y * 0.5F, 0} * (90 + static_cast<float>(index % 23) * 16);
        }
        effects.place(m_slimes, m_places);
        effects.look(
            {.focus = {heading(20.0 * time).y * 60, 0, 0}, .axes = {.up = {0, -1, 0}}, .height = 540});
        effects.show(m_hero, keyOf("bars.health"), {.ratio = m_frames < 200 ? 0.8F : 0.3F, .size = {32, 64}});
        const int victim = m_random.below(static_cast<int>(m_slimes.size()));
        if (m_frames % 4 == 0) {
            effects.play("hit", {.object = m_slimes[victim], .amount = 10.0 + victim, .source = m_hero});
        }
        if (m_frames % 40 == 20 && victim > 0) {
            effects.destroy(m_slimes[victim]);
            effects.play("hit", m_slimes[victim]); // It has gone.
            spawn(victim);
        }
        if (m_frames % 120 == 90) {
            effects.face(m_hero, {m_frames % 240 == 90 ? -1.0F : 1.0F, 0, 0});
            effects.play("slam", m_hero, m_frames == 330 ? 3 : 1);
            effects.play("parry", m_hero);
            effects.setValue("danger", 0.5F);
            effects.adjust(m_danger, 1.5F);
        }
        effects.setTimeScale(m_frames >= 150 && m_frames < 170 ? 0.5 : 1);
        if (m_frames++ == 360) {
            effects.stop(m_danger);
        }
        return effects.advance(seconds);
    }

    /// The hash of each frame.
    std::vector<std::uint64_t> play(int frames) {
        std::vector<std::uint64_t> hashes;
        for (int count = 0; count < frames; ++count) {
            frame();
            hashes.push_back(hash());
        }
        return hashes;
    }

    std::uint64_t hash() const {
        feelsmith::Hasher hash;
        effects.hashTick(hash);
        return hash.value();
    }

    feelsmith::Effects effects;

private:
    void spawn(int index) {
        m_slimes[index] = effects.create(m_places[index]);
        effects.describe(m_slimes[index], index % 2 == 0 ? "Slime2" : "Slime (Clone)", {-14, -12, 0},
                         {14, 12, 0});
    }

    feelsmith::Random m_random;
    feelsmith::Handle m_hero;
    std::vector<feelsmith::Handle> m_slimes;
    std::vector<feelsmith::Vec3> m_places;
    feelsmith::PlayHandle m_danger;
    double m_time = 0;
    int m_frames = 0;
};
