#pragma once

namespace feelsmith {

/// A time within this many seconds of a tick counts as on it.
constexpr double kTickSlack = 1e-6;

constexpr bool reached(double time, double mark) {
    return time >= mark - kTickSlack;
}

/// Where the world is in time. The first tick is number 0, at time 0.
struct Clock {
    int tick = -1;
    double real = 0;     ///< Seconds, whatever hit-stop and slow motion do.
    double world = 0;    ///< Seconds as gameplay feels them.
    double realStep = 0; ///< Seconds since the tick before.
    double worldStep = 0;

    /// The HUD runs on real time.
    double step(bool onHud) const { return onHud ? realStep : worldStep; }
};

} // namespace feelsmith
