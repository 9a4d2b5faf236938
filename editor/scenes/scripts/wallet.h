#pragma once

#include "feelsmith/scenes/picture/painter.h"
#include "feelsmith/world/world.h"

namespace feelsmith {

/// The coin counter in the HUD's corner, which pickups fly to.
class Wallet {
public:
    void open(World& world);
    /// Adds what arrived in the last tick.
    void collect(const Effects& effects);
    Handle object() const { return m_object; }
    void draw(const World& world, Painter& painter) const;

    double coins = 0;
    bool used = false; ///< Pickups have set out for it.

private:
    Handle m_object;
};

} // namespace feelsmith
