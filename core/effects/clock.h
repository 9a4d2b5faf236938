#pragma once

#include <cstdint>

namespace feelsmith {

/// A time within this many seconds of a tick counts as on it.
constexpr double kTickSlack = 1e-6;

constexpr bool reached(double time, double mark) {
    return time >= mark - kTickSlack;
}

/// Which clock a step of a cue asks for.
enum class Timing : std::uint8_t { Usual, Game, Real };

/// One stretch of time, in seconds on each clock.
struct Elapsed {
    double real = 0;
    double game = 0;
};

/// Where the world is in time. The first tick is number 0, at time 0.
struct Clock {
    int tick = -1;
    double real = 0; ///< Seconds, whatever stops or slows the game.
    double world =
        0; ///< Seconds on the game clock, which pause, time scale, hit-stop and slow motion act on.
    double realStep = 0; ///< Seconds since the tick before.
    double worldStep = 0;

    double now(bool onReal) const { return onReal ? real : world; }
    Elapsed step() const { return {realStep, worldStep}; }
};

/// Turns the seconds of a game's frames into ticks, and follows the game clock between them.
class Ticker {
public:
    const Clock& clock() const { return m_clock; }
    /// The clock as it will be in the next tick.
    Clock next(double tickSeconds, double effectsScale) const {
        const double real = m_clock.tick < 0 ? 0 : tickSeconds;
        const double game = m_clock.tick < 0 ? 0 : gameSecondsAt(tickSeconds) * effectsScale;
        return {m_clock.tick + 1, m_clock.real + real, m_clock.world + game, real, game};
    }
    /// How far the game's frames have gone past the last tick.
    Elapsed ahead(double effectsScale) const { return {m_owed, gameSecondsAt(m_owed) * effectsScale}; }

    void owe(double seconds) { m_owed += seconds; }
    bool isDue(double tickSeconds) const { return reached(m_owed, tickSeconds); }
    void tick(double tickSeconds, double effectsScale) {
        m_clock = next(tickSeconds, effectsScale);
        m_owed = m_owed > tickSeconds + kTickSlack ? m_owed - tickSeconds : 0;
        m_banked = m_scaledFrom = 0;
    }

    bool isPaused() const { return m_paused; }
    double scale() const { return m_scale; }
    void setPaused(bool paused) { setSpeed(paused, m_scale); }
    void setScale(double scale) { setSpeed(m_paused, scale); }

private:
    void setSpeed(bool paused, double scale) {
        if (paused != m_paused || scale != m_scale) {
            m_banked = gameSecondsAt(m_owed);
            m_scaledFrom = m_owed;
            m_paused = paused;
            m_scale = scale;
        }
    }
    double gameSecondsAt(double sinceTick) const {
        return m_banked + (sinceTick > m_scaledFrom && !m_paused ? sinceTick - m_scaledFrom : 0) * m_scale;
    }

    Clock m_clock;
    double m_owed = 0;  ///< Real seconds since the last tick.
    double m_scale = 1; ///< The game's own, in force since `m_scaledFrom` of them.
    bool m_paused = false;
    double m_scaledFrom = 0;
    double m_banked = 0; ///< Game seconds up to then.
};

} // namespace feelsmith
