#pragma once

#include "command.h"
#include "feelsmith/scenes/setup.h"

namespace feelsmith {

/// The options that say what to play: a scene, a cue or a recording, and how.
class SetupOptions {
public:
    explicit SetupOptions(Command& command);

    /// The recording's file; empty if there is none.
    const QString& input() const { return m_input; }
    /// All but the tuning. Throws a Refusal.
    Setup read() const;

private:
    const QString& m_scene;
    const QString& m_cue;
    const std::optional<double>& m_times;
    const std::optional<double>& m_every;
    const std::optional<double>& m_amount;
    const std::optional<double>& m_strength;
    const std::optional<double>& m_seconds;
    const std::optional<double>& m_rate;
    const std::optional<double>& m_seed;
    const std::optional<double>& m_targets;
    const QString& m_input;
};

} // namespace feelsmith
