#include "feelsmith/effects/kinds/track.h"

#include "feelsmith/effects/kind.h"
#include "feelsmith/math/functions.h"
#include "feelsmith/math/spring.h"

namespace feelsmith {

namespace {

const TrackChannel& channelOf(const FreeTrack& track) {
    return trackChannels()[static_cast<std::size_t>(track.channel)];
}

bool isTime(const FreeTrack& track) {
    return channelOf(track).name == "time.scale";
}

/// The channels that begin with any of these.
std::vector<std::string> channelsLike(std::initializer_list<std::string_view> beginnings) {
    std::vector<std::string> names;
    for (const TrackChannel& channel : trackChannels()) {
        if (std::ranges::any_of(beginnings,
                                [&](std::string_view each) { return channel.name.starts_with(each); })) {
            names.emplace_back(channel.name);
        }
    }
    return names;
}

void fitAmount(Field& amount, const Group& track) {
    const TrackChannel& channel = *std::ranges::find(
        trackChannels(), std::get<std::string>(member(track, "channel")), &TrackChannel::name);
    amount.quantity.unit = channel.unit;
    amount.quantity.slider = {amount.quantity.unit == "of 1" ? 0 : -channel.reach, channel.reach};
}

/// Where its object is seen, so that a lunge counts as movement too.
Vec3 placeOf(const MotionState& state, const Mechanisms& world) {
    return world.objects.positions[state.object] + world.poseOf(state.object, {}).offset;
}

} // namespace

void FreeTrack::derive() {
    constexpr double kToAThousandth = 6.9078; // ln 1,000.
    if (ringsDown() && channelOf(*this).name != "animation") {
        duration = shape == Shape::Spring ? settlingTime(frequency, damping) : kToAThousandth / rate;
    } else if (ringsDown()) {
        shape = Shape::Curve;
    }
}

float FreeTrack::shapeOf(const MotionState& state, const Mix& mix, int axis) const {
    const double rounds = mix.age / duration;
    const float fraction =
        loop ? static_cast<float>(std::max(rounds - std::floor(rounds + kTickSlack / duration), 0.0))
             : mix.fractionOf(duration);
    double form = 1;
    if (shape == Shape::Spring) {
        form = stepSpring({.position = 1}, frequency, damping, mix.age).position;
    } else if (shape == Shape::Decay) {
        form = exact::exp(-rate * mix.age);
    } else if (shape != Shape::Curve) {
        form = shape == Shape::Noise ? noise(state.seed, axis, mix.age * frequency)
                                     : exact::sin(2 * exact::kPi * frequency * mix.age);
    }
    const float envelope = shape == Shape::Curve || !(ringsDown() || loop) ? curve(fraction) : 1;
    return amount * static_cast<float>(form) * envelope;
}

float FreeTrack::valueOf(const MotionState& state, const Mix& mix, int axis) const {
    const auto shapeNow = [&] { return shapeOf(state, mix, axis); };
    const float fade = state.released ? 1 - static_cast<float>((mix.age - state.mark) / letGo) : 1;
    return (shape == Shape::Noise ? shapeNow() : mix.shape(self, shapeNow)) * mix.strength * state.level *
           fade;
}

void FreeTrack::start(Mechanisms& world, const Occasion& occasion) const {
    if (!occasion.object && needsObject()) {
        return;
    }
    const Reason refusal = world.tracks.start(*this, world, occasion);
    if (Occasion other = occasion;
        isTime(*this) && scope == Scope::Objects && world.objects.alive(occasion.trigger.source)) {
        other.object =
            occasion.object == occasion.trigger.source ? occasion.trigger.object : occasion.trigger.source;
        if (world.objects.alive(other.object)) {
            world.tracks.start(*this, world, other);
        }
    }
    world.report(occasion.event(self, refusal));
}

bool FreeTrack::isEntrance() const {
    const std::string_view moved = channelOf(*this).name;
    return shape == Shape::Curve && amount * curve(0) <= -0.9F && (moved == "opacity" || moved == "scale");
}

bool FreeTrack::isOnObject() const {
    return channelOf(*this).owner != TrackChannel::Owner::World || (isTime(*this) && scope == Scope::Objects);
}

bool FreeTrack::needsObject() const {
    return isOnObject() && channelOf(*this).owner != TrackChannel::Owner::Either;
}

Reason FreeTrack::begin(MotionState& state, const MotionState* running, Mechanisms& world,
                        const Occasion& occasion) const {
    if (running != nullptr && !running->released && isEndless() && running->play == state.play) {
        state = *running; // A cue that comes round again finds it running.
        return Reason::None;
    }
    if (running != nullptr && !running->released && retrigger == Retrigger::Ignore) {
        return Reason::Busy;
    }
    const std::string_view moved = channelOf(*this).name;
    state.real = occasion.isReal() || isTime(*this); // On the clock that it stops, it would never end.
    state.timesObject = isTime(*this) && scope == Scope::Objects;
    state.ticks = moved == "stretch" || moved == "heading";
    state.seed = shape == Shape::Noise || moved == "screen.tear"
                     ? static_cast<std::uint32_t>(world.random(self).bits())
                     : 0;
    state.blow = direction(occasion.trigger.direction);
    state.place = state.ticks
                      ? placeOf(state, world)
                      : (occasion.object || occasion.trigger.point ? occasion.place : world.view().focus);
    state.level =
        moved.starts_with("camera.") && !occasion.onHud ? world.view().nearness(state.place, reach) : 1;
    return state.level > 0 ? Reason::None : Reason::TooFar;
}

double FreeTrack::endOf(const MotionState& state) const {
    return state.released ? state.mark + letGo : (isEndless() ? HUGE_VAL : duration);
}

bool FreeTrack::release(MotionState& state) const {
    state.mark = state.age;
    return isEndless() && letGo > 0;
}

/// Follows its object's velocity, smoothed, since a game's frames and the ticks seldom keep step.
void FreeTrack::tick(MotionState& state, Mechanisms& world, double step) const {
    constexpr double kHalfLife = 0.02;
    if (step > 0 && state.object != world.tracks.wholeWorld()) {
        const Vec3 place = placeOf(state, world);
        const Vec3 velocity = (place - std::exchange(state.place, place)) * static_cast<float>(1 / step);
        // A heading stays as it is when the object stops.
        if (velocity != Vec3() || channelOf(*this).name == "stretch") {
            state.vector = mix(velocity, state.vector, static_cast<float>(exact::exp2(-step / kHalfLife)));
        }
    }
}

void FreeTrack::apply(const MotionState& state, Mix& mix) const {
    channelOf(*this).apply(*this, state, mix);
}

void declare(Fields<FreeTrack>& fields) {
    using T = FreeTrack;
    const std::vector<std::string> timed{"spring", "decay"};
    fields.choice(&T::channel, "channel", channelsLike({""}), "What it moves.");
    fields
        .number(&T::amount, "amount", 1, {"", {-1e4, 1e4}, {-2, 2}},
                "Added to the channel where the shape is 1. Scales, opacity, volume and visible rest at 1. "
                "For an animation, its speed.")
        .refine = fitAmount;
    fields.text(&T::named, "name", 64, "The animation to play, or the game's own name for the value.")
        .when("channel", {"animation", "value"});
    fields.reference(&T::bus, "bus", {"buses"}, "The bus to change.").when("channel", channelsLike({"bus."}));
    fields.colour(&T::colour, "colour", "#ff3344", "The colour that the amount mixes in.")
        .when("channel", {"tint", "flash", "screen.flash", "screen.vignette", "screen.tint"});
    fields
        .choice(&T::shape, "shape", {"curve", "spring", "noise", "wave", "decay"},
                "How it goes over time. A spring rings down from the amount, and a decay dies away from it.")
        .unless("channel", {"animation"});
    fields
        .number(&T::duration, "duration", 0.3, duration(0.02, 2),
                "Time that it takes, or that one round of its loop does.")
        .unless("shape", timed);
    fields
        .curve(&T::curve, "curve", fadeOut(),
               "How much of the amount is added over time. Noise or a wave goes with it, unless that loops.")
        .unless("shape", timed)
        .unless("channel", {"animation"});
    fields
        .number(&T::frequency, "frequency", 8, {"Hz", {0.01, 200}, {0.2, 40}},
                "Swings or changes of direction a second.")
        .when("shape", {"spring", "noise", "wave"});
    fields
        .number(&T::damping, "damping", 0.35, {"×", {0.01, 10}, {0.05, 1.5}},
                "Below 1 it rings; at 1 it returns fastest without overshoot.")
        .when("shape", {"spring"});
    fields
        .number(&T::rate, "rate", 10, {"/s", {0.01, 1000}, {1, 30}},
                "What is left is e to the power of minus this, times the seconds.")
        .when("shape", {"decay"});
    fields.flag(&T::loop, "loop", false, "Go round until its cue is stopped, or its object goes.")
        .unless("shape", timed);
    fields
        .flag(&T::hold, "hold", false,
              "Keep the curve's last value until its cue is stopped, or its object goes.")
        .unless("shape", timed)
        .unless("loop");
    fields.number(&T::letGo, "fade_out", 0, seconds(0, 1), "Time that a loop or a hold takes to let go.")
        .unless("shape", timed)
        .unless("channel", {"animation"});
    fields.choice(
        &T::retrigger, "retrigger", {"restart", "add", "ignore"},
        "What a trigger does while it is running on the same object. Different tracks always add up.");
    fields.vector(&T::axes, "axes", {1, 1, 1}, factor(-1, 1), "Each axis's share of the amount.")
        .when("channel", {"position", "rotation", "scale", "camera.position", "camera.rotation"});
    fields
        .choice(&T::along, "along", {"world", "own", "blow"},
                "Whose axes: the world's, the object's or camera's own, or those of the blow, whose X is its "
                "direction.")
        .when("channel", channelsLike({"position", "rotation", "camera.position"}));
    fields
        .vector(&T::pivot, "pivot", {0, 0, 0}, distance(-4, 4),
                "The point that stays in place, on the object's own axes.")
        .when("channel", channelsLike({"rotation", "scale"}));
    fields
        .choice(&T::scope, "scope", {"world", "objects"},
                "Whose time: everything's, or only the target's and the source's. Either way the track keeps "
                "real time.")
        .when("channel", {"time.scale"});
    fields
        .number(&T::reach, "reach", 0, distance(0, 60),
                "It fades to nothing this far from the middle of the view; at 0 it is felt everywhere.")
        .when("channel", channelsLike({"camera."}));
    fields.number(&T::radius, "radius", 6, extent(1, 20), "How far the ring travels over the duration.")
        .when("channel", {"screen.shockwave"});
    fields.number(&T::width, "width", 2, extent(0.2, 8), "Width of the ring.")
        .when("channel", {"screen.shockwave"});
    fields
        .number(&T::fullSpeed, "full_speed", 20, {"u/s", {0.01, 1e4}, {1, 60}},
                "The speed at which it stretches by the whole amount.")
        .when("channel", {"stretch"});
}

void enlist(KindPlace<FreeTrack> place) {
    enlistAs(
        place, {"track", "spline", Family::Motion},
        "A curve, spring, noise or wave on any channel of an object, the camera, the screen, time or sound.")
        .runtime = 3;
}

} // namespace feelsmith
