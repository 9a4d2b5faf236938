#pragma once

#include "feelsmith/scenes/measure.h"
#include "feelsmith/scenes/recording.h"
#include "feelsmith/scenes/setup.h"
#include "feelsmith/world/world.h"

namespace feelsmith {

class Painter;

/// What the camera takes in, before the preset's zoom.
struct Framing {
    Vec2 size{24, 13.5F}; ///< All of this stays in view.
    bool sideOn = false;
    bool centredHud = false; ///< In a tall frame the HUD keeps to the top unless this is set.
    bool gamesOwn = false;   ///< The camera is the one that the effects have been given.
};

/// What a script works with in one tick.
struct Stage {
    World& world;
    const Cast& cast;
    double time; ///< Of the tick that is about to run, or has just run, in real seconds.
};

/// One scene's set-up and direction. It keeps no references into the tuning, so that can be swapped.
class Script {
public:
    virtual ~Script() = default;
    virtual std::unique_ptr<Script> clone() const = 0;

    /// Runs before each tick. `byHand` is set once the player has taken over.
    virtual void direct(Stage stage, bool byHand) = 0;
    virtual void take(Stage stage, const Input& input) = 0;
    /// Runs after each tick, to react to its events.
    virtual void react(Stage /*stage*/) {}

    virtual Framing framing(const Cast& cast) const = 0;
    /// The scenery and the scene's own HUD; the world's things are drawn for it.
    virtual void draw(const World& world, const Cast& cast, Painter& painter) const = 0;
    /// Characters that the scene itself owns, alone, for ghosts.
    virtual void drawActors(const World& /*world*/, const Cast& /*cast*/, Painter& /*painter*/) const {}
    virtual void measure(const World& /*world*/, std::vector<Measure>& /*measures*/) const {}

    /// The objects that have a name, for traces and plots.
    virtual std::vector<std::pair<std::string, Handle>> names(const Cast& /*cast*/) const {
        return {{"target", subject}, {"source", shooter}};
    }

    Handle subject;    ///< Whose scale and knockback are plotted.
    Handle shooter;    ///< Whose recoil is.
    int firstTick = 0; ///< The scene's tick that is the world's first; see `Setup::sketchFrom`.
};

template <class Derived, class Base = Script>
class Cloneable : public Base {
public:
    std::unique_ptr<Script> clone() const override {
        return std::make_unique<Derived>(static_cast<const Derived&>(*this));
    }

private:
    Cloneable() = default;
    friend Derived;
};

/// Makes a script and sets its scene in the world.
using Opening = std::unique_ptr<Script> (*)(Stage stage, const Setup& setup);

std::unique_ptr<Script> openRange(Stage stage, const Setup& setup);
std::unique_ptr<Script> openArsenal(Stage stage, const Setup& setup);
std::unique_ptr<Script> openBoss(Stage stage, const Setup& setup);
std::unique_ptr<Script> openHorde(Stage stage, const Setup& setup);
std::unique_ptr<Script> openHud(Stage stage, const Setup& setup);
std::unique_ptr<Script> openJump(Stage stage, const Setup& setup);
std::unique_ptr<Script> openCharger(Stage stage, const Setup& setup);
std::unique_ptr<Script> openCannon(Stage stage, const Setup& setup);
std::unique_ptr<Script> openFlyer(Stage stage, const Setup& setup);
std::unique_ptr<Script> openPlayground(Stage stage, const Setup& setup);
std::unique_ptr<Script> openOwn(Stage stage, const Setup& setup);
std::unique_ptr<Script> openReplay(Stage stage, const Setup& setup);

std::unique_ptr<Script> openAudition(Stage stage, const Setup& setup);
std::unique_ptr<Script> openCastAudition(Stage stage, const Setup& setup);

/// The length of `jump`, which follows from the jumps themselves.
double jumpSceneSeconds(const Tuning& tuning);

} // namespace feelsmith
