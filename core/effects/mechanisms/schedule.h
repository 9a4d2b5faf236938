#pragma once

#include "feelsmith/effects/effect.h"
#include "feelsmith/math/fixed_list.h"

namespace feelsmith {

/// An effect that waits for its time.
struct Pending {
    Ref effect;
    int play = 0;
    Handle object;
    std::uint32_t life = 0; ///< The object's.
    Vec3 origin;
    std::optional<Vec3> point;
    float size = 1;
    float strength = 1;
    double wait = 0;
    double interval = 0;
    int times = 1; ///< How often it has still to start.
    bool onHud = false;
    Timing timing{};
    bool nextRound = false; ///< It is the play's own cue, which loops.
    bool fresh = true;
};

/// The steps that have still to start. An effect may add to it while it runs.
class Schedule {
public:
    explicit Schedule(std::size_t room) : m_pending(room) {}

    /// An effect on an object where that is now, or at the play's point if the object is empty.
    static Pending on(Handle object, Ref effect, int play, const Mechanisms& world);
    static Occasion occasionOf(const Pending& pending, const Mechanisms& world);

    void add(const Pending& pending, Mechanisms& world);
    void retune(const Remap& remap);
    void step(Mechanisms& world);

private:
    FixedList<Pending> m_pending;
};

} // namespace feelsmith
