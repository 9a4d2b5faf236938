#pragma once

#include "feelsmith/scenes/take.h"
#include "feelsmith/widgets/common/graph_view.h"

#include <QColor>
#include <QString>

namespace feelsmith {

class Player;

constexpr int kRulerHeight = 24;

/// One row of the timeline: events, plots or an enemy's states. It points into its take.
struct Track {
    QString title;
    std::string path; ///< The entry that it is about, if it is about one.
    QColor colour;
    std::vector<const Event*> events;
    std::vector<const Plot*> plots;
    const StateTrack* states = nullptr;
    int top = 0; ///< Pixels from the first track.

    int height() const { return plots.empty() ? 19 : 32; }
};

std::vector<Track> tracksOf(const Take& take);

QString describe(const Take& take, const Event& event);

/// Seconds from the entry's last event to the playhead; nothing before its first.
std::optional<double> secondsSince(const Player& player, std::string_view entry);

/// How long an effect has been running at the playhead, on its own clock; nothing while it is not.
std::optional<double> ageAtPlayhead(const Player& player, std::string_view effect);

/// Times above the view's area, and their grid lines across it.
void paintRuler(QPainter& painter, const GraphView& view);
/// `row` is the track's part of the view's area.
void paintTrack(QPainter& painter, const Track& track, const Take& take, GraphView row);

} // namespace feelsmith
