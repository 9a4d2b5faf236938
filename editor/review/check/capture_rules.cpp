// What only real play shows.

#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/check/check.h"
#include "feelsmith/review/real_play.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/scenes/capture/capture.h"

namespace feelsmith {
namespace {

void findSmallPools(const Take& take, const RealPlay& play, std::vector<Finding>& findings) {
    for (const RealPlay::Pool& pool : play.pools) {
        if (pool.enough <= pool.size) {
            continue;
        }
        const auto livesInIt = [&](std::string_view entry) {
            const std::string_view kind = parentOf(entry);
            return pool.path == "world.label_pool" ? kind == "texts"
                                                   : kind == "emitters" || kind == "pickups";
        };
        const auto first = std::ranges::find_if(take.events, [&](const Event& event) {
            return event.reason == Reason::PoolFull && livesInIt(take.pathOf(event));
        });
        // This says the same, and what would have been enough.
        std::erase_if(findings,
                      [&](const Finding& each) { return each.rule == "empty_pool" && livesInIt(each.path); });
        findings.push_back(
            {"small_pool", Severity::Warning, pool.path,
             QString("the pool holds %1, and this play wants %2 at once").arg(pool.size).arg(pool.enough),
             QString("raise it to %1, or make what fills it rarer or shorter").arg(pool.enough),
             take.setup.scene,
             first != take.events.end() ? std::optional(take.timeOf(*first)) : std::nullopt});
    }
}

} // namespace

std::vector<Finding> checkCapture(const Playable& subject, const std::string& scene,
                                  std::vector<Measure>& measures, const Progress& progress) {
    Take take;
    RealPlay play;
    std::vector<Finding> onScreen;
    onAllCores(2, progress, [&](std::size_t job, const Progress& part) {
        if (job == 0) {
            take = subject.play(scene, {.progress = part.part(0, 0.8), .hashes = false});
            play = realPlayOf(take, part.part(0.8, 1));
        } else {
            onScreen = checkScreen(subject, {subject.tuning, scene}, part);
        }
    });
    std::vector<Finding> findings = checkTake(subject, take);
    std::ranges::move(onScreen, std::back_inserter(findings));
    findSmallPools(take, play, findings);
    for (const auto& [path, count] : play.lacking) {
        findings.push_back({"missing_cue", Severity::Error, path,
                            QString("the game asks for it %1, and the preset lacks it")
                                .arg(count == 1 ? "once" : QString("%1 times").arg(count)),
                            "add it, or mend its name in the game", scene});
    }
    if (captureOf(take.setup)->cutShort) {
        findings.push_back({"broken_capture", Severity::Warning, "scenes." + scene + ".capture",
                            "the capture is cut short, so only its first " +
                                withUnit(take.seconds(), "s", 3) + " are checked",
                            "copy or save it again, or trim it to make it whole", scene});
    }
    measures = std::move(take.measures);
    return findings;
}

} // namespace feelsmith
