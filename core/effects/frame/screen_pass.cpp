#include "feelsmith/effects/frame/screen_pass.h"

namespace feelsmith {

std::string_view screenShader() {
    return
#include "screen.glsl.inc"
        ;
}

std::array<float, 4 * kScreenVectors> screenUniforms(const Frame& frame) {
    const Screen& screen = frame.channels.screen;
    std::array<float, 4 * kScreenVectors> numbers{};
    const auto put = [&](std::size_t vector, Colour parts) {
        std::ranges::copy(std::array{parts.r, parts.g, parts.b, parts.a}, &numbers[4 * vector]);
    };
    const auto uvOf = [&](Vec2 place) { return Vec2{place.x / frame.view.aspect() + 1, 1 - place.y} * 0.5F; };
    put(0, screen.flash);
    put(1, screen.veil);
    put(2, screen.tint);
    put(3, screen.vignette);
    put(4, {screen.aberration, screen.lens, screen.saturation, screen.contrast});
    put(5, {screen.blur, uvOf(screen.blurCentre).x, uvOf(screen.blurCentre).y, screen.letterbox});
    put(6, {frame.view.aspect(), static_cast<float>(screen.bandCount),
            static_cast<float>(screen.shockwaveCount), 0});
    for (int i = 0; i < screen.shockwaveCount; ++i) {
        const Shockwave& wave = screen.shockwaves[i];
        numbers[4 * 7 + i] = wave.width;
        put(8 + i, {uvOf(wave.centre).x, uvOf(wave.centre).y, wave.radius, 0.4F * wave.amount * wave.width});
    }
    for (int i = 0; i < screen.bandCount; ++i) {
        put(12 + i, {screen.bands[i].top, screen.bands[i].shift, screen.bands[i].stretch, 0});
    }
    return numbers;
}

} // namespace feelsmith
