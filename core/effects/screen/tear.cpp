#include "feelsmith/effects/screen/tear.h"

#include "feelsmith/math/random.h"
#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Tear>& fields) {
    fields.number(&Tear::duration, "duration", 0.4, duration(0.05, 2), "Time that the picture is torn.");
    fields.number(&Tear::bands, "bands", 12, count("bands", {1, 64}, 32),
                  "Number of bands from top to bottom.");
    fields.number(&Tear::shift, "shift", 0.04, {"of 1", {0, 1}, {0, 0.3}},
                  "Largest sideways shift, as a share of the width.");
    fields.number(&Tear::stretch, "stretch", 0.15, share(), "Largest extra width of a band.");
    fields.number(&Tear::jitter, "jitter", 0.02, {"of 1", {0, 1}, {0, 0.2}},
                  "Largest tremble on top of the shift.");
    fields.number(&Tear::rate, "rate", 20, {"Hz", {0.1, 1000}, {2, 60}}, "Trembles a second.");
    fields.curve(&Tear::curve, "curve", fadeOut(), "How much of the tear shows over time.");
}

TearBand bandOf(const Tear& tear, const Run& run, int index) {
    const auto edge = [&](int number) {
        const float wander = number % tear.bands == 0 ? 0 : Random(run.seed, number).plusMinus(0.45F);
        return (static_cast<float>(number) + wander) / static_cast<float>(tear.bands);
    };
    const float power = tear.curve(run.fractionOf(tear.duration)) * run.strength;
    Random steady(run.seed, 100 + index);
    Random trembling(steady.bits(), static_cast<std::uint64_t>((run.age + kTickSlack) * tear.rate));
    const float shift = steady.plusMinus(tear.shift) + trembling.plusMinus(tear.jitter);
    return {edge(index), edge(index + 1), shift * power, 1 + steady.between(0, tear.stretch) * power};
}

} // namespace feelsmith
