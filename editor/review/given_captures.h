#pragma once

#include "feelsmith/review/playable.h"

namespace feelsmith {

/// A capture that a command was given, beside those that the preset keeps.
struct GivenCapture {
    QString file;
    bool inFolder = false; ///< If it is broken, the others of its folder still play.
    std::string scene;     ///< What it plays as.
};

/// The files, and the captures at any depth of the folders, each once. Throws a Refusal for a path that
/// gives none.
std::vector<GivenCapture> capturesAt(std::span<const std::string> paths);

/// Gives each a scene of its own: the preset's, where that keeps it. `folder` is the preset's.
std::vector<GivenCapture> withScenes(std::vector<GivenCapture> captures, const Preset& preset,
                                     const QString& folder);

/// A given capture in memory, for as long as it is played.
struct OpenCapture {
    /// Throws a Refusal for a broken one, unless that is of a folder.
    explicit OpenCapture(const GivenCapture& given);

    /// A copy that has the capture as a scene, and shares all its other assets.
    Playable playedBy(Playable subject) const;

    GivenCapture given;
    std::shared_ptr<const Capture> content; ///< Null if it is broken.
    std::string fault;
};

} // namespace feelsmith
