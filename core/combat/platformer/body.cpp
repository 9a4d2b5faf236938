#include "feelsmith/combat/platformer/body.h"

namespace feelsmith {
namespace {

/// A body this far inside a face, from rounding, still counts as on it.
constexpr double kSkin = 2e-3;

struct Slab {
    double entry = -HUGE_VAL;
    double exit = HUGE_VAL;
};

/// When, in shares of the move, a point is between two planes.
Slab slabOf(double from, double move, double low, double high) {
    if (move == 0) {
        return from > low && from < high ? Slab() : Slab{HUGE_VAL, -HUGE_VAL};
    }
    return {((move > 0 ? low : high) - from) / move, ((move > 0 ? high : low) - from) / move};
}

struct Stop {
    double fraction = HUGE_VAL;
    bool vertical = false;
    float at = 0;
};

Stop firstStop(Vec2 from, Vec2 move, Rect shape, std::span<const Platform> platforms) {
    Stop first;
    for (const Platform& platform : platforms) {
        // The platform grown by the shape, so that the body is a point.
        const Rect box{platform.box().min - shape.max, platform.box().max - shape.min};
        const Slab x = slabOf(from.x, move.x, box.min.x, box.max.x);
        const Slab y = slabOf(from.y, move.y, box.min.y, box.max.y);
        const bool vertical = y.entry >= x.entry;
        const double entry = std::max(x.entry, y.entry);
        const double along = vertical ? move.y : move.x;
        const bool blocks = along != 0 && (platform.solid || (vertical && along < 0));
        const double exit = std::min(x.exit, y.exit);
        if (blocks && entry <= 1 && entry < exit && exit > 0 && entry * std::abs(along) >= -kSkin &&
            (entry < first.fraction || (entry == first.fraction && vertical))) {
            const Vec2 face = along > 0 ? box.min : box.max;
            first = {entry, vertical, vertical ? face.y : face.x};
        }
    }
    return first;
}

} // namespace

bool touches(Rect a, Rect b) {
    constexpr float kRounding = 1e-4F;
    return a.min.x <= b.max.x + kRounding && b.min.x <= a.max.x + kRounding &&
           a.min.y <= b.max.y + kRounding && b.min.y <= a.max.y + kRounding;
}

void moveBody(Body& body, Rect shape, std::span<const Platform> platforms, float seconds) {
    body.previous = body.position;
    if (seconds == 0) {
        return;
    }
    body.grounded = false;
    // Each stop ends the movement on one axis, so the third pass has nothing left to meet.
    for (Vec2 move = body.velocity * seconds; move != Vec2();) {
        const Stop stop = firstStop(body.position, move, shape, platforms);
        const auto done = static_cast<float>(std::clamp(stop.fraction, 0.0, 1.0));
        body.position += move * done;
        if (stop.fraction > 1) {
            return;
        }
        body.grounded = body.grounded || (stop.vertical && move.y < 0);
        move = move * (1 - done);
        const auto axis = stop.vertical ? &Vec2::y : &Vec2::x;
        body.position.*axis = stop.at;
        body.velocity.*axis = move.*axis = 0;
    }
}

} // namespace feelsmith
