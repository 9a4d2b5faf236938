#include "feelsmith/review/compare/moments.h"

#include "feelsmith/review/drawing/soft_renderer.h"
#include "feelsmith/scenes/picture/draw.h"

#include <QBuffer>

#include <map>
#include <numeric>

namespace feelsmith {
namespace {

constexpr QSize kSampleSize(192, 108);
constexpr QSize kShownSize(720, 405);
constexpr QSize kDrawnSize(1080, 608); ///< Larger, to smooth the edges of meshes.

/// How far two pixels are apart, from 0 to 1.
double gapOf(QRgb a, QRgb b) {
    constexpr double kPlainToSee = 48;
    const int most = std::max(
        {std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
    return std::min(most / kPlainToSee, 1.0);
}

std::span<const QRgb> pixelsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()),
            static_cast<std::size_t>(image.width()) * image.height()};
}

double shareOfGaps(const QImage& a, const QImage& b) {
    const std::span first = pixelsOf(a);
    return std::transform_reduce(first.begin(), first.end(), pixelsOf(b).begin(), 0.0, std::plus(), gapOf) /
           static_cast<double>(first.size());
}

/// The second picture in dim grey, lit where the first differs.
QImage mapOfGaps(const QImage& a, const QImage& b) {
    QImage map(b.size(), QImage::Format_RGB32);
    std::ranges::transform(pixelsOf(a), pixelsOf(b), reinterpret_cast<QRgb*>(map.bits()),
                           [](QRgb before, QRgb after) {
                               const auto lit = [&, gap = gapOf(before, after)](int full) {
                                   return qRound(std::lerp(12 + qGray(after) / 4.0, 1.0 * full, gap));
                               };
                               return qRgb(lit(255), lit(92), lit(168));
                           });
    return map.scaled(b.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QByteArray jpegOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "JPEG", 82);
    return buffer.data();
}

class Easel {
public:
    explicit Easel(const QString& folder) : m_assets(folder) {}

    QImage pictureOf(const Playthrough& playthrough, QSize size) {
        draw(playthrough,
             {.pixels = {static_cast<float>(size.width()), static_cast<float>(size.height())},
              .sheet = [this](const Look& look) { return m_assets.factsOf(look); }},
             m_picture);
        return m_renderer.render(m_picture);
    }

    QImage largePictureOf(const Playthrough& playthrough) {
        return pictureOf(playthrough, kDrawnSize)
            .scaled(kShownSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

private:
    AssetLibrary m_assets;
    SoftRenderer m_renderer{m_assets};
    Picture m_picture;
};

/// The tick of the first take that goes with one of the second.
int tickBefore(const std::array<Take, 2>& takes, int tick) {
    return static_cast<int>(std::int64_t{tick} * takes[0].rate / takes[1].rate);
}

/// The ticks worth drawing. Those marked true are spread evenly over all that differ; the rest are where a
/// short effect would slip between them.
std::map<int, bool> ticksToDraw(const std::array<Take, 2>& takes) {
    constexpr std::size_t kEven = 96;
    constexpr std::size_t kMostEntries = 32;
    std::vector<int> differing;
    for (int tick = 0; tick < takes[1].ticks && tickBefore(takes, tick) < takes[0].ticks; ++tick) {
        if (differAt(takes, tick)) {
            differing.push_back(tick);
        }
    }
    std::map<int, bool> ticks;
    const std::size_t even = std::min(kEven, differing.size());
    for (std::size_t index = 0; index < even; ++index) {
        ticks[differing[(2 * index + 1) * differing.size() / (2 * even)]] = true;
    }
    const auto add = [&](int tick) {
        if (std::ranges::binary_search(differing, tick)) {
            ticks.emplace(tick, false);
        }
    };
    for (const Plot& after : takes[1].plots) {
        const auto before = std::ranges::find(takes[0].plots, after.name, &Plot::name);
        const auto gapAt = [&](int tick) {
            return std::abs(after.values[tick] - (before != takes[0].plots.end()
                                                      ? before->values[tickBefore(takes, tick)]
                                                      : after.rest));
        };
        if (!differing.empty()) {
            add(std::ranges::max(differing, {}, gapAt));
        }
    }
    std::map<int, const Event*> strongest;
    for (const Event& event : takes[1].events) {
        if (event.kind == EventKind::Effect && !event.dropped()) {
            const Event*& best = strongest.try_emplace(event.entry.id, &event).first->second;
            best = event.amount > best->amount ? &event : best;
        }
    }
    for (std::size_t count = 0; const auto& [entry, event] : strongest) {
        if (count++ < kMostEntries) {
            add(event->tick + takes[1].rate / 30);
        }
    }
    return ticks;
}

struct Sighting {
    double share = 0;
    std::array<Playthrough, 2> playthroughs;

    int tick() const { return playthroughs[1].tick(); }
};

} // namespace

bool differAt(const std::array<Take, 2>& takes, int tick) {
    const int before = tickBefore(takes, tick);
    return before >= takes[0].ticks || takes[0].tickHashes[before] != takes[1].tickHashes[tick];
}

void findMoments(const std::array<Take, 2>& takes, const std::array<QString, 2>& folders, std::size_t count,
                 SceneComparison& scene, const Progress& progress) {
    std::array easels{Easel(folders[0]), Easel(folders[1])};
    std::array playthroughs{Playthrough(takes[0].setup), Playthrough(takes[1].setup)};
    const int apart = std::min(2 * takes[1].rate, takes[1].ticks / 4); // Or all would be of one blow.
    std::vector<Sighting> best;                                        // In order of time.
    double sum = 0;
    int summed = 0;
    for (const auto& [tick, even] : ticksToDraw(takes)) {
        while (playthroughs[1].tick() < tick) {
            playthroughs[1].step();
            playthroughs[0].stepTo(tickBefore(takes, playthroughs[1].tick()));
            progress.tell(playthroughs[1].tick(), takes[1].ticks);
        }
        const double share = shareOfGaps(easels[0].pictureOf(playthroughs[0], kSampleSize),
                                         easels[1].pictureOf(playthroughs[1], kSampleSize));
        sum += even ? share : 0;
        summed += even ? 1 : 0;
        auto rival = std::ranges::min_element(best, {}, &Sighting::share);
        if (!best.empty() && tick - best.back().tick() < apart) {
            rival = best.end() - 1;
        } else if (best.size() < count) {
            rival = best.end();
        }
        if (count > 0 && share > (rival != best.end() ? rival->share : 0)) {
            if (rival != best.end()) {
                best.erase(rival);
            }
            best.push_back({share, playthroughs});
        }
    }
    scene.pictureShare = scene.tickShare * sum / std::max(summed, 1);
    for (const Sighting& each : best) {
        const QImage before = easels[0].largePictureOf(each.playthroughs[0]);
        const QImage after = easels[1].largePictureOf(each.playthroughs[1]);
        scene.moments.push_back({1.0 * each.tick() / takes[1].rate,
                                 each.share,
                                 {jpegOf(before), jpegOf(after), jpegOf(mapOfGaps(before, after))}});
    }
}

} // namespace feelsmith
