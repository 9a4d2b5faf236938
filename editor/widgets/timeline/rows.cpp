#include "feelsmith/widgets/timeline/rows.h"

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

/// Rows that gather events of a kind come first, then those of single entries.
struct Place {
    int order = 0;
    std::string_view title; ///< Empty for a row of each entry.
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

void paintEvents(QPainter& painter, const TimelineRow& row, const Take& take, const GraphView& strip) {
    const double middle = strip.area.center().y();
    for (const bool dropped : {true, false}) {
        double lastX = -1e9;
        for (const Event* event : row.events) {
            const double x = std::round(strip.toPixel({take.timeOf(*event), 0}).x());
            if (event->dropped() != dropped || x - lastX < 2 || x < strip.area.left() - 4 ||
                x > strip.area.right()) {
                continue;
            }
            lastX = x;
            if (dropped) {
                painter.setPen(QPen(theme::kError, 1.2));
                painter.drawLine(QLineF(x - 2.5, middle - 2.5, x + 2.5, middle + 2.5));
                painter.drawLine(QLineF(x - 2.5, middle + 2.5, x + 2.5, middle - 2.5));
            } else {
                const bool crit = event->kind == EventKind::Crit;
                painter.fillRect(QRectF(x - 1, middle - 5, 3, 10), crit ? theme::kWarning : row.colour);
            }
        }
    }
}

void paintPlots(QPainter& painter, const TimelineRow& row, const Take& take, GraphView strip) {
    strip.area.adjust(0, 4, 0, -4);
    strip.value = {row.plots[0]->rest, row.plots[0]->rest + 1e-6};
    for (const Plot* plot : row.plots) {
        for (const float value : plot->values) {
            strip.value = {std::min<double>(strip.value.min, value),
                           std::max<double>(strip.value.max, value)};
        }
    }
    const int first = std::max(0, static_cast<int>(strip.time.min * take.rate));
    for (const Plot* plot : row.plots) {
        const int end =
            std::min(static_cast<int>(plot->values.size()), static_cast<int>(strip.time.max * take.rate) + 2);
        // Where ticks are denser than pixels, each pixel shows the value furthest from rest.
        const int stride = std::max(1, static_cast<int>(strip.pixelSize().t * take.rate));
        QPolygonF line;
        for (int tick = first; tick < end; tick += stride) {
            const float value =
                std::ranges::max(std::span(plot->values).subspan(tick, std::min(stride, end - tick)), {},
                                 [&](float each) { return std::abs(each - plot->rest); });
            line << strip.toPixel({static_cast<double>(tick) / take.rate, value});
        }
        painter.setPen(plot == row.plots[0] ? row.colour : theme::series(1));
        painter.drawPolyline(line);
    }
}

void paintStates(QPainter& painter, const StateRow& row, const Take& take, const GraphView& strip) {
    std::vector<std::string_view> seen;
    for (const StateRow::Span& span : row.spans) {
        const auto index = std::ranges::find(seen, span.state) - seen.begin();
        if (index == std::ssize(seen)) {
            seen.emplace_back(span.state);
        }
        const auto xOf = [&](int tick) {
            return strip.toPixel({static_cast<double>(tick) / take.rate, 0}).x();
        };
        const QRectF bar(QPointF(xOf(span.from), strip.area.top() + 2),
                         QPointF(xOf(span.to) - 1, strip.area.bottom() - 2));
        painter.fillRect(bar, theme::faded(theme::series(static_cast<int>(index) + 4), 0.35));
        const QRectF room = bar.intersected(strip.area).adjusted(4, 0, 0, 0);
        if (painter.fontMetrics().horizontalAdvance(qtText(span.state)) < room.width()) {
            painter.setPen(theme::kText);
            painter.drawText(room, Qt::AlignVCenter, qtText(span.state));
        }
    }
}

} // namespace

std::vector<TimelineRow> rowsOf(const Take& take) {
    std::vector<TimelineRow> rows;
    rows.reserve(take.states.size());
    for (const StateRow& states : take.states) {
        rows.push_back({.title = qtText(states.name), .path = states.path, .states = &states});
    }
    for (const Plot& plot : take.plots) {
        if (plot.name != "scale_y") {
            rows.push_back({plot.name == "scale_x"                     ? QObject::tr("Scale")
                            : plot.name.find('.') != std::string::npos ? qtText(plot.name)
                                                                       : titleOf(plot.name),
                            {},
                            theme::kAccent});
        }
        rows.back().plots.push_back(&plot);
    }
    std::map<std::pair<int, std::string_view>, TimelineRow> byPlace;
    for (const Event& event : take.events) {
        if (const auto place = placeOf(event.kind)) {
            const std::string_view path = place->title.empty() ? take.pathOf(event) : std::string_view();
            TimelineRow& row = byPlace[{place->order, path}];
            if (row.events.empty()) {
                row = {path.empty() ? titleOf(place->title) : titleOfEntry(path), std::string(path),
                       path.empty() ? theme::kMuted : colourOf(path)};
            }
            row.events.push_back(&event);
        }
    }
    for (auto& [place, row] : byPlace) {
        rows.push_back(std::move(row));
    }
    int top = 0;
    for (TimelineRow& row : rows) {
        row.top = std::exchange(top, top + row.height());
    }
    return rows;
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

void paintRow(QPainter& painter, const TimelineRow& row, const Take& take, GraphView strip) {
    if (row.states != nullptr) {
        paintStates(painter, *row.states, take, strip);
    } else if (!row.plots.empty()) {
        paintPlots(painter, row, take, strip);
    } else {
        paintEvents(painter, row, take, strip);
    }
}

} // namespace feelsmith
