#pragma once

#include "feelsmith/exports/export_plan.h"
#include "feelsmith/scenes/capture/capture.h"
#include "support/fight.h"
#include "support/scratch.h"

#include <QImage>

/// An engine plays one scripted fight under the presets `fight` and `changed`. For each it saves
/// NAME.feelcap, and NAME.hashes with a line for each frame. A Hero hits Slimes, and asks for `parry`.
namespace capturedFight {

constexpr int kFrames = 150;

inline void exportTo(const QString& folder, feelsmith::ExportTarget target) {
    using namespace feelsmith;
    AssetLibrary assets(PRESETS_DIR);
    const Preset fight = fightPreset();
    const Preset changed = withAssignments(
        fight,
        std::vector<std::string>{
            "bounces.squash.duration=1.5", "knockbacks.hit.duration=0.9", "hit_stops.slam.duration=0.2",
            R"(afterimages.ghosts={"duration": 1.2})",
            R"(cues.parry={"steps": {"a": {"effect": "cues.hit"}, "b": {"effect": "afterimages.ghosts"}}})"});
    planExport(makeExport(fight, assets, {"fight", target, folder})).writes.commit();
    planExport(makeExport(changed, assets, {"changed", target, folder})).writes.commit();
}

/// Empty if the capture of `fight` replays to what the engine had under either preset, and holds what it
/// should.
inline QString objectionTo(const QString& results, const QString& exported, QSize screenshot) {
    using namespace feelsmith;
    const QString file = results + "/fight.feelcap";
    for (const QString name : {"fight", "changed"}) {
        const Ran ran = runCli({"sim", exported + '/' + name + ".baked.json", "--input", file, "--hashes"});
        const QByteArrayList replay = ran.out.simplified().split(' ');
        const QByteArrayList game =
            QByteArray::fromStdString(readFile(results + '/' + name + ".hashes")).simplified().split(' ');
        if (game.size() != kFrames || replay != game) {
            return QString("%1: the game has %2 frames, the replay %3, and they part at %4. %5")
                .arg(name)
                .arg(game.size())
                .arg(replay.size())
                .arg(std::ranges::mismatch(game, replay).in1 - game.begin())
                .arg(QString(ran.errors));
        }
    }
    const Capture capture = readCapture(readFile(file));
    const auto holds = [&](const QString& text) {
        return capture.bytes.find(text.toStdString()) != std::string::npos;
    };
    const std::map<QString, bool> claims{
        {"the presets play differently",
         readFile(results + "/fight.hashes") != readFile(results + "/changed.hashes")},
        {"objects have their names",
         capture.kinds.contains("hero") && capture.kinds.contains("slime") && capture.kinds.at("slime") > 3},
        {"the missing cue is there", capture.asked.contains(keyOf("cues.parry")) && holds("cues.parry")},
        {"the screenshot is there",
         QImage::fromData(QByteArray::fromStdString(capture.picture)).size() == screenshot},
        {"it holds no path or address",
         std::ranges::none_of(
             QStringList{QDir::tempPath(), QDir::homePath() + '/', "res://", "/root/", "http", "baked"},
             holds)}};
    for (const auto& [claim, isTrue] : claims) {
        if (!isTrue) {
            return "It is not so that " + claim;
        }
    }
    return {};
}

} // namespace capturedFight
