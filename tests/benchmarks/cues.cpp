// Bounces that are started by a cue and read as poses, through C++ and through C, beside tweeny.
#include "bench.h"
#include "feelsmith.h"
#include "feelsmith/effects/baked.h"
#include "feelsmith/effects/effects.h"
#include "feelsmith/preset/baked_file.h"
#include "support/tunings.h"

#include <tweeny.h>

using namespace feelsmith;

namespace {

/// A bounce lasts 12 ticks and rests for one, so each tick a thirteenth start and a thirteenth end.
constexpr int kCycle = 13;
constexpr double kTickSeconds = 1.0 / 60;

class InCpp {
public:
    InCpp(const std::string& baked, int count) : m_effects(loadEffects(baked), 1, count), m_objects(count) {
        std::ranges::generate(m_objects, [this] { return m_effects.create({}); });
    }

    void tick(int first, std::vector<float>& scales) {
        for (std::size_t index = first; index < m_objects.size(); index += kCycle) {
            m_effects.play("bounce", m_objects[index]);
        }
        m_effects.advance(kTickSeconds);
        m_effects.draw(m_frame);
        std::ranges::fill(scales, 1);
        for (const PosedObject& posed : m_frame.poses) {
            scales[posed.object.index] = posed.pose.scale.x;
        }
    }

private:
    Effects m_effects;
    Frame m_frame;
    std::vector<Handle> m_objects;
};

class InC {
public:
    InC(const std::string& baked, int count) : m_objects(count) {
        Report::require(fs_create(baked.data(), static_cast<int>(baked.size()), 1, count, &m_world) ==
                                FS_OK &&
                            fs_key(m_world, "cues.bounce", &m_cue) == FS_OK,
                        fs_error());
        const FsVec3 origin{};
        for (FsObject& object : m_objects) {
            fs_add_object(m_world, &origin, &object);
        }
    }
    InC(const InC&) = delete;
    InC(InC&&) = delete;
    InC& operator=(const InC&) = delete;
    InC& operator=(InC&&) = delete;
    ~InC() { fs_destroy(m_world); }

    void tick(int first, std::vector<float>& scales) {
        m_triggers.resize((m_objects.size() - first + kCycle - 1) / kCycle, {.strength = 1, .share = 1});
        for (std::size_t turn = 0; turn < m_triggers.size(); ++turn) {
            m_triggers[turn].object = m_objects[first + turn * kCycle];
        }
        fs_start_many(m_world, m_cue, m_triggers.data(), static_cast<int>(m_triggers.size()), nullptr);
        fs_advance(m_world, kTickSeconds);
        FsFrame frame{};
        fs_draw(m_world, nullptr, &frame);
        std::ranges::fill(scales, 1);
        for (const FsPose& pose : std::span(frame.poses, frame.pose_count)) {
            scales[static_cast<std::uint32_t>(pose.object)] = pose.scale.x;
        }
    }

private:
    FsWorld m_world = 0;
    FsKey m_cue = 0;
    std::vector<FsObject> m_objects;
    std::vector<FsTrigger> m_triggers;
};

class InTweeny {
public:
    explicit InTweeny(int count)
        : m_tweens(count, tweeny::from(0.0F).to(1.0F).during(100).to(0.0F).during(100)) {}

    void tick(int first, std::vector<float>& scales) {
        for (std::size_t index = 0; index < scales.size(); ++index) {
            scales[index] = 1 + 0.1F * m_tweens[index].step(1.0F / (kCycle - 1));
        }
        for (std::size_t index = first; index < scales.size(); index += kCycle) {
            scales[index] = 1 + 0.1F * m_tweens[index].seek(0.0F);
        }
    }

private:
    std::vector<tweeny::tween<float>> m_tweens;
};

std::function<void()> cycleOf(auto& side, std::vector<float>& scales) {
    return [&] {
        for (int tick = 0; tick < kCycle; ++tick) {
            side.tick(tick, scales);
        }
    };
}

void raceTweeny(Report& report, int count) {
    const Preset preset =
        shippedPreset("shooter", {R"(cues.bounce={"steps": {"squash": {"effect": "bounces.squash"}}})"});
    const std::string baked = writeBaked(preset, standInAssets(preset));
    InCpp inCpp(baked, count);
    InC inC(baked, count);
    InTweeny inTweeny(count);
    std::vector scales(3, std::vector<float>(count, 1));
    const auto best =
        bestSeconds(count > 10'000 ? 12 : 200,
                    {cycleOf(inCpp, scales[0]), cycleOf(inC, scales[1]), cycleOf(inTweeny, scales[2])});
    Report::require(scales[0] == scales[1], "C and C++ give different scales");
    Report::require(
        std::ranges::equal(scales[0], scales[2], [](float a, float b) { return std::abs(a - b) < 2e-3F; }),
        "tweeny disagrees");
    const double scale = 1e9 / kCycle / count;
    const std::string variant = std::to_string(count) + " against tweeny";
    report.race("cue_cpp", variant, best[0] * scale, best[2] * scale, "ns/bounce", 3);
    report.race("cue_c", variant, best[1] * scale, best[2] * scale, "ns/bounce", 3);
}

const Benchmark kCues("cue", [](Report& report) {
    raceTweeny(report, 2'000);
    raceTweeny(report, 100'000);
});

} // namespace
