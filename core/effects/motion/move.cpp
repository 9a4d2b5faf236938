#include "feelsmith/effects/motion/move.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Move>& fields) {
    fields.choice(&Move::way, "way", {"from", "to"},
                  "From: jump to the position and slide back. To: slide to the position and stay.");
    fields.vector(&Move::position, "position", {0, 2, 0}, distance(-20, 20), "The other end of the move.");
    fields.flag(&Move::relative, "relative", true,
                "Measure the position from where the object is when the move begins.");
    fields.choice(&Move::space, "space", {"world", "local"},
                  "Local uses the object's own axes, with its first place as the origin.");
    fields.number(&Move::duration, "duration", 0.3, duration(0.02, 2), "Time that the move takes.");
    fields.curve(&Move::ease, "ease", eased("out_back"),
                 "How much of the way is done (0 to 1); it may overshoot.");
}

Vec3 wayOf(const Move& move, const Objects& objects, int index, float strength) {
    const bool local = move.space == Move::Space::Local;
    const Vec3 position = local ? toWorld(move.position, objects.facings[index]) : move.position;
    const Vec3 origin = local ? objects.homes[index] : Vec3();
    return (move.relative ? position : origin + position - objects.positions[index]) * strength;
}

bool apply(const Move& move, Run& run, Subject subject) {
    const float done = move.ease(run.fractionOf(move.duration));
    if (move.way == Move::Way::To) {
        subject.position += run.vector * (done - run.level);
        run.level = done;
    } else if (!run.past(move.duration)) {
        subject.pose.offset += run.vector * (1 - done);
    }
    return !run.past(move.duration);
}

} // namespace feelsmith
