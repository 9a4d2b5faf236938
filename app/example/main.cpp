// A small game that takes all of its feel from a baked file: feelsmith-example NAME.baked.json
//
// game.cpp plays cues. renderer.cpp and speaker.cpp draw and sound the frame, and know no effect by name.

#include "game.h"
#include "speaker.h"
#include "window.h"

#include <feelsmith/bindings/capture_file.h>
#include <feelsmith/bindings/live_tuning.h>

#include <cstdio>

using namespace example;

namespace {

/// An editor that exports into this folder with Live on opens it.
void capture(const Game& game, const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / "example.feelcap";
    try {
        saveCapture(game.effects, file);
        std::printf("Saved %s\n", file.string().c_str());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
}

/// False when the player quits.
bool takeInput(Game& game, const Window& window, const std::filesystem::path& folder) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) {
            return false;
        }
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_c) {
            capture(game, folder);
        } else if (event.type == SDL_KEYDOWN) {
            game.press(event.key.keysym.sym);
        } else if (event.type == SDL_MOUSEBUTTONDOWN) {
            game.click(window.pixelAt(event.button.x, event.button.y));
        }
    }
    return true;
}

void run(const std::filesystem::path& baked) {
    LiveEffects live(baked);
    const Window window({1280, 720});
    Renderer renderer;
    Speaker speaker;
    Game game(live.tuning(), renderer);
    const auto loadAssets = [&] {
        renderer.load(live.tuning()->directory, baked.parent_path());
        speaker.load(*live.tuning(), baked.parent_path());
    };
    loadAssets();

    using namespace std::chrono;
    auto lastFrame = steady_clock::now();
    auto lastLook = lastFrame;
    while (takeInput(game, window, baked.parent_path())) {
        const auto now = steady_clock::now();
        if (now - lastLook > 250ms) {
            lastLook = now;
            if (live.poll()) {
                game.effects.retune(live.tuning());
                loadAssets();
            }
            game.warning = live.problem();
        }
        game.update(duration<double>(now - std::exchange(lastFrame, now)).count(), window.pixels());
        speaker.hear(game.frame);
        game.draw(renderer);
        window.show();
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("Usage: feelsmith-example NAME.baked.json\n", stderr);
        return 2;
    }
    try {
        run(argv[1]);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
    return 0;
}
