#include "feelsmith/combat/combat_tuning.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<CombatTuning>& fields) {
    using T = CombatTuning;
    fields.group(&T::combat, "combat", "Settings for all guns together.");
    fields.collection(&T::guns, "guns", "A gun: its bullets, and the cues of its shots and hits.").emblem = {
        "gun", "crosshair", Family::Combat};
    fields.collection(&T::targets, "targets", "A type of thing to shoot at.").emblem = {"target", "target",
                                                                                        Family::Combat};
    fields.group(&T::hero, "hero", "The platformer's hero.").emblem = {"hero", "person-standing",
                                                                       Family::Combat};
    fields.group(&T::hurtboxes, "hurtboxes", "How forgiving enemies are to touch.");
    fields.collection(&T::enemies, "enemies", "A type of platformer enemy.").emblem = {"enemy", "skull",
                                                                                       Family::Combat};
    fields.collection(&T::levels, "levels", "Platforms, enemies and where the hero starts.").emblem = {
        "level", "map", Family::Setting};
}

} // namespace feelsmith
