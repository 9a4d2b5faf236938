#pragma once

#include "feelsmith/preset/preset.h"
#include "feelsmith/scenes/setup.h"

namespace feelsmith {

/// Where to look to see an entry at work.
struct Showcase {
    std::string scene;
    double from = 0; ///< Seconds. Both are 0 where the whole scene shows it.
    double to = 0;
};

/// A scene that shows the entry, record or parameter at `path`, and its first moment there. The scene that
/// is playing wins if it shows it. Nothing where no scene does. `tuning` is the preset, baked.
std::optional<Showcase> showcase(const Preset& preset, const std::shared_ptr<const Tuning>& tuning,
                                 std::string_view path, std::string_view playing);

} // namespace feelsmith
