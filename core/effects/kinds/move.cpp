#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/slide.h"

namespace feelsmith {

struct Move : Slide {
    enum class Way { From, To };
    enum class Basis { World, Local };

    Way way{};
    Vec3 position;
    bool relative = false;
    Basis space{};

    bool isEntrance() const override { return way == Way::From; }

    Reason begin(MotionState& state, const MotionState* /*running*/, Mechanisms& world,
                 const Occasion& occasion) const override {
        const bool local = space == Basis::Local;
        const Vec3 end = local ? world.axesOf(state.object).outward(position) : position;
        const Vec3 origin = local ? world.objects.homes[state.object] : Vec3();
        state.vector =
            (relative ? end * occasion.size : origin + end - world.objects.positions[state.object]) *
            occasion.power();
        state.ticks = way == Way::To;
        return Reason::None;
    }

    void apply(const MotionState& state, Mix& mix) const override {
        if (state.ticks) {
            Slide::apply(state, mix);
        } else {
            mix.pose->offset += state.vector * (1 - curve(mix.fractionOf(duration)));
        }
    }
};

void declare(Fields<Move>& fields) {
    fields.choice(&Move::way, "way", {"from", "to"},
                  "From: jump to the position and slide back. To: slide to the position and stay.");
    fields.vector(&Move::position, "position", {0, 2, 0}, distance(-20, 20), "The other end of the move.");
    fields.flag(&Move::relative, "relative", true,
                "Measure the position from where the object is when the move begins.");
    fields.choice(&Move::space, "space", {"world", "local"},
                  "Local uses the object's own axes, with its first place as the origin.");
    fields.number(&Move::duration, "duration", 0.3, duration(0.02, 2), "Time that the move takes.");
    fields.curve(&Move::curve, "ease", eased("out_back"),
                 "How much of the way is done (0 to 1); it may overshoot.");
}

void enlist(KindPlace<Move> place) {
    enlistAs(place, {"move", "move", Family::Motion}, "An object slides to or from a position.");
}

} // namespace feelsmith
