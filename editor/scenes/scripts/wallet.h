#pragma once

#include "feelsmith/scenes/picture/painter.h"
#include "feelsmith/world/world.h"

namespace feelsmith {

/// The coin counter in the HUD's corner, which pickups fly to.
class Wallet {
public:
    void open(Effects& effects);
    /// Adds what arrived in the last tick.
    void collect(const Effects& effects);
    void draw(const World& world, Painter& painter) const;

    double coins = 0;

private:
    Handle m_object;
};

} // namespace feelsmith
