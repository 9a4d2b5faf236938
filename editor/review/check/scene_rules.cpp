#include "feelsmith/audio/mixer.h"
#include "feelsmith/combat/platformer/enemy.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/check/check.h"
#include "feelsmith/review/value_text.h"

#include <set>

namespace feelsmith {
namespace {

/// Applies the rules to one take.
class TakeChecker {
public:
    TakeChecker(const Playable& subject, const Take& take)
        : m_subject(subject), m_tuning(*subject.tuning), m_take(take) {
        findClipping();
        findOverlaps();
        findEmptyPools();
        if (captureOf(take.setup) == nullptr) { // A game's own shots and enemies are not the preset's.
            findMuzzlesInWalls();
            findHarmlessAttackers();
        }
    }

    std::vector<Finding> findings;

private:
    void add(const char* rule, Severity severity, std::string path, QString message, QString remedy,
             const Event* at) {
        findings.push_back({rule, severity, std::move(path), std::move(message), std::move(remedy),
                            m_take.setup.scene,
                            at != nullptr ? std::optional(m_take.timeOf(*at)) : std::nullopt});
    }

    double measure(std::string_view name) const {
        const Measure* found = m_take.measure(name);
        return found != nullptr ? found->value : 0;
    }

    std::string pathOf(const Event& event) const { return std::string(m_take.pathOf(event)); }

    /// In the stretch of `seconds` where events of a kind weigh most, an event of the entry that weighs most.
    const Event* busiest(EventKind kind, double seconds,
                         const std::function<double(const Event&)>& weigh) const {
        std::map<std::pair<int, int>, double> byEntry;
        std::map<int, double> byStretch;
        const auto stretchOf = [&](const Event& event) {
            return static_cast<int>(m_take.timeOf(event) / seconds);
        };
        const auto weightAt = [&](const Event& event) {
            return std::pair(byStretch[stretchOf(event)], byEntry[{stretchOf(event), event.entry.id}]);
        };
        std::vector<const Event*> played;
        for (const Event& event : m_take.events) {
            if (event.kind == kind && !event.dropped()) {
                byStretch[stretchOf(event)] += weigh(event);
                byEntry[{stretchOf(event), event.entry.id}] += weigh(event);
                played.push_back(&event);
            }
        }
        return played.empty()
                   ? nullptr
                   : std::ranges::max(played, {}, [&](const Event* event) { return weightAt(*event); });
    }

    void findClipping() {
        if (measure("clipped_samples") == 0) {
            return;
        }
        const Event* loudest = busiest(EventKind::Sound, 0.1, &Event::amount);
        loudest = loudest != nullptr ? loudest : busiest(EventKind::Music, 1, &Event::amount);
        const double peak = measure("audio_peak_db");
        add("clipping_audio", Severity::Error,
            loudest != nullptr ? pathOf(*loudest) + ".volume" : "audio.voice_limit",
            QString("the mix peaks at %1 (+%2 dBFS), and %3 samples clip")
                .arg(shortNumber(gainOf(peak), 3), shortNumber(peak, 3),
                     shortNumber(measure("clipped_samples"))),
            "lower the volume, or set audio.voice_limit", loudest);
    }

    void findOverlaps() {
        constexpr double kTolerableShare = 1.0 / 3;
        const double covered = measure("texts_overlapping");
        const auto shown = std::ranges::count_if(m_take.events, [](const Event& event) {
            return event.kind == EventKind::Text && !event.dropped();
        });
        const Event* crowded = busiest(EventKind::Text, 0.25, [](const Event&) { return 1; });
        if (crowded != nullptr && covered > kTolerableShare * static_cast<double>(shown)) {
            add("overlapping_text", Severity::Warning, pathOf(*crowded) + ".cooldown",
                QString("%1 of %2 labels are covered by another while they should be read")
                    .arg(covered)
                    .arg(shown),
                "raise the cooldown or the cell size, or let labels stack or add up", crowded);
        }
    }

    void findEmptyPools() {
        std::set<std::pair<int, bool>> seen;
        for (const Event& event : m_take.events) {
            const bool shot = event.kind == EventKind::Shot;
            if (event.reason == Reason::PoolFull && (!shot || captureOf(m_take.setup) == nullptr) &&
                seen.emplace(event.entry.id, shot).second) {
                const std::string path = pathOf(event);
                add("empty_pool", Severity::Warning,
                    !shot ? path
                          : (parentOf(path) == "guns" ? "combat.bullet_pool" : path + ".balls.pool_limit"),
                    qtText(path) + " found its pool empty, and was dropped",
                    shot ? "enlarge the pool, or fire fewer or shorter-lived shots"
                         : "play it less often, or make it shorter or smaller",
                    &event);
            }
        }
    }

    void findMuzzlesInWalls() {
        const Level* level = m_tuning.levels.find(m_tuning.scenes.find(m_take.setup.scene)->level);
        for (const Placement& placement : level != nullptr ? level->enemies : Entries<Placement>()) {
            const EnemyType* type = m_tuning.enemies.find(placement.enemy);
            if (type == nullptr || type->behaviour != Behaviour::Cannon) {
                continue;
            }
            const float facing = placement.facing == Placement::Facing::Left ? -1 : 1;
            const Rect ball = Rect::around(boxesOf(*type, {}, placement.position, facing).muzzle,
                                           Vec2{2, 2} * type->balls.radius);
            for (const Platform& platform : level->platforms) {
                if (touches(platform.box(), ball)) {
                    add("muzzle_in_wall", Severity::Error, "enemies." + type->name + ".muzzle",
                        qtText("the balls of " + quote(placement.name) + " start inside " +
                               quote(platform.name) + ", which ends them at once"),
                        "move the muzzle clear of the platform", nullptr);
                }
            }
        }
    }

    void findHarmlessAttackers() {
        std::map<std::string, const Event*> firstShots;
        std::map<std::string, int> hits;
        for (const Event& event : m_take.events) {
            if (event.kind == EventKind::Shot && !event.dropped()) {
                firstShots.emplace(pathOf(event), &event);
            } else if (event.kind == EventKind::Hit || event.kind == EventKind::Crit ||
                       event.kind == EventKind::HeroHit) {
                ++hits[pathOf(event)];
            }
        }
        for (const auto& [path, shot] : firstShots) {
            if (parentOf(path) == "guns" && !hits.contains(path)) {
                const auto number = [&, &gun = path](const char* key) {
                    return m_subject.preset.get<double>(gun + key);
                };
                const bool fallsShort =
                    number(".speed") * number(".lifetime") < m_subject.preset.get<double>("combat.range");
                add("never_hits", Severity::Error, fallsShort ? path + ".lifetime" : "combat.bullet_plane",
                    qtText(path) + " fires, but never hits",
                    "let its bullets fly far enough, at the height of the targets", shot);
            }
        }
        // Only in these scenes does the hero stand and wait to be hit.
        const std::string& scene = m_take.setup.scene;
        for (const StateRow& row : m_take.states) {
            const std::string behaviour = m_subject.preset.get<std::string>(row.path + ".behaviour");
            const bool attacked = std::ranges::count(row.spans, "attack", &StateRow::Span::state) > 0;
            if (behaviour != scene || (scene == "charger" ? attacked : hits.contains(row.path))) {
                continue;
            }
            const char* key = !attacked ? ".sight" : (scene == "cannon" ? ".muzzle" : ".flight.dive_speed");
            add("never_hits", Severity::Error, row.path + key,
                qtText(row.path) + (attacked ? " attacks, but never reaches the hero"
                                             : " never sees the hero, so it never attacks"),
                attacked ? "aim it at the hero, and let it reach that far"
                         : "lengthen its sight, or its sight height",
                firstShots.contains(row.path) ? firstShots[row.path] : nullptr);
        }
    }

    const Playable& m_subject;
    const Tuning& m_tuning;
    const Take& m_take;
};

/// The parameter that most likely makes a measure depend on the tick rate.
std::string causeOfDrift(std::string_view measure) {
    if (measure.starts_with("texts.") || measure.starts_with("sounds.")) {
        return joinPath(parentOf(measure), measure.starts_with("texts.") ? "cooldown" : "min_interval");
    }
    return measure.starts_with("apex") ? "hero.gravity" : "world.tick_rate";
}

} // namespace

std::vector<Finding> checkTake(const Playable& subject, const Take& take) {
    std::vector<Finding> findings = TakeChecker(subject, take).findings;
    std::ranges::copy(checkEffects(take), std::back_inserter(findings));
    return findings;
}

std::vector<Finding> checkDrift(std::span<const Take> takes) {
    constexpr double kTolerableDrift = 0.1;
    const bool crowded =
        QStringList{"arsenal", "boss", "horde", "playground"}.contains(qtText(takes.front().setup.scene));
    std::vector<Finding> findings;
    for (std::size_t index = 0; index < takes.front().measures.size(); ++index) {
        const Measure& measure = takes.front().measures[index];
        // What was dropped or covered is the remainder of another count, and decibels are no ratio.
        if (measure.name.ends_with("dropped") || measure.name == "texts_overlapping" ||
            measure.name.starts_with("audio_") || measure.name == "clipped_samples") {
            continue;
        }
        if (measure.name ==
            "stopping_distance") { // A brisk stop takes a few ticks, and is shorter than a stride.
            continue;
        }
        if (crowded && !measure.unit.empty()) { // One first kill or one peak in a crowd is down to chance.
            continue;
        }
        std::vector<double> values;
        QStringList texts;
        for (const Take& take : takes) {
            const bool inPlace = index < take.measures.size() && take.measures[index].name == measure.name;
            if (const Measure* same = inPlace ? &take.measures[index] : take.measure(measure.name)) {
                // A peak of scale is the largest stretch or squash, whichever wins by a hair.
                values.push_back(measure.name.starts_with("peak_scale") ? 1 + std::abs(same->value - 1)
                                                                        : same->value);
                texts << QString("%1 at %2 Hz").arg(withUnit(same->value, same->unit, 3)).arg(take.rate);
            }
        }
        const auto [low, high] = std::ranges::minmax(values);
        // A count may be one out, and a time two ticks, just from where the ticks fall. In a crowd, chance
        // alone moves a count by a few times its square root.
        const double countSlack = crowded ? 3 * std::sqrt(std::abs(high)) : 1;
        const double slack =
            measure.unit.empty() ? countSlack : (measure.unit == "s" ? 2.0 / takes.front().rate : 1e-3);
        if (high == kNever ? low != kNever
                           : high - low > std::max(kTolerableDrift * std::max(high, -low), slack + 1e-9)) {
            findings.push_back({"rate_drift", Severity::Warning, causeOfDrift(measure.name),
                                qtText(measure.name) + " is " + texts.join(", "),
                                "make short effects and timers last several ticks, or waive this if your "
                                "game keeps one rate",
                                takes.front().setup.scene});
        }
    }
    return findings;
}

} // namespace feelsmith
