#pragma once

#include "feelsmith/scenes/script.h"
#include "feelsmith/scenes/setup.h"

namespace feelsmith {

constexpr int kHordeSize = 1931;

/// How to open a scene, and what it needs.
struct SceneKind {
    std::string_view name;
    Opening open = nullptr;
    /// The key of the first role that is needed and empty, else null.
    const char* (*missingRole)(const Cast& cast) = nullptr;
};

/// The built-in scene of that name; for any other name, a scene of the designer's own.
const SceneKind& sceneKind(std::string_view name);

/// Refuses a scene that does not exist or is not cast.
const Cast& castOf(const Tuning& tuning, const std::string& scene);

} // namespace feelsmith
