#include "feelsmith/scenes/lane_times.h"

#include "feelsmith/effects/kinds/track.h"
#include "feelsmith/scenes/playthrough.h"

#include <map>

namespace feelsmith {
namespace {

constexpr int kSamplesPerTick = 4; ///< A spring rings too fast to be drawn from ticks alone.

void forEachMotion(const Mechanisms& world, const auto& visit) {
    const auto visitObject = [&](int object) {
        world.tracks.any(object, [&](const MotionState& state) {
            if (state.effect) {
                visit(state);
            }
            return false;
        });
    };
    world.tracks.forEachObject(visitObject);
    visitObject(world.tracks.wholeWorld());
}

/// Calls `visit(entry, age, whether that is in real time)`.
void forEachParticleAndLabel(const Mechanisms& world, const auto& visit) {
    for (const Particles* pool : {&world.particles, &world.pickups}) {
        for (const Particle& particle : pool->items()) {
            visit(particle.effect, particle.age, particle.real);
        }
    }
    for (const Label& label : world.labels.items()) {
        visit(label.style, label.age, label.real);
    }
}

/// What a motion adds at an age, by itself, to the first channel that it moves. Each motion keeps to the
/// `channel` that it was first seen on.
float valueOf(const Mechanisms& world, const MotionState& state, double age, std::string& channel) {
    const auto& motion = world.tuning->as<Motion>(state.effect);
    Channels channels;
    Pose pose;
    Mix mix{.world = world, .view = world.view(), .channels = &channels, .age = age, .object = state.object};
    mix.pose = &pose;
    mix.strength = state.strength * world.plays[state.play].gain;
    if (motion.collection == keyOf("tracks")) {
        const auto& track = world.tuning->as<FreeTrack>(state.effect);
        return trackChannels()[static_cast<std::size_t>(track.channel)].name == "animation"
                   ? 0
                   : track.valueOf(state, mix);
    }
    MotionState fresh = state;
    if (motion.collection == keyOf("knockbacks") || motion.collection == keyOf("moves")) {
        fresh.level = 0; // Their poses show only what has not been pushed yet.
    }
    motion.apply(fresh, mix);
    float found = 0;
    const auto note = [&](std::string_view name, float value) {
        channel = channel.empty() ? name : channel;
        if (name == channel) {
            found =
                name.find("scale") != std::string_view::npos || name.ends_with("zoom") ? value - 1 : value;
        }
    };
    forEachChannel(pose, note);
    forEachChannel(channels, note);
    return found;
}

bool isStart(const Event& event) {
    constexpr std::array kStarts{EventKind::Cue,   EventKind::Effect, EventKind::Text,  EventKind::Sound,
                                 EventKind::Music, EventKind::Haptic, EventKind::Signal};
    return event.entry && std::ranges::count(kStarts, event.kind) > 0;
}

/// Events name the effect and not the step, so each is given to the lane that was due.
class Stopwatch {
public:
    Stopwatch(const Playthrough& playthrough, std::vector<LaneTimes> lanes)
        : m_playthrough(playthrough), m_tuning(playthrough.world().tuning()), m_times{std::move(lanes)},
          m_lanes(m_times.lanes.size()) {
        for (std::size_t index = 0; index < m_lanes.size(); ++index) {
            Lane& lane = m_lanes[index];
            const Ref entry = m_tuning.directory.find(
                keyOf(index == 0 ? playthrough.setup().audition->cue : m_times.lanes[index].step));
            lane.step = index > 0 && entry ? &m_tuning.as<CueStep>(entry) : nullptr;
            lane.effect = lane.step != nullptr ? lane.step->effect : entry;
            if (lane.effect && (lane.step == nullptr || !lane.step->mute)) {
                m_times.lanes[index].endless = std::isinf(m_tuning.as(lane.effect).length(m_tuning));
                m_lanesOf.emplace(lane.effect.id, index);
            }
        }
    }

    void watchTick() {
        const Mechanisms& world = m_playthrough.world().effects.mechanisms();
        const Clock& clock = world.clock();
        for (const Event& event : m_playthrough.world().effects.events()) {
            if (isStart(event)) {
                start(event, clock);
            } else if (event.kind == EventKind::SoundStop && event.entry &&
                       m_tuning.sounds[event.entry].loop) {
                if (LaneSpan* span =
                        latest(event.entry, [&](const Start& each) { return each.voice == event.voice; })) {
                    span->to = clock.real;
                }
            }
        }
        const Elapsed ahead{world.tickSeconds(), m_playthrough.world().effects.nextClock().worldStep};
        forEachParticleAndLabel(world, [&](Ref entry, double age, bool real) {
            const double born = clock.now(real) - age;
            if (LaneSpan* span =
                    latest(entry, [&](const Start& each) { return reached(born, each.clock.now(real)); })) {
                span->to = clock.real + ahead.real;
                if (span->samples.empty() || span->samples.back().time < clock.real) {
                    span->samples.push_back({clock.real, age});
                }
            }
        });
        forEachMotion(world, [&](const MotionState& state) { watch(world, state, ahead); });
        if (ahead.game < ahead.real - kTickSlack && world.channels.timeScale < 1) {
            if (m_times.slowed.empty() || !reached(m_times.slowed.back().max, clock.real)) {
                m_times.slowed.push_back({clock.real, 0});
            }
            m_times.slowed.back().max = clock.real + ahead.real;
        }
    }

    /// A cue lasts as long as what it started.
    CueTimes finish() {
        for (std::size_t index = m_lanes.size(); index-- > 0;) {
            const LaneTimes& lane = m_times.lanes[index];
            for (std::size_t turn = 0; turn < lane.spans.size(); ++turn) {
                m_times.end = std::max(m_times.end, lane.spans[turn].to);
                if (const int cause = m_lanes[index].starts[turn].cause; cause >= 0) {
                    double& end = m_times.lanes[lane.parent].spans[cause].to;
                    end = std::max(end, lane.spans[turn].to);
                }
            }
        }
        return std::move(m_times);
    }

private:
    struct Start {
        Clock clock;
        Handle object;
        int cause = -1; ///< The span of the parent that set it off.
        bool dropped = false;
        int voice = 0;
    };
    struct Lane {
        const CueStep* step = nullptr;
        Ref effect;
        std::vector<Start> starts; ///< One for each span.
        std::string channel;
    };

    /// How ill an event fits a step that was set off by one start of its cue, in seconds.
    double misfit(std::size_t index, const Start& cause, const Event& event, const Clock& now) const {
        const Lane& lane = m_lanes[index];
        const CueStep& step = *lane.step;
        const Cue& cue = m_tuning.cues[m_lanes[m_times.lanes[index].parent].effect];
        const bool real = step.timing != Timing::Game;
        double waited = now.now(real) - cause.clock.now(real) - step.delay;
        if (cue.loop && waited > 0) {
            waited = std::fmod(waited + kTickSlack, cue.period);
        }
        if (step.interval > 0) {
            waited -= step.interval *
                      std::clamp(std::floor((waited + kTickSlack) / step.interval), 0.0, step.repeat - 1.0);
        }
        const bool wrongObject = (step.on == CueStep::On::Target) != (event.object == cause.object);
        const bool justPlayed = !lane.starts.empty() && lane.starts.back().clock.tick == now.tick &&
                                lane.starts.back().object == event.object;
        const double leeway = step.delayVariation + (step.on == CueStep::On::Children ? 8 * step.stagger : 0);
        return (reached(waited, 0) ? std::max(waited - leeway, 0.0) : 10 - waited) + (wrongObject ? 1 : 0) +
               (justPlayed ? 0.5 : 0);
    }

    void start(const Event& event, const Clock& now) {
        constexpr int kCausesSearched = 64;
        std::optional<std::tuple<double, std::size_t, int>> best;
        for (auto [each, last] = m_lanesOf.equal_range(event.entry.id); each != last; ++each) {
            const std::size_t index = each->second;
            if (index == 0) {
                best = {0, 0, -1};
                break;
            }
            const std::vector<Start>& causes = m_lanes[m_times.lanes[index].parent].starts;
            const auto count = static_cast<int>(causes.size());
            for (int cause = count - 1; cause >= std::max(count - kCausesSearched, 0); --cause) {
                if (const double cost = misfit(index, causes[cause], event, now);
                    !best || cost < std::get<0>(*best)) {
                    best = {cost, index, cause};
                }
            }
        }
        if (!best) {
            return;
        }
        const auto [cost, index, cause] = *best;
        m_lanes[index].starts.push_back({now, event.object, cause, event.dropped(), event.voice});
        m_times.lanes[index].spans.push_back(
            {now.real, now.real + soundLength(event), event.reason, event.clip});
    }

    double soundLength(const Event& event) const {
        const Sound* sound = event.dropped() ? nullptr : m_tuning.sounds.find(event.entry);
        if (sound == nullptr) {
            return 0;
        }
        const auto clip = std::ranges::find(sound->clips, event.clip, &ClipAsset::index);
        return sound->loop || clip == sound->clips.end() ? 0 : clip->seconds / event.pitch;
    }

    /// The entry's newest span whose start `fits`.
    LaneSpan* latest(Ref entry, const auto& fits, std::size_t* lane = nullptr) {
        LaneSpan* found = nullptr;
        for (auto [each, last] = m_lanesOf.equal_range(entry.id); each != last; ++each) {
            const std::vector<Start>& starts = m_lanes[each->second].starts;
            const auto start = std::find_if(starts.rbegin(), starts.rend(),
                                            [&](const Start& one) { return !one.dropped && fits(one); });
            if (start != starts.rend() && (found == nullptr || start->clock.real > found->from)) {
                found = &m_times.lanes[each->second].spans[starts.rend() - start - 1];
                if (lane != nullptr) {
                    *lane = each->second;
                }
            }
        }
        return found;
    }

    void watch(const Mechanisms& world, const MotionState& state, Elapsed ahead) {
        const double now = world.clock().real;
        const bool ofWorld = state.object == world.tracks.wholeWorld();
        std::size_t lane = 0;
        LaneSpan* span = latest(
            state.effect, [&](const Start& each) { return ofWorld || each.object.index == state.object; },
            &lane);
        if (span == nullptr) {
            return;
        }
        span->to = std::max(span->to, now + ahead.real);
        if (!span->samples.empty() && reached(span->samples.back().time, now)) {
            return;
        }
        const double step = world.tracks.stepOf(state, world, ahead);
        for (int part = 0; part < kSamplesPerTick; ++part) {
            const double share = static_cast<double>(part) / kSamplesPerTick;
            const double age = std::min(state.age + step * share, state.end);
            span->samples.push_back(
                {now + ahead.real * share, age, valueOf(world, state, age, m_lanes[lane].channel)});
        }
    }

    const Playthrough& m_playthrough;
    const Tuning& m_tuning;
    CueTimes m_times;
    std::vector<Lane> m_lanes;
    std::multimap<int, std::size_t> m_lanesOf; ///< By the id of their effect.
};

} // namespace

CueTimes timeLanes(Setup setup, std::vector<LaneTimes> lanes) {
    Playthrough playthrough(std::move(setup));
    Stopwatch stopwatch(playthrough, std::move(lanes));
    for (const int ticks = playthrough.length(); playthrough.tick() + 1 < ticks;) {
        playthrough.step();
        stopwatch.watchTick();
    }
    return stopwatch.finish();
}

std::optional<double> ageOf(const Mechanisms& world, Ref entry) {
    std::optional<double> newest;
    const auto note = [&](Ref each, double age, bool /*real*/) {
        if (each == entry && age >= 0) {
            newest = std::min(newest.value_or(age), age);
        }
    };
    forEachParticleAndLabel(world, note);
    if (!newest) {
        forEachMotion(world, [&](const MotionState& state) { note(state.effect, state.age, state.real); });
    }
    return newest;
}

} // namespace feelsmith
