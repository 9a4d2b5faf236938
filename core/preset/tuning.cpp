#include "feelsmith/preset/tuning.h"

#include "feelsmith/preset/preset.h"
#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Tuning>& fields) {
    fields.inherit<EffectsTuning>(declareEffects);
    fields.inherit<CombatTuning>();
    fields.inherit<EffectsTuning>(declareHud);
    fields
        .collection(&Tuning::scenes, "scenes", "The cast of a built-in scene, or a scene of your own.",
                    castFields())
        .emblem = {"scene", "clapperboard", Family::Setting};
    fields.inherit<EffectsTuning>(declareGameValues);
    fields.collection(&Tuning::budgets, "budgets", "The range that a measure of a scene must stay in.")
        .emblem = {"budget", "gauge"};
    fields.collection(&Tuning::waivers, "waivers", "A finding that is known and accepted.").emblem = {
        "waiver", "shield-check"};
}

const Field& presetSchema() {
    static const Field schema = Fields<Tuning>::record();
    return schema;
}

} // namespace feelsmith
