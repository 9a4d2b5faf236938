// A game with a slime of its own, which it hits twice a second. It prints in place of drawing.
//
//     game                    plays the tuning that is compiled in
//     game BAKED.json         plays a baked file
//     game BAKED.json --live  plays in real time until the file is edited

#include "shooter.h"

#include <feelsmith/bindings/live_tuning.h>
#include <feelsmith/effects/effects.h>

#include <cinttypes>
#include <cstdio>
#include <thread>

using namespace feelsmith;

namespace {

struct Game {
    explicit Game(const std::shared_ptr<const EffectsTuning>& tuning)
        : effects(tuning, /*seed=*/1, /*objectCapacity=*/16), slime(effects.create({4, 0, 0})) {}

    void runFrame(double seconds, bool hit) {
        effects.place(slime, position);
        if (hit) {
            effects.play("hit", {.object = slime, .amount = 3120, .share = 0.25F});
            effects.play("squash", slime);
        }
        effects.advance(seconds);
        effects.draw(frame);

        for (const Push& push : frame.pushes) {
            position += push.way; // Or through your own collision.
        }
        for (const PosedObject& posed : frame.poses) {
            widest = std::max(widest, posed.pose.scale.x); // Lay the pose over posed.object.
        }
        for (const QuadBatch& batch : frame.quads.batches()) {
            quads += batch.vertices.size() / 4; // One draw call.
        }
        for (const Event& event : frame.events) {
            sounds += event.kind == EventKind::Sound && !event.dropped(); // Start event.clip.
        }
    }

    Effects effects;
    Frame frame;
    Handle slime;
    Vec3 position{4, 0, 0};
    float widest = 0;
    int sounds = 0;
    std::size_t quads = 0;
};

void playScript(const std::shared_ptr<const EffectsTuning>& tuning) {
    Game game(tuning);
    std::uint64_t hash = 0;
    for (int number = 0; number < 120; ++number) {
        game.runFrame(1.0 / 60, number % 30 == 0);
        Hasher hasher;
        game.effects.hashTick(hasher);
        hash = hash * 31 + hasher.value();
    }
    std::printf("hash %016" PRIx64 " widest %.3f sounds %d quads %zu\n", hash, game.widest, game.sounds,
                game.quads);
}

void playLive(const char* file) {
    LiveEffects live(file);
    Game game(live.tuning());
    std::puts("playing");
    std::fflush(stdout);
    for (bool edited = false; !edited;) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        game.runFrame(0.1, false);
        if (live.poll()) {
            game.effects.retune(live.tuning());
            edited = true;
        }
    }
    for (int number = 0; number < 30; ++number) {
        game.runFrame(1.0 / 60, number == 0);
    }
    std::printf("widest %.3f\n", game.widest);
}

} // namespace

int main(int argc, char** argv) {
    try {
        if (argc > 2) {
            playLive(argv[1]);
        } else {
            playScript(argc > 1 ? LiveEffects(argv[1]).tuning() : makeShooterEffects());
        }
    } catch (const Refusal& refusal) {
        std::fprintf(stderr, "%s\n", refusal.what());
        return 2;
    }
}
