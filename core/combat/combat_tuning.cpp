#include "feelsmith/combat/combat_tuning.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<CombatTuning>& fields) {
    using T = CombatTuning;
    fields.group(&T::combat, "combat", "Settings for all guns together.");
    fields.collection(&T::guns, "guns", "A gun: its bullets, and the cues of its shots and hits.");
    fields.collection(&T::targets, "targets", "A type of thing to shoot at.");
    fields.group(&T::hero, "hero", "The platformer's hero.");
    fields.group(&T::hurtboxes, "hurtboxes", "How forgiving enemies are to touch.");
    fields.collection(&T::enemies, "enemies", "A type of platformer enemy.");
    fields.collection(&T::levels, "levels", "Platforms, enemies and where the hero starts.");
}

} // namespace feelsmith
