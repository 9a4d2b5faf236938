#include "setup_options.h"

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/assets/capture_scenes.h"
#include "feelsmith/files/files.h"
#include "feelsmith/scenes/capture/capture.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>
#include <iostream>

namespace feelsmith {
namespace {

/// With `every` and no `times`, it plays for as long as the take lasts.
Audition auditionOf(const QString& cue, std::optional<double> times, std::optional<double> every,
                    std::optional<double> seconds) {
    Audition audition{.cue = (cue.contains('.') ? cue : "cues." + cue).toStdString(),
                      .every = every.value_or(Audition().every)};
    const double fitting = every && *every > 0 ? std::ceil(seconds.value_or(4) / *every) : 1;
    audition.times = static_cast<int>(times.value_or(std::clamp<double>(fitting, 1, kMostAuditions)));
    return audition;
}

bool isCapture(const QString& input) {
    if (QFileInfo(input).isDir()) {
        refuseFile(input, "only diff and check take a folder; name one capture");
    }
    return isCaptureFile(input);
}

} // namespace

SetupOptions::SetupOptions(Command& command)
    : m_scene(command.option("--scene", "NAME", "Such as range or jump; with --input, the recording's own")),
      m_cue(command.option("--cue", "NAME", "Play one cue on a target, in place of a scene")),
      m_times(command.integer("--times", "How often the cue plays; once if left out", 1, kMostAuditions)),
      m_every(command.number("--every", "Real seconds from one play to the next; 0.5 if left out", 0,
                             kMaxSeconds)),
      m_amount(command.number("--amount", "The number that its text shows; 120 if left out", -1e300, 1e300)),
      m_strength(command.number("--strength", "Scales the cue; 1 if left out", 0, kMaxStrength)),
      m_seconds(command.number("--seconds", "How long to play; the scene's whole script if left out", 0,
                               kMaxSeconds)),
      m_rate(command.integer("--rate", "Ticks a second; the preset's if left out", 10, 1000)),
      m_seed(command.integer("--seed", "For all that is random; 1 if left out", 0, 0x1p53 - 1)),
      m_targets(command.integer("--targets", "How many targets the horde has", 0, kMaxTargets)),
      m_input(
          command.option("--input", "FILE", "Play a game's capture, or a recording that the editor saved")) {}

Setup SetupOptions::read() const {
    Setup setup{.scene = m_scene.toStdString(),
                .seed = static_cast<std::uint64_t>(m_seed.value_or(1)),
                .seconds = m_seconds,
                .rate = m_rate,
                .targets = m_targets};
    if (!m_cue.isEmpty()) {
        if (!m_scene.isEmpty() || !m_input.isEmpty()) {
            throw Refusal("", "--cue plays with no scene; leave out --scene and --input");
        }
        setup.audition = auditionOf(m_cue, m_times, m_every, m_seconds);
        setup.audition->amount = m_amount.value_or(setup.audition->amount);
        setup.audition->strength = static_cast<float>(m_strength.value_or(1));
    } else if (m_times || m_every || m_amount || m_strength) {
        throw Refusal("", "--times, --every, --amount and --strength go with --cue");
    } else if (isCapture(m_input)) {
        if (!m_scene.isEmpty()) {
            throw Refusal("", "a capture is a scene of its own; leave out --scene");
        }
    } else if (!m_input.isEmpty()) {
        const std::string text = readText(m_input);
        setup.recording =
            inFile(m_input, [&] { return std::make_shared<const Recording>(readRecording(text)); });
        setup.scene = m_scene.isEmpty() ? setup.recording->scene : setup.scene;
    } else if (m_scene.isEmpty()) {
        throw Refusal("", "name a scene or a cue to play, as in --scene range or --cue hit");
    }
    return setup;
}

Preset SetupOptions::withInput(const Preset& preset, AssetLibrary& library, Setup& setup) const {
    if (!isCapture(m_input)) {
        return preset;
    }
    WithCapture playing = playingCapture(preset, library, m_input);
    if (library.capture(library.relativePath(m_input))->cutShort) {
        std::cerr << m_input.toStdString() << ": warning: it is cut short, and plays up to the cut\n";
    }
    setup.scene = playing.scene;
    return playing.preset;
}

} // namespace feelsmith
