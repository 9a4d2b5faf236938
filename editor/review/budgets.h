#pragma once

#include "feelsmith/preset/standards.h"

#include <QString>

/// A budget names a scene, or captures by their files: `boss.feelcap`, `level*.feelcap`. No scene has a dot
/// in its name, so a capture that was not given is never taken for a misspelt scene.
namespace feelsmith {

bool namesCaptures(const Budget& budget);

/// Whether a budget holds in a scene. `capture` is the file that this plays, or empty.
bool holdsIn(const Budget& budget, std::string_view scene, const QString& capture);

} // namespace feelsmith
