#include "feelsmith/scenes/meter.h"

#include "feelsmith/math/words.h"
#include "feelsmith/scenes/capture/tally.h"
#include "feelsmith/scenes/catalogue.h"

namespace feelsmith {
namespace {

enum PlotIndex : std::uint8_t {
    ScaleX,
    ScaleY,
    RecoilPlot,
    KnockbackPlot,
    ShakePlot,
    TimeScalePlot,
    Height,
    LabelsPlot,
    ParticlesPlot
};

float furthest(float a, float b, float rest) {
    return std::abs(b - rest) > std::abs(a - rest) ? b : a;
}

/// A label's box in the plane of the screen, while it is opaque enough to matter.
std::optional<Rect> boxOf(const Effects& effects, const Label& label) {
    std::array<GlyphQuad, kMaxLabelGlyphs> room;
    const auto quads = glyphQuads(effects.tuning().texts[label.style], label, room);
    if (quads.empty() || quads.front().colour.a < 0.5F) {
        return {};
    }
    Rect box = quads.front().place;
    for (const GlyphQuad& quad : quads) {
        box = cover(box, quad.place);
    }
    const Axes axes = label.onHud ? Axes() : effects.mechanisms().view().axes;
    return placed(box, axes.flatten(label.anchor));
}

float sharedArea(Rect a, Rect b) {
    return std::max(std::min(a.max.x, b.max.x) - std::max(a.min.x, b.min.x), 0.0F) *
           std::max(std::min(a.max.y, b.max.y) - std::max(a.min.y, b.min.y), 0.0F);
}

/// Whether the time to rest counts anew from an event. A cue's later steps belong to the same blow.
bool isTrigger(const Playthrough& playthrough, const Event& event, double lastTrigger) {
    const std::optional<Audition>& audition = playthrough.setup().audition;
    return event.kind == EventKind::Effect && event.object == playthrough.script().subject &&
           !(audition && reached(lastTrigger, (audition->times - 1) * audition->every));
}

/// Lets the last bullets land, then times the subject from its last trigger until it is still.
double timeToRest(Playthrough playthrough, double lastTrigger, double stillSince) {
    constexpr double kPatience = 60;
    const Handle subject = playthrough.script().subject;
    const double end = playthrough.nextTime() + kPatience;
    double rest = stillSince;
    playthrough.ceaseFire();
    for (bool wasMoving = playthrough.world().effects.mechanisms().tracks.isMoving(subject.index);
         playthrough.nextTime() < end;) {
        playthrough.step();
        const Effects& effects = playthrough.world().effects;
        const double now = effects.clock().real;
        for (const Event& event : effects.events()) {
            lastTrigger = isTrigger(playthrough, event, lastTrigger) ? now : lastTrigger;
        }
        const bool moving = effects.mechanisms().tracks.isMoving(subject.index);
        rest = wasMoving ? now : rest;
        wasMoving = moving;
        const auto bullets = playthrough.world().shootout.bullets.items();
        if (!moving && std::ranges::count(bullets, Bullet::State::Flying, &Bullet::state) == 0) {
            break;
        }
    }
    if (playthrough.world().effects.mechanisms().tracks.isMoving(subject.index)) {
        return kNever;
    }
    return lastTrigger < 0 ? 0 : std::max(rest - lastTrigger, 0.0);
}

/// Whole ticks as seconds, without the digits that adding them up leaves.
double tidySeconds(double seconds) {
    return std::round(seconds * 1e6) / 1e6;
}

} // namespace

Meter::Meter(const Playthrough& playthrough, Take& take) : m_playthrough(playthrough), m_take(take) {
    const bool replays = captureOf(playthrough.setup()) != nullptr;
    if (playthrough.setup().audition || (sceneKind(playthrough.setup().scene).name.empty() && !replays)) {
        m_channels.emplace();
    }
    take.plots = {{"scale_x", "×", 1}, {"scale_y", "×", 1},    {"recoil", "u"}, {"knockback", "u"},
                  {"shake", "u"},      {"time_scale", "×", 1}, {"height", "u"}};
    if (replays) {
        take.plots.insert(take.plots.end(), {{"labels", ""}, {"particles", ""}});
    }
    for (Plot& plot : take.plots) {
        plot.values.reserve(take.ticks);
    }
}

void Meter::sample() {
    const World& world = m_playthrough.world();
    const Effects& effects = world.effects;
    const Handle subject = m_playthrough.script().subject;
    const Pose pose = effects.pose(subject);
    std::vector<Plot>& plots = m_take.plots;
    // A pop-in starts from nothing, which is no peak of squash or stretch.
    const auto isPopIn = [&](const MotionState& run) {
        return effects.tuning().as(run.effect).collection == keyOf("pop_ins");
    };
    if (subject && !effects.mechanisms().tracks.any(subject.index, isPopIn)) {
        m_peakScale = {furthest(m_peakScale.x, pose.scale.x, 1), furthest(m_peakScale.y, pose.scale.y, 1)};
    }
    plots[ScaleX].values.push_back(pose.scale.x);
    plots[ScaleY].values.push_back(pose.scale.y);
    plots[RecoilPlot].values.push_back(length(effects.pose(m_playthrough.script().shooter).offset));
    const auto knockback = std::ranges::find_if(effects.pushes(), [&](const Push& push) {
        return push.object == subject && effects.tuning().as(push.entry).collection == keyOf("knockbacks");
    });
    plots[KnockbackPlot].values.push_back(knockback != effects.pushes().end() ? knockback->soFar : 0);
    plots[ShakePlot].values.push_back(length(effects.channels().camera.offset));
    plots[TimeScalePlot].values.push_back(static_cast<float>(effects.timeScale()));
    plots[Height].values.push_back(world.platformer.hero().position.y);
    if (std::exchange(m_wasMoving, subject && effects.mechanisms().tracks.isMoving(subject.index))) {
        m_stillSince = effects.clock().real;
    }
    if (plots.size() > LabelsPlot) {
        const auto [labels, particles] = pooledIn(effects);
        plots[LabelsPlot].values.push_back(static_cast<float>(labels));
        plots[ParticlesPlot].values.push_back(static_cast<float>(particles));
    }
    countOverlaps();
    if (m_channels) {
        m_channels->sample(m_playthrough);
    }
}

/// A label is judged once, a quarter into its life, when a player reads it.
void Meter::countOverlaps() {
    const Effects& effects = m_playthrough.world().effects;
    const std::span<const Label> labels = effects.labels().items();
    for (const Label& label : labels) {
        const TextStyle& style = effects.tuning().texts[label.style];
        const double moment = style.lifetime / 4;
        if (!reached(label.age, moment) ||
            reached(label.age - (label.real ? effects.clock().realStep : effects.clock().worldStep),
                    moment)) {
            continue;
        }
        const auto box = boxOf(effects, label);
        const auto covers = [&](const Label& other) {
            const bool mayReach = &other != &label && other.onHud == label.onHud &&
                                  length(other.anchor - label.anchor) < 8 * style.size;
            const auto otherBox = mayReach ? boxOf(effects, other) : std::nullopt;
            return otherBox && sharedArea(*box, *otherBox) > 0.3F * sharedArea(*box, *box);
        };
        m_overlaps += box && std::ranges::any_of(labels, covers) ? 1 : 0;
    }
}

void Meter::add(std::string name, double value, std::string unit, bool idle) {
    m_take.measures.push_back({std::move(name), value, std::move(unit), idle});
}

void Meter::finish() {
    m_playthrough.script().measure(m_playthrough.world(), m_take.measures);
    measureCombat();
    measureMotion();
    measureEntries();
    trackStates();
    const bool replays = m_take.plots.size() > LabelsPlot;
    if (replays) {
        measureRealPlay();
    }
    const bool platformer = static_cast<bool>(m_playthrough.world().platformer.level());
    std::erase_if(m_take.plots, [&](const Plot& plot) {
        const bool always =
            (plot.name.starts_with("scale") && !replays) ||
            (m_playthrough.script().shooter && (plot.name == "recoil" || plot.name == "knockback"));
        return plot.name == "height" ? !platformer : !always && plot.peak() == plot.rest;
    });
    if (m_channels) { // Its plots say all that those do, and of every object.
        m_take.plots.clear();
        m_channels->finish(m_take);
    }
}

void Meter::measureCombat() {
    const auto countOf = [&](EventKind kind, bool dropped = false) {
        return static_cast<double>(std::ranges::count_if(m_take.events, [&](const Event& event) {
            return event.kind == kind && event.dropped() == dropped;
        }));
    };
    const auto addCount = [&](const char* name, double count) { add(name, count, "", count == 0); };
    const bool platformer = static_cast<bool>(m_playthrough.world().platformer.level());
    if (!platformer && m_playthrough.world().shootout.shooters.empty()) {
        return;
    }
    addCount("shots", countOf(EventKind::Shot));
    addCount("shots_dropped", countOf(EventKind::Shot, true));
    addCount("hits", countOf(EventKind::Hit) + countOf(EventKind::Crit) + countOf(EventKind::HeroHit));
    addCount(platformer ? "deaths" : "crits", countOf(platformer ? EventKind::HeroDied : EventKind::Crit));
    addCount("kills", countOf(EventKind::Kill));
    // In the platformer it is the enemy that kills.
    const auto kill =
        std::ranges::find(m_take.events, platformer ? EventKind::HeroDied : EventKind::Kill, &Event::kind);
    const bool never = kill == m_take.events.end();
    add("time_to_kill", never ? kNever : tidySeconds(m_take.timeOf(*kill)), "s",
        never && m_take.setup.scene != "flyer");
}

void Meter::measureMotion() {
    add("peak_scale_x", widen(m_peakScale.x), "×", m_peakScale.x == 1);
    add("peak_scale_y", widen(m_peakScale.y), "×", m_peakScale.y == 1);
    for (const PlotIndex index : {RecoilPlot, KnockbackPlot, ShakePlot}) {
        const Plot& plot = m_take.plots[index];
        add("peak_" + plot.name, widen(plot.peak()), plot.unit, plot.peak() == plot.rest);
    }
    if (m_take.setup.scene == "range" || m_take.setup.audition) {
        double lastTrigger = -1;
        for (const Event& event : m_take.events) {
            lastTrigger = isTrigger(m_playthrough, event, lastTrigger) ? m_take.timeOf(event) : lastTrigger;
        }
        add("time_to_rest", tidySeconds(timeToRest(m_playthrough, lastTrigger, m_stillSince)), "s");
    }
    const auto frozen = std::ranges::count(m_take.plots[TimeScalePlot].values, 0.0F);
    add("time_frozen", tidySeconds(static_cast<double>(frozen) / m_take.rate), "s", frozen == 0);
    add("texts_overlapping", m_overlaps, "", m_overlaps == 0);
}

void Meter::measureEntries() {
    const Tuning& tuning = m_playthrough.world().tuning();
    std::vector<std::array<int, 2>> counts(tuning.directory.paths.size());
    for (const Event& event : m_take.events) {
        if (event.kind == EventKind::Text || event.kind == EventKind::Sound) {
            ++counts[event.entry.id][event.dropped() ? 1 : 0];
        }
    }
    const auto addPair = [&](const Entry& entry, const char* word) {
        const auto [done, dropped] = counts[entry.self.id];
        const std::string& path = tuning.directory.paths[entry.self.id];
        add(path + word, done, "", done + dropped == 0);
        add(path + ".dropped", dropped, "", dropped == 0);
    };
    std::ranges::for_each(tuning.texts, [&](const Entry& text) { addPair(text, ".shown"); });
    std::ranges::for_each(tuning.sounds, [&](const Entry& sound) { addPair(sound, ".played"); });
}

void Meter::measureRealPlay() {
    const Tuning& tuning = m_playthrough.world().tuning();
    for (const PlotIndex index : {LabelsPlot, ParticlesPlot}) {
        const Plot& plot = m_take.plots[index];
        add("peak_" + plot.name, plot.peak(), "", plot.peak() == 0);
    }
    const auto lacking = lackingCues(tuning, *captureOf(m_playthrough.setup()));
    add("cues_missing", static_cast<double>(lacking.size()), "", lacking.empty());
    for (const CueTally& tally : tallyCues(m_take)) {
        const std::string path(tuning.directory.path(tally.cue));
        add(path + ".played", tally.plays, "", tally.plays == 0);
        add(path + ".peak_rate", tally.peakRate, "/s", tally.plays == 0);
        add(path + ".dropped", tally.dropped, "", tally.dropped == 0);
    }
}

void Meter::trackStates() {
    const Directory& directory = m_playthrough.world().tuning().directory;
    std::vector<int> rowOf(directory.paths.size());
    for (const Enemy& enemy : m_playthrough.world().platformer.enemies()) {
        const std::string_view path = directory.path(enemy.placement);
        rowOf[enemy.placement.id] = static_cast<int>(m_take.states.size());
        m_take.states.push_back(
            {std::string(path.substr(path.rfind('.') + 1)), std::string(directory.path(enemy.type))});
    }
    for (const Event& event : m_take.events) {
        if (event.kind == EventKind::State) {
            std::vector<StateRow::Span>& spans = m_take.states[rowOf[event.entry.id]].spans;
            if (!spans.empty()) {
                spans.back().to = event.tick;
            }
            spans.push_back(
                {event.tick, m_take.ticks, kEnemyStateNames[static_cast<std::size_t>(event.amount)]});
        }
    }
}

} // namespace feelsmith
