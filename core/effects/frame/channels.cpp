#include "feelsmith/effects/frame/channels.h"

#include "feelsmith/math/functions.h"

namespace feelsmith {

void cover(Colour& channel, Colour colour, float amount) {
    colour.a = std::min(colour.a * amount, 1.0F);
    channel = colour.a > channel.a ? colour : channel;
}

void tear(Screen& screen, const TearShape& shape, std::uint32_t seed, double trembles, float amount) {
    if (screen.bandCount > 0 || amount == 0) {
        return;
    }
    screen.bandCount = shape.bands;
    screen.tear = amount;
    for (int band = 0; band < shape.bands; ++band) {
        const float wander = band == 0 ? 0 : Random(seed, band).plusMinus(0.45F);
        Random steady(seed, 100 + band);
        Random trembling(steady.bits(), static_cast<std::uint64_t>(trembles));
        const float shift = steady.plusMinus(shape.shift) + trembling.plusMinus(shape.jitter);
        screen.bands[band] = {(static_cast<float>(band) + wander) / static_cast<float>(shape.bands),
                              shift * amount, std::max(1 + steady.between(0, shape.stretch) * amount, 0.01F)};
    }
}

float cutoffOf(float muffle) {
    return static_cast<float>(20'000 * exact::exp2(-6.0 * muffle));
}

} // namespace feelsmith
