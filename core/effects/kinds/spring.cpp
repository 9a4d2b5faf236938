#include "feelsmith/math/spring.h"

#include "feelsmith/effects/kind.h"

namespace feelsmith {

/// Is released from a displacement and rings down.
struct Spring : Motion {
    enum class Channel { Scale, Position, Rotation };

    Channel channel{};
    Vec3 amount;
    double frequency = 0;
    double damping = 0;

    void derive() { duration = settlingTime(frequency, damping); }

    EntryKey seat() const override { return EntryKey{Hasher()(collection, channel).value()}; }

    void apply(const MotionState& /*state*/, Mix& mix) const override {
        const float swing = mix.shape(self, [&] {
            return static_cast<float>(stepSpring({.position = 1}, frequency, damping, mix.age).position);
        });
        const Vec3 out = amount * (swing * mix.strength);
        if (channel == Channel::Scale) {
            mix.pose->scale *= kUnitScale + out;
        } else if (channel == Channel::Position) {
            mix.pose->offset += mix.axes().outward(out * mix.size());
        } else {
            mix.pose->rotation += out;
        }
    }
};

void declare(Fields<Spring>& fields) {
    fields.choice(&Spring::channel, "channel", {"scale", "position", "rotation"}, "What the spring moves.");
    fields.vector(
        &Spring::amount, "amount", {0.3, -0.3, 0.3}, {"", {-360, 360}, {-1, 1}},
        "Displacement at release, on the object's own axes: added to scale 1, in units, or in degrees.");
    fields.number(&Spring::frequency, "frequency", 6, {"Hz", {0.1, 200}, {1, 20}},
                  "Swings a second with no damping.");
    fields.number(&Spring::damping, "damping", 0.35, {"×", {0.01, 10}, {0.05, 1.5}},
                  "Below 1 it rings; at 1 it returns fastest without overshoot.");
}

void enlist(KindPlace<Spring> place) {
    enlistAs(place, {"spring", "activity", Family::Motion}, "Scale, position or rotation wobbles to rest.");
}

} // namespace feelsmith
