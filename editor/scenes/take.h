#pragma once

#include "feelsmith/effects/event.h"
#include "feelsmith/scenes/measure.h"
#include "feelsmith/scenes/setup.h"
#include "feelsmith/work/progress.h"

namespace feelsmith {

class Playthrough;

/// One value for each tick.
struct Plot {
    std::string name;
    std::string unit;
    float rest = 0;
    std::vector<float> values;

    /// The value that lies furthest from rest.
    float peak() const;
};

/// The states that one enemy went through.
struct StateTrack {
    struct Span {
        int from = 0; ///< Ticks; `to` is one past the last.
        int to = 0;
        std::string state;
    };
    std::string name;
    std::string path; ///< Of its type.
    std::vector<Span> spans;
};

/// A scene, run to its end. It is a pure function of its setup, and keeps events, plots and a few
/// snapshots, never every frame.
struct Take {
    Setup setup;
    int ticks = 0;
    int rate = 60;
    std::uint64_t hash = 0;
    std::vector<std::uint64_t> tickHashes; ///< The first place where two takes' differ is where they part.
    std::vector<Event> events;
    std::vector<Plot> plots;
    std::vector<StateTrack> states;
    std::vector<Measure> measures;
    std::optional<int> loudestTick; ///< Once its sound has been measured, unless it is silent.
    std::vector<std::shared_ptr<const Playthrough>> snapshots;

    double seconds() const { return static_cast<double>(ticks) / rate; }
    double timeOf(const Event& event) const { return static_cast<double>(event.tick) / rate; }
    /// The entry that an event is about, such as `sounds.shot`; `hero` for the hero's own; else empty.
    std::string_view pathOf(const Event& event) const;
    /// Null where the scene has no such measure.
    const Measure* measure(std::string_view name) const;
};

struct RecordOptions {
    bool snapshots = false;
    Progress progress;
    std::function<void(const Playthrough&)> afterTick;
};

/// Throws a Refusal for a setup that cannot play: an unknown or uncast scene, or a number past its limit.
Take record(const Setup& setup, const RecordOptions& options = {});

/// Sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);

} // namespace feelsmith
