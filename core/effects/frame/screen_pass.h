#pragma once

#include "feelsmith/effects/frame/frame.h"

namespace feelsmith {

/// How many vec4s `screen.glsl` reads.
constexpr std::size_t kScreenVectors = 12 + Screen::kMostBands;

/// The text of `screen.glsl`, with a terminator.
std::string_view screenShader();

/// Where this is false, the pass would change nothing.
inline bool needsScreenPass(const Frame& frame) {
    return frame.channels.screen != Screen();
}

std::array<float, 4 * kScreenVectors> screenUniforms(const Frame& frame);

} // namespace feelsmith
