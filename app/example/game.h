#pragma once

#include "renderer.h"

#include <SDL_keycode.h>
#include <feelsmith/effects/effects.h>

namespace example {

/// A gunner, two slimes and a purse. The game owns where they are and how healthy; effects do the rest.
class Game {
public:
    Game(std::shared_ptr<const EffectsTuning> tuning, Renderer& renderer);

    void press(SDL_Keycode key);
    void click(Vec2 pixel);
    /// Lets real time pass, and fills `frame`.
    void update(double seconds, Vec2 pixels);
    void draw(Renderer& renderer);

    Effects effects;
    Frame frame;
    std::string warning; ///< Shown until it is cleared.

private:
    struct Slime {
        Sprite sprite;
        float home = 0;
        double health = 0;
        double untilSpawn = 0; ///< Seconds, while it is dead.
    };

    void shoot(Slime& slime);
    void live(Slime& slime, double seconds);
    const Cue* chosenCue() const;
    void write(std::string_view text, Vec2 middle, float size, Colour colour);

    Sprite m_scenery;
    Sprite m_gunner;
    Sprite m_purse;
    std::array<Slime, 2> m_slimes;
    DrawList m_text;
    PlayHandle m_audition;
    double m_coins = 0;
    int m_shots = 0;
    int m_choice = 0;
    bool m_paused = false;
    bool m_slow = false;
};

} // namespace example
