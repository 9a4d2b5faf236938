#include "real_play_output.h"

#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/scenes/capture/capture.h"
#include "output.h"

namespace feelsmith {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string pathIn(const Take& take, int entry) {
    return take.setup.tuning->directory.paths[entry];
}

std::string secondsText(double seconds) {
    return QString::number(seconds, 'f', 2).toStdString() + " s";
}

void printUnder(const Rows& rows) {
    if (rows.size() > 1) {
        print("\n");
        printTable(rows);
    }
}

} // namespace

void printRealPlay(const Take& take, const RealPlay& play) {
    Rows cues{{"Cue", "Plays", "Peak rate", "Dropped"}};
    Rows unplayed{{"Never played"}};
    for (const CueTally& tally : play.cues) {
        const std::string name = "  " + pathIn(take, tally.cue.id);
        if (tally.plays + tally.dropped == 0) {
            unplayed.push_back({name});
            continue;
        }
        cues.push_back(
            {name, std::to_string(tally.plays),
             std::to_string(tally.peakRate) + "/s at " + secondsText(1.0 * tally.peakTick / take.rate),
             std::to_string(tally.dropped)});
        for (const auto& [what, count] : tally.drops) {
            cues.push_back({"", "", "",
                            "  " + std::to_string(count) + " of " + pathIn(take, what.first) + ": " +
                                reasonText(what.second).toStdString()});
        }
    }
    Rows missing{{"Asked for, but missing", "Times"}};
    for (const auto& [path, count] : play.lacking) {
        missing.push_back({"  " + path, std::to_string(count)});
    }
    Rows moments{{"Moment", "At", "How much"}};
    for (const auto& [name, seconds, figure] : play.moments) {
        moments.push_back({"  " + qtText(name).replace('_', ' ').toStdString(), secondsText(seconds),
                           figure.toStdString()});
    }
    Rows pools{{"Pool", "Size", "Enough"}};
    for (const auto& [path, size, enough] : play.pools) {
        pools.push_back({"  " + path, std::to_string(size),
                         std::to_string(enough) + (enough > size ? "  (too small)" : "")});
    }
    for (const Rows& table : {cues, missing, unplayed, moments, pools}) {
        printUnder(table);
    }
}

Json realPlayJson(const Take& take, const RealPlay& play) {
    Json::Object cues;
    Json::Array unplayed;
    for (const CueTally& tally : play.cues) {
        if (tally.plays + tally.dropped == 0) {
            unplayed.emplace_back(pathIn(take, tally.cue.id));
            continue;
        }
        Json::Array drops;
        for (const auto& [what, count] : tally.drops) {
            drops.emplace_back(Json::Object{{"path", pathIn(take, what.first)},
                                            {"reason", std::string(wordFor(what.second))},
                                            {"count", count}});
        }
        cues.emplace_back(pathIn(take, tally.cue.id),
                          Json::Object{{"played", tally.plays},
                                       {"peak_rate", tally.peakRate},
                                       {"peak_time", 1.0 * tally.peakTick / take.rate},
                                       {"dropped", tally.dropped},
                                       {"drops", drops}});
    }
    Json::Object missing;
    for (const auto& [path, count] : play.lacking) {
        missing.emplace_back(path, count);
    }
    Json::Object moments;
    for (const auto& [name, seconds, figure] : play.moments) {
        moments.emplace_back(name, Json::Object{{"time", seconds}, {"text", figure.toStdString()}});
    }
    Json::Object pools;
    for (const auto& [path, size, enough] : play.pools) {
        pools.emplace_back(path, Json::Object{{"size", size}, {"enough", enough}});
    }
    return Json::Object{
        {"cues", cues},       {"missing", missing}, {"never_played", unplayed},
        {"moments", moments}, {"pools", pools},     {"cut_short", captureOf(take.setup)->cutShort}};
}

} // namespace feelsmith
