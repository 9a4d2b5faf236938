#pragma once

#include "feelsmith/effects/trigger.h"

namespace feelsmith {

/// The designer's own art, in place of a built-in look. The core only carries it; renderers read it.
struct Look {
    enum class Pivot { Bottom, Centre };

    std::string file;
    float size = 0;
    Vec2 cell;
    std::string rows;
    Pivot pivot{};
    float frameRate = 0;
    bool sharp = false;
    int margin = 0;
    int spacing = 0;
    std::string animation;
    bool ownPivot = false;
};

/// A look whose default is a sprite sheet of 48 × 48 cells.
struct Sheet : Look {};

void declare(Fields<Look>& fields);
void declare(Fields<Sheet>& fields);

} // namespace feelsmith
