#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/track.h"

namespace feelsmith {

namespace {

constexpr int kAllAxes = 3;

template <int kAxis>
Vec3 vectorOf(const FreeTrack& track, const MotionState& state, const Mix& mix) {
    if constexpr (kAxis == kAllAxes) {
        return track.axes *
               Vec3{track.valueOf(state, mix, 0), track.valueOf(state, mix, 1), track.valueOf(state, mix, 2)};
    } else {
        const float value = track.valueOf(state, mix);
        return {kAxis == 0 ? value : 0, kAxis == 1 ? value : 0, kAxis == 2 ? value : 0};
    }
}

/// Along the world's axes. `own` are the object's or the camera's.
Vec3 inWorld(Vec3 vector, const FreeTrack& track, const MotionState& state, const Mix& mix, const Axes& own) {
    if (track.along != FreeTrack::Along::Blow) {
        return track.along == FreeTrack::Along::Own ? own.outward(vector) : vector;
    }
    if (mix.world.isFlat() || state.onHud) {
        return axesFacing(state.blow, true).outward(vector);
    }
    const Vec3 side = axesFacing(state.blow).forward;
    return Axes{state.blow, cross(side, state.blow), side}.outward(vector);
}

template <int kAxis>
void position(const FreeTrack& track, const MotionState& state, Mix& mix) {
    mix.pose->offset +=
        inWorld(vectorOf<kAxis>(track, state, mix) * mix.size(), track, state, mix, mix.axes());
}

void takePivot(const FreeTrack& track, Mix& mix) {
    mix.pivot = mix.pivot == Vec3() ? track.pivot * mix.size() : mix.pivot;
}

template <int kAxis>
void rotation(const FreeTrack& track, const MotionState& state, Mix& mix) {
    const Axes own = mix.axes();
    mix.pose->rotation += own.inward(inWorld(vectorOf<kAxis>(track, state, mix), track, state, mix, own));
    takePivot(track, mix);
}

template <int kAxis>
void scale(const FreeTrack& track, const MotionState& state, Mix& mix) {
    mix.pose->scale *= kUnitScale + vectorOf<kAxis>(track, state, mix);
    takePivot(track, mix);
}

template <int kAxis>
void cameraPosition(const FreeTrack& track, const MotionState& state, Mix& mix) {
    mix.channels->camera.offset +=
        inWorld(vectorOf<kAxis>(track, state, mix), track, state, mix, mix.view.axes);
}

template <int kAxis>
void cameraRotation(const FreeTrack& track, const MotionState& state, Mix& mix) {
    mix.channels->camera.rotation += vectorOf<kAxis>(track, state, mix);
}

/// Amounts add up, and their colours mix.
void addColour(Colour& channel, const FreeTrack& track, const MotionState& state, const Mix& mix) {
    if (const float amount = track.colour.a * track.valueOf(state, mix); amount > 0) {
        const float total = channel.a + amount;
        channel = washed(channel, {track.colour.r, track.colour.g, track.colour.b, amount / total});
        channel.a = std::min(total, 1.0F);
    }
}

template <Colour Screen::* kChannel>
void screenColour(const FreeTrack& track, const MotionState& state, Mix& mix) {
    addColour(mix.channels->screen.*kChannel, track, state, mix);
}

template <float Screen::* kChannel, int kLeast, int kMost>
void screenAmount(const FreeTrack& track, const MotionState& state, Mix& mix) {
    float& channel = mix.channels->screen.*kChannel;
    channel = std::clamp<float>(channel + track.valueOf(state, mix), kLeast, kMost);
}

template <float Vec2::* kMotor>
void motor(const FreeTrack& track, const MotionState& state, Mix& mix) {
    float& channel = mix.channels->motors.*kMotor;
    channel = std::min(channel + std::abs(track.valueOf(state, mix)), 1.0F);
}

void opacity(const FreeTrack& track, const MotionState& state, Mix& mix) {
    mix.pose->tint.a *= std::max(1 + track.valueOf(state, mix), 0.0F);
}

void tint(const FreeTrack& track, const MotionState& state, Mix& mix) {
    mix.pose->tint =
        mix.pose->tint * washed({}, faded(track.colour, std::clamp(track.valueOf(state, mix), 0.0F, 1.0F)));
}

void flash(const FreeTrack& track, const MotionState& state, Mix& mix) {
    addColour(mix.pose->flash, track, state, mix);
}

void visible(const FreeTrack& track, const MotionState& state, Mix& mix) {
    mix.pose->visible = std::abs(track.valueOf(state, mix)) >= 0.5F ? 0 : mix.pose->visible;
}

/// Of several, the newest plays.
void animation(const FreeTrack& track, const MotionState& /*state*/, Mix& mix) {
    if (mix.pose->animation < 0) {
        mix.pose->animation = track.named.index;
        mix.pose->animationTime =
            static_cast<float>(track.hold ? std::min(mix.age, track.duration - 1e-3) : mix.age) *
            std::abs(track.amount);
    }
}

// For these two, a motion's vector is its object's velocity.
void stretch(const FreeTrack& track, const MotionState& state, Mix& mix) {
    const float speed = length(state.vector);
    mix.stretch += direction(state.vector) *
                   (std::min(speed / track.fullSpeed, 1.0F) * std::max(track.valueOf(state, mix), 0.0F));
}

void headingAlong(const FreeTrack& track, const MotionState& state, Mix& mix) {
    const auto [x, y, z] = mix.axes().inward(state.vector);
    const bool flat = mix.world.isFlat() || state.onHud;
    const Vec3 turn = flat ? Vec3{0, 0, degreesOf({x, y})}
                           : Vec3{0, -degreesOf({x, z}), degreesOf({length(Vec2{x, z}), y})};
    mix.pose->rotation += turn * track.valueOf(state, mix);
}

void zoom(const FreeTrack& track, const MotionState& state, Mix& mix) {
    float& channel = mix.channels->camera.zoom;
    channel = std::clamp(channel * (1 + track.valueOf(state, mix)), 0.01F, 100.0F);
}

void shockwave(const FreeTrack& track, const MotionState& state, Mix& mix) {
    Screen& screen = mix.channels->screen;
    if (std::cmp_less(screen.shockwaveCount, screen.shockwaves.size())) {
        const float share = state.onHud ? mix.view.hudScale() / 2 : 1 / mix.view.heightAt(state.place);
        const double rounds = mix.age / track.duration;
        const auto grown =
            static_cast<float>(track.loop ? rounds - std::floor(rounds) : std::min(rounds, 1.0));
        screen.shockwaves[screen.shockwaveCount++] = {mix.view.onScreen(state.place, state.onHud),
                                                      track.radius * grown * share, track.width / 2 * share,
                                                      track.valueOf(state, mix)};
    }
}

void blur(const FreeTrack& track, const MotionState& state, Mix& mix) {
    screenAmount<&Screen::blur, -4, 4>(track, state, mix);
    mix.channels->screen.blurCentre = mix.view.onScreen(state.place, state.onHud);
}

void torn(const FreeTrack& track, const MotionState& state, Mix& mix) {
    constexpr double kTremblesASecond = 20;
    tear(mix.channels->screen, {12, 0.04F, 0.15F, 0.02F}, state.seed,
         (mix.age + kTickSlack) * kTremblesASecond, track.valueOf(state, mix));
}

void timeScale(const FreeTrack& track, const MotionState& state, Mix& mix) {
    mix.slow(1 + track.valueOf(state, mix));
}

void busVolume(const FreeTrack& track, const MotionState& state, Mix& mix) {
    if (const auto level = std::ranges::find(mix.buses, track.bus, &BusLevel::bus);
        level != mix.buses.end()) {
        level->volume *= std::max(1 + track.valueOf(state, mix), 0.0F);
    }
}

void busMuffle(const FreeTrack& track, const MotionState& state, Mix& mix) {
    if (const auto level = std::ranges::find(mix.buses, track.bus, &BusLevel::bus);
        level != mix.buses.end()) {
        level->muffle += track.valueOf(state, mix);
    }
}

void value(const FreeTrack& track, const MotionState& state, Mix& mix) {
    mix.addValue(track.named.index, track.valueOf(state, mix));
}

using enum TrackChannel::Owner;

constexpr auto kChannels = std::to_array<TrackChannel>({
    {"position.x", Object, "u", 3, position<0>},
    {"position.y", Object, "u", 3, position<1>},
    {"position.z", Object, "u", 3, position<2>},
    {"position", Object, "u", 3, position<kAllAxes>},
    {"rotation.x", Object, "°", 360, rotation<0>},
    {"rotation.y", Object, "°", 360, rotation<1>},
    {"rotation.z", Object, "°", 360, rotation<2>},
    {"rotation", Object, "°", 360, rotation<kAllAxes>},
    {"scale.x", Object, "×", 1, scale<0>},
    {"scale.y", Object, "×", 1, scale<1>},
    {"scale.z", Object, "×", 1, scale<2>},
    {"scale", Object, "×", 1, scale<kAllAxes>},
    {"opacity", Object, "×", 1, opacity},
    {"tint", Object, "of 1", 1, tint},
    {"flash", Object, "of 1", 1, flash},
    {"visible", Object, "", 1, visible},
    {"animation", Object, "×", 3, animation},
    {"stretch", Object, "×", 2, stretch},
    {"heading", Object, "of 1", 1, headingAlong},
    {"camera.position.x", World, "u", 2, cameraPosition<0>},
    {"camera.position.y", World, "u", 2, cameraPosition<1>},
    {"camera.position.z", World, "u", 2, cameraPosition<2>},
    {"camera.position", World, "u", 2, cameraPosition<kAllAxes>},
    {"camera.rotation.x", World, "°", 15, cameraRotation<0>},
    {"camera.rotation.y", World, "°", 15, cameraRotation<1>},
    {"camera.rotation.z", World, "°", 15, cameraRotation<2>},
    {"camera.rotation", World, "°", 15, cameraRotation<kAllAxes>},
    {"camera.zoom", World, "×", 0.5F, zoom},
    {"screen.flash", World, "of 1", 1, screenColour<&Screen::flash>},
    {"screen.vignette", World, "of 1", 1, screenColour<&Screen::vignette>},
    {"screen.aberration", World, "", 2, screenAmount<&Screen::aberration, -10, 10>},
    {"screen.lens", World, "", 1, screenAmount<&Screen::lens, -2, 2>},
    {"screen.shockwave", World, "", 2, shockwave},
    {"screen.blur", World, "", 1, blur},
    {"screen.saturation", World, "", 1, screenAmount<&Screen::saturation, -1, 4>},
    {"screen.contrast", World, "", 1, screenAmount<&Screen::contrast, -1, 4>},
    {"screen.tint", World, "of 1", 1, screenColour<&Screen::tint>},
    {"screen.letterbox", World, "of 1", 0.5F, screenAmount<&Screen::letterbox, 0, 1>},
    {"screen.tear", World, "", 2, torn},
    {"time.scale", World, "×", 1, timeScale},
    {"bus.volume", World, "×", 1, busVolume},
    {"bus.muffle", World, "of 1", 1, busMuffle},
    {"motor.low", World, "of 1", 1, motor<&Vec2::x>},
    {"motor.high", World, "of 1", 1, motor<&Vec2::y>},
    {"value", Either, "", 10, value},
});

} // namespace

std::span<const TrackChannel> trackChannels() {
    return kChannels;
}

} // namespace feelsmith
