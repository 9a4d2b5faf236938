#pragma once

#include "feelsmith/effects/motion/swing.h"

namespace feelsmith {

/// A bounce of position, in the object's own space.
struct Recoil : Entry, Swing {
    Vec3 offset;
};

void declare(Fields<Recoil>& fields);
bool apply(const Recoil& recoil, Run& run, Subject subject);

} // namespace feelsmith
