// The command line as a whole program: start, work and exit. Memory is the peak that GNU time reports.
#include "bench.h"
#include "feelsmith/preset/preset_json.h"
#include "large_font.h"
#include "large_preset.h"
#include "support/oversized.h"

using namespace feelsmith;

namespace {

const QString kCli = PROGRAMS_DIR "/feelsmith-cli";
const QString kShooter = PRESETS_DIR "/shooter.feel.json";

struct Cost {
    double seconds = HUGE_VAL;
    double megabytes = 0;
};

Cost costOf(
    const Scratch& folder, const QStringList& arguments, int worstStatus,
    const std::function<void()>& prepare = [] {}) {
    Cost cost;
    for (int round = 0; round < 3; ++round) {
        prepare();
        Ran ran;
        cost.seconds =
            std::min(cost.seconds, secondsOf([&] {
                         ran = runProgram(
                             "time", QStringList{"-q", "-f", "%M", "-o", folder / "peak", kCli} + arguments,
                             folder.path());
                     }));
        Report::require(ran.status >= 0 && ran.status <= worstStatus, ran.errors.constData());
        cost.megabytes = QByteArray::fromStdString(readFile(folder / "peak")).trimmed().toDouble() / 1024;
    }
    return cost;
}

void reportGrowth(Report& report, const std::string& name, const Cost& small, const Cost& large) {
    report.figure(name + "_ms", large.seconds * 1000, "ms, the larger input");
    report.figure(name + "_time_growth", large.seconds / small.seconds, "x for 10x");
    report.figure(name + "_memory_growth", large.megabytes / small.megabytes, "x for 10x");
}

void commands(Report& report) {
    const QStringList lines{"get a.feel.json bounces.squash",
                            "set out.feel.json bounces.squash.duration=0.5",
                            "format a.feel.json",
                            "bake a.feel.json -o a.baked.json",
                            "sim a.baked.json --scene range",
                            "export a.feel.json --to unity -o unity",
                            "import unity/Editor/a.curves -o new.feel.json",
                            "diff a.feel.json b.feel.json",
                            "merge a.feel.json b.feel.json a.feel.json -o out.feel.json",
                            "extend b.feel.json a.feel.json -o variant.feel.json",
                            "flatten variant.feel.json -o out.feel.json",
                            "check a.feel.json",
                            "sweep a.feel.json guns.single.damage --scene range",
                            "font large.fnt"};
    std::map<QString, std::vector<Cost>> costs;
    for (const int entries : {500, 5000}) {
        const Scratch folder;
        folder.copyShippedPresets();
        const Preset preset = largePreset(entries);
        const std::string text = writePreset(preset);
        folder.write("a.feel.json", text);
        writeLargeFont(folder, 4 * entries);
        savePreset(folder / "b.feel.json", preset.with("guns.single.damage", 1.0));
        for (const QString& line : lines) {
            costs[line].push_back(costOf(folder, line.split(' '), 1, [&] {
                folder.write("out.feel.json", text);
                QFile::remove(folder / "new.feel.json");
            }));
        }
    }
    for (const QString& line : lines) {
        reportGrowth(report, "cli_" + line.section(' ', 0, 0).toStdString(), costs[line][0], costs[line][1]);
    }
}

void targets(Report& report) {
    const Scratch folder;
    const auto horde = [&](const char* count) {
        return costOf(folder, {"sim", kShooter, "--scene", "horde", "--seconds", "5", "--targets", count}, 0);
    };
    reportGrowth(report, "cli_targets", horde("10000"), horde("100000"));
}

void limits(Report& report) {
    const Scratch folder;
    Cost worst{0, 0};
    for (const Oversized& input : oversizedInputs(folder)) {
        const Cost cost = costOf(folder, input.arguments, 2);
        worst = {std::max(worst.seconds, cost.seconds), std::max(worst.megabytes, cost.megabytes)};
    }
    report.figure("limit_slowest_refusal_ms", worst.seconds * 1000, "ms");
    report.figure("limit_largest_refusal_mb", worst.megabytes, "MB");
}

const Benchmark kCommands("cli_commands", commands);
const Benchmark kTargets("cli_targets", targets);
const Benchmark kLimits("cli_limits", limits);

} // namespace
