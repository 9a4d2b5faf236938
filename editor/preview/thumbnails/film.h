#pragma once

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/assets/recipes.h"
#include "feelsmith/review/drawing/soft_renderer.h"
#include "feelsmith/scenes/playthrough.h"

namespace feelsmith {

/// Plays the scene of a recipe or template through the runtime, and draws it small. Use it from one thread.
class Film {
public:
    /// Throws a Refusal.
    Film(const Exhibit& exhibit, QSize size);

    double seconds() const { return static_cast<double>(m_start.length()) / m_start.rate(); }
    QImage frameAt(double seconds);

private:
    QSize m_size;
    AssetLibrary m_assets;
    SoftRenderer m_renderer{m_assets};
    Playthrough m_start;
    Playthrough m_playthrough = m_start;
    Picture m_picture;
};

} // namespace feelsmith
