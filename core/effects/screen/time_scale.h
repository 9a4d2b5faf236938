#pragma once

#include "feelsmith/effects/clock.h"
#include "feelsmith/effects/trigger.h"

namespace feelsmith {

struct HitStop : Entry {
    double duration = 0;
};

struct SlowMotion : Entry {
    double duration = 0;
    float scale = 0;
};

void declare(Fields<HitStop>& fields);
void declare(Fields<SlowMotion>& fields);

/// How fast gameplay runs. Of overlapping requests of a kind, the one that ends latest wins, and a hit-stop
/// overrides slow motion. All times are real seconds.
class TimeScale {
public:
    void start(const HitStop& stop, float strength, double now);
    void start(const SlowMotion& slow, float strength, double now);
    double at(double now) const;

private:
    double m_stopEnd = 0;
    double m_slowEnd = 0;
    double m_slowScale = 1;
};

} // namespace feelsmith
