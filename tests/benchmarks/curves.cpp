#include "bench.h"
#include "feelsmith/math/random.h"
#include "support/tunings.h"

#include <QEasingCurve>

using namespace feelsmith;

namespace {

constexpr int kTimes = 10'000;

float plainLookup(const std::array<float, kTableSize>& table, float time) {
    const float position = std::clamp(time, 0.0F, 1.0F) * (kTableSize - 1);
    const int cell = std::min(static_cast<int>(position), kTableSize - 2);
    return table[cell] + (table[cell + 1] - table[cell]) * (position - static_cast<float>(cell));
}

void run(Report& report) {
    const std::string ease = R"(={"ease": "out_back"})";
    const auto tuning = shippedTuning("shooter", {"texts.damage.move_x" + ease, "texts.damage.move_y" + ease,
                                                  "texts.damage.alpha" + ease, "texts.damage.scale" + ease});
    const TextStyle& style = *tuning->texts.find("damage");
    const std::array plainTables{style.moveX.table().samples, style.moveY.table().samples,
                                 style.alpha.table().samples, style.scale.table().samples};
    const std::vector<QEasingCurve> easings(4, QEasingCurve::OutBack);
    std::vector<float> times(kTimes);
    std::ranges::generate(times, [random = Random(1, 1)]() mutable { return random.unit(); });
    std::vector<FourTables::Row> ours(kTimes);
    std::vector<FourTables::Row> plain(kTimes);
    std::vector<FourTables::Row> qt(kTimes);
    const auto eachChannel = [&](std::vector<FourTables::Row>& out, const auto& lookup) {
        for (std::size_t channel = 0; channel < 4; ++channel) {
            for (std::size_t i = 0; i < times.size(); ++i) {
                out[i][channel] = lookup(channel, times[i]);
            }
        }
    };
    const auto best =
        bestSeconds(300, {[&] { style.motion.sample(times, ours); },
                          [&] {
                              eachChannel(plain, [&](std::size_t channel, float time) {
                                  return plainLookup(plainTables[channel], time);
                              });
                          },
                          [&] {
                              eachChannel(qt, [&](std::size_t channel, float time) {
                                  return static_cast<float>(easings[channel].valueForProgress(time));
                              });
                          }});
    Report::require(ours == plain, "the tables disagree");
    Report::require(std::ranges::equal(
                        ours, qt, [](const auto& a, const auto& b) { return std::abs(a[3] - b[3]) < 1e-3F; }),
                    "QEasingCurve disagrees");
    constexpr double kScale = 1e9 / kTimes / 4;
    report.race("curve_table", "plain table", best[0] * kScale, best[1] * kScale, "ns/channel", 4);
    report.race("curve_qt", "QEasingCurve", best[0] * kScale, best[2] * kScale, "ns/channel", 12);
}

const Benchmark kCurves("curve", run);

} // namespace
