// A game with a slime of its own, which it hits twice a second. It prints in place of drawing.
//
//     game                    plays the tuning that is compiled in
//     game BAKED.json         plays a baked file
//     game BAKED.json --live  plays in real time until the file is edited

#include "shooter.h"

#include <feelsmith/bindings/live_tuning.h>
#include <feelsmith/effects/effects.h>
#include <feelsmith/schema/problem.h>

#include <cinttypes>
#include <cstdio>
#include <thread>

using namespace feelsmith;

namespace {

struct Game {
    explicit Game(const std::shared_ptr<const Tuning>& tuning)
        : effects(tuning, /*seed=*/1, /*objectCapacity=*/16), slime(effects.create({4, 0, 0})) {}

    void tick(int number) {
        if (number % 30 == 0) {
            effects.play("hit", {.object = slime, .amount = 3120, .share = 0.25F});
            effects.play("squash", slime);
        }
        effects.step();

        widest = std::max(widest, effects.pose(slime).scale.x);
        for (const Event& event : effects.events()) {
            if (event.kind == EventKind::Sound && !event.dropped()) {
                ++sounds; // Play effects.tuning().sounds[event.entry].clip.file here.
            }
        }
        std::array<GlyphQuad, kMaxLabelGlyphs> room;
        for (const Label& label : effects.labels().items()) {
            glyphs += glyphQuads(effects.tuning().texts[label.style], label, room).size();
        }
    }

    Effects effects;
    Handle slime;
    float widest = 0;
    int sounds = 0;
    std::size_t glyphs = 0;
};

void playScript(const std::shared_ptr<const Tuning>& tuning) {
    Game game(tuning);
    std::uint64_t hash = 0;
    for (int tick = 0; tick < 120; ++tick) {
        game.tick(tick);
        Hasher hasher;
        game.effects.hashTick(hasher);
        hash = hash * 31 + hasher.value();
    }
    std::printf("hash %016" PRIx64 " widest %.3f sounds %d glyphs %zu\n", hash, game.widest, game.sounds,
                game.glyphs);
}

void playLive(const char* file) {
    LiveTuning live(file);
    Game game(live.tuning());
    std::puts("playing");
    std::fflush(stdout);
    bool edited = false;
    for (int tick = 0; !edited; ++tick) {
        if (live.poll()) {
            game.effects.retune(live.tuning());
            edited = true;
        }
        game.tick(tick);
        std::this_thread::sleep_for(std::chrono::milliseconds(16));
    }
    for (int tick = 0; tick < 30; ++tick) {
        game.tick(tick);
    }
    std::printf("widest %.3f\n", game.widest);
}

} // namespace

int main(int argc, char** argv) {
    try {
        if (argc > 2) {
            playLive(argv[1]);
        } else {
            playScript(argc > 1 ? LiveTuning(argv[1]).tuning() : makeShooterTuning());
        }
    } catch (const Refusal& refusal) {
        std::fprintf(stderr, "%s\n", refusal.what());
        return 2;
    }
}
