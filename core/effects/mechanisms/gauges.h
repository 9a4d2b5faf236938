#pragma once

#include "feelsmith/effects/commands.h"
#include "feelsmith/effects/effect.h"
#include "feelsmith/math/fixed_list.h"

namespace feelsmith {

/// A Gauge on an object.
struct Shown {
    Ref gauge; ///< Empty once it is hidden.
    int object = 0;
    bool fresh = true; ///< It has nothing to catch up with yet.
    Vec3 anchor;       ///< Where it has got to, if it lags behind its object.
    double from = 0;   ///< A number rolls from here to `to`, and has done so for `rolled` seconds.
    double to = 0;
    double rolled = 0;
    Reading reading;
};

/// The bars, patterns and counters that the game shows, at most one on each object.
class Gauges {
public:
    explicit Gauges(int objectCapacity) : m_shown(objectCapacity), m_places(objectCapacity, -1) {}

    /// An empty `gauge` hides it.
    void show(int object, Ref gauge, const Reading& reading);
    /// A pickup has arrived.
    void collect(int object, double amount, const EffectsTuning& tuning);
    /// The next tick finds it where it belongs, with no way to go.
    void settle(int object);
    Shown* find(int object) { return m_places[object] >= 0 ? &m_shown[m_places[object]] : nullptr; }

    void retune(const EffectsTuning& tuning, const Remap& remap);
    void step(const Mechanisms& world);
    void draw(Drawing& drawing) const;
    std::span<const Shown> items() const { return m_shown.items(); }

private:
    FixedList<Shown> m_shown;
    std::vector<int> m_places; ///< By object; −1 for none.
    bool m_anyLags = false;
};

} // namespace feelsmith
