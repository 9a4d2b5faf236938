// Effects that play, and yet are not seen as they were meant to be.

#include "feelsmith/effects/kinds/swing.h"
#include "feelsmith/effects/mechanisms/labels.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/check/check.h"
#include "feelsmith/review/value_text.h"

#include <map>

namespace feelsmith {
namespace {

/// A style that others of its own priority keep throttling. Giving way to a higher one is what was asked for.
void findStarvedTexts(const Take& take, std::vector<Finding>& findings) {
    constexpr double kTolerableShare = 0.25;
    struct Fate {
        int plays = 0;
        int starved = 0;
        const Event* first = nullptr;
        const TextStyle* by = nullptr;
    };
    const Tuning& tuning = *take.setup.tuning;
    std::map<std::uint64_t, const TextStyle*> lastInCell;
    std::map<const TextStyle*, Fate> fates;
    for (const Event& event : take.events) {
        const TextStyle* style = event.kind == EventKind::Text ? &tuning.texts[event.entry] : nullptr;
        if (style == nullptr || style->cooldown == 0) {
            continue;
        }
        const auto [x, y, z] = event.position - style->offset;
        const TextStyle*& last = lastInCell[Hasher()(style->grid, style->cell, cellOf(x, style->cell),
                                                     cellOf(y, style->cell), cellOf(z, style->cell))
                                                .value()];
        Fate& fate = fates[style];
        ++fate.plays;
        if (!event.dropped()) {
            last = style;
        } else if (last != nullptr && last != style && last->priority == style->priority &&
                   fate.starved++ == 0) {
            fate.first = &event;
            fate.by = last;
        }
    }
    for (const auto& [style, fate] : fates) {
        if (fate.starved > kTolerableShare * fate.plays) {
            findings.push_back({"starved_text", Severity::Warning, "texts." + style->name + ".priority",
                                QString("%1 of %2 labels of texts.%3 are dropped, because another style such "
                                        "as texts.%4 has just shown in their cell")
                                    .arg(shortNumber(fate.starved), shortNumber(fate.plays),
                                         qtText(style->name), qtText(fate.by->name)),
                                "raise its priority, or give it a grid of its own", take.setup.scene,
                                take.timeOf(*fate.first)});
        }
    }
}

void findRestartedSwings(const Take& take, std::vector<Finding>& findings) {
    constexpr float kHardlySeen = 0.15F; // Of the peak.
    struct Streak {
        int lastTick = -1;
        int ticks = 0;
    };
    std::map<std::pair<int, int>, Streak> streaks;
    std::map<int, const Event*> stuck;
    for (const Event& event : take.events) {
        const auto* swing = event.kind == EventKind::Effect && !event.dropped()
                                ? dynamic_cast<const Swing*>(take.setup.tuning->playable(event.entry))
                                : nullptr;
        if (swing == nullptr || swing->retrigger != Swing::Retrigger::Restart) {
            continue;
        }
        Streak& streak = streaks[{event.entry.id, event.object.index}];
        const int gap = event.tick - streak.lastTick;
        const double oldest = static_cast<double>(std::max(gap - 1, 0)) / take.rate;
        const bool cutShort = streak.lastTick >= 0 && oldest < swing->duration * swing->peakAt &&
                              swing->amountAt(oldest) < kHardlySeen;
        streak = {event.tick, cutShort ? streak.ticks + gap : 0};
        if (streak.ticks >= std::max(swing->duration * take.rate, 4.0)) {
            stuck.try_emplace(event.entry.id, &event);
        }
    }
    for (const auto& [entry, event] : stuck) {
        const std::string path(take.pathOf(*event));
        findings.push_back({"never_shows", Severity::Warning, path + ".retrigger",
                            qtText(path) + " is restarted so often that it never leaves its rest",
                            "let a retrigger continue, or play it less often", take.setup.scene,
                            take.timeOf(*event)});
    }
}

void findMissingMinus(const Take& take, std::vector<Finding>& findings) {
    std::map<int, const Event*> negatives;
    for (const Event& event : take.events) {
        // A style whose multiplier is negative needs one whatever a scene shows, which another rule sees.
        const TextStyle* style =
            event.kind == EventKind::Text ? &take.setup.tuning->texts[event.entry] : nullptr;
        if (style != nullptr && style->multiplier > 0 && event.amount < 0 &&
            style->number != TextStyle::Number::None && style->font.metrics &&
            style->font.metrics->find('-') == nullptr &&
            negatives.try_emplace(event.entry.id, &event).second) {
            findings.push_back({"missing_glyph", Severity::Error, "texts." + style->name + ".font",
                                QString("%1 has no glyph for \"-\", so %2 reads as a gain")
                                    .arg(qtText(style->font.file), shortNumber(event.amount)),
                                "add a minus to the font", take.setup.scene, take.timeOf(event)});
        }
    }
}

} // namespace

std::vector<Finding> checkEffects(const Take& take) {
    std::vector<Finding> findings;
    findStarvedTexts(take, findings);
    findRestartedSwings(take, findings);
    findMissingMinus(take, findings);
    return findings;
}

} // namespace feelsmith
