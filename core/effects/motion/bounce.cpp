#include "feelsmith/effects/motion/bounce.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Bounce>& fields) {
    fields.vector(&Bounce::scale, "scale", {1.1, 0.9, 1}, factor(0.2, 2), "Scale on each axis at the peak.");
    fields.inherit<Swing>();
}

} // namespace feelsmith
