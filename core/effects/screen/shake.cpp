#include "feelsmith/effects/screen/shake.h"

#include "feelsmith/math/random.h"
#include "feelsmith/schema/declare.h"

namespace feelsmith {
namespace {

/// Smooth noise from −1 to 1.
float noise(std::uint32_t seed, std::uint64_t channel, double time) {
    const auto knot = static_cast<std::uint64_t>(time);
    const auto valueAt = [&](std::uint64_t index) { return Random(seed, index * 3 + channel).plusMinus(1); };
    const auto t = static_cast<float>(time - static_cast<double>(knot));
    return mix(valueAt(knot), valueAt(knot + 1), t * t * (3 - 2 * t));
}

} // namespace

void declare(Fields<Shake>& fields) {
    fields.number(&Shake::trauma, "trauma", 0.5, share(), "Trauma that one trigger adds, up to 1.");
    fields.number(&Shake::decay, "decay", 2, {"/s", {0.01, 1000}, {0.2, 8}}, "Trauma lost each second.");
    fields.vector(&Shake::offset, "offset", {0.6, 0.6}, distance(0, 3),
                  "Largest sideways and upward jolt, at full trauma.");
    fields.number(&Shake::roll, "roll", 2, degrees(0, 15), "Largest tilt, at full trauma.");
    fields.number(&Shake::frequency, "frequency", 25, {"Hz", {0.1, 1000}, {2, 60}},
                  "Changes of direction a second.");
}

bool apply(const Shake& shake, Run& run, Screen& screen, double step) {
    const float power = run.level * run.level;
    const double time = run.age * shake.frequency;
    screen.shake += shake.offset * Vec2{noise(run.seed, 0, time), noise(run.seed, 1, time)} * power;
    screen.roll += shake.roll * noise(run.seed, 2, time) * power;
    run.level -= static_cast<float>(shake.decay * step);
    return run.level > 0;
}

} // namespace feelsmith
