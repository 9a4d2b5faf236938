#pragma once

#include "command.h"
#include "feelsmith/scenes/setup.h"

namespace feelsmith {

class AssetLibrary;
class Preset;

/// The options that say what to play: a scene, a cue or a recording, and how.
class SetupOptions {
public:
    explicit SetupOptions(Command& command);

    /// The file of a recording or a capture; empty if there is none.
    const QString& input() const { return m_input; }
    /// All but the tuning. Throws a Refusal.
    Setup read() const;
    /// Where `--input` names a capture, adds that to the preset as a scene, and has the setup play it.
    Preset withInput(const Preset& preset, AssetLibrary& library, Setup& setup) const;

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
