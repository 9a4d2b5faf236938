#include "feelsmith/review/real_play.h"

#include "feelsmith/preset/preset.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/scenes/playthrough.h"

#include <QObject>

namespace feelsmith {
namespace {

const std::vector<float>& valuesOf(const Take& take, std::string_view plot) {
    static const std::vector<float> none;
    const auto found = std::ranges::find(take.plots, plot, &Plot::name);
    return found != take.plots.end() ? found->values : none;
}

void addMoments(const Take& take, std::vector<RealPlay::Moment>& moments) {
    const auto add = [&](const char* name, auto tick, const QString& figure) {
        moments.push_back({name, static_cast<double>(tick) / take.rate, figure});
    };
    if (take.loudestTick) {
        add("loudest", *take.loudestTick, withUnit(take.measure("audio_peak_db")->value, "dB", 3));
    }
    if (const auto& shake = valuesOf(take, "shake"); !shake.empty()) {
        const auto most = std::ranges::max_element(shake);
        add("shakiest", most - shake.begin(), withUnit(*most, "u", 2));
    }
    const auto& speed = valuesOf(take, "time_scale");
    std::pair<int, int> stillest; // Frozen ticks in a second, and the last of them.
    for (int tick = 0, frozen = 0; std::cmp_less(tick, speed.size()); ++tick) {
        frozen += (speed[tick] == 0 ? 1 : 0) - (tick >= take.rate && speed[tick - take.rate] == 0 ? 1 : 0);
        stillest = frozen > stillest.first ? std::pair(frozen, tick) : stillest;
    }
    if (stillest.first > 0) {
        add("most_frozen", stillest.second,
            QObject::tr("%1% of a second").arg(qRound(100.0 * stillest.first / take.rate)));
    }
    std::vector<float> crowd(take.ticks);
    for (const char* plot : {"labels", "particles"}) {
        const auto& counts = valuesOf(take, plot);
        std::transform(counts.begin(), counts.end(), crowd.begin(), crowd.begin(), std::plus());
    }
    if (const auto most = std::ranges::max_element(crowd); most != crowd.end() && *most > 0) {
        add("most_crowded", most - crowd.begin(), QObject::tr("%1 at once").arg(*most));
    }
}

/// A full pool hides how much more was wanted, so that takes a replay with the largest pools that there are.
std::vector<RealPlay::Pool> poolsOf(const Take& take, const Progress& progress) {
    const WorldSettings& world = take.setup.tuning->world;
    std::vector<RealPlay::Pool> pools{
        {"world.label_pool", world.labelPool, static_cast<int>(take.measure("peak_labels")->value)},
        {"world.particle_pool", world.particlePool, static_cast<int>(take.measure("peak_particles")->value)}};
    if (std::ranges::all_of(pools, [](const RealPlay::Pool& pool) { return pool.enough < pool.size; })) {
        return pools;
    }
    auto roomy = std::make_shared<Tuning>(*take.setup.tuning);
    roomy->world.labelPool = static_cast<int>(fieldAt(pools[0].path).quantity.limits.max);
    roomy->world.particlePool = static_cast<int>(fieldAt(pools[1].path).quantity.limits.max);
    Setup setup = take.setup;
    setup.tuning = roomy;
    for (Playthrough playthrough(setup); playthrough.tick() + 1 < take.ticks;) {
        progress.tell(playthrough.tick() + 1, take.ticks);
        playthrough.step();
        const auto [labels, particles] = pooledIn(playthrough.world().effects);
        pools[0].enough = std::max(pools[0].enough, labels);
        pools[1].enough = std::max(pools[1].enough, particles);
    }
    return pools;
}

} // namespace

RealPlay realPlayOf(const Take& take, const Progress& progress) {
    RealPlay found{tallyCues(take), lackingCues(*take.setup.tuning, *captureOf(take.setup))};
    std::ranges::stable_sort(found.cues, std::greater(), &CueTally::plays);
    addMoments(take, found.moments);
    found.pools = poolsOf(take, progress);
    return found;
}

QString reasonText(Reason reason) {
    switch (reason) {
    case Reason::NoClip:
        return QObject::tr("it has no clip");
    case Reason::SameTick:
        return QObject::tr("it had already played in this tick");
    case Reason::TooSoon:
        return QObject::tr("too soon after the last one");
    case Reason::PoolFull:
        return QObject::tr("the pool was full");
    default:
        return qtText(wordFor(reason)).replace('_', ' ');
    }
}

} // namespace feelsmith
