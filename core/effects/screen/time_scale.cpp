#include "feelsmith/effects/screen/time_scale.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<HitStop>& fields) {
    fields.number(&HitStop::duration, "duration", 0.06, seconds(0, 0.3),
                  "Real time that gameplay stands still.");
}

void declare(Fields<SlowMotion>& fields) {
    fields.number(&SlowMotion::duration, "duration", 0.4, seconds(0, 2),
                  "Real time that gameplay runs slowly.");
    fields.number(&SlowMotion::scale, "scale", 0.3, {"×", {0, 4}, {0, 1}}, "Speed of gameplay meanwhile.");
}

void TimeScale::start(const HitStop& stop, float strength, double now) {
    m_stopEnd = std::max(m_stopEnd, now + stop.duration * strength);
}

void TimeScale::start(const SlowMotion& slow, float strength, double now) {
    if (now + slow.duration * strength >= m_slowEnd) {
        m_slowEnd = now + slow.duration * strength;
        m_slowScale = slow.scale;
    }
}

double TimeScale::at(double now) const {
    if (!reached(now, m_stopEnd)) {
        return 0;
    }
    return reached(now, m_slowEnd) ? 1 : m_slowScale;
}

} // namespace feelsmith
