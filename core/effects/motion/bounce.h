#pragma once

#include "feelsmith/effects/motion/swing.h"
#include "feelsmith/math/fixed_list.h"
#include "feelsmith/math/hasher.h"

namespace feelsmith {

/// Squash and stretch.
struct Bounce : Entry, Swing {
    Vec3 scale;
};

void declare(Fields<Bounce>& fields);

/// The bounces that are running. They are the commonest effect, so objects that began the same bounce in the
/// same tick share one cohort: a step costs one lookup for each cohort, and nothing for each object.
class Bounces {
public:
    explicit Bounces(int objectCapacity);

    /// False where the running bounce ignores triggers.
    bool start(const Bounce& bounce, int object, bool onHud, float strength);
    void cancel(int object) { join(object, kAtRest); }
    void retune(const Remap& remap);
    void step(const Entries<Bounce>& bounces, const Clock& clock);
    void hash(Hasher& hash) const;

    bool isRunning(int object) const { return static_cast<bool>(m_cohorts[m_members[object].cohort].effect); }
    Vec3 scaleOf(int object) const {
        const Member member = m_members[object];
        return kUnitScale + m_cohorts[member.cohort].change * member.strength;
    }

private:
    static constexpr int kAtRest = 0;

    struct Cohort {
        Vec3 change;  ///< From scale 1, at strength 1.
        int size = 0; ///< It is free once it has ended and all have left.
        Ref effect;   ///< Empty once it has ended.
        double age = 0;
        bool onHud = false;
        bool fresh = false;
    };
    struct Member {
        int cohort = kAtRest;
        float strength = 0;
    };

    int freshCohort(Ref effect, bool onHud);
    void join(int object, int cohort);
    void end(int cohort);

    std::vector<Member> m_members;
    FixedList<Cohort> m_cohorts;
    FixedList<int> m_running; ///< Oldest first.
    FixedList<int> m_free;
};

} // namespace feelsmith
