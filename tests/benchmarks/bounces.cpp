#include "bench.h"
#include "feelsmith/effects/effects.h"
#include "support/tunings.h"

#include <tweeny.h>

using namespace feelsmith;

namespace {

/// A bounce lasts 12 ticks and rests for one, so each tick a thirteenth start and a thirteenth end.
constexpr int kCycle = 13;

void race(Report& report, int count) {
    Effects effects(
        shippedTuning("shooter", {R"(cues.bounce={"steps": {"squash": {"effect": "bounces.squash"}}})"}), 1,
        count);
    Frame frame;
    std::vector<Handle> objects(count);
    std::ranges::generate(objects, [&] { return effects.create({}); });
    std::vector<tweeny::tween<float>> tweens(count,
                                             tweeny::from(0.0F).to(1.0F).during(100).to(0.0F).during(100));
    std::vector<float> scales(count, 1);
    std::vector<float> ourScales(count, 1);

    const auto ours = [&] {
        for (int tick = 0; tick < kCycle; ++tick) {
            for (int index = tick; index < count; index += kCycle) {
                effects.play("bounce", objects[index]);
            }
            effects.step();
            effects.draw(frame);
            std::ranges::fill(ourScales, 1);
            for (const PosedObject& posed : frame.poses) {
                ourScales[posed.object.index] = posed.pose.scale.x;
            }
        }
    };
    const auto peer = [&] {
        for (int tick = 0; tick < kCycle; ++tick) {
            for (int index = 0; index < count; ++index) {
                scales[index] = 1 + 0.1F * tweens[index].step(1.0F / 12);
            }
            for (int index = tick; index < count; index += kCycle) {
                scales[index] = 1 + 0.1F * tweens[index].seek(0.0F);
            }
        }
    };
    const auto best = bestSeconds(count > 10'000 ? 12 : 200, {ours, peer});
    for (int index = 0; index < count; ++index) {
        Report::require(std::abs(ourScales[index] - scales[index]) < 2e-3F, "tweeny disagrees");
    }
    const double scale = 1e9 / kCycle / count;
    report.race("cue_cpp", std::to_string(count) + " against tweeny", best[0] * scale, best[1] * scale,
                "ns/bounce", 3);
}

const Benchmark kBounces("cue_cpp", [](Report& report) {
    race(report, 2'000);
    race(report, 100'000);
});

} // namespace
