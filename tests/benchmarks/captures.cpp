// Ten minutes of a game with 200 moving objects: what capturing costs it, and what the editor takes over it.
#include "bench.h"
#include "feelsmith/bindings/capture_file.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/widgets/capture/capture_commands.h"
#include "support/fight.h"
#include "support/scratch.h"

#include <QCoreApplication>

#include <random>

using namespace feelsmith;

namespace {

constexpr int kObjects = 200;

/// Only the runtime's calls are timed: the places are worked out beforehand.
void timeKeeping(Report& report) {
    constexpr int kFrames = 1200;
    std::vector<Vec3> places;
    for (int frame = 0; frame < kFrames; ++frame) {
        for (int index = 0; index < kObjects; ++index) {
            const Vec2 way = heading(37.0 * index + frame * (0.3 + index % 7 * 0.15));
            places.push_back(Vec3{way.x, 0, way.y} * static_cast<float>(3 + index % 23));
        }
    }
    Frame frame;
    const auto game = [&](bool captures) {
        auto effects = std::make_shared<Effects>(tuningOf(fightPreset()), 1, kObjects);
        if (captures) {
            effects->keepCapture();
        }
        std::vector<Handle> objects(kObjects);
        std::ranges::generate(objects, [&] { return effects->create({}); });
        return [&, effects, objects] {
            for (int number = 0; number < kFrames; ++number) {
                effects->place(objects, std::span(places).subspan(std::size_t{kObjects} * number, kObjects));
                if (number % 4 == 0) {
                    effects->play("hit", {.object = objects[number * 7 % kObjects], .amount = 25});
                }
                effects->advance(1.0 / 60);
                effects->draw(frame);
            }
        };
    };
    const auto best = bestSeconds(10, {game(false), game(true)});
    report.figure("capture_off", best[0] * 1e6 / kFrames, "us/frame");
    report.figure("capture_cost", best[1] / best[0], "x");
}

void timeReplay(Report& report) {
    const Scratch folder;
    Workspace workspace;
    workspace.open(folder.write("game.feel.json", writePreset(fightPreset(PRESETS_DIR "/"))));
    Fight fight(workspace.tuning(), kObjects);
    std::mt19937 random(1);
    for (double time = 0; time < 600;) {
        const double seconds =
            (0.9 + static_cast<double>(random() % 200) / 1000) / 60; // No two frames are alike.
        fight.frame(seconds);
        time += seconds;
    }
    const QString file = folder / "fight.feelcap";
    report.figure("capture_save", 1e3 * secondsOf([&] { saveCapture(fight.effects, file.toStdString()); }),
                  "ms");
    report.figure("capture_size", static_cast<double>(QFileInfo(file).size()) / 1e6, "MB");

    Player& player = workspace.player();
    report.figure("capture_open", 1e3 * secondsOf([&] { openCapture(workspace, file); }), "ms");
    Report::require(player.ticks() > 35'800, "the capture has lost its start");
    player.setPlaying(false);
    report.figure("capture_measured", secondsOf([&] { player.settle(); }), "s");
    double shown = 0;
    double exact = 0;
    for (const int tick : {1'000, 9'119, 22'222, 35'700}) {
        player.seek(tick);
        player.settle();
        shown =
            std::max(shown, secondsOf([&] { workspace.set("bounces.squash.duration", 0.2 + tick / 1e5); }));
        Report::require(player.playthrough()->tick() == tick &&
                            player.playthrough()->setup().tuning == workspace.tuning(),
                        "the edit does not show");
        exact = std::max(exact, secondsOf([&] {
                             while (!player.isPlayheadSettled()) {
                                 QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                             }
                         }));
    }
    report.figure("capture_edit_shown", 1e3 * shown, "ms");
    report.figure("capture_edit_exact", 1e3 * exact, "ms");
}

const Benchmark kCaptures("captures", [](Report& report) {
    timeKeeping(report);
    timeReplay(report);
});

} // namespace
