#include "feelsmith/review/sweep.h"

#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/review/value_text.h"
#include "output.h"
#include "progress_line.h"
#include "setup_options.h"

namespace feelsmith {
namespace {

/// Only the measures that move, since a table for people must stay narrow.
void printMoving(const Sweep& result) {
    std::vector<std::vector<std::string>> rows{{result.plan.path}};
    for (const double value : result.values) {
        rows.push_back({shortNumber(value).toStdString()});
    }
    for (const Sweep::Series& series : result.measures) {
        if (series.moves()) {
            rows[0].push_back(series.name);
            for (std::size_t row = 0; row < series.values.size(); ++row) {
                rows[row + 1].push_back(withUnit(series.values[row], series.unit, 4).toStdString());
            }
        }
    }
    rows[0].size() > 1 ? printTable(rows)
                       : print("No measure of " + playedName(result.plan.setup) + " moves over this range\n");
}

} // namespace

void declareSweep(Command& command) {
    const QString& file = command.file("PRESET", "A .feel.json file");
    const std::string& path = command.argument("PATH", "The parameter, such as guns.single.fire_rate");
    const SetupOptions playing(command);
    const auto& from =
        command.number("--from", "The first value; the start of its slider if left out", -1e300, 1e300);
    const auto& to =
        command.number("--to", "The last value; the end of its slider if left out", -1e300, 1e300);
    const auto& steps =
        command.integer("--steps", "How many values, both ends included; 11 if left out", 2, kMostSweepSteps);
    const QString& axis = command.option("--axis", "x|y|z", "Which number of a vector; x if left out");
    const bool& csv = command.flag("--csv", "Print every measure as CSV");
    command.run = [&, playing] {
        Setup setup = playing.read();
        const auto index = QStringList{"x", "y", "z"}.indexOf(axis.isEmpty() ? "x" : axis.toLower());
        if (index < 0) {
            throw Refusal("--axis", "use x, y or z");
        }
        AssetLibrary library(folderOf(file));
        const Playable subject(playing.withInput(loadPreset(file), library, setup), library);
        const Sweep result = inFile(file, [&] {
            const Range slider = subject.preset.field(path).quantity.slider;
            return sweep(subject,
                         {path,
                          static_cast<int>(index),
                          {from.value_or(slider.min), to.value_or(slider.max)},
                          static_cast<int>(steps.value_or(11)),
                          setup},
                         lineProgress());
        });
        csv ? print(csvOf(result)) : printMoving(result);
        return Exit::Fine;
    };
}

} // namespace feelsmith
