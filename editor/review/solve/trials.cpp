#include "feelsmith/review/solve/trials.h"

#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/scenes/playthrough.h"

#include <algorithm>
#include <cmath>

namespace feelsmith::solving {
namespace {

constexpr double kFarLevel = 50; // Of a measure that is no number.

Dial dialOf(const Preset& preset, const Knob& knob) {
    const Field field = preset.field(knob.path);
    const double start = valueOf(preset, knob);
    const double span = field.quantity.slider.max - field.quantity.slider.min;
    const double grain = start != 0 ? std::abs(start) / 4 : (span > 0 ? span / 10 : 1);
    return {knob,
            start,
            field.quantity.limits,
            grain,
            field.kind == Kind::Integer,
            preset.at(knob.path) == field.initial};
}

bool isOfSound(const Want& want) {
    return want.measure == "audio_peak_db" || want.measure == "clipped_samples";
}

[[noreturn]] void refuseMeasure(const Want& want, const Take& take) {
    std::vector<std::string> known{"audio_peak_db", "clipped_samples"};
    std::ranges::transform(take.measures, std::inserter(known, known.begin()), &Measure::name);
    throw Refusal(want.budget.empty() ? "" : want.budget + ".measure",
                  playedName(take.setup) + " has no measure " + quote(want.measure) + "; " +
                      suggestion(want.measure, known));
}

} // namespace

double Dial::turnOf(double value) const {
    return std::asinh(value / grain) - std::asinh(start / grain);
}

double Dial::valueAt(double turn) const {
    const double value = std::abs(turn) < 1e-9 ? start : grain * std::sinh(turn + std::asinh(start / grain));
    for (const double limit : {limits.min, limits.max}) {
        if (std::abs(turn - turnOf(limit)) < 1e-9) {
            return limit;
        }
    }
    return std::clamp(whole ? std::round(value) : value, limits.min, limits.max);
}

bool Trial::beats(const Trial& other) const {
    return isNearerThan(other) || (miss <= other.miss && change < other.change);
}

Trials::Trials(const Playable& subject, const SolvePlan& plan, const std::vector<Knob>& knobs,
               const Progress& progress)
    : m_subject(subject), m_plan(plan), m_progress(progress), m_units(plan.wants.size()) {
    for (const Knob& knob : knobs) {
        m_dials.push_back(dialOf(subject.preset, knob));
    }
    start();
}

Trials::Trials(const Trials& other, const SolvePlan& plan)
    : m_subject(other.m_subject), m_plan(plan), m_progress(other.m_progress), m_dials(other.m_dials),
      m_units(plan.wants.size()), m_count(other.m_count.load()) {
    start();
}

const Trial& Trials::at(const Point& point) {
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto found = m_played.find(point); found != m_played.end()) {
            return found->second;
        }
    }
    Trial trial{.point = point, .values = std::vector(m_plan.wants.size(), kUnmeasured)};
    try {
        trial = play(point);
    } catch (const Refusal&) {
        if (point.empty()) {
            throw;
        }
    }
    judge(trial);
    const std::scoped_lock lock(m_mutex);
    return m_played.emplace(point, std::move(trial)).first->second;
}

void Trials::prepare(std::span<const Point> points) {
    onAllCores(points.size(), {}, [&](std::size_t index, const Progress&) { at(points[index]); });
}

Trial Trials::play(const Point& point) {
    // Nobody knows how many trials it will take, so the share only ever nears its end.
    const double count = ++m_count;
    const Progress progress([&](double) { m_progress.tell(count / (count + 400)); });
    const bool first = point.empty();
    const auto tuning =
        first ? m_subject.tuning : shapeAndBake(preset().with(editsAt(point)), m_subject.assets);
    const auto watch = [&](const Playthrough& playthrough) {
        if (playthrough.tick() == 0 && !first && playthrough.length() > m_longest * playthrough.rate()) {
            throw Refusal("", "the scene is too long");
        }
    };
    Trial trial{.point = point, .valid = true};
    std::map<std::string, Take> takes;
    for (const Want& want : m_plan.wants) {
        if (!takes.contains(want.scene)) {
            const bool own = want.scene.empty() && want.budget.empty();
            Setup setup = own ? m_plan.setup : Setup{.scene = want.scene};
            setup.tuning = tuning;
            takes[want.scene] = takeOf(setup, {.progress = progress, .afterTick = watch, .hashes = m_hashes});
            trial.hash ^= takes[want.scene].hash;
        }
        Take& take = takes[want.scene];
        if (isOfSound(want) && take.measure(want.measure) == nullptr) {
            listenTo(take, progress);
        }
        const Measure* measure = take.measure(want.measure);
        if (first) {
            if (measure == nullptr) {
                refuseMeasure(want, take);
            }
            m_units[trial.values.size()] = measure->unit;
            for (const Event& event : take.events) {
                m_playing.emplace(take.pathOf(event));
            }
            m_tick = 1.0 / take.rate;
            const bool asksTime = measure->unit == "s" && want.range.min > 0;
            m_longest = std::max({m_longest, 4 * take.seconds(), asksTime ? 8 * want.range.min : 0});
        }
        trial.values.push_back(measure != nullptr ? measure->value : kUnmeasured);
    }
    if (first) {
        m_hashes = !std::ranges::all_of(trial.values, [](double value) { return std::isfinite(value); });
    }
    trial.all = std::move(takes[m_plan.wants.front().scene].measures);
    std::ranges::stable_sort(trial.all, {}, &Measure::name);
    return trial;
}

/// Mixing takes far longer than playing, and most dials leave the sound alone.
void Trials::listenTo(Take& take, const Progress& progress) {
    Hasher sound;
    sound(take.ticks);
    for (const Event& event : take.events) {
        using enum EventKind;
        if (std::ranges::count(std::array{Sound, SoundChange, SoundStop, Music, MusicVolume, Bus},
                               event.kind) > 0 &&
            !event.dropped()) {
            sound(static_cast<int>(event.kind))(event.tick)(event.clip)(event.voice)(event.amount)(
                event.pitch)(event.pan)(event.muffle);
        }
    }
    std::unique_lock lock(m_mutex);
    const auto voices =
        std::ranges::count_if(take.events, [](const Event& event) { return event.clip >= 0; });
    if (m_played.empty()) {
        m_mostVoices = std::max(m_mostVoices, 3 * voices);
    } else if (voices > m_mostVoices) {
        throw Refusal("", "the scene has too many sounds");
    }
    if (!m_heard.contains(sound.value())) {
        lock.unlock();
        const auto before = std::ssize(take.measures);
        m_subject.listenTo(take, progress, &m_pitched);
        lock.lock();
        m_heard[sound.value()].assign(take.measures.begin() + before, take.measures.end());
    } else {
        std::ranges::copy(m_heard[sound.value()], std::back_inserter(take.measures));
    }
}

std::vector<std::string> Trials::endless() const {
    const Tuning& tuning = *m_subject.tuning;
    std::vector<std::string> entries;
    std::ranges::copy_if(m_playing, std::back_inserter(entries), [&](const std::string& path) {
        const Ref entry = tuning.directory.find(keyOf(path));
        return tuning.playable(entry) != nullptr && std::isinf(tuning.as(entry).length(tuning)) &&
               !isWithin(path, "cues") && !isWithin(path, "sounds") && !isWithin(path, "music");
    });
    return entries;
}

double Trials::level(std::size_t want, double value) const {
    if (!std::isfinite(value)) {
        return value < 0 ? -kFarLevel : kFarLevel;
    }
    if (m_units[want] == "dB") {
        return value * std::log(10) / 20;
    }
    double size = kNever;
    for (const double end : {m_plan.wants[want].range.min, m_plan.wants[want].range.max}) {
        size = end != 0 ? std::min(size, std::abs(end)) : size;
    }
    return std::asinh(value / (std::isfinite(size) ? size / 4 : 0.1));
}

void Trials::judge(Trial& trial) const {
    for (std::size_t index = 0; index < trial.values.size(); ++index) {
        const Want& want = m_plan.wants[index];
        const double value = trial.values[index];
        const double aim = std::max(std::min(want.range.max, value), want.range.min);
        double slack = 0;
        if (want.isOneValue() && want.budget.empty()) {
            slack = std::max(m_plan.tolerance * std::abs(aim), m_units[index] == "s" ? m_tick / 2 : 0) + 1e-9;
        }
        double gap = 0;
        if (!std::isfinite(value)) {
            gap = kFarLevel;
        } else if (std::abs(value - aim) > slack) {
            // A little past a bound, so that a search which closes in from outside gets there.
            gap = level(index, value) - level(index, aim) + std::copysign(1e-3, value - aim);
        } else if (slack > 0) {
            trial.error += std::abs(value - aim) / slack;
        }
        trial.gaps.push_back(gap);
        trial.miss += gap * gap * (trial.valid ? 1 : 2);
    }
    for (const auto& [dial, value] : trial.point) {
        trial.change += std::pow(m_dials[dial].turnOf(value), 2);
    }
}

double Trials::valueOf(const Point& point, int dial) const {
    const auto found = point.find(dial);
    return found != point.end() ? found->second : m_dials[dial].start;
}

double Trials::turnOf(const Point& point, int dial) const {
    return m_dials[dial].turnOf(valueOf(point, dial));
}

Point Trials::with(Point point, int dial, double value) const {
    point[dial] = value;
    if (value == m_dials[dial].start) {
        point.erase(dial);
    }
    return point;
}

Point Trials::turned(Point point, int dial, double turn) const {
    const Dial& scale = m_dials[dial];
    double value = scale.valueAt(turnOf(point, dial) + turn);
    if (scale.whole && value == valueOf(point, dial)) {
        value = std::clamp(value + std::copysign(1, turn), scale.limits.min, scale.limits.max);
    }
    return with(std::move(point), dial, value);
}

std::vector<Edit> Trials::editsAt(const Point& point) const {
    std::vector<KnobValue> values;
    for (const auto& [dial, value] : point) {
        values.push_back({m_dials[dial].knob, value});
    }
    return editsOf(preset(), values);
}

} // namespace feelsmith::solving
