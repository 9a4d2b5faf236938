// What a game pays for a tick of effects, through C++ and through C.
#include "bench.h"
#include "feelsmith.h"
#include "feelsmith/effects/effects.h"
#include "feelsmith/preset/baked_file.h"
#include "support/tunings.h"

using namespace feelsmith;

namespace {

/// Each object is hit and squashed once in this many ticks.
constexpr int kTicks = 100;

void timeGame(Report& report, int count) {
    const Preset preset = shippedPreset("shooter");
    const std::string baked = writeBaked(preset, standInAssets(preset));
    Effects effects(loadTuning(baked), 1, count);
    FsWorld world = 0;
    Report::require(fs_create(baked.data(), static_cast<int>(baked.size()), 1, count, &world) == FS_OK,
                    fs_error());
    std::vector<Handle> handles(count);
    std::vector<FsObject> objects(count);
    for (int index = 0; index < count; ++index) {
        const FsVec3 position{static_cast<float>(index), 0, 0};
        handles[index] = effects.create({position.x, 0, 0});
        fs_add_object(world, &position, &objects[index]);
    }
    std::vector<Pose> poses(count);
    std::vector<FsPose> plainPoses(count);

    const auto throughCpp = [&] {
        for (int tick = 0; tick < kTicks; ++tick) {
            for (int index = tick; index < count; index += kTicks) {
                effects.play("hit", {.object = handles[index], .amount = 25});
                effects.play("squash", handles[index]);
            }
            effects.step();
            for (int index = 0; index < count; ++index) {
                poses[index] = effects.pose(handles[index]);
            }
        }
    };
    const auto throughC = [&] {
        for (int tick = 0; tick < kTicks; ++tick) {
            for (int index = tick; index < count; index += kTicks) {
                const FsTrigger trigger{objects[index], 25, 1, 1, {1, 0, 0}};
                fs_play(world, "hit", &trigger);
                fs_play(world, "squash", &trigger);
            }
            fs_step(world);
            for (int index = 0; index < count; ++index) {
                fs_pose(world, objects[index], &plainPoses[index]);
            }
        }
    };
    const auto best = bestSeconds(10, {throughCpp, throughC});
    fs_destroy(world);
    const auto height = [](const auto& pose) { return pose.scale.y; };
    Report::require(height(std::ranges::min(poses, {}, height)) < 1, "nothing is squashed");
    Report::require(std::ranges::equal(poses, plainPoses, {}, height, height),
                    "C and C++ give different poses");
    report.figure("game_cpp_" + std::to_string(count), best[0] * 1e6 / kTicks, "us/tick");
    report.figure("game_c_" + std::to_string(count), best[1] * 1e6 / kTicks, "us/tick");
}

const Benchmark kGame("game", [](Report& report) {
    for (const int count : {200, 2'000, 20'000}) {
        timeGame(report, count);
    }
});

} // namespace
