#include "feelsmith/effects/effects_tuning.h"

#include "feelsmith/math/words.h"
#include "feelsmith/schema/declare.h"

namespace feelsmith {
namespace {

std::optional<Problem> checkOwnRange(const Group& custom) {
    const double min = std::get<double>(member(custom, "min"));
    const double max = std::get<double>(member(custom, "max"));
    const auto* value = std::get_if<double>(&member(custom, "value"));
    if (min > max) {
        return Problem{"min", numberText(min) + " is above max, " + numberText(max)};
    }
    if (value != nullptr && !Range{min, max}.contains(*value)) {
        return Problem{"value", numberText(*value) + " is out of range; use a number from " +
                                    numberText(min) + " to " + numberText(max) + ", or change min and max"};
    }
    return {};
}

Field freeCurveField() {
    Fields<FreeCurve>::Declare declareCurve = [](Fields<FreeCurve>& fields) {
        fields.curve(&FreeCurve::curve, "", {{{0, 0}, {1, 1}}}, "");
    };
    Field field = Fields<FreeCurve>::record(declareCurve).fields.front();
    field.quantity.limits = {-1e29, 1e29}; // No effect multiplies it, so it only has to fit a float.
    return field;
}

} // namespace

void declare(Fields<HudSettings>& fields) {
    fields.asset(&HudSettings::font, "font", AssetKind::Font,
                 "The bitmap font of counters, bars and buttons.");
    fields.choice(&HudSettings::numbers, "numbers", {"letters", "short"}, "3,120 as 3.12a or as 3.12K.");
}

void declare(Fields<CustomValue>& fields) {
    const Quantity any{"", {-1e300, 1e300}, {-1000, 1000}};
    fields.custom(&CustomValue::value, "value", "A number, a switch or a colour.");
    fields.number(&CustomValue::min, "min", -1000000, any, "The least that a number may be.");
    fields.number(&CustomValue::max, "max", 1000000, any, "The most that a number may be.");
    fields.text(&CustomValue::unit, "unit", 32, "Shown after the number.");
    fields.text(&CustomValue::help, "help", 4096, "What it does in your game.");
    fields.rule(checkOwnRange);
}

void declare(Fields<WorldSettings>& fields) {
    fields.number(&WorldSettings::tickRate, "tick_rate", 60, {"Hz", {10, 1000}, {30, 240}},
                  "Steps of the world a second, whatever the display's frame rate.");
    fields.number(&WorldSettings::labelPool, "label_pool", 1024, count("labels", {1, 16384}, 2048),
                  "Most floating texts at once; a new one then replaces the oldest.");
    fields.number(&WorldSettings::particlePool, "particle_pool", 8192, count("particles", {1, 65536}, 16384),
                  "Most particles at once, and most pickups; a new one then replaces the oldest.");
    fields.number(&WorldSettings::impactsPerTick, "impacts_per_tick", 8, count("impacts", {0, 4096}, 32),
                  "Impacts beyond this many in one tick, over all guns, are dropped.");
    fields.number(&WorldSettings::frozenShare, "frozen_share", 0.45, {"of 1", {0.01, 1}, {0.1, 1}},
                  "Most of the time that repeated hit-stops may take. One long stop always plays whole.");
}

const Effect* EffectsTuning::playable(Ref entry) const {
    return entry && directory.entries[entry.id]->role == Entry::Role::Played ? &as(entry) : nullptr;
}

const Gauge* EffectsTuning::gauge(Ref entry) const {
    return entry && directory.entries[entry.id]->role == Entry::Role::Shown ? &as<Gauge>(entry) : nullptr;
}

std::vector<std::string> playableKinds() {
    std::vector<std::string> keys;
#define FEELSMITH_LIST_KIND(Type, member, key, played) keys.insert(keys.end(), (played) ? 1 : 0, key);
    FEELSMITH_KINDS(FEELSMITH_LIST_KIND)
#undef FEELSMITH_LIST_KIND
    std::ranges::rotate(keys, keys.begin() + 1); // Cues come last.
    return keys;
}

void declareEffects(Fields<EffectsTuning>& fields) {
    using T = EffectsTuning;
    fields.group(&T::world, "world", "The tick rate and the pools.").emblem = {"world", "globe",
                                                                               Family::Setting};
    fields.group(&T::camera, "camera", "The game's camera.").emblem = {"camera", "video", Family::Setting};
    fields.group(&T::audio, "audio", "Settings for all sounds together.").emblem = {"audio", "headphones",
                                                                                    Family::Sound};
#define FEELSMITH_DECLARE_KIND(Type, member, key, played) enlist(KindPlace<Type>{fields, &T::member, key});
    FEELSMITH_KINDS(FEELSMITH_DECLARE_KIND)
#undef FEELSMITH_DECLARE_KIND
}

void declareHud(Fields<EffectsTuning>& fields) {
    fields.group(&EffectsTuning::hud, "hud", "How the HUD writes.").emblem = {"HUD", "monitor",
                                                                              Family::Setting};
}

void declareGameValues(Fields<EffectsTuning>& fields) {
    fields.collection(&EffectsTuning::curves, "curves", "A curve for your game to read.", {freeCurveField()})
        .emblem = {"curve", "spline"};
    fields.collection(&EffectsTuning::custom, "custom", "A value for your game to read.").emblem = {
        "custom value", "sliders-horizontal"};
}

const Field& effectsSchema() {
    static const Field schema = Fields<EffectsTuning>::record([](Fields<EffectsTuning>& fields) {
        declareEffects(fields);
        fields.group(&EffectsTuning::movement, "hero", "");
        declareHud(fields);
        declareGameValues(fields);
    });
    return schema;
}

} // namespace feelsmith
