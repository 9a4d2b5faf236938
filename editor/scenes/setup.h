#pragma once

#include "feelsmith/scenes/recording.h"

#include <cstdint>
#include <memory>
#include <optional>

namespace feelsmith {

struct Tuning;

constexpr int kMaxTargets = 100'000;

/// All that a take depends on.
struct Setup {
    std::shared_ptr<const Tuning> tuning;
    std::string scene;
    std::uint64_t seed = 1;
    std::optional<double> seconds; ///< The scene's whole script, or the recording, if absent.
    std::optional<int> rate;       ///< The preset's tick rate if absent.
    std::optional<int> targets;    ///< For `horde`.
    std::shared_ptr<const Recording> recording;
};

struct SceneInfo {
    std::string name;
    std::string help;
    std::string
        missingRole; ///< The path of the first role that the preset does not cast; empty if it can play.
    bool builtIn = true;
};

/// The built-in scenes, then the preset's own.
std::vector<SceneInfo> scenesOf(const Tuning& tuning);

/// A copy of the tuning in which these steps (`cues.NAME.steps.NAME`) are the only ones of their cues that
/// play.
std::shared_ptr<const Tuning> withSolo(const Tuning& tuning, const std::vector<std::string>& steps);

} // namespace feelsmith
