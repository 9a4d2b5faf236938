#pragma once

#include "feelsmith/curve/table.h"
#include "feelsmith/effects/visuals/particle.h"

namespace feelsmith {

/// Coins that scatter and then fly to the HUD.
struct Pickup : Entry {
    int count = 0;
    Colour colour;
    float size = 0;
    float scatter = 0;
    double duration = 0;
    double stagger = 0;
    BakedCurve ease;
    Ref sound;
    Ref bounce;
};

/// One coin on its way.
struct Flight {
    Ref pickup;
    Vec3 anchor;
    bool onHud = false;
    Handle target;
    Vec2 scatter;
    double amount = 0;
    double age = 0; ///< Negative until it appears.
};

void declare(Fields<Pickup>& fields);
/// False where the pool could not take all of them.
bool launch(const Pickup& pickup, const Occasion& occasion, Handle target, Random& random,
            FixedList<Flight>& flights);
/// The coin's place on the HUD, given where its anchor and its target appear there.
Vec2 placeOf(const Pickup& pickup, const Flight& flight, Vec2 anchor, Vec2 target);

} // namespace feelsmith
