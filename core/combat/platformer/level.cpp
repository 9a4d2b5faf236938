#include "feelsmith/combat/platformer/level.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Platform>& fields) {
    fields.vector(&Platform::corner, "corner", {-10, 0}, distance(-60, 60), "Its top left corner.");
    fields.vector(&Platform::size, "size", {20, 1}, extent(0.1, 40), "Width and thickness.");
    fields.flag(&Platform::solid, "solid", false,
                "Block from every side. Otherwise it holds only what lands on it.");
}

void declare(Fields<Placement>& fields) {
    fields.reference(&Placement::enemy, "enemy", {"enemies"}, "Its type.");
    fields.vector(&Placement::position, "position", {6, 0}, distance(-60, 60), "Where its feet start.");
    fields.choice(&Placement::facing, "facing", {"left", "right"}, "The way it looks at first.");
}

void declare(Fields<Level>& fields) {
    fields.vector(&Level::start, "start", {0, 0}, distance(-60, 60), "Where the hero's feet start.");
    fields.collection(&Level::platforms, "platforms", "Ground, walls and ledges.");
    fields.collection(&Level::enemies, "enemies", "Where enemies stand.");
}

} // namespace feelsmith
