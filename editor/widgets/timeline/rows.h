#pragma once

#include "feelsmith/scenes/take.h"
#include "feelsmith/widgets/common/graph_view.h"

#include <QColor>
#include <QString>

namespace feelsmith {

class Player;

constexpr int kRulerHeight = 24;

/// One row of the timeline: events, plots or an enemy's states. It points into its take.
struct TimelineRow {
    QString title;
    std::string path; ///< The entry that it is about, if it is about one.
    QColor colour;
    std::vector<const Event*> events;
    std::vector<const Plot*> plots;
    const StateRow* states = nullptr;
    int top = 0; ///< Pixels from the first row.

    int height() const { return plots.empty() ? 19 : 32; }
};

std::vector<TimelineRow> rowsOf(const Take& take);

QString describe(const Take& take, const Event& event);

/// Seconds from the entry's last event to the playhead; nothing before its first.
std::optional<double> secondsSince(const Player& player, std::string_view entry);

/// How long an effect has been running at the playhead, on its own clock; nothing while it is not.
std::optional<double> ageAtPlayhead(const Player& player, std::string_view effect);

/// Times above the view's area, and their grid lines across it.
void paintRuler(QPainter& painter, const GraphView& view);
/// `strip` is the row's part of the view's area.
void paintRow(QPainter& painter, const TimelineRow& row, const Take& take, GraphView strip);

} // namespace feelsmith
