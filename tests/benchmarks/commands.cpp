// The command line as a whole program: start, work and exit. Memory is the peak that GNU time reports.
#include "bench.h"
#include "feelsmith/assets/asset_library.h"
#include "feelsmith/bindings/capture_file.h"
#include "feelsmith/preset/preset_json.h"
#include "large_font.h"
#include "large_preset.h"
#include "support/fight.h"
#include "support/oversized.h"
#include "support/sheets.h"

#include <QUuid>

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

/// In place of deleting it: ext4 steps over every file just deleted each time that it creates one, so the
/// next round would take time by the square of its files.
void setAside(const QString& folder) {
    QDir().rename(folder, folder + QUuid::createUuid().toString());
}

void reportGrowth(Report& report, const std::string& name, const Cost& small, const Cost& large) {
    report.figure(name + "_ms", large.seconds * 1000, "ms, the larger input");
    report.figure(name + "_time_growth", large.seconds / small.seconds, "x for 10x");
    report.figure(name + "_memory_growth", large.megabytes / small.megabytes, "x for 10x");
}

/// Each command line has the name of its figures.
using Lines = std::vector<std::pair<std::string, QString>>;

/// Times the lines on an input and on one ten times as large. `lay` writes that input, and returns what to do
/// before each line.
void timeGrowth(Report& report, const Lines& lines, int size,
                const std::function<std::function<void()>(const Scratch&, int)>& lay) {
    std::map<std::string, std::vector<Cost>> costs;
    const std::array<Scratch, 2> folders; // Both stay to the end, for the reason at `setAside`.
    for (const int each : {size, 10 * size}) {
        const Scratch& folder = folders[each == size ? 0 : 1];
        const std::function<void()> prepare = lay(folder, each);
        for (const auto& [name, line] : lines) {
            costs[name].push_back(costOf(folder, line.split(' '), 1, prepare));
        }
    }
    for (const auto& [name, line] : lines) {
        reportGrowth(report, "cli_" + name, costs[name][0], costs[name][1]);
    }
}

std::function<void()> layPresets(const Scratch& folder, int entries) {
    folder.copyShippedPresets();
    const Preset preset = largePreset(entries);
    const std::string text = writePreset(preset);
    folder.write("a.feel.json", text);
    writeLargeFont(folder, 4 * entries);
    savePreset(folder / "b.feel.json", preset.with("guns.single.damage", 1.0));
    return [&folder, text] {
        folder.write("out.feel.json", text);
        QFile::remove(folder / "new.feel.json");
        setAside(folder / "fresh");
    };
}

void commands(Report& report) {
    timeGrowth(report,
               {{"get", "get a.feel.json bounces.squash"},
                {"set", "set out.feel.json bounces.squash.duration=0.5"},
                {"revert", "revert out.feel.json guns.single.damage"},
                {"format", "format a.feel.json"},
                {"bake", "bake a.feel.json -o a.baked.json"},
                {"sim", "sim a.baked.json --scene range"},
                {"sim_cue", "sim a.feel.json --cue hit"},
                {"export", "export a.feel.json --to unity -o unity"},
                {"import", "import unity/Editor/a.curves -o new.feel.json"},
                {"library_add", "library --add explosion -o out.feel.json"},
                {"diff", "diff a.feel.json b.feel.json"},
                {"merge", "merge a.feel.json b.feel.json a.feel.json -o out.feel.json"},
                {"extend", "extend b.feel.json a.feel.json -o variant.feel.json"},
                {"flatten", "flatten variant.feel.json -o out.feel.json"},
                {"check", "check a.feel.json"},
                {"sweep", "sweep a.feel.json guns.single.damage --scene range"},
                {"solve", "solve a.feel.json --scene range --want peak_recoil=0.3"},
                {"font", "font large.fnt"}},
               500, layPresets);
}

void exports(Report& report) {
    Lines lines;
    for (const QString target : {"json", "cpp", "godot3", "godot4", "web"}) {
        lines.emplace_back("export_" + target.toStdString(), "export a.feel.json -o fresh --to " + target);
    }
    timeGrowth(report, lines, 500, layPresets);
}

/// One minute and ten of a game with 200 moving objects.
void captures(Report& report) {
    const auto lay = [](const Scratch& folder, int seconds) {
        const Preset preset = fightPreset(PRESETS_DIR "/");
        savePreset(folder / "a.feel.json", preset);
        savePreset(folder / "b.feel.json", preset.with("bounces.squash.duration", 0.5));
        AssetLibrary assets;
        Fight fight(bake(preset, assets.resolve(preset)), 200);
        for (int frame = 0; frame < 60 * seconds; ++frame) {
            fight.frame();
        }
        saveCapture(fight.effects, (folder / "a.feelcap").toStdString());
        return [] {};
    };
    timeGrowth(report,
               {{"capture_sim", "sim a.feel.json --input a.feelcap"},
                {"capture_check", "check a.feel.json --input a.feelcap"},
                {"capture_diff", "diff a.feel.json b.feel.json --input a.feelcap"},
                {"capture_sweep", "sweep a.feel.json bounces.squash.duration --input a.feelcap"},
                {"capture_trim", "trim a.feelcap --from 20 -o b.feelcap --force"}},
               60, lay);
}

/// 200 frames and 2,000.
void sheets(Report& report) {
    const auto lay = [](const Scratch& folder, int frames) {
        writeLargeSheet(folder.path(), frames);
        writeQuoted(folder / "a.feel.json", "{'format': 1, 'emitters': {'a': {'picture': 'crowd.json'}}}");
        return [&folder] { setAside(folder / "fresh"); };
    };
    timeGrowth(
        report,
        {{"sheet_check", "check a.feel.json"}, {"sheet_export", "export a.feel.json --to json -o fresh"}},
        200, lay);
}

void goals(Report& report) {
    const Scratch folder;
    folder.copyShippedPresets();
    const Lines lines{
        {"jump", "platformer.feel.json --scene jump --want apex_tap=3 --want time_to_apex_tap=0.35"},
        {"time_to_kill", "shooter.feel.json --scene boss --want time_to_kill=5"},
        {"loudness", "shooter.feel.json --scene boss --want audio_peak_db=-6"}};
    for (const auto& [name, line] : lines) {
        report.figure("cli_solve_" + name, costOf(folder, ("solve " + line).split(' '), 0).seconds * 1e3,
                      "ms");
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
const Benchmark kExports("cli_exports", exports);
const Benchmark kCaptures("cli_captures", captures);
const Benchmark kSheets("cli_sheets", sheets);
const Benchmark kGoals("cli_goals", goals);
const Benchmark kTargets("cli_targets", targets);
const Benchmark kLimits("cli_limits", limits);

} // namespace
