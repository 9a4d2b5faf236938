// Usage: feelsmith-bench RESULTS.json [FILTER]
#include "bench.h"
#include "feelsmith/files/files.h"
#include "feelsmith/schema/json.h"
#include "feelsmith/theme/theme.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>

#include <cmath>
#include <cstdio>
#include <map>

namespace {

std::map<std::string, void (*)(Report&)>& benchmarks() {
    static std::map<std::string, void (*)(Report&)> all;
    return all;
}

} // namespace

Benchmark::Benchmark(const char* name, void (*run)(Report&)) {
    benchmarks().emplace(name, run);
}

void Report::race(const std::string& name, const std::string& variant, double ours, double peer,
                  const char* unit, double target) {
    const double ratio = peer / ours;
    std::printf("%-12s %-34s %10.2f %10.2f %-10s %7.1fx  (target %gx)\n", name.c_str(), variant.c_str(), ours,
                peer, unit, ratio, target);
    const auto known = std::ranges::find(results, name, &std::pair<std::string, double>::first);
    if (known == results.end()) {
        results.emplace_back(name, ratio);
    } else {
        known->second = std::min(known->second, ratio);
    }
}

void Report::figure(const std::string& name, double value, const char* unit) {
    std::printf("%-47s %10.2f %-10s %s\n", name.c_str(), value, "", unit);
    results.emplace_back(name, value);
}

void Report::require(bool agreed, const char* what) {
    if (!agreed) {
        qFatal("The benchmark is void: %s", what);
    }
}

std::vector<double> bestSeconds(int rounds, const std::vector<std::function<void()>>& works) {
    std::vector<double> best(works.size(), HUGE_VAL);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t work = 0; work < works.size(); ++work) {
            best[work] = std::min(best[work], secondsOf(works[work]));
        }
    }
    return best;
}

int main(int argc, char** argv) {
    qputenv("ALSOFT_DRIVERS", "null");
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    QApplication::setApplicationName("feelsmith-bench");
    feelsmith::theme::apply();
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    const QStringList arguments = QApplication::arguments();
    std::printf("%-47s %10s %10s\n", "", "Feelsmith", "peer");
    Report report;
    for (const auto& [name, run] : benchmarks()) {
        if (QString::fromStdString(name).contains(arguments.value(2))) {
            run(report);
        }
    }
    feelsmith::Json::Object results;
    for (const auto& [name, value] : report.results) {
        results.emplace_back(name, std::round(value * 100) / 100);
    }
    feelsmith::writeFile(arguments.value(1, "bench.json"), writeJson(feelsmith::Json(results)));
}
