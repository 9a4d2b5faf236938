#include "feelsmith/widgets/timeline/tracks.h"

#include "feelsmith/document/editing/rounding.h"
#include "feelsmith/document/player.h"
#include "feelsmith/preset/preset.h"
#include "feelsmith/review/real_play.h"
#include "feelsmith/scenes/lane_times.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"

#include <QPainter>

namespace feelsmith {
namespace {

/// Tracks that gather events of a kind come first, then those of single entries.
struct Place {
    int order = 0;
    std::string_view title; ///< Empty for a track of each entry.
};

std::optional<Place> placeOf(EventKind kind) {
    switch (kind) {
    case EventKind::Shot:
        return Place{0, "shots"};
    case EventKind::Hit:
    case EventKind::Crit:
    case EventKind::HeroHit:
        return Place{1, "hits"};
    case EventKind::Kill:
    case EventKind::HeroDied:
        return Place{2, "kills"};
    case EventKind::Jump:
    case EventKind::Land:
        return Place{3, "jumps"};
    case EventKind::Focus:
    case EventKind::Activate:
        return Place{4, "menu"};
    case EventKind::Text:
        return Place{5, {}};
    case EventKind::Sound:
    case EventKind::Music:
        return Place{6, {}};
    case EventKind::Effect:
    case EventKind::Haptic:
    case EventKind::Signal:
    case EventKind::Evicted:
        return Place{7, {}};
    case EventKind::Cue:
        return Place{8, {}};
    default:
        return {};
    }
}

/// With its kind, since a cue, its sound and its sparks are often all called the same.
QString titleOfEntry(std::string_view path) {
    return isEntry(path) ? captionOf(path) + " · " + singularOf(parentOf(path)) : captionOf(path);
}

void paintEvents(QPainter& painter, const Track& track, const Take& take, const GraphView& row) {
    const double middle = row.area.center().y();
    for (const bool dropped : {true, false}) {
        double lastX = -1e9;
        for (const Event* event : track.events) {
            const double x = std::round(row.toPixel({take.timeOf(*event), 0}).x());
            if (event->dropped() != dropped || x - lastX < 2 || x < row.area.left() - 4 ||
                x > row.area.right()) {
                continue;
            }
            lastX = x;
            if (dropped) {
                painter.setPen(QPen(theme::kError, 1.2));
                painter.drawLine(QLineF(x - 2.5, middle - 2.5, x + 2.5, middle + 2.5));
                painter.drawLine(QLineF(x - 2.5, middle + 2.5, x + 2.5, middle - 2.5));
            } else {
                const bool crit = event->kind == EventKind::Crit;
                painter.fillRect(QRectF(x - 1, middle - 5, 3, 10), crit ? theme::kWarning : track.colour);
            }
        }
    }
}

void paintPlots(QPainter& painter, const Track& track, const Take& take, GraphView row) {
    row.area.adjust(0, 4, 0, -4);
    row.value = {track.plots[0]->rest, track.plots[0]->rest + 1e-6};
    for (const Plot* plot : track.plots) {
        for (const float value : plot->values) {
            row.value = {std::min<double>(row.value.min, value), std::max<double>(row.value.max, value)};
        }
    }
    const int first = std::max(0, static_cast<int>(row.time.min * take.rate));
    for (const Plot* plot : track.plots) {
        const int end =
            std::min(static_cast<int>(plot->values.size()), static_cast<int>(row.time.max * take.rate) + 2);
        // Where ticks are denser than pixels, each pixel shows the value furthest from rest.
        const int stride = std::max(1, static_cast<int>(row.pixelSize().t * take.rate));
        QPolygonF line;
        for (int tick = first; tick < end; tick += stride) {
            const float value =
                std::ranges::max(std::span(plot->values).subspan(tick, std::min(stride, end - tick)), {},
                                 [&](float each) { return std::abs(each - plot->rest); });
            line << row.toPixel({static_cast<double>(tick) / take.rate, value});
        }
        painter.setPen(plot == track.plots[0] ? track.colour : theme::series(1));
        painter.drawPolyline(line);
    }
}

void paintStates(QPainter& painter, const StateTrack& track, const Take& take, const GraphView& row) {
    std::vector<std::string_view> seen;
    for (const StateTrack::Span& span : track.spans) {
        const auto index = std::ranges::find(seen, span.state) - seen.begin();
        if (index == std::ssize(seen)) {
            seen.emplace_back(span.state);
        }
        const auto xOf = [&](int tick) {
            return row.toPixel({static_cast<double>(tick) / take.rate, 0}).x();
        };
        const QRectF bar(QPointF(xOf(span.from), row.area.top() + 2),
                         QPointF(xOf(span.to) - 1, row.area.bottom() - 2));
        painter.fillRect(bar, theme::faded(theme::series(static_cast<int>(index) + 4), 0.35));
        const QRectF room = bar.intersected(row.area).adjusted(4, 0, 0, 0);
        if (painter.fontMetrics().horizontalAdvance(qtText(span.state)) < room.width()) {
            painter.setPen(theme::kText);
            painter.drawText(room, Qt::AlignVCenter, qtText(span.state));
        }
    }
}

} // namespace

std::vector<Track> tracksOf(const Take& take) {
    std::vector<Track> tracks;
    tracks.reserve(take.states.size());
    for (const StateTrack& states : take.states) {
        tracks.push_back({.title = qtText(states.name), .path = states.path, .states = &states});
    }
    for (const Plot& plot : take.plots) {
        if (plot.name != "scale_y") {
            tracks.push_back({plot.name == "scale_x"                     ? QObject::tr("Scale")
                              : plot.name.find('.') != std::string::npos ? qtText(plot.name)
                                                                         : titleOf(plot.name),
                              {},
                              theme::kAccent});
        }
        tracks.back().plots.push_back(&plot);
    }
    std::map<std::pair<int, std::string_view>, Track> byPlace;
    for (const Event& event : take.events) {
        if (const auto place = placeOf(event.kind)) {
            const std::string_view path = place->title.empty() ? take.pathOf(event) : std::string_view();
            Track& track = byPlace[{place->order, path}];
            if (track.events.empty()) {
                track = {path.empty() ? titleOf(place->title) : titleOfEntry(path), std::string(path),
                         path.empty() ? theme::kMuted : colourOf(path)};
            }
            track.events.push_back(&event);
        }
    }
    for (auto& [place, track] : byPlace) {
        tracks.push_back(std::move(track));
    }
    int top = 0;
    for (Track& track : tracks) {
        track.top = std::exchange(top, top + track.height());
    }
    return tracks;
}

QString describe(const Take& take, const Event& event) {
    QString text = QObject::tr("%1 %2 at %3 (tick %4)")
                       .arg(titleOf(wordFor(event.kind)), qtText(take.pathOf(event)),
                            withUnit(take.timeOf(event), "s", 4), QString::number(event.tick));
    if (event.dropped()) {
        return text + QObject::tr(" was dropped: %1").arg(reasonText(event.reason));
    }
    const bool counts = event.kind == EventKind::Hit || event.kind == EventKind::Crit ||
                        event.kind == EventKind::Text || event.kind == EventKind::Signal;
    return counts ? text + ": " + shortNumber(event.amount) : text;
}

std::optional<double> secondsSince(const Player& player, std::string_view entry) {
    constexpr int kLongestEffect = 10; ///< Seconds; older events are not searched.
    const auto& take = player.take();
    if (!take) {
        return {};
    }
    auto event = std::ranges::upper_bound(take->events, player.tick(), {}, &Event::tick);
    while (event != take->events.begin() && player.tick() - event[-1].tick < kLongestEffect * take->rate) {
        --event;
        if (!event->dropped() && take->pathOf(*event) == entry) {
            return static_cast<double>(player.tick() - event->tick) / take->rate;
        }
    }
    return {};
}

std::optional<double> ageAtPlayhead(const Player& player, std::string_view effect) {
    const Playthrough* playthrough = player.playthrough();
    const Ref entry =
        playthrough != nullptr ? playthrough->world().tuning().directory.find(keyOf(effect)) : Ref();
    return entry ? ageOf(playthrough->world().effects.mechanisms(), entry) : std::nullopt;
}

void paintRuler(QPainter& painter, const GraphView& view) {
    painter.setFont(theme::smallFont());
    const double step = roundStepAbove(view.pixelSize().t * 56);
    for (const double time : gridLines(view.time, step)) {
        const double x = std::round(view.toPixel({time, 0}).x());
        painter.setPen(theme::kGrid);
        painter.drawLine(QLineF(x, view.area.top(), x, view.area.bottom()));
        painter.setPen(theme::kHover);
        painter.drawLine(QLineF(x, view.area.top() - 12, x, view.area.top()));
        painter.setPen(theme::kFaint);
        if (const QString label = withUnit(time, "s");
            x + 4 + painter.fontMetrics().horizontalAdvance(label) < view.area.right()) {
            painter.drawText(QPointF(x + 4, view.area.top() - 4), label);
        }
    }
}

void paintTrack(QPainter& painter, const Track& track, const Take& take, GraphView row) {
    if (track.states != nullptr) {
        paintStates(painter, *track.states, take, row);
    } else if (!track.plots.empty()) {
        paintPlots(painter, track, take, row);
    } else {
        paintEvents(painter, track, take, row);
    }
}

} // namespace feelsmith
