#include "feelsmith/effects/kind.h"

namespace feelsmith {

/// Down and up again, or down until its play is stopped if that is `held`. A run's level is how far down it
/// began, and its mark when it turns round.
struct Press : Motion {
    float scale = 0;
    double downTime = 0;
    double upTime = 0;
    BakedCurve ease;

    double depthAt(const Run& run, double age) const {
        return std::min(run.level + std::min(age, run.mark) / downTime, 1.0) -
               std::max(age - run.mark, 0.0) / upTime;
    }

    Reason begin(Run& run, const Run* running, Mechanisms& world, const Occasion& occasion) const override {
        if (running != nullptr) {
            run.level =
                static_cast<float>(world.tuning->as<Press>(running->effect).depthAt(*running, running->age));
        }
        run.mark = occasion.trigger.held ? HUGE_VAL : downTime;
        return Reason::None;
    }

    bool release(Run& run) const override {
        run.mark = std::min(run.mark, run.age);
        run.fresh = true;
        return true;
    }

    double endOf(const Run& run) const override {
        return std::isinf(run.mark) ? run.mark : run.mark + depthAt(run, run.mark) * upTime;
    }
    double length(const EffectsTuning& /*tuning*/) const override { return downTime + upTime; }

    void apply(const Run& run, Mix& mix) const override {
        const float depth = ease(static_cast<float>(depthAt(run, mix.age)));
        mix.pose.scale = mix.pose.scale * feelsmith::mix(1.0F, scale, depth * mix.strength);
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
