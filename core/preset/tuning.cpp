#include "feelsmith/preset/tuning.h"

#include "feelsmith/math/words.h"
#include "feelsmith/preset/preset.h"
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

void declare(Fields<Tuning>& fields) {
    fields.inherit<EffectsTuning>();
    fields.inherit<CombatTuning>();
    fields.group(&Tuning::hud, "hud", "How the HUD writes.");
    fields.collection(&Tuning::scenes, "scenes", "The cast of a built-in scene, or a scene of your own.",
                      castFields());
    fields.collection(&Tuning::curves, "curves", "A curve for your game to read.", {freeCurveField()});
    fields.collection(&Tuning::custom, "custom", "A value for your game to read.");
    fields.collection(&Tuning::budgets, "budgets", "The range that a measure of a scene must stay in.");
    fields.collection(&Tuning::waivers, "waivers", "A finding that is known and accepted.");
}

const Field& presetSchema() {
    static const Field schema = Fields<Tuning>::record();
    return schema;
}

} // namespace feelsmith
