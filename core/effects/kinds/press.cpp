#include "feelsmith/effects/kind.h"

namespace feelsmith {

/// Down and up again, or down until its play is stopped if that is `held`. A motion's level is how far down
/// it began, and its mark when it turns round.
struct Press : Motion {
    float scale = 0;
    double downTime = 0;
    double upTime = 0;
    BakedCurve ease;

    double depthAt(const MotionState& state, double age) const {
        return std::min(state.level + std::min(age, state.mark) / downTime, 1.0) -
               std::max(age - state.mark, 0.0) / upTime;
    }

    Reason begin(MotionState& state, const MotionState* running, Mechanisms& world,
                 const Occasion& occasion) const override {
        if (running != nullptr) {
            state.level =
                static_cast<float>(world.tuning->as<Press>(running->effect).depthAt(*running, running->age));
        }
        state.mark = occasion.trigger.held ? HUGE_VAL : downTime;
        return Reason::None;
    }

    bool release(MotionState& state) const override {
        state.mark = std::min(state.mark, state.age);
        state.fresh = true;
        return true;
    }

    double endOf(const MotionState& state) const override {
        return std::isinf(state.mark) ? state.mark : state.mark + depthAt(state, state.mark) * upTime;
    }
    double length(const EffectsTuning& /*tuning*/) const override { return downTime + upTime; }

    void apply(const MotionState& state, Mix& mix) const override {
        const float depth = ease(static_cast<float>(depthAt(state, mix.age)));
        mix.pose->scale = mix.pose->scale * feelsmith::mix(1.0F, scale, depth * mix.strength);
    }
};

void declare(Fields<Press>& fields) {
    fields.number(&Press::scale, "scale", 0.9, factor(0.5, 1.5), "Scale while held down.");
    fields.number(&Press::downTime, "down_time", 0.1, duration(0.01, 0.5), "Time to go all the way down.");
    fields.number(&Press::upTime, "up_time", 0.1, duration(0.01, 0.5), "Time to come all the way back.");
    fields.curve(&Press::ease, "ease", eased("linear"),
                 "The way from rest (0) to pressed (1). A release plays it backwards from where it is.");
}

void enlist(KindPlace<Press> place) {
    enlistAs(place, {"press", "mouse-pointer-click", Family::Motion}, "A button shrinks while it is held.");
}

} // namespace feelsmith
