#include "feelsmith/review/solve/solve.h"

#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/schema/json.h"
#include "output.h"
#include "progress_line.h"
#include "setup_options.h"

#include <algorithm>
#include <cmath>
#include <iostream>

namespace feelsmith {
namespace {

/// Every number that was named is listed, whether it moved or not.
Json jsonOf(const Solution& solution, const Preset& solved, std::span<const std::string> vary) {
    const auto put = [](Json::Object& object, const std::string& name, double number) {
        if (std::ranges::none_of(object, [&](const auto& member) { return member.first == name; })) {
            object.emplace_back(name, std::isfinite(number) ? number : -1);
        }
    };
    Json::Object values;
    for (const std::string& name : vary) {
        for (const Knob& knob : knobsOf(solved, name)) {
            if (isWithin(name, knob.path)) {
                put(values, knob.name(), valueOf(solved, knob));
            }
        }
    }
    for (const Solution::Move& move : solution.moves) {
        put(values, move.knob.name(), move.after);
    }
    Json::Object measures;
    for (const Solution::Outcome& outcome : solution.outcomes) {
        put(measures, outcome.want.name(), outcome.after);
    }
    Json::Array holds;
    for (const Solution::Hold& hold : solution.holds) {
        constexpr std::array kCauses{"limit", "no_effect", "other_parameter", "conflict", "steps"};
        holds.emplace_back(Json::Object{{"cause", std::string(kCauses[static_cast<std::size_t>(hold.cause)])},
                                        {"path", hold.knob.name()},
                                        {"message", hold.message.toStdString()}});
    }
    Json::Array levers;
    for (const Lever& lever : solution.levers) {
        levers.emplace_back(lever.knob.name());
    }
    return Json::Object{{"reached", solution.reached},
                        {"values", values},
                        {"measures", measures},
                        {"holds", holds},
                        {"ranked", levers}};
}

void printSolution(const Solution& solution, const Preset& preset, bool ranked) {
    const auto fromTo = [](double before, double after, std::string_view unit, int digits) {
        return (withUnit(before, unit, digits) + " → " + withUnit(after, unit, digits)).toStdString();
    };
    print(!solution.reached        ? "Out of reach. The nearest result:\n"
          : solution.moves.empty() ? "Met as it is:\n"
                                   : "Reached:\n");
    std::vector<std::vector<std::string>> rows;
    rows.reserve(solution.outcomes.size() + solution.moves.size());
    for (const auto& [want, unit, before, after, met] : solution.outcomes) {
        rows.push_back({"  " + want.name(), fromTo(before, after, unit, 4) +
                                                (met ? "  (wanted " : "  (misses ") +
                                                goalText(want.range, unit).toStdString() + ')'});
    }
    for (const auto& [knob, before, after] : solution.moves) {
        rows.push_back(
            {"  " + knob.name(), fromTo(before, after, preset.field(knob.path).quantity.unit, 10)});
    }
    printTable(rows);
    for (const Solution::Hold& hold : solution.holds) {
        print(hold.message.toStdString() + '\n');
    }
    QStringList others;
    for (const Lever& lever : solution.levers) {
        if (std::ranges::count(solution.moves, lever.knob, &Solution::Move::knob) == 0) {
            others << qtText(lever.knob.name());
        }
    }
    if (ranked && !others.isEmpty()) {
        print("Also moved by " + briefList(others).toStdString() + '\n');
    }
}

} // namespace

void declareSolve(Command& command) {
    const QString& file = command.file("PRESET", "A .feel.json file");
    const SetupOptions playing(command);
    const auto& wanted =
        command.listOption("--want", "MEASURE=VALUE", "A result to reach; also with <= or >=");
    const bool& budgets = command.flag("--budgets", "Meet every budget of the preset too");
    const auto& vary = command.listOption(
        "--vary", "PATH",
        "A number, vector or entry that may move; if left out, those that move the measures most");
    const bool& write = command.flag("--write", "Put the values into the preset, if every result is reached");
    const bool& json = command.flag("--json", "Print the values and measures as JSON");
    command.run = [&, playing] {
        if (wanted.empty() && !budgets) {
            throw Refusal("", "say what to reach, as in --want apex_tap=3, or --budgets");
        }
        SolvePlan plan{.setup = wanted.empty() ? Setup() : playing.read(), .vary = vary};
        for (const std::string& text : wanted) {
            plan.wants.push_back(inFile("--want", [&] { return readWant(text); }));
        }
        AssetLibrary library(folderOf(file));
        const Preset saved = loadPreset(file);
        const Playable subject(playing.withInput(saved, library, plan.setup), library);
        const Solution solution = inFile(file, [&] {
            if (budgets) {
                std::ranges::copy(budgetWants(*subject.tuning), std::back_inserter(plan.wants));
                for (const Budget& budget : subject.tuning->budgets) {
                    if (std::ranges::count(plan.wants, "budgets." + budget.name, &Want::budget) == 0) {
                        std::cerr << "skipped budgets." << budget.name << ": " << budget.scene
                                  << " was not given with --input\n";
                    }
                }
            }
            return plan.wants.empty() ? Solution{.reached = true} : solve(subject, plan, lineProgress());
        });
        const Preset solved = subject.preset.with(solution.edits);
        if (write && solution.reached && !solution.edits.empty()) {
            if (loadPreset(file) != saved) {
                refuseFile(file, "it was changed while the values were being found; solve again");
            }
            savePreset(file, saved.with(solution.edits));
        }
        if (json) {
            print(writeJson(jsonOf(solution, solved, vary)));
        } else if (plan.wants.empty()) {
            print("The preset has no budgets to meet\n");
        } else {
            printSolution(solution, subject.preset, vary.empty());
        }
        return solution.reached ? Exit::Fine : Exit::Findings;
    };
}

} // namespace feelsmith
