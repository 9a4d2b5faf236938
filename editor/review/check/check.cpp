#include "feelsmith/review/check/check.h"

#include "feelsmith/math/words.h"
#include "feelsmith/preset/differences.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/value_text.h"

#include <set>

namespace feelsmith {
namespace {

constexpr std::array kRates{30, 60, 144};

void checkBudget(const Budget& budget, std::span<const Take> takes, std::vector<Finding>& findings) {
    const std::string path = "budgets." + budget.name;
    const auto take =
        std::ranges::find(takes, trim(budget.scene), [](const Take& each) { return each.setup.scene; });
    std::vector<std::string> known;
    if (take == takes.end()) {
        std::ranges::transform(takes, std::back_inserter(known),
                               [](const Take& each) { return each.setup.scene; });
        findings.push_back({"budget", Severity::Error, path + ".scene",
                            qtText("the preset plays no scene " + quote(budget.scene)),
                            qtText(suggestion(budget.scene, known))});
    } else if (const Measure* measure = take->measure(trim(budget.measure)); measure == nullptr) {
        std::ranges::transform(take->measures, std::back_inserter(known), &Measure::name);
        findings.push_back({"budget", Severity::Error, path + ".measure",
                            qtText(budget.scene + " has no measure " + quote(budget.measure)),
                            qtText(suggestion(budget.measure, known))});
    } else if (measure->value < budget.min || measure->value > budget.max) {
        findings.push_back({"budget", Severity::Error, path + (measure->value < budget.min ? ".min" : ".max"),
                            QString(measure->value == kNever ? "%1 is %2, which meets no budget of %3 to %4"
                                                             : "%1 is %2, outside its budget of %3 to %4")
                                .arg(qtText(measure->name), withUnit(measure->value, measure->unit),
                                     shortNumber(budget.min), withUnit(budget.max, measure->unit)),
                            "take back the change that moved it, or widen the budget", take->setup.scene});
    }
}

void applyWaivers(const Tuning& tuning, std::vector<Finding>& findings) {
    std::vector<Finding> idle;
    for (const Waiver& waiver : tuning.waivers) {
        const std::string path = "waivers." + waiver.name;
        if (trim(waiver.reason).empty()) {
            idle.push_back({"idle_waiver", Severity::Info, path + ".reason",
                            "a waiver with no reason waives nothing", "say why the finding is acceptable"});
            continue;
        }
        // Presets waive unused cues, as the manual once advised, and must not fail for it.
        bool used = trim(waiver.rule) == "unused_entry" && !tuning.cues.empty() &&
                    (trim(waiver.path).empty() || isWithin(trim(waiver.path), "cues"));
        for (Finding& finding : findings) {
            if (finding.rule == trim(waiver.rule) &&
                (trim(waiver.path).empty() || isWithin(finding.path, trim(waiver.path)))) {
                finding.waivedBecause = waiver.reason;
                used = true;
            }
        }
        if (!used) {
            idle.push_back({"idle_waiver", Severity::Info, path, "no finding has this rule and path",
                            "delete the waiver"});
        }
    }
    findings.insert(findings.end(), idle.begin(), idle.end());
}

} // namespace

std::string_view wordFor(Severity severity) {
    return std::array{"info", "warning", "error"}[static_cast<std::size_t>(severity)];
}

CheckResult check(const Playable& subject, const Progress& progress) {
    CheckResult result{checkValues(subject)};
    std::vector<std::string> scenes;
    for (const SceneInfo& scene : scenesOf(*subject.tuning)) {
        scene.missingRole.empty() ? scenes.push_back(scene.name) : result.skipped.push_back(scene);
    }
    std::vector<Take> takes(scenes.size());
    std::vector<std::array<Take, kRates.size()>> atRates(scenes.size());
    std::vector<std::vector<Finding>> onScreen(scenes.size());
    onAllCores(scenes.size() * (kRates.size() + 2), progress.part(0, 0.9),
               [&](std::size_t job, const Progress& part) {
                   const std::size_t scene = job % scenes.size();
                   if (const std::size_t rate = job / scenes.size(); rate == kRates.size()) {
                       takes[scene] = subject.play(scenes[scene], part);
                   } else if (rate > kRates.size()) {
                       onScreen[scene] = checkScreen(subject, {subject.tuning, scenes[scene]}, part);
                   } else if (kRates[rate] != subject.tuning->world.tickRate) {
                       atRates[scene][rate] =
                           record({.tuning = subject.tuning, .scene = scenes[scene], .rate = kRates[rate]},
                                  {.progress = part});
                   }
               });
    for (std::size_t scene = 0; scene < scenes.size(); ++scene) {
        std::ranges::replace_if(
            atRates[scene], [](const Take& take) { return !take.setup.tuning; }, takes[scene]);
        std::ranges::move(checkTake(subject, takes[scene]), std::back_inserter(result.findings));
        std::ranges::move(checkDrift(atRates[scene]), std::back_inserter(result.findings));
        std::ranges::move(onScreen[scene], std::back_inserter(result.findings));
    }
    std::ranges::move(checkUnplayedCues(subject, takes, progress.part(0.9, 1)),
                      std::back_inserter(result.findings));
    for (const Budget& budget : subject.tuning->budgets) {
        checkBudget(budget, takes, result.findings);
    }
    // The first scene that shows a fault stands for the rest.
    std::set<std::pair<std::string, std::string>> seen;
    std::erase_if(result.findings,
                  [&](const Finding& finding) { return !seen.emplace(finding.rule, finding.path).second; });
    applyWaivers(*subject.tuning, result.findings);
    std::ranges::stable_sort(result.findings, std::greater<>(), [](const Finding& finding) {
        return std::pair(finding.waivedBecause.empty(), finding.severity);
    });
    return result;
}

} // namespace feelsmith
