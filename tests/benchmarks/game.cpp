// What a game pays for a whole frame of effects, through C++ and through C: placing every object, playing
// cues, advancing, and drawing.
#include "bench.h"
#include "feelsmith.h"
#include "feelsmith/effects/baked.h"
#include "feelsmith/effects/effects.h"
#include "feelsmith/preset/baked_file.h"
#include "support/tunings.h"

using namespace feelsmith;

namespace {

/// Each object is hit and squashed once in this many frames.
constexpr int kFrames = 100;
constexpr double kFrameSeconds = 1.0 / 60;

void timeGame(Report& report, int count) {
    const Preset preset = shippedPreset("shooter");
    const std::string baked = writeBaked(preset, standInAssets(preset));
    Effects effects(loadEffects(baked), 1, count);
    FsWorld world = 0;
    Report::require(fs_create(baked.data(), static_cast<int>(baked.size()), 1, count, &world) == FS_OK,
                    fs_error());
    std::vector<Handle> handles(count);
    std::vector<Vec3> positions(count);
    std::vector<FsObject> objects(count);
    std::vector<FsVec3> plainPositions(count);
    for (int index = 0; index < count; ++index) {
        positions[index].x = plainPositions[index].x = static_cast<float>(index);
        handles[index] = effects.create(positions[index]);
        fs_add_object(world, &plainPositions[index], &objects[index]);
    }
    const std::array cues{keyOf("cues.hit"), keyOf("cues.squash")};
    Frame frame;
    FsFrame plainFrame{};
    std::vector<FsTrigger> triggers;

    const auto throughCpp = [&] {
        for (int number = 0; number < kFrames; ++number) {
            effects.place(handles, positions);
            for (const EntryKey cue : cues) {
                for (int index = number; index < count; index += kFrames) {
                    effects.play(cue, {.object = handles[index], .amount = 25});
                }
            }
            effects.advance(kFrameSeconds);
            effects.draw(frame);
        }
    };
    const auto throughC = [&] {
        for (int number = 0; number < kFrames; ++number) {
            fs_place_objects(world, objects.data(), plainPositions.data(), nullptr, count);
            triggers.clear();
            for (int index = number; index < count; index += kFrames) {
                triggers.push_back({.object = objects[index], .amount = 25, .strength = 1, .share = 1});
            }
            for (const EntryKey cue : cues) {
                fs_start_many(world, static_cast<FsKey>(cue), triggers.data(),
                              static_cast<int>(triggers.size()), nullptr);
            }
            fs_advance(world, kFrameSeconds);
            fs_draw(world, nullptr, &plainFrame);
        }
    };
    const auto best = bestSeconds(10, {throughCpp, throughC});
    Report::require(!frame.poses.empty() && frame.quads.quadCount() > 0, "nothing is drawn");
    Report::require(std::ranges::equal(frame.poses, std::span(plainFrame.poses, plainFrame.pose_count),
                                       [](const PosedObject& own, const FsPose& plain) {
                                           return own.pose.scale.y == plain.scale.y;
                                       }),
                    "C and C++ give different poses");
    fs_destroy(world);
    report.figure("game_cpp_" + std::to_string(count), best[0] * 1e6 / kFrames, "us/frame");
    report.figure("game_c_" + std::to_string(count), best[1] * 1e6 / kFrames, "us/frame");
}

/// Every object has played a cue, and all have come to rest.
void timeIdleWorld(Report& report) {
    constexpr int kObjects = 10'000;
    Effects effects(shippedTuning("shooter"), 1, kObjects);
    for (int index = 0; index < kObjects; ++index) {
        effects.play("squash", effects.create({static_cast<float>(index), 0, 0}));
    }
    Frame frame;
    const auto best = bestSeconds(10, {[&] {
                                      for (int number = 0; number < kFrames; ++number) {
                                          effects.advance(kFrameSeconds);
                                          effects.draw(frame);
                                      }
                                  }});
    Report::require(frame.poses.empty(), "the world is not idle");
    report.figure("idle_cpp_10000", best[0] * 1e6 / kFrames, "us/frame");
}

const Benchmark kGame("game", [](Report& report) {
    timeIdleWorld(report);
    for (const int count : {200, 2'000, 20'000}) {
        timeGame(report, count);
    }
});

} // namespace
