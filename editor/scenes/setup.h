#pragma once

#include "feelsmith/effects/commands.h"
#include "feelsmith/scenes/recording.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace feelsmith {

struct Tuning;

constexpr int kMaxTargets = 100'000;

constexpr int kMostAuditions = 100'000;

/// A cue, or one effect, played with no scene.
struct Audition {
    std::string cue; ///< Its path, such as `cues.hit`.
    int times = 1;
    double every = 0.5; ///< Real seconds.
    double amount = 120;
    float strength = 1;
};

/// All that a take depends on.
struct Setup {
    std::shared_ptr<const Tuning> tuning;
    std::string scene;
    std::uint64_t seed = 1;
    std::optional<double> seconds; ///< The scene's whole script, or the recording, if absent.
    std::optional<int> rate;       ///< The preset's tick rate if absent.
    std::optional<int> targets;    ///< For `horde`.
    std::shared_ptr<const Recording> recording;
    std::optional<Audition> audition; ///< In place of the scene.
    /// Is told of every command that the effects get.
    std::function<void(const GameCommand&)> listener;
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
