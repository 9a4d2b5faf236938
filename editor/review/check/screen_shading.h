#pragma once

#include "feelsmith/effects/frame/frame.h"

#include <span>

namespace feelsmith {

/// Runs a frame's screen pass over a small picture, whose rows go from the bottom.
void shadeScreen(const Frame& frame, int columns, std::span<Colour> points);

} // namespace feelsmith
