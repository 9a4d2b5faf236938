#include "feelsmith/review/check/check.h"

#include "feelsmith/math/words.h"
#include "feelsmith/preset/differences.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/budgets.h"
#include "feelsmith/review/value_text.h"

#include <QFileInfo>

#include <set>

namespace feelsmith {
namespace {

constexpr std::array kRates{30, 60, 144};

/// What is kept of a scene once it has played.
struct JudgedScene {
    std::string scene;
    QString capture;
    const GivenCapture* given = nullptr;
    std::string fault;
    std::vector<Measure> measures;
    std::vector<Finding> findings;
};

void holdToBudget(const Budget& budget, JudgedScene& scene) {
    const std::string path = "budgets." + budget.name;
    const auto measure = std::ranges::find(scene.measures, trim(budget.measure), &Measure::name);
    if (measure == scene.measures.end()) {
        std::vector<std::string> known;
        std::ranges::transform(scene.measures, std::back_inserter(known), &Measure::name);
        scene.findings.push_back({"budget", Severity::Error, path + ".measure",
                                  qtText(scene.scene + " has no measure " + quote(budget.measure)),
                                  qtText(suggestion(budget.measure, known))});
    } else if (measure->value < budget.min || measure->value > budget.max) {
        scene.findings.push_back(
            {"budget", Severity::Error, path + (measure->value < budget.min ? ".min" : ".max"),
             QString(measure->value == kNever ? "%1 is %2, which meets no budget of %3 to %4"
                                              : "%1 is %2, outside its budget of %3 to %4")
                 .arg(qtText(measure->name), withUnit(measure->value, measure->unit), shortNumber(budget.min),
                      withUnit(budget.max, measure->unit)),
             "take back the change that moved it, or widen the budget", scene.scene});
    }
}

/// A folder is taken to hold all the captures that there are, so a name that matches none of them is wrong.
void checkBudget(const Budget& budget, std::span<JudgedScene> scenes, bool folderGiven, CheckResult& result) {
    const bool ofCaptures = namesCaptures(budget);
    bool held = false;
    std::vector<std::string> known;
    for (JudgedScene& scene : scenes) {
        if (holdsIn(budget, scene.scene, scene.capture)) {
            held = true;
            if (scene.fault.empty()) {
                holdToBudget(budget, scene);
            }
        } else if (!ofCaptures || !scene.capture.isEmpty()) {
            known.push_back(ofCaptures ? QFileInfo(scene.capture).fileName().toStdString() : scene.scene);
        }
    }
    if (held) {
        return;
    }
    const std::string path = "budgets." + budget.name;
    if (ofCaptures && !folderGiven) {
        result.skippedBudgets.emplace_back(path, trim(budget.scene));
        return;
    }
    result.findings.push_back(
        {"budget", Severity::Error, path + ".scene",
         qtText((ofCaptures ? "no capture is named " : "the preset plays no scene ") + quote(budget.scene)),
         qtText(suggestion(budget.scene, known) +
                (ofCaptures ? "" : " (a capture that the preset does not keep is NAME.feelcap)"))});
}

void applyWaivers(const Tuning& tuning, bool capturesPlayed, std::vector<Finding>& findings) {
    std::vector<Finding> idle;
    for (const Waiver& waiver : tuning.waivers) {
        const std::string path = "waivers." + waiver.name;
        if (trim(waiver.reason).empty()) {
            idle.push_back({"idle_waiver", Severity::Info, path + ".reason",
                            "a waiver with no reason waives nothing", "say why the finding is acceptable"});
            continue;
        }
        // A waiver of unused cues is never idle, since games play them.
        bool used = trim(waiver.rule) == "unused_entry" && !tuning.cues.empty() &&
                    (trim(waiver.path).empty() || isWithin(trim(waiver.path), "cues"));
        // Only real play can tell whether these are still needed.
        used =
            used || (!capturesPlayed && QStringList{"missing_cue", "small_pool", "broken_capture"}.contains(
                                            qtText(trim(waiver.rule))));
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

/// The preset's scenes that are no captures. What its other cues show goes to `ofCues`.
std::vector<JudgedScene> judgeScenes(const Playable& subject, const std::vector<std::string>& scenes,
                                     std::vector<Finding>& ofCues, const Progress& progress) {
    std::vector<Take> takes(scenes.size());
    std::vector<std::array<Take, kRates.size()>> atRates(scenes.size());
    std::vector<std::vector<Finding>> onScreen(scenes.size());
    onAllCores(scenes.size() * (kRates.size() + 2), progress.part(0, 0.9),
               [&](std::size_t job, const Progress& part) {
                   const std::size_t scene = job % scenes.size();
                   if (const std::size_t rate = job / scenes.size(); rate == kRates.size()) {
                       takes[scene] = subject.play(scenes[scene], {.progress = part, .hashes = false});
                   } else if (rate > kRates.size()) {
                       onScreen[scene] = checkScreen(subject, {subject.tuning, scenes[scene]}, part);
                   } else if (kRates[rate] != subject.tuning->world.tickRate) {
                       atRates[scene][rate] =
                           takeOf({.tuning = subject.tuning, .scene = scenes[scene], .rate = kRates[rate]},
                                  {.progress = part, .hashes = false});
                   }
               });
    std::vector<JudgedScene> judged;
    for (std::size_t scene = 0; scene < scenes.size(); ++scene) {
        std::ranges::replace_if(
            atRates[scene], [](const Take& take) { return !take.setup.tuning; }, takes[scene]);
        std::vector<Finding> findings = checkTake(subject, takes[scene]);
        std::ranges::move(checkDrift(atRates[scene]), std::back_inserter(findings));
        std::ranges::move(onScreen[scene], std::back_inserter(findings));
        judged.push_back({.scene = scenes[scene], .measures = takes[scene].measures, .findings = findings});
    }
    ofCues = checkUnplayedCues(subject, takes, progress.part(0.9, 1));
    return judged;
}

void judgeCapture(const Playable& subject, JudgedScene& judged, const Progress& progress) {
    if (judged.given == nullptr) {
        judged.findings = checkCapture(subject, judged.scene, judged.measures, progress);
    } else if (const OpenCapture open(*judged.given); open.content) {
        judged.findings = checkCapture(open.playedBy(subject), judged.scene, judged.measures, progress);
    } else {
        judged.fault = open.fault;
        judged.findings = {{"broken_capture", Severity::Error, "scenes." + judged.scene + ".capture",
                            qtText(open.fault), "save it again, or take it out of the folder", judged.scene}};
    }
}

std::vector<CheckedCapture> rankedByFindings(std::span<const JudgedScene> scenes,
                                             std::span<const Finding> findings) {
    std::map<QString, std::array<int, 3>> counts;
    for (const Finding& finding : findings) {
        counts[finding.capture][2 - static_cast<std::size_t>(finding.severity)] +=
            finding.waivedBecause.empty() ? 1 : 0;
    }
    std::vector<CheckedCapture> ranked;
    for (const JudgedScene& scene : scenes) {
        if (!scene.capture.isEmpty()) {
            ranked.push_back({scene.scene, scene.capture, counts[scene.capture], scene.fault});
        }
    }
    std::ranges::stable_sort(ranked, std::greater<>(), &CheckedCapture::findings);
    return ranked;
}

} // namespace

std::string_view wordFor(Severity severity) {
    return std::array{"info", "warning", "error"}[static_cast<std::size_t>(severity)];
}

CheckResult check(const Playable& subject, const Progress& progress, std::span<const GivenCapture> given) {
    CheckResult result{checkValues(subject)};
    std::vector<std::string> staged;
    std::vector<JudgedScene> captures;
    for (const SceneInfo& scene : scenesOf(*subject.tuning)) {
        if (!scene.missingRole.empty()) {
            result.skipped.push_back(scene);
        } else if (const std::string& file = subject.tuning->scenes.find(scene.name)->capture.file;
                   file.empty()) {
            staged.push_back(scene.name);
        } else if (std::ranges::count(given, scene.name, &GivenCapture::scene) == 0) {
            captures.push_back({scene.name, qtText(file)});
        }
    }
    for (const GivenCapture& capture : given) {
        captures.push_back({capture.scene, capture.file, &capture});
    }
    const double split = 1 - 1.0 / static_cast<double>(captures.size() + 1);
    onAllCores(captures.size(), progress.part(0, split), [&](std::size_t index, const Progress& part) {
        judgeCapture(subject, captures[index], part);
    });
    std::vector<Finding> ofCues;
    std::vector<JudgedScene> scenes = judgeScenes(subject, staged, ofCues, progress.part(split, 1));
    scenes.insert(scenes.end(), captures.begin(), captures.end());
    for (const Budget& budget : subject.tuning->budgets) {
        checkBudget(budget, scenes, std::ranges::any_of(given, &GivenCapture::inFolder), result);
    }
    for (JudgedScene& scene : scenes) {
        for (Finding& finding : scene.findings) {
            finding.capture = scene.capture;
            result.findings.push_back(std::move(finding));
        }
    }
    std::ranges::move(ofCues, std::back_inserter(result.findings));
    // The first scene that shows a fault stands for the rest, but each capture answers for itself.
    std::set<std::tuple<std::string, std::string, QString>> seen;
    std::erase_if(result.findings, [&](const Finding& finding) {
        return !seen.emplace(finding.rule, finding.path, finding.capture).second;
    });
    applyWaivers(*subject.tuning, !captures.empty(), result.findings);
    result.captures = rankedByFindings(scenes, result.findings);
    std::ranges::stable_sort(result.findings, std::greater<>(), [](const Finding& finding) {
        return std::pair(finding.waivedBecause.empty(), finding.severity);
    });
    return result;
}

} // namespace feelsmith
