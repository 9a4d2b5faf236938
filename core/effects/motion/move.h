#pragma once

#include "feelsmith/effects/motion/swing.h"

namespace feelsmith {

/// Slides to a position, and stays there, or in from one.
struct Move : Entry {
    enum class Way { From, To };
    enum class Space { World, Local };

    Way way{};
    Vec3 position;
    bool relative = false;
    Space space{};
    double duration = 0;
    BakedCurve ease;
};

void declare(Fields<Move>& fields);
/// From where the object is now to the move's position.
Vec3 wayOf(const Move& move, const Objects& objects, int index, float strength);
bool apply(const Move& move, Run& run, Subject subject);

} // namespace feelsmith
