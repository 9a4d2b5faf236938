#include "feelsmith/effects/visuals/pickup.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Pickup>& fields) {
    fields.number(&Pickup::count, "count", 5, count("coins", {1, 256}, 20),
                  "Number of coins; they share the amount.");
    fields.colour(&Pickup::colour, "colour", "#ffd24a", "Colour of the coins.");
    fields.number(&Pickup::size, "size", 0.7, distance(0.1, 2), "Width of a coin; the HUD is 40 units wide.");
    fields.number(&Pickup::scatter, "scatter", 3, distance(0, 10),
                  "How far they swing out before they home in.");
    fields.number(&Pickup::duration, "duration", 0.7, duration(0.1, 2), "Time of one flight.");
    fields.number(&Pickup::stagger, "stagger", 0.06, seconds(0, 0.3), "Time from one coin to the next.");
    fields.curve(&Pickup::ease, "ease", eased("in_cubic"), "How much of the way is done (0 to 1) over time.");
    fields.reference(&Pickup::sound, "sound", {"sounds"}, "The tick of each arrival.");
    fields.reference(&Pickup::bounce, "bounce", {"bounces"}, "How the HUD target takes each arrival.");
}

bool launch(const Pickup& pickup, const Occasion& occasion, Handle target, Random& random,
            FixedList<Flight>& flights) {
    for (int coin = 0; coin < pickup.count; ++coin) {
        const Vec2 scatter{random.plusMinus(1), random.plusMinus(1)};
        if (flights.add({pickup.self, occasion.place(), occasion.onHud, target, scatter * occasion.strength,
                         occasion.amount / pickup.count, -pickup.stagger * coin}) == nullptr) {
            return false;
        }
    }
    return true;
}

Vec2 placeOf(const Pickup& pickup, const Flight& flight, Vec2 anchor, Vec2 target) {
    const auto fraction = static_cast<float>(flight.age / pickup.duration);
    const float rest = 1 - fraction;
    return mix(anchor + flight.scatter * (pickup.scatter * (1 - rest * rest * rest * rest)), target,
               pickup.ease(fraction));
}

} // namespace feelsmith
