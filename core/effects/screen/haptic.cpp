#include "feelsmith/effects/screen/haptic.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Haptic>& fields) {
    fields.number(&Haptic::strength, "strength", 0.6, share(), "Strength of the motor.");
    fields.number(&Haptic::duration, "duration", 0.08, duration(0.01, 1), "Time that the motor runs.");
}

bool apply(const Haptic& haptic, const Run& run, Screen& screen) {
    if (run.past(haptic.duration)) {
        return false;
    }
    screen.rumble = std::max(screen.rumble, haptic.strengthAt(run.strength));
    return true;
}

} // namespace feelsmith
