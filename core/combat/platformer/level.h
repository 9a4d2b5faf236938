#pragma once

#include "feelsmith/effects/trigger.h"
#include "feelsmith/math/rect.h"

namespace feelsmith {

struct Platform : Entry {
    Vec2 corner;
    Vec2 size;
    bool solid = false;

    Rect box() const { return {{corner.x, corner.y - size.y}, {corner.x + size.x, corner.y}}; }
};

struct Placement : Entry {
    enum class Facing { Left, Right };

    Ref enemy;
    Vec2 position;
    Facing facing{};
};

struct Level : Entry {
    Vec2 start;
    Entries<Platform> platforms;
    Entries<Placement> enemies;
};

void declare(Fields<Platform>& fields);
void declare(Fields<Placement>& fields);
void declare(Fields<Level>& fields);

} // namespace feelsmith
