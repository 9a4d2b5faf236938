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

/// Who stands in for the target and the source when the editor auditions. A built-in figure takes the place
/// of one that is not named.
struct Casting {
    std::string scene; ///< One of the designer's own, which lends its stand-ins and its view; or empty.
    std::string target;
    std::string source;
    bool withChildren = false; ///< A target that has no children is given three.
    bool moving = false;       ///< The target runs to and fro, to show what trails behind it.

    bool operator==(const Casting&) const = default;
};

/// A cue, or one effect, played with no scene.
struct Audition {
    std::string cue; ///< Its path, such as `cues.hit`.
    int times = 1;
    double every = 0.5; ///< Real seconds.
    double amount = 120;
    float strength = 1;
    /// Without it the stage is the bare one of the command line, and the two below count for nothing.
    std::optional<Casting> casting;
    float direction = 0; ///< Degrees that the blow is turned by.
    float value = 1;     ///< Of whatever the game sets for cues to follow.

    bool operator==(const Audition&) const = default;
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
    /// Has a capture start near this tick, from its own account of the world there. That is quick, and close
    /// to the exact replay once what was under way has passed.
    int sketchFrom = 0;
    /// Is told of every command that the effects get.
    std::function<void(const GameCommand&)> listener;

    /// Whether both are the same scene, or auditions of the same entry.
    bool playsSameAs(const Setup& other) const {
        return audition && other.audition ? audition->cue == other.audition->cue
                                          : !audition && !other.audition && scene == other.scene;
    }
};

/// The capture that a setup replays, or null.
const Capture* captureOf(const Setup& setup);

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
