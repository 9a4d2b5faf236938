#include "feelsmith/effects/kind.h"

namespace feelsmith {

/// Triggers add trauma, which decays; the shake goes with its square. A motion's level is its trauma at its
/// mark.
struct Shake : Motion {
    float trauma = 0;
    float decay = 0;
    Vec2 offset;
    float roll = 0;
    float frequency = 0;
    float reach = 0;

    void derive() { duration = trauma / decay; }
    float traumaAt(const MotionState& state, double age) const {
        return std::max(state.level - static_cast<float>(decay * (age - state.mark)), 0.0F);
    }

    bool isOnObject() const override { return false; }

    Reason begin(MotionState& state, const MotionState* running, Mechanisms& world,
                 const Occasion& occasion) const override {
        const float felt = occasion.onHud || !(occasion.object || occasion.trigger.point)
                               ? 1
                               : world.view().nearness(occasion.place, reach);
        if (felt == 0) {
            return Reason::TooFar;
        }
        if (running != nullptr) { // It keeps its noise, or the camera would jump.
            state.mark = state.age =
                running->age +
                (running->fresh ? 0 : world.tracks.stepOf(*running, world, world.clock().step()));
            state.level = traumaAt(*running, state.age);
        }
        state.seed = state.level > 0 ? running->seed : static_cast<std::uint32_t>(world.random(self).bits());
        state.mark = state.age = state.level > 0 ? state.age : 0;
        state.level = std::min(state.level + trauma * occasion.strength * felt, 1.0F);
        state.strength = 1;
        return Reason::None;
    }

    double endOf(const MotionState& state) const override { return state.mark + state.level / decay; }

    void apply(const MotionState& state, Mix& mix) const override {
        const float power = traumaAt(state, mix.age) * traumaAt(state, mix.age) * mix.strength;
        const auto jolt = [&](int axis) { return noise(state.seed, axis, mix.age * frequency) * power; };
        mix.channels->camera.offset += mix.view.axes.outward({offset.x * jolt(0), offset.y * jolt(1), 0});
        mix.channels->camera.rotation.z += roll * jolt(2);
    }
};

void declare(Fields<Shake>& fields) {
    fields.number(&Shake::trauma, "trauma", 0.5, share(), "Trauma that one trigger adds, up to 1.");
    fields.number(&Shake::decay, "decay", 2, {"/s", {0.01, 1000}, {0.2, 8}}, "Trauma lost each second.");
    fields.vector(&Shake::offset, "offset", {0.6, 0.6}, distance(0, 3),
                  "Largest sideways and upward jolt, at full trauma.");
    fields.number(&Shake::roll, "roll", 2, degrees(0, 15), "Largest tilt, at full trauma.");
    fields.number(&Shake::frequency, "frequency", 25, {"Hz", {0.1, 1000}, {2, 60}},
                  "Changes of direction a second.");
    fields.since(3);
    fields.number(&Shake::reach, "reach", 0, distance(0, 60),
                  "It fades to nothing this far from the middle of the view; at 0 it is felt everywhere.");
}

void enlist(KindPlace<Shake> place) {
    enlistAs(place, {"shake", "waves", Family::Screen}, "The camera shakes, from trauma that decays.");
}

} // namespace feelsmith
