#pragma once

#include "feelsmith/effects/effects.h"

#include <filesystem>

namespace feelsmith {

/// Writes what `keepCapture` has kept, in one step, so that a watching editor never meets half of it. The
/// picture is a screenshot as PNG or JPEG, or empty. Throws a Refusal.
void saveCapture(const Effects& effects, const std::filesystem::path& path, std::string_view picture = {});

} // namespace feelsmith
